// Minimax and its first three refinements, as a student would write them.
//
// The files of this folder are for reading, and the tests hold the library's tuned forms to them.
// They take games in which turns alternate. A loss is -1, a draw 0 and a win 1.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>
#include <map>

namespace textbook {

namespace fg = foregone;

inline constexpr int infinity = 1'000'000'000;

// What the finished position `p` is worth to the player whose turn it would be.
template <fg::game Game>
constexpr int score(const Game& rules, const fg::position_of<Game>& p) {
  return static_cast<int>(fg::final_value(rules, p));
}

// The value for MAX, who wants it high. MIN wants it low.
template <fg::game Game>
constexpr int max_min(const Game& rules, const fg::position_of<Game>& p, bool max_moves) {
  if (fg::is_over(rules, p)) return max_moves ? score(rules, p) : -score(rules, p);
  int best = max_moves ? -infinity : infinity;
  for (const auto& move : fg::legal_moves(rules, p)) {
    const int value = max_min(rules, rules.play(p, move), !max_moves);
    best = max_moves ? std::max(best, value) : std::min(best, value);
  }
  return best;
}

// The value for the player to move.
template <fg::game Game>
constexpr int negamax(const Game& rules, const fg::position_of<Game>& p) {
  if (fg::is_over(rules, p)) return score(rules, p);
  int best = -infinity;
  for (const auto& move : fg::legal_moves(rules, p)) {
    best = std::max(best, -negamax(rules, rules.play(p, move)));
  }
  return best;
}

template <fg::game Game>
constexpr int early_stop(const Game& rules, const fg::position_of<Game>& p) {
  if (fg::is_over(rules, p)) return score(rules, p);
  int best = -infinity;
  for (const auto& move : fg::legal_moves(rules, p)) {
    best = std::max(best, -early_stop(rules, rules.play(p, move)));
    if (best == 1) break;  // nothing beats a win
  }
  return best;
}

inline constexpr int sure_win = 1000;  // above every guess

template <fg::game Game>
constexpr int depth_limited(const Game& rules, const fg::position_of<Game>& p, int depth,
                            const auto& guess) {
  if (fg::is_over(rules, p)) return sure_win * score(rules, p);
  if (depth == 0) return guess(p);
  int best = -infinity;
  for (const auto& move : fg::legal_moves(rules, p)) {
    best = std::max(best, -depth_limited(rules, rules.play(p, move), depth - 1, guess));
  }
  return best;
}

template <fg::game Game>
int memoized(const Game& rules, const fg::position_of<Game>& p,
             std::map<fg::position_of<Game>, int>& table) {
  if (table.contains(p)) return table[p];
  int best = fg::is_over(rules, p) ? score(rules, p) : -infinity;
  for (const auto& move : fg::legal_moves(rules, p)) {
    best = std::max(best, -memoized(rules, rules.play(p, move), table));
  }
  return table[p] = best;
}

}  // namespace textbook
