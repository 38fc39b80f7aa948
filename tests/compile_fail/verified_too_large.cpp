// expect: too large to do quickly.*effort\{2\}.*foregone_bake
#include "support/endless_job.hpp"

// This is how `verified` ends on a game that is too large, without the wait.
support::verdict_on_endless_job<1> too_large;
