// `sum(games...)`: games of different types, played side by side.
#pragma once

#include <foregone/games/heaps.hpp>
#include <foregone/hana/detail/boost_hana.hpp>
#include <foregone/hana/detail/sum_chain.hpp>
#include <foregone/hana/detail/sum_forms.hpp>
#include <foregone/hana/detail/sum_grundy.hpp>
#include <foregone/hana/sum_game.hpp>
#include <foregone/partizan/canonical_form.hpp>

#include <utility>
#include <vector>

namespace foregone {
namespace detail {

/// Heap rules as a game, and anything else as it is.
inline constexpr auto as_part = []<class Rules>(Rules rules) {
  if constexpr (bare_heap_rules<Rules>) {
    return foregone::heaps(std::move(rules));
  } else {
    return rules;
  }
};

template <class T>
concept ordinary_summand = summable_game<T> || bare_heap_rules<T>;

template <class T>
concept partizan_summand = sided_rules<T> || bare_heap_rules<T>;

template <class... Parts>
concept summands = (ordinary_summand<Parts> && ...) || (partizan_summand<Parts> && ...);

template <class... Parts>
struct not_summable {
  static constexpr bool each_can_be_a_part =
      ((ordinary_summand<Parts> || partizan_summand<Parts>) && ...);
  static_assert(
      each_can_be_a_part,
      "foregone: each part of a sum must be heap rules, partizan rules, or a game without "
      "`payoff`, `reward` or `to_move`, in which the player who cannot move loses");
  static_assert(
      !each_can_be_a_part,
      "foregone: a game beside partizan rules must say `static constexpr bool impartial = "
      "true`, or else be partizan rules too, whose `moves` and `play` take a side");
};

}  // namespace detail

/// The `sum_game` in which `parts` are played side by side. Heap rules stand for `heaps(rules)`.
/// Errors: it does not compile for a part with `payoff`, `reward` or `to_move`, or for partizan
/// rules beside a game that is not impartial.
template <class... Parts>
  requires(sizeof...(Parts) > 0 && detail::summands<Parts...>)
[[nodiscard]] constexpr auto sum(Parts... parts) {
  namespace hana = boost::hana;
  auto games = hana::transform(hana::make_tuple(std::move(parts)...), detail::as_part);
  // `template_` makes a function on types out of a template, so `unpack` can give it its arguments.
  const auto whole = hana::unpack(hana::transform(games, hana::typeid_), hana::template_<sum_game>);
  return typename decltype(whole)::type{std::move(games)};
}

template <class... Parts>
  requires(!detail::summands<Parts...>)
detail::not_summable<Parts...> sum(const Parts&...);

/// `winning_moves_in_sum`, but it returns its error as a value.
template <class... Games>
  requires detail::formed_rules<sum_game<Games...>>
[[nodiscard]] constexpr expected<std::vector<move_of<sum_game<Games...>>>> try_winning_moves_in_sum(
    const sum_game<Games...>& rules, const position_of<sum_game<Games...>>& p, side who,
    const partizan_options& options = {}) {
  detail::form_algebra table(options);
  detail::form_method<sum_game<Games...>> method;
  std::vector<move_of<sum_game<Games...>>> found;
  method.winning_moves(table, rules, p, who, detail::form_table::zero,
                       [&](const auto& m) { found.push_back(m); });
  return table.unless_failed(std::move(found));
}

/// Every move with which `who` wins the position `p` of a sum, by part and in the order offered.
/// Errors: those of `canonical_form`.
template <class... Games>
  requires detail::formed_rules<sum_game<Games...>>
[[nodiscard]] constexpr std::vector<move_of<sum_game<Games...>>> winning_moves_in_sum(
    const sum_game<Games...>& rules, const position_of<sum_game<Games...>>& p, side who,
    const partizan_options& options = {}) {
  return foregone::try_winning_moves_in_sum(rules, p, who, options).value();
}

}  // namespace foregone
