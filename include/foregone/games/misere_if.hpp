// `misere_if(flag, game)`: normal or misère play, as is chosen at run time.
#pragma once

#include <foregone/core/identity.hpp>
#include <foregone/core/playout_hooks.hpp>
#include <foregone/games/misere.hpp>

#include <optional>
#include <utility>

namespace foregone {

/// What `misere_if` makes: `misere(normal)` if `is_misere`, and otherwise `normal` with its speed
/// hooks. One type serves for both, so a search is compiled once. It is never `impartial`, and does
/// not `split`.
template <game Game>
  requires(!scored_game<Game>)
struct misere_if_game : misere_game<Game> {
  using position = position_of<Game>;
  using move = move_of<Game>;
  using misere_game<Game>::normal;

  bool is_misere = false;  ///< Whether the game is played to lose.

  [[nodiscard]] constexpr outcome payoff(const position& p) const {
    const outcome value = foregone::final_value(normal, p);
    return is_misere ? -value : value;
  }

  /// The payoff shows in play, so books tell the two forms apart without `is_misere`.
  [[nodiscard]] constexpr game_identity identify(const position& start) const {
    return foregone::identify(normal, start);
  }

  [[nodiscard]] constexpr auto rules_key() const {
    return std::pair<const Game&, bool>(normal, is_misere);
  }

  // These speak of the moves alone, so they hold beside either payoff.

  template <has_key Normal = Game>
  [[nodiscard]] constexpr auto key(const position& p) const {
    return static_cast<const Normal&>(normal).key(p);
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

  [[nodiscard]] constexpr value_bounds<> bounds(const position& p) const
    requires has_bounds<Game>
  {
    return is_misere ? value_bounds<>{foregone::loss_in(0), foregone::win_in(0)} : normal.bounds(p);
  }

  constexpr void promising_moves(const position& p, auto&& offer) const
    requires has_promising_moves<Game>
  {
    return is_misere ? normal.moves(p, offer) : normal.promising_moves(p, offer);
  }

  /// What looks best in normal play looks worst in misère play.
  [[nodiscard]] constexpr int priority(const position& p, const move& m) const
    requires has_priority<Game>
  {
    const int usual = normal.priority(p, m);
    return is_misere ? ~usual : usual;
  }

  [[nodiscard]] constexpr std::optional<move> random_move(const position& p,
                                                          random_source& random) const
    requires has_random_move<Game>
  {
    return normal.random_move(p, random);
  }

  [[nodiscard]] constexpr std::optional<move> playout_move(const position& p,
                                                           random_source& random) const
    requires has_playout_move<Game> && has_random_move<Game>
  {
    return is_misere ? normal.random_move(p, random) : normal.playout_move(p, random);
  }

  [[nodiscard]] constexpr tally random_playouts(const position& p, int count,
                                                random_source& random) const
    requires has_random_playouts<Game>
  {
    const tally games = normal.random_playouts(p, count, random);
    return is_misere ? tally{games.losses, games.draws, games.wins} : games;
  }
};

/// Misère play of `rules` if `is_misere`, and otherwise normal play, as one type.
template <game Game>
  requires(!scored_game<Game>)
[[nodiscard]] constexpr misere_if_game<Game> misere_if(bool is_misere, Game rules) {
  return {{std::move(rules)}, is_misere};
}

}  // namespace foregone
