// expect: a game beside partizan rules must say
#include <foregone/hana.hpp>
#include <foregone/partizan.hpp>

// Its position says whose turn it is, so a side cannot move in it twice running.
constexpr auto in_turns = foregone::alternating(foregone::clobber<2, 2>{});

const auto both = foregone::sum(foregone::domineering<2, 3>{}, in_turns);
