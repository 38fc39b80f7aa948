// expect: too large for the compiler; call grundy_values\(rules, count\) at run time
#include <foregone/foregone.hpp>

constexpr auto last = foregone::grundy_table<foregone::grundys_game{}, 1'000'000>[999'999];
