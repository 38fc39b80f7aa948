// The answers to chapter 2: Stopping early.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>

namespace chapter_2 {

namespace fg = foregone;
using fg::outcome;

using board = fg::tic_tac_toe;

constexpr outcome hasty(board::position p) {
  if (fg::is_over(board{}, p)) return board::payoff(p);
  outcome best = outcome::loss;
  for (const int cell : fg::legal_moves(board{}, p)) {
    best = std::max(best, -hasty(board::play(p, cell)));
    if (best == outcome::win) break;
  }
  return best;
}

constexpr auto marks_2 = [](board::position p, outcome value) { return hasty(p) == value; };
static_assert(fg::verified_everywhere<board{}, board::parse("XO./.X./..O"), marks_2>);

}  // namespace chapter_2
