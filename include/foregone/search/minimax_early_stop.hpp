// Minimax that stops at the first winning move, since nothing beats a win.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tree_walk.hpp>

namespace foregone {
namespace detail {

template <class Game, class Tracer>
constexpr choice<Game> try_until_a_win(tree_walk<Game, Tracer>& walk, const position_of<Game>& p) {
  if (!walk.enter(p)) return choice<Game>(0);
  const auto moves = walk.moves(p);
  if (moves.empty()) return walk.leave(walk.payoff(p));

  // With scores there is no ceiling: a later move might win by more.
  constexpr auto ceiling = scored_game<Game> ? infinity<Game> : static_cast<int>(outcome::win);
  choice<Game> best(-infinity<Game>);
  for (const auto& m : moves) {
    const position_of<Game> next = walk.rules.play(p, m);
    const auto later = detail::try_until_a_win(walk, next).score;
    const auto score = walk.reward(p, m) + walk.sign(p, next) * later;
    if (score > best.score) best = {score, m};
    if (best.score == ceiling) break;
  }
  return walk.leave(best);
}

}  // namespace detail

/// The same value and move as `minimax`, without the moves that follow a winning one.
/// Errors: those of `minimax`.
template <game Game, tracer_for<Game> Tracer = detail::no_tracer>
constexpr minimax_result<Game> minimax_early_stop(const Game& rules, const position_of<Game>& p,
                                                  Tracer&& tracer = {}) {
  detail::tree_walk walk(rules, tracer);
  const detail::choice<Game> best = detail::try_until_a_win(walk, detail::unshared(p));
  walk.check_rules(p);
  return walk.result(best).value();
}

template <class T>
  requires(!game<T>)
detail::not_a_game<T> minimax_early_stop(const T&, detail::anything, const auto&...);

}  // namespace foregone
