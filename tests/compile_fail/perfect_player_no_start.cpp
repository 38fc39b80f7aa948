// expect: give a position, unless they have start
#include <foregone/foregone.hpp>

constexpr const auto& player = foregone::perfect_player<foregone::take_away{3}>;
