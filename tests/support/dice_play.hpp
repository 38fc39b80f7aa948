// Games with dice for the tests of searches that estimate, and what those tests compare with.
#pragma once

#include <foregone/core/game.hpp>

#include "support/dice_games.hpp"

#include <algorithm>
#include <vector>

namespace support {

using dice_graph = random_dice<foregone::outcome>;
using dice_race = random_dice<int>;

/// One player's game, whose graph is a table that a test writes out. A position with no row is
/// over, and is won if it is even.
struct dice_chart {
  struct landing {
    int next;
    int weight;
  };
  using position = int;
  using move = int;

  std::vector<std::vector<std::vector<landing>>> rows;  ///< By position, and then by move.

  static constexpr int won = 100;
  static constexpr int lost = 101;

  static int to_move(position /*p*/) { return 0; }
  void moves(position p, auto&& offer) const {
    if (p >= static_cast<int>(rows.size())) return;
    for (move m = 0; m < static_cast<int>(rows[static_cast<unsigned>(p)].size()); ++m) offer(m);
  }
  void play(position p, move m, auto&& land) const {
    for (const landing& each : rows[static_cast<unsigned>(p)][static_cast<unsigned>(m)]) {
      land(each.next, each.weight);
    }
  }
  static foregone::outcome payoff(position p) {
    return p % 2 == 0 ? foregone::outcome::win : foregone::outcome::loss;
  }
};

/// Whether two bounds on one value can both be true.
inline bool overlap(foregone::value_bounds<double> a, foregone::value_bounds<double> b) {
  return a.at_least <= b.at_most && b.at_least <= a.at_most;
}

/// The margin that the player to move expects with a horizon, by the plain definition.
template <class Game>
double margin_within(const Game& rules, int p, int plies, const auto& margin_at_horizon) {
  if (foregone::is_over(rules, p)) return static_cast<int>(rules.payoff(p));
  if (plies == 0) return margin_at_horizon(p);
  double best = -1e9;
  for (const int m : foregone::legal_moves(rules, p)) {
    double sum = 0;
    double total = 0;
    rules.play(p, m, [&](int next, int weight) {
      const double later = support::margin_within(rules, next, plies - 1, margin_at_horizon);
      sum += weight * (rules.to_move(next) == rules.to_move(p) ? later : -later);
      total += weight;
    });
    if constexpr (foregone::has_reward<Game>) sum += total * rules.reward(p, m);
    best = std::max(best, sum / total);
  }
  return best;
}

}  // namespace support
