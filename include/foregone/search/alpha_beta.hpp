// Alpha-beta: minimax that skips the moves which cannot change the choice at the root.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tree_walk.hpp>

namespace foregone {
namespace detail {

/// The player to move is already sure of `alpha` elsewhere, and the opponent can already hold them
/// to `beta`. A score between the two is exact. One at or below `alpha` is only an upper bound, and
/// one at or above `beta` only a lower bound.
template <class Game, class Tracer>
constexpr choice<Game> try_within(tree_walk<Game, Tracer>& walk, const position_of<Game>& p,
                                  score_of<Game> alpha, score_of<Game> beta) {
  if (!walk.enter(p)) return choice<Game>(0);
  walk.show_window(alpha, beta);
  const auto moves = walk.moves(p);
  if (moves.empty()) return walk.leave(walk.payoff(p));

  choice<Game> best(-infinity<Game>);
  finding kind = finding::at_most;
  for (const auto& m : moves) {
    const position_of<Game> next = walk.rules.play(p, m);
    const auto gain = walk.reward(p, m);
    const auto later = foregone::same_mover(walk.rules, p, next)
                           ? detail::try_within(walk, next, alpha - gain, beta - gain).score
                           : -detail::try_within(walk, next, -(beta - gain), -(alpha - gain)).score;
    const auto score = gain + later;
    if (score > best.score) best = {score, m};
    if (score >= beta) return walk.leave(best, finding::at_least);  // the opponent avoids `p`
    if (score > alpha) {
      alpha = score;
      kind = finding::exact;
    }
  }
  return walk.leave(best, kind);
}

}  // namespace detail

/// The same value and move as `minimax`, without the moves that cannot change the choice at the
/// root. It starts from an unbounded window, as textbooks do.
/// Errors: those of `minimax`.
template <game Game, tracer_for<Game> Tracer = detail::no_tracer>
constexpr minimax_result<Game> alpha_beta(const Game& rules, const position_of<Game>& p,
                                          Tracer&& tracer = {}) {
  detail::tree_walk walk(rules, tracer);
  constexpr auto infinity = detail::infinity<Game>;
  const detail::choice<Game> best =
      detail::try_within(walk, detail::unshared(p), -infinity, infinity);
  walk.check_rules(p);
  return walk.result(best).value();
}

template <class T>
  requires(!game<T>)
detail::not_a_game<T> alpha_beta(const T&, detail::anything, const auto&...);

}  // namespace foregone
