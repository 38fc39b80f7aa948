// expect: non-.?constexpr.? function .*always
// within: 11
#include <foregone/foregone.hpp>

bool always(int left, foregone::outcome value);

static_assert(foregone::verified_everywhere<foregone::take_away{3}, 9, always>);
