// Value iteration for games with dice and cycles, as a student would write it.
//
// It takes rules whose `to_move` gives 0 or 1, and it does not allow for rounding.
#pragma once

#include "expectimax.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace textbook {

struct landing {
  std::size_t at;  // the number of a position
  int weight;
};
using landings = std::vector<landing>;  // all that one move can lead to

struct vertex {
  int mover;      // 0 or 1
  double payoff;  // the mover's share, if there are no moves
  std::vector<landings> moves{};
};
using graph = std::vector<vertex>;   // the start is number 0
using values = std::vector<double>;  // for one of the players, by the number of the position

template <fg::chance_game Game, class Position = fg::position_of<Game>>
graph list_positions(const Game& rules, const fg::position_of<Game>& start) {
  std::vector<Position> found{start};
  const auto number_of = [&](const Position& p) {
    const auto at = static_cast<std::size_t>(std::ranges::find(found, p) - found.begin());
    if (at == found.size()) found.push_back(p);
    return at;
  };
  graph game;
  while (game.size() < found.size()) {
    const Position p = found[game.size()];
    vertex here{rules.to_move(p), fg::is_over(rules, p) ? final_share(rules, p) : 0};
    for (const auto& move : fg::legal_moves(rules, p)) {
      landings& all = here.moves.emplace_back();
      rules.play(p, move, [&](const Position& next, int weight) {
        all.push_back({number_of(next), weight});
      });
    }
    game.push_back(here);
  }
  return game;
}

inline double mean(const landings& move, const values& value) {
  double sum = 0;
  double weights = 0;
  for (const auto& [at, weight] : move) {
    sum += weight * value[at];
    weights += weight;
  }
  return sum / weights;
}

// The rule of expectimax for `player`, with a table in place of the recursion.
inline double look_ahead(const vertex& here, int player, const values& value) {
  const bool mine = here.mover == player;
  if (here.moves.empty()) return mine ? here.payoff : 1 - here.payoff;
  double best = mine ? 0 : 1;
  for (const landings& move : here.moves) {
    best = mine ? std::max(best, mean(move, value)) : std::min(best, mean(move, value));
  }
  return best;
}

// Applies that rule to each position in turn, and gives the greatest change.
inline double sweep(const graph& game, int player, values& value) {
  double change = 0;
  for (std::size_t at = 0; at < game.size(); ++at) {
    const double before = value[at];
    value[at] = look_ahead(game[at], player, value);
    change = std::max(change, std::abs(value[at] - before));
  }
  return change;
}

// The largest set of positions in which the opponent can keep `player`, unless play leaves it by a
// move that gives `player` at most `level`.
inline std::vector<bool> trap(const graph& game, int player, double level, const values& ceiling) {
  std::vector<bool> inside(game.size(), true);
  const auto is_no_escape = [&](const landings& move) {
    return mean(move, ceiling) <= level ||
           std::ranges::all_of(move, [&](landing each) { return inside[each.at]; });
  };
  for (bool shrinking = true; shrinking;) {
    shrinking = false;
    for (std::size_t at = 0; at < game.size(); ++at) {
      const auto& moves = game[at].moves;
      const bool held = game[at].mover == player ? std::ranges::all_of(moves, is_no_escape)
                                                 : std::ranges::any_of(moves, is_no_escape);
      if (inside[at] && (moves.empty() || !held)) {
        inside[at] = false;
        shrinking = true;
      }
    }
  }
  return inside;
}

// Endless play is worth a half, so no position of a trap is worth more than that, or its level.
inline void lower_in_traps(const graph& game, int player, values& ceiling) {
  const auto lower_to = [&](double level) {
    const std::vector<bool> inside = trap(game, player, level, ceiling);
    for (std::size_t at = 0; at < game.size(); ++at) {
      if (inside[at]) ceiling[at] = std::min(ceiling[at], level);
    }
  };
  for (const vertex& here : game) {
    for (const landings& move : here.moves) lower_to(std::max(0.5, mean(move, ceiling)));
  }
  lower_to(0.5);
}

}  // namespace textbook
