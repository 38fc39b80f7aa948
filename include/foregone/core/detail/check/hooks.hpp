// The laws of the search hooks, each as a test of one position.
#pragma once

#include <foregone/core/detail/check/laws.hpp>
#include <foregone/core/detail/check/oracle.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

template <has_bounds Game>
constexpr value_range claimed_bounds(const Game& rules, const position_of<Game>& p) {
  // Wider bounds say no more, and could not be negated.
  const auto limited = [](rating_of<Game> bound) {
    return detail::held_within<std::int64_t>(greatest<Game>, static_cast<std::int64_t>(bound));
  };
  const value_bounds<rating_of<Game>> claim = rules.bounds(p);
  return {limited(claim.at_least), limited(claim.at_most)};
}

constexpr bool overlap(value_range a, value_range b) {
  return a.at_least <= b.at_most && b.at_least <= a.at_most;
}

/// Whether `promising_moves` may be asked about `p`.
template <game Game>
constexpr bool needs_search([[maybe_unused]] const Game& rules,
                            [[maybe_unused]] const position_of<Game>& p,
                            const move_list<Game>& moves) {
  if constexpr (has_bounds<Game>) {
    if (rules.bounds(p).at_least == rules.bounds(p).at_most) return false;
  }
  return !moves.empty();
}

/// The tests that need no values, and so work anywhere in a game of any size.
template <game Game>
constexpr breach check_hooks_locally([[maybe_unused]] const Game& rules,
                                     [[maybe_unused]] const position_of<Game>& p,
                                     [[maybe_unused]] const move_list<Game>& moves) {
  if constexpr (has_priority<Game>) {
    for (const move_of<Game>& m : moves) {
      const int first = rules.priority(p, m);
      if (first == rules.priority(p, m)) continue;
      return {because<struct the_rules_are_not_deterministic>,
              "`priority` must be the same every time"};
    }
  }
  if constexpr (has_bounds<Game>) {
    constexpr reason why = because<struct a_value_lies_outside_its_bounds>;
    const value_range claim = detail::claimed_bounds(rules, p);
    if (claim.at_least > claim.at_most)
      return {why, "`bounds` must hold the value, but at_least is above at_most"};
    value_range implied = below_everything;
    for (const move_of<Game>& m : moves) {
      const position_of<Game> next = rules.play(p, m);
      const value_range later = detail::claimed_bounds(rules, next);
      if (foregone::is_over(rules, next) &&
          !detail::overlap(later, detail::worth_of_ending(rules, next))) {
        return {why, "`bounds` must hold the value, but they miss a payoff one move later"};
      }
      implied = detail::better_of(implied, detail::worth_of_move(rules, p, m, next, later));
    }
    if (!moves.empty() && !overlap(claim, implied)) {
      return {why, "`bounds` must hold the value, but they contradict the bounds one move later"};
    }
  }
  if constexpr (has_promising_moves<Game>) {
    constexpr reason why = because<struct promising_moves_must_be_legal_and_include_a_best_move>;
    if (!detail::needs_search(rules, p, moves)) return {};
    const move_list promising(rules, p, only_promising{});
    for (const move_of<Game>& m : promising) {
      if (detail::place_of(m, rules, p, moves) < moves.size()) continue;
      return {why, "`promising_moves` must offer only legal moves"};
    }
    if (promising.empty()) return {why, "`promising_moves` must offer a move if there is one"};
  }
  return {};
}

/// `truth` is what the oracle could prove of `p`, and `fuel` what it may spend on each move.
template <game Game>
constexpr breach check_hooks_by_value([[maybe_unused]] const Game& rules,
                                      [[maybe_unused]] const position_of<Game>& p,
                                      [[maybe_unused]] value_range truth,
                                      [[maybe_unused]] check_oracle<Game>& oracle,
                                      [[maybe_unused]] std::int64_t& fuel) {
  if constexpr (has_bounds<Game>) {
    if (!detail::overlap(detail::claimed_bounds(rules, p), truth)) {
      return {because<struct a_value_lies_outside_its_bounds>,
              "`bounds` must hold the value, distance included, but a search proves otherwise"};
    }
  }
  if constexpr (has_promising_moves<Game>) {
    const move_list moves(rules, p);
    if (!detail::needs_search(rules, p, moves)) return {};
    const std::int64_t share = fuel / static_cast<std::int64_t>(moves.size());
    value_range promised = below_everything;
    for (const move_of<Game>& m : move_list(rules, p, only_promising{})) {
      const position_of<Game> next = rules.play(p, m);
      std::int64_t left = share;
      promised = detail::better_of(
          promised, detail::worth_of_move(rules, p, m, next, oracle.value(next, left)));
      fuel -= share - left;
    }
    if (promised.at_most < truth.at_least) {
      return {because<struct promising_moves_must_be_legal_and_include_a_best_move>,
              "`promising_moves` must offer a best move, distance included, but a search finds a "
              "better one"};
    }
  }
  return {};
}

/// A game went on from `p` for `plies` more moves.
template <game Game>
constexpr breach check_plies_left([[maybe_unused]] const Game& rules,
                                  [[maybe_unused]] const position_of<Game>& p,
                                  [[maybe_unused]] std::size_t plies) {
  if constexpr (has_plies_left<Game>) {
    if (rules.plies_left(p) < static_cast<std::int64_t>(plies)) {
      return {because<struct a_game_lasts_longer_than_plies_left_says>,
              "`plies_left` must bound the length of the game, but one lasted longer"};
    }
  }
  return {};
}

}  // namespace foregone::detail
