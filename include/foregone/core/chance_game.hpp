// What a game with dice is: the same rules, but a move may lead to several positions.
#pragma once

#include <foregone/core/game.hpp>

namespace foregone {

/// Rules that are like those of a `game`, except that `play(p, m, land)` calls `land(next, weight)`
/// for each position that the move can lead to. The weights are whole numbers, and the chance of a
/// landing is its share of their total. Such rules are not a `game`, so that no algorithm can
/// overlook the dice.
template <class Game>
concept chance_game =
    detail::names_types<Game> && detail::has_plain_types<Game> && detail::has_moves<Game> &&
    !detail::has_play<Game> && detail::has_play_with_dice<Game> &&
    detail::first_misfit<Game> == detail::misfit::none;

namespace detail {

template <class Game>
concept game_or_chance_game = game<Game> || chance_game<Game>;

/// What a proof gives: the value itself, or with dice two bounds on it.
template <class Game>
struct proved_value {
  using type = value_bounds<double>;
};

template <game Game>
struct proved_value<Game> {
  using type = value_of<Game>;
};

}  // namespace detail
}  // namespace foregone
