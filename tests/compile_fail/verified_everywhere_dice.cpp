// expect: at_position<.*found<[a-z:]*a_value_within
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"

constexpr auto is_even = [](int /*p*/, auto value) { return value.at_least == 0.5; };
static_assert(foregone::verified_everywhere<support::one_throw{}, is_even>);
