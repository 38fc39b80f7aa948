// Clobber: a stone moves onto a stone of the other side beside it, which leaves the board.
#pragma once

#include <foregone/core/partizan_rules.hpp>
#include <foregone/games/bitboard.hpp>

#include <array>

namespace foregone {

/// Clobber, as `partizan_rules`. A stone moves onto a stone of the other side beside it, which
/// leaves the board.
template <int Rows, int Columns>
  requires requires { typename bitboard<Rows, Columns>; }
struct clobber {
  using board = bitboard<Rows, Columns>;
  using position = std::array<board, 2>;  ///< Left's stones, and Right's.

  /// A stone, and the one that it takes.
  struct move {
    int from = 0;  ///< The cell of the stone that moves.
    int to = 0;    ///< The cell of the stone that is taken.

    friend constexpr bool operator==(const move&, const move&) = default;
  };

  static constexpr int rows = Rows;
  static constexpr int columns = Columns;

  [[nodiscard]] static constexpr position start() { return position_with(board::all()); }

  /// These cells filled as a chessboard, whose top left corner is Left's.
  [[nodiscard]] static constexpr position position_with(board cells) {
    position p{};
    cells.for_each_cell([&](int cell) {
      p[(cell / Columns + cell % Columns) % 2 == 0 ? 0 : 1] |= board::of(cell);
    });
    return p;
  }

  static constexpr void moves(const position& p, side who, auto&& offer) {
    const board own = p[who == side::left ? 0 : 1];
    const board other = p[who == side::left ? 1 : 0];
    const auto offer_all = [&, &offer = offer](board targets, int step) {
      (targets & other).for_each_cell([&](int cell) { offer(move{cell - step, cell}); });
    };
    offer_all(own.up(), -Columns);
    offer_all(own.left(), -1);
    offer_all(own.right(), 1);
    offer_all(own.down(), Columns);
  }

  [[nodiscard]] static constexpr position play(const position& p, side who, move m) {
    const board own = board::of(m.from, m.to);
    const board other = board::of(m.to);
    return who == side::left ? position{p[0] ^ own, p[1] ^ other}
                             : position{p[0] ^ other, p[1] ^ own};
  }

  /// The groups of stones in which both sides have some.
  static constexpr void split(const position& p, auto&& offer) {
    (p[0] | p[1]).for_each_region([&, &p = p, &offer = offer](board group) {
      const position part{p[0] & group, p[1] & group};
      if (!part[0].empty() && !part[1].empty()) offer(part);
    });
  }

  [[nodiscard]] static constexpr position representative(const position& p) {
    const board joined = (p[0] | p[1]).neighbours();
    return foregone::least_orientation(position{p[0] & joined, p[1] & joined});
  }
};

}  // namespace foregone
