// Alpha-beta, as a student would write it.
#pragma once

#include "minimax.hpp"

namespace textbook {

// The value, if that lies between `alpha` and `beta`. Otherwise, only a bound on it.
template <fg::game Game>
constexpr int alpha_beta(const Game& rules, const fg::position_of<Game>& p, int alpha, int beta) {
  if (fg::is_over(rules, p)) return score(rules, p);
  int best = -infinity;
  for (const auto& move : fg::legal_moves(rules, p)) {
    best = std::max(best, -alpha_beta(rules, rules.play(p, move), -beta, -alpha));
    if (best >= beta) break;  // the opponent will not let us come here
    alpha = std::max(alpha, best);
  }
  return best;
}

}  // namespace textbook
