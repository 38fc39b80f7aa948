// expect: a_heap_cannot_be_negative
// within: 12
#include <foregone/foregone.hpp>

constexpr auto moves = foregone::solved_moves<foregone::take_away{3}, -1>;
