// `retrograde` and `solve` for games with dice.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/chance_table.hpp>

#include <utility>

namespace foregone {

/// `retrograde`, but it returns its error as a value.
template <detail::keyed_chance_game Game>
[[nodiscard]] constexpr expected<chance_table<Game>> try_retrograde(
    const Game& rules, const position_of<Game>& start, const retrograde_options& options = {}) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  detail::valued_positions<Game> found;
  if (const auto cause = detail::build_chance_table(found, rules, start, options, *limits))
    return *cause;
  return chance_table<Game>(rules, std::move(found));
}

/// Bounds on the value, and a best move, of every position that play from `start` can reach.
template <detail::keyed_chance_game Game>
[[nodiscard]] constexpr chance_table<Game> retrograde(const Game& rules,
                                                      const position_of<Game>& start,
                                                      const retrograde_options& options = {}) {
  return foregone::try_retrograde(rules, start, options).value();
}

/// The same from the opening position.
template <detail::keyed_chance_game Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<chance_table<Game>> try_retrograde(const Game& rules) {
  return foregone::try_retrograde(rules, rules.start());
}

template <detail::keyed_chance_game Game>
  requires has_start<Game>
[[nodiscard]] constexpr chance_table<Game> retrograde(const Game& rules) {
  return foregone::try_retrograde(rules).value();
}

/// `solve`, but it returns its error as a value.
template <detail::keyed_chance_game Game>
[[nodiscard]] constexpr expected<solution<Game>> try_solve(const Game& rules,
                                                           const position_of<Game>& p,
                                                           const solve_options& options = {}) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  detail::valued_positions<Game> found;
  const retrograde_options wishes{.threads = options.threads, .tolerance = options.tolerance};
  if (const auto cause = detail::build_chance_table(found, rules, p, wishes, *limits))
    return *cause;
  const chance_table<Game> table(rules, std::move(found));
  return solution<Game>{.value = table.value(p), .best = table.best(p), .nodes = limits->nodes()};
}

/// Bounds on the value of `p`, and a best move. It values every position that play can reach.
template <detail::keyed_chance_game Game>
[[nodiscard]] constexpr solution<Game> solve(const Game& rules, const position_of<Game>& p,
                                             const solve_options& options = {}) {
  return foregone::try_solve(rules, p, options).value();
}

/// The same for the opening position.
template <detail::keyed_chance_game Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<solution<Game>> try_solve(const Game& rules) {
  return foregone::try_solve(rules, rules.start());
}

template <detail::keyed_chance_game Game>
  requires has_start<Game>
[[nodiscard]] constexpr solution<Game> solve(const Game& rules) {
  return foregone::try_solve(rules).value();
}

// Without a key, the message is the one for any game.

template <chance_game T>
  requires(!detail::keyed_chance_game<T>)
detail::not_a_game<T, detail::lack::key> solve(const T&, detail::anything = {},
                                               const solve_options& = {});

template <chance_game T>
  requires(!detail::keyed_chance_game<T>)
detail::not_a_game<T, detail::lack::key> retrograde(const T&, detail::anything = {},
                                                    const retrograde_options& = {});

}  // namespace foregone
