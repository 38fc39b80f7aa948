// `misere(game)`: the same moves, played to lose.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/games/heaps.hpp>

#include <utility>

namespace foregone {

/// Every win of `Game` is a loss, and every loss a win. A draw stays a draw.
///
/// Only the members that speak of the moves alone are passed on. Those that speak of values
/// (`impartial`, `split`, `bounds`, `promising_moves`, `priority`) do not hold here.
template <game Game>
struct misere_game {
  static_assert(!scored_game<Game>, "foregone: misere play needs a game that is won or lost");

  using position = position_of<Game>;
  using move = move_of<Game>;

  Game normal;  ///< The game whose wins and losses change places.

  [[nodiscard]] constexpr const Game& rules_key() const { return normal; }

  constexpr void moves(const position& p, auto&& offer) const { normal.moves(p, offer); }

  [[nodiscard]] constexpr position play(const position& p, const move& m) const {
    return normal.play(p, m);
  }

  [[nodiscard]] constexpr outcome payoff(const position& p) const {
    return static_cast<outcome>(-detail::final_score(normal, p));
  }

  [[nodiscard]] constexpr position start() const
    requires has_start<Game>
  {
    return normal.start();
  }

  [[nodiscard]] constexpr position representative(const position& p) const
    requires has_representative<Game>
  {
    return normal.representative(p);
  }

  [[nodiscard]] constexpr int plies_left(const position& p) const
    requires has_plies_left<Game>
  {
    return normal.plies_left(p);
  }

  // Templates, so that no compiler deduces their types for a game that lacks them.

  template <has_to_move Normal = Game>
  [[nodiscard]] constexpr auto to_move(const position& p) const {
    return static_cast<const Normal&>(normal).to_move(p);
  }

  template <has_key Normal = Game>
  [[nodiscard]] constexpr auto key(const position& p) const {
    return static_cast<const Normal&>(normal).key(p);
  }
};

/// The same moves, played to lose: whoever would have won `rules` loses.
/// Errors: it does not compile for a game with scores or dice.
template <game Game>
[[nodiscard]] constexpr misere_game<Game> misere(Game rules) {
  return {std::move(rules)};
}

/// For heap rules, it is short for `misere(heaps(rules))`.
template <heap_rules Rules>
  requires(!game<Rules>)
[[nodiscard]] constexpr misere_game<heap_game<Rules>> misere(Rules rules) {
  return {foregone::heaps(std::move(rules))};
}

template <chance_game T>
detail::not_a_game<T> misere(const T&);

}  // namespace foregone
