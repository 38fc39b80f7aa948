// Flat Monte Carlo, as a student would write it.
#pragma once

#include "minimax.hpp"

#include <cstdint>
#include <vector>

namespace textbook {

// One random game. It gives the player to move 1 point for a win, and half for a draw.
template <fg::game Game>
double playout(const Game& rules, const fg::position_of<Game>& p, fg::random_source& random) {
  const auto moves = fg::legal_moves(rules, p);
  if (moves.empty()) return (score(rules, p) + 1) / 2.0;
  const auto& move = moves[random.below(static_cast<std::uint32_t>(moves.size()))];
  return 1 - playout(rules, rules.play(p, move), random);
}

// The mean points of each move. Play the one with the most.
template <fg::game Game>
std::vector<double> flat_monte_carlo(const Game& rules, const fg::position_of<Game>& p, int games,
                                     fg::random_source& random) {
  std::vector<double> means;
  for (const auto& move : fg::legal_moves(rules, p)) {
    double points = 0;
    for (int i = 0; i < games; ++i) points += 1 - playout(rules, rules.play(p, move), random);
    means.push_back(points / games);
  }
  return means;
}

}  // namespace textbook
