// expect: too_deep_for_a_recursive_search_so_use_solve
// The search stops before the compiler's own limit on depth, and says what to do.
#include <foregone/foregone.hpp>

constexpr auto found = foregone::minimax_memoized(foregone::take_away{3}, 1000);
