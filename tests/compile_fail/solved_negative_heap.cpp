// expect: the rules refuse a position
#include <foregone/foregone.hpp>

constexpr auto negative = foregone::solved<foregone::take_away{3}, -1>;
