// The answers to chapter 5: Alpha-beta.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>

namespace chapter_5 {

namespace fg = foregone;
using fg::outcome;
using board = fg::tic_tac_toe;

constexpr outcome within(board::position p, outcome alpha, outcome beta) {
  if (fg::is_over(board{}, p)) return board::payoff(p);
  for (const int cell : fg::legal_moves(board{}, p)) {
    alpha = std::max(alpha, -within(board::play(p, cell), -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

constexpr auto marks_5 = [](board::position p, outcome value) {
  return within(p, outcome::loss, outcome::win) == value;
};
static_assert(fg::verified_everywhere<board{}, board::parse("XO./.X./..O"), marks_5>);

}  // namespace chapter_5
