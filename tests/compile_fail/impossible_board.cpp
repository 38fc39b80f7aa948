// expect: both_players_have_a_line
#include <foregone/foregone.hpp>

constexpr auto board = foregone::tic_tac_toe::parse("XXX/OOO/...");
