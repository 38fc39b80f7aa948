// Plain minimax: try every move, and keep the one that is best for the player to move.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tree_walk.hpp>

namespace foregone {
namespace detail {

/// This is the negamax form. Every score is for the player to move, so both players maximize, and
/// a score changes sign when the turn passes. A move is worth its reward, if any, and all that
/// follows.
template <class Game, class Tracer>
constexpr choice<Game> try_every_move(tree_walk<Game, Tracer>& walk, const position_of<Game>& p) {
  if (!walk.enter(p)) return choice<Game>(0);
  const auto moves = walk.moves(p);
  if (moves.empty()) return walk.leave(walk.payoff(p));

  choice<Game> best(-infinity<Game>);
  for (const auto& m : moves) {
    const position_of<Game> next = walk.rules.play(p, m);
    const auto later = detail::try_every_move(walk, next).score;
    const auto score = walk.reward(p, m) + walk.sign(p, next) * later;
    if (score > best.score) best = {score, m};
  }
  return walk.leave(best);
}

}  // namespace detail

/// The value of `p` and a best move, by a visit to every node of the game tree.
/// Errors: `too_large` if a line passes 2,000 plies, or 400 in a constant expression, or outgrows
/// the stack. A game with a cycle ends that way. The rules may be `broken_rules`.
template <game Game, tracer_for<Game> Tracer = detail::no_tracer>
constexpr minimax_result<Game> minimax(const Game& rules, const position_of<Game>& p,
                                       Tracer&& tracer = {}) {
  detail::tree_walk walk(rules, tracer);
  const detail::choice<Game> best = detail::try_every_move(walk, detail::unshared(p));
  walk.check_rules(p);
  return walk.result(best).value();
}

template <class T>
  requires(!game<T>)
detail::not_a_game<T> minimax(const T&, detail::anything, const auto&...);

}  // namespace foregone
