// `alternating(rules)`: partizan rules as an ordinary game, in which the sides take turns.
#pragma once

#include <foregone/core/key.hpp>
#include <foregone/core/partizan_rules.hpp>

#include <utility>

namespace foregone {

/// Partizan rules as an ordinary game, in which the sides take turns. `alternating` makes one.
template <partizan_rules Rules>
struct alternating_game {
  /// A position of the partizan rules, and whose turn it is.
  struct position {
    position_of<Rules> at{};  ///< The position of the rules.
    side mover = side::left;  ///< The side that is to move.

    friend constexpr bool operator==(const position& a, const position& b)
      requires detail::has_equality<position_of<Rules>>
    {
      return a.mover == b.mover && a.at == b.at;
    }
  };
  using move = move_of<Rules>;

  Rules rules;  ///< The partizan rules.

  constexpr void moves(const position& p, auto&& offer) const { rules.moves(p.at, p.mover, offer); }

  [[nodiscard]] constexpr position play(const position& p, const move& m) const {
    return {rules.play(p.at, p.mover, m), -p.mover};
  }

  /// Left begins.
  [[nodiscard]] constexpr position start() const
    requires has_start<Rules>
  {
    return {rules.start(), side::left};
  }

  [[nodiscard]] constexpr position representative(const position& p) const
    requires has_representative<Rules>
  {
    return {rules.representative(p.at), p.mover};
  }

  // A template, so that no compiler deduces its type for rules that lack a key.
  /// The key of the rules, with the side that is to move.
  template <has_key Keyed = Rules>
  [[nodiscard]] constexpr auto key(const position& p) const {
    return std::pair{detail::packed(static_cast<const Keyed&>(rules).key(p.at)), p.mover};
  }
};

/// Makes an ordinary game of partizan rules, which `solve` and every other search can play.
template <partizan_rules Rules>
[[nodiscard]] constexpr alternating_game<Rules> alternating(Rules rules) {
  return {std::move(rules)};
}

}  // namespace foregone
