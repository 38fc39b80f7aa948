// Expectimax, as a student would write it. A win is worth 1, a draw a half, and a loss 0.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>

namespace textbook {

namespace fg = foregone;

// What the finished position `p` is worth to the player whose turn it would be.
template <fg::chance_game Game>
constexpr double final_share([[maybe_unused]] const Game& rules,
                             [[maybe_unused]] const fg::position_of<Game>& p) {
  if constexpr (fg::has_payoff<Game>) {
    return (static_cast<int>(rules.payoff(p)) + 1) / 2.0;
  } else {
    return 0;
  }
}

// The share of the point that the player to move can expect.
template <fg::chance_game Game>
constexpr double expectimax(const Game& rules, const fg::position_of<Game>& p) {
  if (fg::is_over(rules, p)) return final_share(rules, p);
  double best = 0;
  for (const auto& move : fg::legal_moves(rules, p)) {
    double sum = 0;
    double weights = 0;
    rules.play(p, move, [&](const fg::position_of<Game>& next, int weight) {
      const double value = textbook::expectimax(rules, next);
      sum += weight * (fg::same_mover(rules, p, next) ? value : 1 - value);
      weights += weight;
    });
    best = std::max(best, sum / weights);
  }
  return best;
}

}  // namespace textbook
