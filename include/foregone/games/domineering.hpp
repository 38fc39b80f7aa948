// Domineering: Left places dominoes upright, and Right places them flat.
#pragma once

#include <foregone/core/partizan_rules.hpp>
#include <foregone/games/cram.hpp>

namespace foregone {

/// Domineering, as `partizan_rules`. Left places dominoes upright, and Right places them flat. A
/// position is the set of free cells, and a move is a domino, as in `cram`.
template <int Rows, int Columns>
  requires requires { typename bitboard<Rows, Columns>; }
struct domineering {
  using board = bitboard<Rows, Columns>;
  using position = board;
  using move = typename cram<Rows, Columns>::move;

  static constexpr int rows = Rows;
  static constexpr int columns = Columns;

  [[nodiscard]] static constexpr position start() { return board::all(); }

  /// The position in which these cells are free.
  [[nodiscard]] static constexpr position position_with(board free) { return free; }

  static constexpr void moves(board free, side who, auto&& offer) {
    const int apart = who == side::left ? Columns : 1;
    const board firsts = free & (who == side::left ? free.up() : free.left());
    firsts.for_each_cell([&, &offer = offer](int cell) { offer(move{cell, cell + apart}); });
  }

  [[nodiscard]] static constexpr board play(board free, side /*who*/, move domino) {
    return free ^ board::of(domino.first, domino.second);
  }

  static constexpr void split(board free, auto&& offer) {
    (free & free.neighbours()).for_each_region(offer);
  }

  [[nodiscard]] static constexpr board representative(board free) {
    return foregone::least_reflection(free & free.neighbours());
  }
};

}  // namespace foregone
