// expect: cannot_be_reached_from_the_start
// A heap of 3 never grows to 4.
#include <foregone/foregone.hpp>

constexpr auto value = foregone::retrograde(foregone::take_away{3}, 3).value(4);
