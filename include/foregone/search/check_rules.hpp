// Testing a game's rules against their laws, by playing random games.
#pragma once

#include <foregone/core/detail/check/rules_checker.hpp>
#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/core/detail/expected_members.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/shortcut_check.hpp>

#include <cstdint>

namespace foregone {
namespace detail {

/// Checks the heaps from 1 to `largest`, or as many as the nodes allow. An option is a node.
template <heap_rules Rules>
constexpr expected<deferred<rules_report, Rules>> check_heaps(const Rules& rules, heap largest,
                                                              const check_options& options) {
  heap_check<Rules> check;
  heap n = 0;
  for (std::int64_t fuel = detail::nodes_to_check(options);
       fuel > 0 && n < largest && n < check.most_heap;) {
    if (const auto cause = check.run(rules, ++n)) return *cause;
    fuel -= static_cast<std::int64_t>(check.cost(n));
  }
  return rules_report{.positions = n, .solved = n};
}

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
      if (each.note.fault != dice_fault::none) return detail::failure_of(each.note.fault);
    }
    fuel -= static_cast<std::int64_t>(landings.size());
    p = landings.empty() ? start : landings[detail::random_place(landings, random)].next;
  }
  return {};
}

}  // namespace detail

/// `check_rules`, but it returns its error as a value.
template <game Game>
[[nodiscard]] constexpr expected<detail::deferred<rules_report, Game>> try_check_rules(
    const Game& rules, const position_of<Game>& start, const check_options& options = {}) {
  if (const auto cause = detail::check_members<Game>(options.expect)) return *cause;
  if constexpr (detail::game_of_heaps<Game> || detail::misere_game_of_heaps<Game>) {
    const auto heaps =
        detail::check_heaps(detail::heap_rules_of(rules), detail::largest_of(start), options);
    if (!heaps) return heaps;
  }
  detail::rules_checker<Game, detail::every_law> checker(rules, options);
  if (const auto cause = checker.run(start)) return *cause;
  return checker.report();
}

template <game Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<detail::deferred<rules_report, Game>> try_check_rules(
    const Game& rules) {
  return foregone::try_check_rules(rules, rules.start());
}

template <detail::bare_heap_rules Rules>
[[nodiscard]] constexpr expected<detail::deferred<rules_report, Rules>> try_check_rules(
    const Rules& rules, detail::heap_argument largest = ~heap{0},
    const check_options& options = {}) {
  if (const auto cause = detail::check_members<Rules>(options.expect)) return *cause;
  return detail::check_heaps(rules, largest.size, options);
}

/// Plays seeded random games from `start`, and tests the law of every member that the rules have. A
/// pass is evidence, not proof.
/// Errors: `broken_rules` names the law that is broken, and the moves that lead to the position. An
/// unknown name in `options.expect` is `bad_input`.
template <game Game>
constexpr rules_report check_rules(const Game& rules, const position_of<Game>& start,
                                   const check_options& options = {}) {
  return foregone::try_check_rules(rules, start, options).value();
}

/// The same from the opening position.
template <game Game>
  requires has_start<Game>
constexpr rules_report check_rules(const Game& rules) {
  return foregone::try_check_rules(rules).value();
}

/// For heap rules: in each heap up to `largest`, the moves must leave smaller heaps, and a formula
/// or a code must agree with them.
template <detail::bare_heap_rules Rules>
constexpr rules_report check_rules(const Rules& rules, detail::heap_argument largest = ~heap{0},
                                   const check_options& options = {}) {
  return foregone::try_check_rules(rules, largest, options).value();
}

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

/// With dice, each landing in those games is as likely as any other. It tests the weights, and the
/// laws of the other members as for any game.
template <chance_game Game>
constexpr rules_report check_rules(const Game& rules, const position_of<Game>& start,
                                   const check_options& options = {}) {
  return foregone::try_check_rules(rules, start, options).value();
}

template <chance_game Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<detail::deferred<rules_report, Game>> try_check_rules(
    const Game& rules) {
  return foregone::try_check_rules(rules, rules.start());
}

/// The same from the opening position.
template <chance_game Game>
  requires has_start<Game>
constexpr rules_report check_rules(const Game& rules) {
  return foregone::try_check_rules(rules).value();
}

template <class T>
  requires(!detail::game_or_chance_game<T> && !heap_rules<T> && !detail::checked_elsewhere<T>)
detail::not_a_game<T> try_check_rules(const T&, detail::anything, const check_options& = {});

template <detail::names_start T>
  requires(!detail::game_or_chance_game<T> && !heap_rules<T> && !detail::checked_elsewhere<T>)
detail::not_a_game<T> try_check_rules(const T&);

template <detail::names_start T>
  requires(!detail::game_or_chance_game<T> && !heap_rules<T> && !detail::checked_elsewhere<T>)
detail::not_a_game<T> check_rules(const T&);

template <class T>
  requires(!detail::game_or_chance_game<T> && !heap_rules<T> && !detail::checked_elsewhere<T>)
detail::not_a_game<T> check_rules(const T&, detail::anything, const check_options& = {});

}  // namespace foregone
