// expect: too large for the compiler. Call solve.* at run time.*foregone_bake
#include "support/endless_job.hpp"

// This is how `solved` ends on a game that is too large, without the wait.
support::verdict_on_endless_job<foregone::detail::full_effort> too_large;
