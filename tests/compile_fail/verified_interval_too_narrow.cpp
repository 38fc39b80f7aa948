// expect: neither proved nor refuted
// within: 6
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"

constexpr foregone::value_bounds<double> a_third{1.0 / 3, 1.0 / 3};
static_assert(foregone::verified<support::one_throw{1, 2}, a_third>);
