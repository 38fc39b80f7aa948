// The checks behind `verified` and `verified_everywhere` for ordinary games, and their evidence.
#pragma once

#include <foregone/core/detail/claim.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/detail/constants/solving_job.hpp>
#include <foregone/search/detail/tables/analysis_job.hpp>
#include <foregone/search/detail/tables/predicate.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

struct a_win;
struct a_draw;
struct a_loss;
template <int Plies>
struct a_win_in;
template <int Plies>
struct a_loss_in;
template <auto Score>
struct a_score_of;
template <auto... Position>
struct at_position;
template <auto... Moves>
struct after_moves;
template <std::size_t Count>
struct after_so_many_moves;

/// A pointer to the type that names a grade, with its distance or without.
template <class Game, auto Grade, bool Distance>
consteval auto shown_grade() {
  if constexpr (scored_game<Game>) {
    return static_cast<a_score_of<Grade>*>(nullptr);
  } else if constexpr (Grade == 0) {
    return static_cast<a_draw*>(nullptr);
  } else if constexpr (Grade > 0) {
    return static_cast<std::conditional_t<Distance, a_win_in<Grade - 1>, a_win>*>(nullptr);
  } else {
    return static_cast<std::conditional_t<Distance, a_loss_in<-Grade - 1>, a_loss>*>(nullptr);
  }
}

template <class Game, auto Grade, bool Distance = true>
using shown = std::remove_pointer_t<decltype(detail::shown_grade<Game, Grade, Distance>())>;

template <class Claim>
concept ordinary_claim = std::same_as<Claim, outcome> || std::same_as<Claim, rating> ||
                         (std::integral<Claim> && !std::same_as<Claim, bool>);

/// A claim is compared as a grade, or by the sign of one if it is an outcome.
template <ordinary_claim Kind>
struct value_claims<Kind> {
  template <auto Rules, int Links, auto Claim, auto... Position>
  static consteval auto judge() {
    using rules_type = std::remove_cv_t<decltype(Rules)>;
    if constexpr (!keyed_game<rules_type>) {
      return std::type_identity<not_a_game<rules_type>>{};
    } else if constexpr (!has_opening<rules_type, decltype(Position)...>) {
      return std::type_identity<unchecked_claim<claim_fault::arguments>>{};
    } else if constexpr (scored_game<rules_type> != std::integral<Kind>) {
      return std::type_identity<unchecked_claim<claim_fault::kind>>{};
    } else if constexpr (fault_of_arguments<rules_type, decltype(Position)...> !=
                         solving_fault::none) {
      return std::type_identity<solving_verdict<solving_fault::owns_memory, bool>>{};
    } else {
      return value_claims::by_search<rules_type, Rules, Links, Claim, Position...>();
    }
  }

 private:
  static constexpr bool distance = std::same_as<Kind, rating>;

  template <class Game, auto Rules, int Links, auto Claim, auto... Position>
  static consteval auto by_search() {
    constexpr proof_plan plan = distance ? proof_plan::distance : proof_plan::winner;
    using job = solving_job<Rules, one_root<plan, 1, Rules, Position...>>;
    constexpr solving_fault fault = detail::fault_of_job<job, Links>();
    if constexpr (fault == solving_fault::none) {
      constexpr score_of<Game> grade = detail::grade_of(chain_end<job, Links>::state.results.at[0]);
      return value_claims::compare<Game, Claim, grade>();
    } else if constexpr (fault == solving_fault::cycle) {
      return value_claims::by_analysis<Game, Rules, Links, Claim, Position..., from_start{}>();
    } else {
      return std::type_identity<solving_verdict<fault, bool>>{};
    }
  }

  template <class Game, auto Rules, int Links, auto Claim, auto Start, auto...>
  static consteval auto by_analysis() {
    using job = analysis_job<Rules, Start>;
    constexpr analysis_status status = detail::status_of_analysis<Game, job, Links>();
    if constexpr (status == analysis_status::complete) {
      return value_claims::compare<Game, Claim, chain_end<job, Links>::state.grade(1)>();
    } else if constexpr (status == analysis_status::open && Links < job::most_links) {
      return std::type_identity<unchecked_claim<claim_fault::too_large>>{};
    } else {
      return std::type_identity<analysis_verdict<status>>{};
    }
  }

  static consteval auto grade_claimed(Kind claim) {
    if constexpr (std::integral<Kind>) {
      return +claim;
    } else {
      const auto number = static_cast<int>(claim);
      if (!distance || number == 0) return number;
      return (number > 0 ? score_limit + 1 : -score_limit - 1) - number;
    }
  }

  template <class Game, auto Claim, auto Grade>
  static consteval auto compare() {
    constexpr auto wanted = value_claims::grade_claimed(Claim);
    constexpr auto got = std::same_as<Kind, outcome> ? (Grade > 0) - (Grade < 0) : Grade;
    if constexpr (std::cmp_equal(wanted, got)) {
      return std::type_identity<true_claim>{};
    } else {
      return std::type_identity<
          false_claim<claimed<shown<Game, wanted, distance>>, found<shown<Game, got, distance>>>>{};
    }
  }
};

/// The positions of a finished analysis, from the nearest to the start, as cases of a predicate.
template <auto Rules, class End, auto Claim>
struct reachable_cases {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  static constexpr std::size_t count = End::state.count;

  static constexpr bool holds(std::size_t index) {
    const auto number = static_cast<std::uint32_t>(index + 1);
    return static_cast<bool>(detail::call_with_grade<rules_type>(
        Claim, End::state.positions[number].held, End::state.grade(number)));
  }

  /// A position or a move that cannot be a template argument is left out.
  template <std::size_t Index>
  static consteval auto refutation() {
    constexpr auto number = static_cast<std::uint32_t>(Index + 1);
    using value = found<shown<rules_type, End::state.grade(number)>>;
    using line = std::remove_pointer_t<decltype(reachable_cases::line_to<number>())>;
    if constexpr (requires { typename std::void_t<at_position<position_at(number)>>; }) {
      return std::type_identity<false_somewhere<at_position<position_at(number)>, value, line>>{};
    } else {
      return std::type_identity<false_somewhere<value, line>>{};
    }
  }

 private:
  static constexpr std::size_t longest_shown = 40;

  static constexpr position_of<rules_type> position_at(std::uint32_t number) {
    return End::state.positions[number].held;
  }

  static constexpr std::size_t depth_of(std::uint32_t number) {
    std::size_t depth = 0;
    for (; number != 1; number = End::state.parent(number)) ++depth;
    return depth;
  }

  /// The move by which the position was first reached.
  static constexpr move_of<rules_type> move_to(std::uint32_t number) {
    const position_of<rules_type> from = position_at(End::state.parent(number));
    for (const move_of<rules_type>& m : move_list<rules_type>(Rules, from)) {
      const auto reached = detail::identity<false>(Rules, Rules.play(from, m));
      if (key_traits<identity_of<rules_type, false>>::equal(reached,
                                                            End::state.keys[number].held)) {
        return m;
      }
    }
    return move_of<rules_type>();
  }

  template <std::uint32_t Number, auto... Later>
  static consteval auto line_to() {
    if constexpr (Number == 1) {
      return static_cast<after_moves<Later...>*>(nullptr);
    } else if constexpr (depth_of(Number) <= longest_shown &&
                         requires { typename std::void_t<after_moves<move_to(Number)>>; }) {
      return reachable_cases::line_to<End::state.parent(Number), move_to(Number), Later...>();
    } else {
      return static_cast<after_so_many_moves<depth_of(Number)>*>(nullptr);
    }
  }
};

template <class Game>
struct universal_claims {
  template <auto Rules, int Links, auto Claim, auto Start = from_start{}>
  static consteval auto judge() {
    if constexpr (!keyed_game<Game>) {
      return std::type_identity<not_a_game<Game>>{};
    } else if constexpr (!has_first_position<Game, decltype(Start)>) {
      return std::type_identity<unchecked_claim<claim_fault::arguments>>{};
    } else if constexpr (!position_predicate<decltype(Claim), Game>) {
      return std::type_identity<unchecked_claim<claim_fault::predicate>>{};
    } else if constexpr (!has_distinct_positions<Game>) {
      return std::type_identity<indistinct_positions<Game>>{};
    } else {
      using job = analysis_job<Rules, Start, false>;
      constexpr analysis_status status = detail::status_of_analysis<Game, job, Links>();
      if constexpr (status == analysis_status::complete) {
        return detail::check_cases<reachable_cases<Rules, chain_end<job, Links>, Claim>, Links>();
      } else if constexpr (status == analysis_status::open && Links < job::most_links) {
        return std::type_identity<unchecked_claim<claim_fault::too_large>>{};
      } else {
        return std::type_identity<analysis_verdict<status>>{};
      }
    }
  }
};

}  // namespace foregone::detail
