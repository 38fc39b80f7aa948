// Speed hooks: optional members that tell an algorithm what the rules' author knows.
//
// A hook changes how long a search takes and never what it finds. It counts only for the rules
// beside which it was declared, so a derived class that changes a rule is searched without it.
#pragma once

#include <foregone/core/game.hpp>

#include <type_traits>

namespace foregone {

/// The type in which `bounds` speaks: `value_of` for a game with scores, and otherwise `rating`.
template <game Game>
using rating_of = std::conditional_t<scored_game<Game>, value_of<Game>, rating>;

/// `bounds(p)` gives what is known of the value of `p` without a search.
/// Law: the true value lies within them, in a finished position too.
template <class Game>
concept has_bounds = game<Game> && detail::has_hook<Game, detail::bounds_member>;

/// `promising_moves(p, offer)` offers the moves worth trying.
/// Law: they are legal, and if `p` has a move, one of them is a best move, distance included.
/// Positions whose `bounds` are equal are never asked.
template <class Game>
concept has_promising_moves = game<Game> && detail::has_hook<Game, detail::promising_moves_member>;

/// `priority(p, m)` says how good the legal move `m` looks. Higher ones are tried first, and equal
/// ones in the order offered. Law: it is the same every time.
template <class Game>
concept has_priority = game<Game> && detail::has_hook<Game, detail::priority_member>;

/// `plies_left(p)` bounds the length of the game. Law: no line of play from `p` is longer.
template <class Game>
concept has_plies_left = game<Game> && detail::has_hook<Game, detail::plies_left_member>;

}  // namespace foregone
