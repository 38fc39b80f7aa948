// How the compiler solves a game with dice: it lists every position, makes a graph of them, and
// closes in on their values.
#pragma once

#include <foregone/search/detail/chance/dice_moves.hpp>
#include <foregone/search/detail/constants/dice_jobs.hpp>
#include <foregone/search/detail/constants/solving.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone::detail {

/// What those three chains have found. It is used as `by_table` is.
template <auto Rules, class Listed, class Made, class Valued>
struct by_dice {
  using rules_type = type_of<Rules>;
  using moves = dice_moves<heap_use::allowed, rules_type>;
  using stored_rating = dice_rating;
  static constexpr const auto& listed = Listed::state;

  static constexpr dice_rating rating_at(std::uint32_t number) {
    return Valued::state.valued.rating_at(Made::state.graph, number - 1);
  }

  static constexpr dice_rating stored_at(std::uint32_t number) { return rating_at(number); }

  static constexpr value_bounds<double> value = detail::value_of_rating<rules_type>(rating_at(1));

  static constexpr bool is_closed = Valued::state.valued.is_closed();

  static constexpr std::optional<deferred<dice_rating, rules_type>> look_up(
      const position_of<rules_type>& p) {
    const std::uint32_t number = listed.number_of(detail::as_listed(Rules), p);
    if (number == 0) return std::nullopt;
    return rating_at(number);
  }

  /// Of the move of the start that is offered in this `place`.
  static constexpr move_value<rules_type> value_of_move(std::size_t place) {
    const position_of<rules_type> p = listed.position_at(1);
    const move_of<rules_type> made = detail::move_at(Rules, p, place);
    const auto gives = moves::rate_move(Rules, p, made, look_up);
    return {made, detail::value_of_rating<rules_type>(gives.value())};
  }

  static constexpr solution<rules_type> solution_at(std::size_t /*only_root*/) {
    const auto best = moves::best(Rules, listed.position_at(1), rating_at(1), look_up);
    return {.value = value, .best = best, .nodes = listed.size()};
  }
};

/// These jobs play no move, so one that is stuck has only been given too much.
template <class End>
consteval auto verdict_on_own_failure() {
  if constexpr (End::stuck) {
    return refused<constant_fault::too_large>;
  } else {
    return detail::verdict_on_failure<End>();
  }
}

template <auto Rules, int Effort, int Places, class Listed>
consteval auto verdict_on_landings() {
  using made = chain_end<graph_job<type_of<Rules>, Listed>, any_effort>;
  if constexpr (!succeeded<made>) {
    return detail::verdict_on_own_failure<made>();
  } else {
    using valued = chain_end<valuation_job<Rules, Listed, made, Places>, Effort>;
    if constexpr (!succeeded<valued>) {
      return detail::verdict_on_own_failure<valued>();
    } else if constexpr (!valued::state.valued.has_bounds()) {
      return refused<constant_fault::open_bounds>;
    } else {
      return verdict_is<answer<by_dice<Rules, Listed, made, valued>>>;
    }
  }
}

/// The bounds of the answer are sound, and within 10^-`Places` if they can be.
template <auto Rules, int Effort, int Places, auto... Position>
consteval auto verdict_on_bounds() {
  using rules_type = type_of<Rules>;
  if constexpr (!keyed_rules<rules_type>) {
    return verdict_is<not_keyed<rules_type>>;
  } else if constexpr (!suits_constants<listed_rules<rules_type>, position_of<rules_type>> ||
                       !has_opening<rules_type, decltype(Position)...>) {
    constexpr bool can_begin = has_opening<rules_type, decltype(Position)...>;
    return refused < can_begin ? constant_fault::owns_memory : constant_fault::arguments > ;
  } else {
    using roots = one_root<Rules, Position...>;
    constexpr coverage covers{has_key<rules_type> || has_representative<rules_type>, false, true};
    using listed = chain_end<listing_job<detail::as_listed(Rules), roots, covers>, Effort>;
    if constexpr (detail::breaks_a_law<detail::as_listed<false>(Rules), roots, laws_of_tables,
                                       listed::state.moves.end>()) {
      return refused<constant_fault::broken_law>;
    } else if constexpr (!succeeded<listed>) {
      return detail::verdict_on_failure<listed>();
    } else {
      return detail::verdict_on_landings<Rules, Effort, Places, listed>();
    }
  }
}

/// As `solve`, it is an error if the bounds are further apart than the usual tolerance.
template <auto Rules, int Effort, auto... Position>
consteval auto verdict_on_dice() {
  using verdict =
      typename decltype(detail::verdict_on_bounds<Rules, Effort, 9, Position...>())::type;
  if constexpr (!is_answer<verdict>) {
    return verdict_is<verdict>;
  } else if constexpr (verdict::type::is_closed) {
    return verdict_is<verdict>;
  } else {
    return refused<constant_fault::open_bounds>;
  }
}

}  // namespace foregone::detail
