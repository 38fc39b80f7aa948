// The checks behind `verified` and `verified_everywhere` for ordinary games.
#pragma once

#include <foregone/search/detail/constants/evidence.hpp>
#include <foregone/search/detail/constants/solving.hpp>
#include <foregone/search/detail/tables/predicate.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class Claim>
concept ordinary_claim = std::same_as<Claim, outcome> || std::same_as<Claim, rating> ||
                         (std::integral<Claim> && !std::same_as<Claim, bool>);

template <ordinary_claim Kind>
struct value_claims<Kind> {
  template <auto Rules, int Effort, auto Claim, auto... Position>
  static consteval auto judge() {
    if constexpr (chance_game<type_of<Rules>>) {
      return refused<constant_fault::kind_of_claim>;
    } else if constexpr (!suits_constants<type_of<Rules>, decltype(Position)...>) {
      return detail::verdict_on_game<type_of<Rules>, decltype(Position)...>();
    } else if constexpr (scored_game<type_of<Rules>> != std::integral<Kind>) {
      return refused<constant_fault::kind_of_claim>;
    } else {
      // Once a claim is refuted, the true value is only evidence, and is not worth a long wait.
      constexpr auto order = value_claims::order_for<type_of<Rules>>(Claim);
      using roots = one_root<Rules, Position...>;
      using brief = solving<Rules, roots, order, Effort, 32'767>;
      using full = solving<Rules, roots, order, Effort>;
      using chosen = std::conditional_t<value_claims::excludes<brief>(Claim), brief, full>;
      return value_claims::compare<type_of<Rules>, Claim, chosen>();
    }
  }

 private:
  static constexpr bool has_distance = std::same_as<Kind, rating>;

  /// The search tests the claim first. For `win_in(n)` that is a look n plies ahead.
  template <class Game>
  static consteval proof_order<score_of<Game>> order_for(Kind claim) {
    if constexpr (std::same_as<Kind, outcome>) {
      return {proof_plan::winner, false};
    } else if constexpr (has_distance) {
      return {proof_plan::distance, false, static_cast<int>(claim)};
    } else {
      const auto points = static_cast<std::int64_t>(claim);
      return {proof_plan::winner, false, detail::held_within(greatest<Game> - 1, points)};
    }
  }

  /// An outcome is compared as the sign of a rating.
  static consteval auto number_claimed(Kind claim) {
    if constexpr (std::integral<Kind>) {
      return +claim;
    } else {
      return static_cast<int>(claim);
    }
  }

  /// Whether the search has come far enough to rule the claim out.
  template <class Solving>
  static consteval bool excludes(Kind claim) {
    const auto [low, high] = decltype(Solving::end_of_search())::type::state.current.bounds();
    if constexpr (std::integral<Kind>) {
      return std::cmp_less(+claim, low) || std::cmp_greater(+claim, high);
    } else if constexpr (has_distance) {
      return static_cast<int>(claim) < low || static_cast<int>(claim) > high;
    } else {
      return (claim != outcome::loss && high < static_cast<int>(claim)) ||
             (claim != outcome::win && low > static_cast<int>(claim));
    }
  }

  template <class Game, auto Claim, class Solving>
  static consteval auto compare() {
    using verdict = typename decltype(Solving::verdict())::type;
    constexpr auto wanted = value_claims::number_claimed(Claim);
    using wanted_value = claimed<shown<Game, wanted, has_distance>>;
    if constexpr (is_answer<verdict>) {
      constexpr score_of<Game> rated = detail::rating_in(verdict::type::value_at(0));
      constexpr auto got = std::same_as<Kind, outcome> ? (rated > 0) - (rated < 0) : rated;
      if constexpr (std::cmp_equal(wanted, got)) {
        return true_claim;
      } else {
        return verdict_is<false_claim<wanted_value, found<shown<Game, got, has_distance>>>>;
      }
    } else if constexpr (is_about_size<verdict> && value_claims::excludes<Solving>(Claim)) {
      return verdict_is<false_claim<wanted_value, found<another_value>>>;
    } else {
      return verdict_is<verdict>;
    }
  }
};

/// The positions of a `by_table`, from the nearest to the start, as cases of a predicate.
template <auto Rules, class Table, auto Claim>
struct reachable_cases {
  using rules_type = type_of<Rules>;
  static constexpr std::size_t count = Table::listed.size();

  static constexpr bool holds(std::size_t index) {
    const auto number = static_cast<std::uint32_t>(index + 1);
    return static_cast<bool>(detail::call_with_rating<rules_type>(
        Claim, Table::listed.position_at(number), Table::valued.ratings[number]));
  }

  /// A position or a move that cannot be a template argument is left out.
  template <std::size_t Index>
  static consteval auto refutation() {
    constexpr auto number = static_cast<std::uint32_t>(Index + 1);
    using value = found<shown<rules_type, Table::valued.ratings[number]>>;
    using line = typename decltype(reachable_cases::line_to<number>())::type;
    if constexpr (can_be_argument<position_of<rules_type>>) {
      return verdict_is<
          false_somewhere<at_position<Table::listed.position_at(number)>, value, line>>;
    } else {
      return verdict_is<false_somewhere<value, line>>;
    }
  }

 private:
  static constexpr std::size_t longest_shown = 40;

  static constexpr std::size_t depth_of(std::uint32_t number) {
    std::size_t depth = 0;
    for (; number != 1; number = Table::listed.parent(number)) ++depth;
    return depth;
  }

  /// The move by which the position was first reached.
  static constexpr move_of<rules_type> move_to(std::uint32_t number) {
    const position_of<rules_type> from = Table::listed.position_at(Table::listed.parent(number));
    for (const move_of<rules_type>& m : move_list<rules_type>(Rules, from)) {
      if (Table::listed.number_of(Rules, Rules.play(from, m)) == number) return m;
    }
    return move_of<rules_type>();
  }

  template <std::uint32_t Number, auto... Later>
  static consteval auto line_to() {
    if constexpr (Number == 1) {
      return std::type_identity<after_moves<Later...>>{};
    } else if constexpr (depth_of(Number) <= longest_shown &&
                         can_be_argument<move_of<rules_type>>) {
      return reachable_cases::line_to<Table::listed.parent(Number), move_to(Number), Later...>();
    } else {
      return std::type_identity<after_so_many_moves<depth_of(Number)>>{};
    }
  }
};

template <class Game>
struct universal_claims {
  template <auto Rules, int Effort, auto Claim, auto... Position>
  static consteval auto judge() {
    if constexpr (!suits_constants<Game, decltype(Position)...>) {
      return detail::verdict_on_game<Game, decltype(Position)...>();
    } else if constexpr (!position_predicate<decltype(Claim), Game>) {
      return refused<constant_fault::predicate>;
    } else if constexpr (!has_distinct_positions<Game>) {
      return verdict_is<indistinct_positions<Game>>;
    } else {
      using table =
          typename decltype(detail::verdict_on_table<Rules, Effort, false, Position...>())::type;
      if constexpr (is_answer<table>) {
        return detail::verdict_on_cases<reachable_cases<Rules, typename table::type, Claim>,
                                        Effort>();
      } else {
        return verdict_is<table>;
      }
    }
  }
};

}  // namespace foregone::detail
