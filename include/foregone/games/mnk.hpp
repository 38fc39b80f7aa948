// The m,n,k game: take turns to mark a cell, and win with k marks in a line.
#pragma once

#include <foregone/games/detail/constant_rules.hpp>
#include <foregone/games/detail/mnk_rules.hpp>

namespace foregone {

/// Take turns to mark a cell, and win with `Line` marks in a row, column or diagonal. X starts. A
/// move is a cell, and cells are numbered row by row from 0. A position has the sets `mover` and
/// `other`, and a text is as ".../.OO/X.X".
template <int Rows, int Columns, int Line>
  requires(Rows >= 1 && Columns >= 1 && Line >= 1 && Rows * Columns <= 64)
struct mnk
    : detail::constant_board<detail::mnk_rules<detail::fixed_mnk_board<Rows, Columns, Line>>> {
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;
};

/// Three in a row on a board of three by three.
using tic_tac_toe = mnk<3, 3, 3>;

}  // namespace foregone
