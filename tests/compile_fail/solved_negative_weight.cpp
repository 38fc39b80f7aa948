// expect: with no negative weight
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"

constexpr auto found = foregone::solved<support::one_throw{1, -1}>;
