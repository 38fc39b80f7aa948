// The checks behind `verified` and `verified_everywhere` for a game with dice.
#pragma once

#include <foregone/search/detail/chance/open_bounds.hpp>
#include <foregone/search/detail/constants/claims.hpp>
#include <foregone/search/detail/constants/dice.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

template <value_bounds<double> Bounds>
struct a_value_within {
  static constexpr void say(sentence& text) {
    text.add("a value ");
    text.held = detail::with_bounds(text.held, Bounds);
  }
};

template <class... Evidence>
struct undecided_claim {
  using type = bool;
  static_assert(
      never<Evidence...>,
      "foregone: the bounds that were found lie partly outside the claim, so it is neither "
      "proved nor refuted. Claim a wider interval");
};

template <std::floating_point Real>
struct value_claims<value_bounds<Real>> {
  template <auto Rules, int Effort, auto Claim, auto... Position>
  static consteval auto judge() {
    if constexpr (chance_game<type_of<Rules>> && std::same_as<Real, double>) {
      return value_claims::compare<Rules, Effort, 9, Claim, Position...>();
    } else if constexpr (game_or_chance_game<type_of<Rules>>) {
      return refused<constant_fault::kind_of_claim>;
    } else {
      return verdict_is<not_a_game<type_of<Rules>>>;
    }
  }

 private:
  /// A claim that the usual bounds leave open gets a second try, with the closest that there are.
  template <auto Rules, int Effort, int Places, auto Claim, auto... Position>
  static consteval auto compare() {
    using verdict =
        typename decltype(detail::verdict_on_bounds<Rules, Effort, Places, Position...>())::type;
    if constexpr (!is_answer<verdict>) {
      return verdict_is<verdict>;
    } else {
      constexpr value_bounds<double> got{verdict::type::value.at_least,
                                         verdict::type::value.at_most};
      using wanted = claimed<a_value_within<Claim>>;
      if constexpr (Claim.at_least <= got.at_least && got.at_most <= Claim.at_most) {
        return true_claim;
      } else if constexpr (got.at_most < Claim.at_least || Claim.at_most < got.at_least) {
        return verdict_is<false_claim<wanted, found<a_value_within<got>>>>;
      } else if constexpr (Places == 9) {
        return value_claims::compare<Rules, Effort, 14, Claim, Position...>();
      } else {
        return verdict_is<undecided_claim<wanted, found<a_value_within<got>>>>;
      }
    }
  }
};

/// The positions that `Walked` has listed, with their values by `Table`, as cases of a predicate.
template <class Table, class Walked, auto Claim>
struct dice_cases {
  using rules_type = typename Table::rules_type;
  static constexpr std::size_t count = Walked::state.size();

  static constexpr bool holds(std::size_t index) {
    return static_cast<bool>(
        detail::call_with_rating<rules_type>(Claim, position_at(index), rating_at(index)));
  }

  template <std::size_t Index>
  static consteval auto refutation() {
    using value = found<a_value_within<detail::value_of_rating<rules_type>(rating_at(Index))>>;
    if constexpr (can_be_argument<position_of<rules_type>>) {
      return verdict_is<false_somewhere<at_position<position_at(Index)>, value>>;
    } else {
      return verdict_is<false_somewhere<value>>;
    }
  }

 private:
  static constexpr position_of<rules_type> position_at(std::size_t index) {
    return Walked::state.position_at(static_cast<std::uint32_t>(index + 1));
  }

  static constexpr dice_rating rating_at(std::size_t index) {
    return Table::look_up(position_at(index)).value();
  }
};

template <chance_game Game>
struct universal_claims<Game> {
  template <auto Rules, int Effort, auto Claim, auto... Position>
  static consteval auto judge() {
    using table = typename decltype(detail::verdict_on_dice<Rules, Effort, Position...>())::type;
    if constexpr (!is_answer<table>) {
      return verdict_is<table>;
    } else if constexpr (!position_predicate<decltype(Claim), Game>) {
      return refused<constant_fault::predicate>;
    } else if constexpr (!has_distinct_positions<Game>) {
      return verdict_is<indistinct_positions<Game>>;
    } else {
      using roots = one_root<Rules, Position...>;
      using walk = listing_job<detail::as_listed<false>(Rules), roots, coverage{false, false}>;
      using walked = chain_end<walk, Effort>;
      if constexpr (succeeded<walked>) {
        return detail::verdict_on_cases<dice_cases<typename table::type, walked, Claim>, Effort>();
      } else {
        return detail::verdict_on_failure<walked>();
      }
    }
  }
};

}  // namespace foregone::detail
