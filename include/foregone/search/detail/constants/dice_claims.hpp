// The check behind `verified` for a game with dice, where the claim is an interval.
#pragma once

#include <foregone/core/detail/constants/claim.hpp>
#include <foregone/search/detail/chance/open_bounds.hpp>
#include <foregone/search/detail/constants/dice.hpp>

#include <concepts>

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

}  // namespace foregone::detail
