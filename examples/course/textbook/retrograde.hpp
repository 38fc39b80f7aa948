// Retrograde analysis, as a student would write it.
#pragma once

#include "minimax.hpp"

#include <cstddef>
#include <map>
#include <vector>

namespace textbook {

// The value of each position that can be reached from `start`. Endless play is a draw.
template <fg::game Game, class Position = fg::position_of<Game>>
std::map<Position, int> retrograde(const Game& rules, const fg::position_of<Game>& start) {
  std::map<Position, int> value{{start, 0}};
  std::map<Position, int> hopes;  // its moves that are not yet known to lose
  std::map<Position, std::vector<Position>> parents;
  std::vector<Position> decided;

  for (std::vector<Position> waiting{start}; !waiting.empty();) {  // forwards
    const Position p = waiting.back();
    waiting.pop_back();
    for (const auto& move : fg::legal_moves(rules, p)) {
      const Position next = rules.play(p, move);
      if (value.insert({next, 0}).second) waiting.push_back(next);
      parents[next].push_back(p);
      hopes[p] += 1;
    }
    if (fg::is_over(rules, p)) value[p] = score(rules, p);
    if (value[p] != 0) decided.push_back(p);
  }

  for (std::size_t done = 0; done < decided.size(); ++done) {  // backwards
    const Position p = decided[done];
    for (const Position& parent : parents[p]) {
      if (value[parent] != 0) continue;  // it is decided already
      if (value[p] == 1) hopes[parent] -= 1;
      if (value[p] == 1 && hopes[parent] > 0) continue;
      value[parent] = -value[p];
      decided.push_back(parent);
    }
  }
  return value;
}

}  // namespace textbook
