// Retrograde analysis: solve every reachable position of a game, even one whose positions repeat.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/detail/tables/builder/run.hpp>
#include <foregone/search/retrograde_table.hpp>

#include <concepts>
#include <span>
#include <utility>

namespace foregone {
namespace detail {

/// A container or a view of positions, which is not itself one.
template <class Starts, class Game>
concept position_list =
    !std::convertible_to<const Starts&, position_of<Game>> && requires(const Starts& starts) {
      { *starts.begin() } -> std::convertible_to<position_of<Game>>;
      starts.end();
    };

template <keyed_rules Game>
constexpr expected<retrograde_table<Game>> analyse(const Game& rules, const auto& starts,
                                                   const retrograde_options& options) {
  auto limits = budget::open<Game>(options);
  if (!limits) return limits.error();
  whole_table<Game> found;
  if (const auto cause = detail::solve_all(found, rules, starts, options, *limits)) return *cause;
  return retrograde_table<Game>(rules, detail::first_of<Game>(starts), std::move(found));
}

}  // namespace detail

/// `retrograde`, but it returns its error as a value.
template <detail::keyed_rules Game>
[[nodiscard]] constexpr expected<retrograde_table<Game>> try_retrograde(
    const Game& rules, const position_of<Game>& start, const retrograde_options& options = {}) {
  return detail::analyse(rules, std::span(&start, 1), options);
}

template <detail::keyed_rules Game, detail::position_list<Game> Starts>
[[nodiscard]] constexpr expected<retrograde_table<Game>> try_retrograde(
    const Game& rules, const Starts& starts, const retrograde_options& options = {}) {
  return detail::analyse(rules, starts, options);
}

/// The value, the distance and a best move of every position that play from `start` can reach.
/// Errors: `cycle` for a game with both cycles and scores, `too_large` past the billions of
/// positions that a table can number or if the bounds of a game with dice do not close, and the
/// usual errors. It does not compile if positions cannot be told apart: see `keyed_game`.
template <detail::keyed_rules Game>
[[nodiscard]] constexpr retrograde_table<Game> retrograde(const Game& rules,
                                                          const position_of<Game>& start,
                                                          const retrograde_options& options = {}) {
  return foregone::try_retrograde(rules, start, options).value();
}

/// The same from each of several positions, such as those of a `std::vector`.
template <detail::keyed_rules Game, detail::position_list<Game> Starts>
[[nodiscard]] constexpr retrograde_table<Game> retrograde(const Game& rules, const Starts& starts,
                                                          const retrograde_options& options = {}) {
  return foregone::try_retrograde(rules, starts, options).value();
}

template <detail::keyed_rules Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<retrograde_table<Game>> try_retrograde(const Game& rules) {
  return foregone::try_retrograde(rules, rules.start());
}

/// The same from the opening position.
template <detail::keyed_rules Game>
  requires has_start<Game>
[[nodiscard]] constexpr retrograde_table<Game> retrograde(const Game& rules) {
  return foregone::try_retrograde(rules).value();
}

template <class T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> try_retrograde(const T&, detail::anything, const retrograde_options& = {});

template <detail::names_start T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> try_retrograde(const T&);

template <detail::names_start T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> retrograde(const T&);

template <class T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> retrograde(const T&, detail::anything, const retrograde_options& = {});

}  // namespace foregone
