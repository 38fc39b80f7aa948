// The answers to chapter 10: Monte Carlo.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_10 {

namespace fg = foregone;
using fg::outcome;

// The mean points of random games from `p`, for the player to move: 1 for a win, 1/2 for a draw.
constexpr double random_play(fg::tic_tac_toe::position p) {
  using game = fg::tic_tac_toe;
  double total = 0;
  int count = 0;
  game::moves(p, [&](int cell) {
    total += 1 - random_play(game::play(p, cell));
    ++count;
  });
  if (count > 0) return total / count;
  return game::payoff(p) == outcome::draw ? 0.5 : 0;
}

constexpr auto threat = fg::tic_tac_toe::parse(".../.X./.XO");
constexpr double blocking = 1 - random_play(fg::tic_tac_toe::play(threat, 1));
constexpr double ignoring = 1 - random_play(fg::tic_tac_toe::play(threat, 2));
static_assert(blocking > 0.316 && blocking < 0.317);
static_assert(ignoring > 0.366 && ignoring < 0.367);

}  // namespace chapter_10
