// The arithmetic of ratings, which is how the searches and the tables all hold a value.
//
// In a game with scores, the rating of a position is its score. In any other it is a `rating` as a
// number. Either way it is for the player to move, to whom a greater one is better.
#pragma once

#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/game.hpp>

#include <optional>

namespace foregone::detail {

/// The greatest rating of a position.
template <game Game>
inline constexpr score_of<Game> greatest = scored_game<Game> ? scoring<Game>::most : score_limit;

/// The payoff of a finished position, times this, is its rating.
template <game Game>
inline constexpr int payoff_weight = scored_game<Game> ? 1 : score_limit;

/// The rating of a move, apart from its reward, given that of the position `after` it. A win or a
/// loss is then a ply further off.
template <game Game>
[[nodiscard]] constexpr score_of<Game> rating_of_move(score_of<Game> after, bool same_mover) {
  if constexpr (!scored_game<Game>) after -= (after > 0) - (after < 0);
  return same_mover ? after : -after;
}

template <game Game>
[[nodiscard]] constexpr value_of<Game> value_of_rating(score_of<Game> rated) {
  return static_cast<value_of<Game>>(scored_game<Game> ? rated : (rated > 0) - (rated < 0));
}

template <game Game>
[[nodiscard]] constexpr std::optional<deferred<int, Game>> plies_of_rating(score_of<Game> rated) {
  if (scored_game<Game> || rated == 0) return std::nullopt;
  return score_limit - static_cast<int>(rated < 0 ? -rated : rated);
}

}  // namespace foregone::detail
