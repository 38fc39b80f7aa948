// expect: perfect_player needs a first position
#include <foregone/foregone.hpp>

constexpr const auto& player = foregone::perfect_player<foregone::take_away{3}>;
