// Playout hooks: optional members that make random games faster, or wiser.
//
// A hook may draw from `random` as it likes, and must use no other source of chance.
#pragma once

#include <foregone/core/hooks.hpp>

namespace foregone {

/// `random_move(p, random)` picks a move without listing them all.
/// Law: it is empty exactly when `p` is over, and otherwise every legal move is equally likely.
template <class Game>
concept has_random_move = game<Game> && detail::has_hook<Game, detail::random_move_member>;

/// `random_playouts(p, count, random)` plays `count` whole games from `p`, which may be over. It is
/// for games without scores that have `plies_left`.
/// Law: the tally adds up to `count`, and has the chances of independent games in which every legal
/// move is equally likely.
template <class Game>
concept has_random_playouts = game<Game> && detail::has_hook<Game, detail::random_playouts_member>;

/// `playout_move(p, random)` picks a move as a quick but sensible player would.
/// Law: it is empty exactly when `p` is over, and otherwise legal.
template <class Game>
concept has_playout_move = game<Game> && detail::has_hook<Game, detail::playout_move_member>;

}  // namespace foregone
