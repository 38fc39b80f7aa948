// Minimax that remembers: a position reached by another order of moves is not searched again.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tree_walk.hpp>

namespace foregone {
namespace detail {

template <class Game, class Tracer>
constexpr choice<Game> try_each_position_once(tree_walk<Game, Tracer>& walk,
                                              const position_of<Game>& p,
                                              hash_map<key_of<Game>, score_of<Game>>& table) {
  if (!walk.enter(p)) return choice<Game>(0);
  const key_of<Game> key = detail::class_key(walk.rules, p);
  const auto* const known = table.find(key);
  if (known != nullptr) return walk.leave(choice<Game>(*known), finding::remembered);

  const auto moves = walk.moves(p);
  if (moves.empty()) return walk.leave(walk.payoff(p));

  choice<Game> best(-infinity<Game>);
  for (const auto& m : moves) {
    const position_of<Game> next = walk.rules.play(p, m);
    const auto later = detail::try_each_position_once(walk, next, table).score;
    const auto score = walk.reward(p, m) + walk.sign(p, next) * later;
    if (score > best.score) best = {score, m};
  }
  table.insert(key, best.score);
  return walk.leave(best);
}

}  // namespace detail

/// The same value and move as `minimax`, in time that grows with the number of moves between
/// distinct positions. Symmetric positions share an entry, and a table hit counts as a node.
/// Errors: those of `minimax`.
template <keyed_game Game, tracer_for<Game> Tracer = detail::no_tracer>
constexpr minimax_result<Game> minimax_memoized(const Game& rules, const position_of<Game>& p,
                                                Tracer&& tracer = {}) {
  detail::tree_walk walk(rules, tracer);
  detail::hash_map<detail::key_of<Game>, detail::score_of<Game>> table;
  const detail::choice<Game> best =
      detail::try_each_position_once(walk, detail::unshared(p), table);
  walk.template check_rules<detail::laws_of_tables>(p);
  return walk.result(best).value();
}

template <class T>
  requires(!keyed_game<T>)
detail::not_a_game<T> minimax_memoized(const T&, detail::anything, const auto&...);

}  // namespace foregone
