// expect: give a position, unless they have start
#include <foregone/foregone.hpp>

static_assert(foregone::verified<foregone::take_away{3}, foregone::outcome::win>);
