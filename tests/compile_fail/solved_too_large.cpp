// expect: too large to solve at compile time. Call solve.* at run time
#include <foregone/foregone.hpp>

// This is `solved<take_away{3}, 1'000'000'000>` with one link in place of a minute's worth.
foregone::detail::solving<1, foregone::take_away{3}, 1'000'000'000> too_large;
