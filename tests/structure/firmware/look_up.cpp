// Every look-up that `perfect_player` has, for a check of what its object file needs.
#include <foregone/games/mnk.hpp>
#include <foregone/search/perfect_player.hpp>

extern "C" int look_up(foregone::tic_tac_toe::position p) {
  const auto& player = foregone::perfect_player<foregone::tic_tac_toe{}>;
  if (!player.contains(p)) return -1;
  return player.best(p).value_or(9) + 16 * player.plies(p).value_or(0) +
         (player.value(p) == foregone::outcome::win ? 256 : 0);
}
