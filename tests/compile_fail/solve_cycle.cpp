// expect: the_game_has_a_cycle_so_use_retrograde
#include <foregone/foregone.hpp>

constexpr auto endless = foregone::solve(foregone::three_mens_morris{.jumps = true}, {});
