// `sum(games...)`: games of different types, played side by side.
#pragma once

#include <foregone/games/heaps.hpp>
#include <foregone/hana/detail/boost_hana.hpp>
#include <foregone/hana/detail/struct_members.hpp>

#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

namespace foregone {

/// A game that can be part of a sum: turns alternate, and the player who cannot move loses. A sum
/// would have no way to join payoffs, or to pass an extra turn from one part to another.
template <class Game>
concept summable_game = game<Game> && !has_payoff<Game> && !has_to_move<Game> && !has_reward<Game>;

namespace detail {

template <std::size_t Index>
using index_constant = std::integral_constant<std::size_t, Index>;

/// Calls `visit(index_constant<I>{})` for each I below `Count`, in order.
template <std::size_t Count>
constexpr void for_each_index(const auto& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (visit(index_constant<Index>{}), ...);
  }(std::make_index_sequence<Count>{});
}

template <game Game>
[[nodiscard]] constexpr position_of<Game> representative_or_same(const Game& rules,
                                                                 const position_of<Game>& p) {
  if constexpr (has_representative<Game>) {
    return rules.representative(p);
  } else {
    return p;
  }
}

template <class T>
  requires game<T> || heap_rules<T>
[[nodiscard]] constexpr auto as_game(T rules) {
  if constexpr (game<T>) {
    return rules;
  } else {
    return foregone::heaps(std::move(rules));
  }
}

}  // namespace detail

/// A move in one part of a sum.
template <class... Moves>
struct sum_move {
  std::size_t part = 0;                 ///< Which part, from 0.
  boost::hana::tuple<Moves...> made{};  ///< The move is at `part`. The rest are value-initialized.

  /// The move, if `part` is `Index`.
  template <std::size_t Index>
  [[nodiscard]] constexpr const auto& in() const {
    return boost::hana::at_c<Index>(made);
  }

  friend constexpr bool operator==(const sum_move& a, const sum_move& b)
    requires(detail::can_compare<Moves> && ...)
  {
    bool same = a.part == b.part;
    detail::for_each_index<sizeof...(Moves)>(
        [&](auto i) { same = same && detail::same_value(a.template in<i>(), b.template in<i>()); });
    return same;
  }
};

/// A turn is one move in one part, and the player who can move in none loses. Either player may
/// make any move that a part offers, so a part whose position names a side keeps its own turn.
template <summable_game... Games>
  requires(sizeof...(Games) > 0)
struct sum_game {
  using position = boost::hana::tuple<position_of<Games>...>;
  using move = sum_move<move_of<Games>...>;
  static constexpr bool impartial = (impartial_game<Games> && ...);

  boost::hana::tuple<Games...> parts;

  [[nodiscard]] constexpr std::tuple<Games...> rules_key() const {
    return boost::hana::unpack(parts,
                               [](const Games&... each) { return std::tuple<Games...>(each...); });
  }

  [[nodiscard]] constexpr position start() const
    requires(has_start<Games> && ...)
  {
    return gather([](const auto& rules, auto /*index*/) { return rules.start(); });
  }

  /// Those of the first part come first.
  constexpr void moves(const position& p, auto&& offer) const {
    detail::for_each_index<sizeof...(Games)>([&]<std::size_t I>(detail::index_constant<I>) {
      move whole{I};
      auto& slot = boost::hana::at_c<I>(whole.made);
      boost::hana::at_c<I>(parts).moves(boost::hana::at_c<I>(p),
                                        [&](const std::remove_reference_t<decltype(slot)>& m) {
                                          slot = m;
                                          offer(static_cast<const move&>(whole));
                                        });
    });
  }

  [[nodiscard]] constexpr position play(position p, const move& m) const {
    detail::for_each_index<sizeof...(Games)>([&]<std::size_t I>(detail::index_constant<I>) {
      if (m.part != I) return;
      auto& changed = boost::hana::at_c<I>(p);
      changed = boost::hana::at_c<I>(parts).play(changed, m.template in<I>());
    });
    return p;
  }

  /// Where no part has a `key`, the position is its own.
  [[nodiscard]] constexpr auto key(const position& p) const
    requires((has_key<Games> || ...) && (keyed_game<Games> && ...))
  {
    return gather([&](const auto& rules, auto i) {
      return detail::position_key(rules, boost::hana::at_c<i>(p));
    });
  }

  [[nodiscard]] constexpr position representative(const position& p) const
    requires(has_representative<Games> || ...)
  {
    return gather([&](const auto& rules, auto i) {
      return detail::representative_or_same(rules, boost::hana::at_c<i>(p));
    });
  }

 private:
  /// The tuple of `of_part(rules, index)` over the parts.
  [[nodiscard]] constexpr auto gather(const auto& of_part) const {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return boost::hana::make_tuple(
          of_part(boost::hana::at_c<I>(parts), detail::index_constant<I>{})...);
    }(std::index_sequence_for<Games...>{});
  }
};

namespace detail {

template <class T>
concept summand = summable_game<T> || bare_heap_rules<T>;

template <class... Parts>
struct not_summable {
  static_assert(
      (summand<Parts> && ...),
      "foregone: each part of a sum must be heap rules, or a game without `payoff`, `reward` or "
      "`to_move`, in which the player who cannot move loses");
};

}  // namespace detail

/// Heap rules stand for `heaps(rules)`.
template <detail::summand... Parts>
  requires(sizeof...(Parts) > 0)
[[nodiscard]] constexpr auto sum(Parts... parts) {
  return sum_game<decltype(detail::as_game(parts))...>{
      boost::hana::make_tuple(detail::as_game(std::move(parts))...)};
}

template <class... Parts>
  requires(!(detail::summand<Parts> && ...))
detail::not_summable<Parts...> sum(const Parts&...);

}  // namespace foregone
