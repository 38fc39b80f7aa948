// `retrograde`, `solve` and `check_rules` for games with dice.
#pragma once

#include <foregone/core/detail/check/rules_checker.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/chance_table.hpp>

#include <cstdint>
#include <utility>

namespace foregone {
namespace detail {

/// Looks at the weights of every move along some random lines of play.
template <chance_game Game>
constexpr maybe_failure check_weights(const chosen_dice<Game, false>& played,
                                      const position_of<Game>& start,
                                      const check_options& options) {
  random_source random(options.seed);
  position_of<Game> p = start;
  for (std::int64_t fuel = detail::nodes_to_check(options); fuel > 0; fuel -= 1) {
    const move_list<chosen_dice<Game, false>> landings(played, p);
    for (const auto& each : landings) {
      if (each.note < 0) return detail::failure_of(static_cast<dice_fault>(-each.note));
    }
    fuel -= static_cast<std::int64_t>(landings.size());
    p = landings.empty() ? start : landings[detail::random_place(landings, random)].next;
  }
  return {};
}

}  // namespace detail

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

/// `check_rules`, but it returns a broken law as a value.
template <chance_game Game>
[[nodiscard]] constexpr expected<detail::deferred<rules_report, Game>> try_check_rules(
    const Game& rules, const position_of<Game>& start, const check_options& options = {}) {
  const detail::chosen_dice<Game, false> played{rules};
  detail::rules_checker<detail::chosen_dice<Game, false>, detail::every_law> checker(played,
                                                                                     options);
  if (const auto cause = checker.run(start)) return *cause;
  if (const auto cause = detail::check_weights(played, start, options)) return *cause;
  return checker.report();
}

/// Plays seeded random games, in which each landing is as likely as any other. It tests the
/// weights, and the laws of the other members as for any game.
template <chance_game Game>
constexpr rules_report check_rules(const Game& rules, const position_of<Game>& start,
                                   const check_options& options = {}) {
  return foregone::try_check_rules(rules, start, options).value();
}

/// The same from the opening position.
template <chance_game Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<detail::deferred<rules_report, Game>> try_check_rules(
    const Game& rules) {
  return foregone::try_check_rules(rules, rules.start());
}

template <chance_game Game>
  requires has_start<Game>
constexpr rules_report check_rules(const Game& rules) {
  return foregone::try_check_rules(rules).value();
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
