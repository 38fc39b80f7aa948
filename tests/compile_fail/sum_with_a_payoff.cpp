// expect: each part of a sum must be
#include <foregone/hana.hpp>

const auto both = foregone::sum(foregone::take_away{3}, foregone::tic_tac_toe{});
