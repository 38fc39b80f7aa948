// expect: claimed<[a-z:]*a_value_within<.*found<[a-z:]*a_value_within<.*5\.454
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"

static_assert(foregone::verified<support::pig{3, 2}, foregone::value_bounds<double>{0.5, 0.54}>);
