// `sum_game`: the rules of games that are played side by side.
//
// A search calls `moves`, `play`, `key` and `representative` for every position. They expand packs
// themselves, since a call through Hana would cost the constant evaluator a dozen of its own.
#pragma once

#include <foregone/hana/detail/boost_hana.hpp>
#include <foregone/hana/detail/struct_members.hpp>
#include <foregone/partizan/detail/sided_rules.hpp>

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

/// Ordinary games, whose sum is one too.
template <class... Games>
concept ordinary_parts = (summable_game<Games> && ...);

/// Partizan rules, and perhaps impartial games beside them. Their sum is partizan rules.
template <class... Games>
concept partizan_parts = !ordinary_parts<Games...> && (sided_rules<Games> && ...);

/// Calls `visit(hana::size_c<I>)` for each I below `Count`, in order.
template <std::size_t Count>
constexpr void for_each_index(const auto& visit) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>) {
    (visit(boost::hana::size_t<Index>{}), ...);
  }(std::make_index_sequence<Count>{});
}

template <class Rules>
[[nodiscard]] constexpr position_of<Rules> representative_or_same(const Rules& rules,
                                                                  const position_of<Rules>& p) {
  if constexpr (has_representative<Rules>) {
    return rules.representative(p);
  } else {
    return p;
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
    const auto same = [](const auto& x, const auto& y) { return detail::same_value(x, y); };
    return a.part == b.part && boost::hana::all(boost::hana::zip_with(same, a.made, b.made));
  }
};

namespace detail {

/// The move `m` of part `Index`, as a move of the whole `Sum`.
template <class Sum, std::size_t Index>
[[nodiscard]] constexpr move_of<Sum> move_in_part(const auto& m) {
  move_of<Sum> whole{Index};
  boost::hana::at_c<Index>(whole.made) = m;
  return whole;
}

}  // namespace detail

/// Games that are played side by side, as `sum` makes them. A turn is one move in one part, and the
/// player who can move in none loses.
///
/// With partizan rules among the parts, this is Conway's sum, and is partizan rules too. Otherwise
/// it is a game in which either player may make any move that a part offers, so a part whose
/// position names a side keeps its own turn.
template <class... Games>
  requires(sizeof...(Games) > 0) &&
          (detail::ordinary_parts<Games...> || detail::partizan_parts<Games...>)
struct sum_game {
  using position = boost::hana::tuple<position_of<Games>...>;
  using move = sum_move<move_of<Games>...>;
  static constexpr bool impartial = (impartial_game<Games> && ...);

  boost::hana::tuple<Games...> parts;  ///< The rules of each part.

  [[nodiscard]] constexpr std::tuple<Games...> rules_key() const {
    return boost::hana::unpack(parts,
                               [](const Games&... each) { return std::tuple<Games...>(each...); });
  }

  [[nodiscard]] constexpr position start() const
    requires(has_start<Games> && ...)
  {
    return boost::hana::transform(
        parts, []<class Game>(const Game& part) -> position_of<Game> { return part.start(); });
  }

  /// Those of the first part come first.
  constexpr void moves(const position& p, auto&& offer) const
    requires detail::ordinary_parts<Games...>
  {
    offer_moves(p, offer,
                [](const auto& part, const auto& at, const auto& take) { part.moves(at, take); });
  }

  constexpr void moves(const position& p, side who, auto&& offer) const
    requires detail::partizan_parts<Games...>
  {
    offer_moves(p, offer, [who](const auto& part, const auto& at, const auto& take) {
      detail::sided_moves(part, at, who, take);
    });
  }

  [[nodiscard]] constexpr position play(position p, const move& m) const
    requires detail::ordinary_parts<Games...>
  {
    change_part(p, m, [](const auto& part, const auto& at, const auto& made) {
      return part.play(at, made);
    });
    return p;
  }

  [[nodiscard]] constexpr position play(position p, side who, const move& m) const
    requires detail::partizan_parts<Games...>
  {
    change_part(p, m, [who](const auto& part, const auto& at, const auto& made) {
      return detail::sided_play(part, at, who, made);
    });
    return p;
  }

  /// Where no part has a `key`, the position is its own.
  [[nodiscard]] constexpr auto key(const position& p) const
    requires((has_key<Games> || ...) && ((keyed_game<Games> || detail::formed_rules<Games>) && ...))
  {
    return gather(p, []<class Game>(const Game& part, const auto& at) {
      if constexpr (keyed_game<Game>) {
        return detail::position_key(part, at);
      } else {
        return detail::sided_key(part, at);
      }
    });
  }

  [[nodiscard]] constexpr position representative(const position& p) const
    requires(has_representative<Games> || ...)
  {
    return gather(p, [](const auto& part, const auto& at) {
      return detail::representative_or_same(part, at);
    });
  }

 private:
  /// `ask(part, at, take)` has one part offer its moves to `take`.
  constexpr void offer_moves(const position& p, auto& offer, const auto& ask) const {
    detail::for_each_index<sizeof...(Games)>([&]<std::size_t I>(boost::hana::size_t<I>) {
      move whole{I};
      auto& slot = boost::hana::at_c<I>(whole.made);
      ask(boost::hana::at_c<I>(parts), boost::hana::at_c<I>(p),
          [&](const std::remove_reference_t<decltype(slot)>& m) {
            slot = m;
            offer(static_cast<const move&>(whole));
          });
    });
  }

  /// `after(part, at, made)` is the new position of the part that `m` is in.
  constexpr void change_part(position& p, const move& m, const auto& after) const {
    detail::for_each_index<sizeof...(Games)>([&]<std::size_t I>(boost::hana::size_t<I>) {
      if (m.part != I) return;
      auto& changed = boost::hana::at_c<I>(p);
      changed = after(boost::hana::at_c<I>(parts), changed, m.template in<I>());
    });
  }

  /// The tuple of `of_part(part, at)` over the parts and their positions.
  [[nodiscard]] constexpr auto gather(const position& p, const auto& of_part) const {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return boost::hana::make_tuple(
          of_part(boost::hana::at_c<I>(parts), boost::hana::at_c<I>(p))...);
    }(std::index_sequence_for<Games...>{});
  }
};

namespace detail {

/// The places of the parts of a sum, as constants that index its tuples.
template <class... Games>
inline constexpr auto part_indices =
    boost::hana::to_tuple(boost::hana::range_c<std::size_t, 0, sizeof...(Games)>);

}  // namespace detail
}  // namespace foregone
