// Cram: dominoes on a grid, which falls into independent regions as it fills.
#pragma once

#include <foregone/games/detail/cram_regions.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone {

/// Place a domino on two free cells, either way round. The player who cannot loses.
///
/// A position is the `board` of the free cells or, if there are at most 64 cells, its bits.
template <int Rows, int Columns>
  requires requires { typename bitboard<Rows, Columns>; }
struct cram {
  using board = bitboard<Rows, Columns>;
  using position = std::conditional_t<Rows * Columns <= 64, std::uint64_t, board>;

  /// A domino.
  struct move {
    int first = 0;   ///< The left or upper cell.
    int second = 0;  ///< The right or lower cell.

    friend constexpr bool operator==(const move&, const move&) = default;
  };

  static constexpr bool impartial = true;
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;

  [[nodiscard]] static constexpr position start() { return position_with(board::all()); }

  /// The position in which these cells are free.
  [[nodiscard]] static constexpr position position_with(board free) {
    if constexpr (std::is_same_v<position, board>) {
      return free;
    } else {
      return free.bits;
    }
  }

  static constexpr void moves(position p, auto&& offer) {
    const board free = checked(p);
    (free & free.left()).for_each_cell([&, &offer = offer](int cell) {
      offer(move{cell, cell + 1});
    });
    (free & free.up()).for_each_cell([&, &offer = offer](int cell) {
      offer(move{cell, cell + Columns});
    });
  }

  [[nodiscard]] static constexpr position play(position p, move domino) {
    return p & ~position_with(board::of(domino.first, domino.second));
  }

  /// The connected regions that have room for a domino. At run time it pays to cut them smaller.
  static constexpr void split(position p, auto&& offer) {
    if constexpr (Rows * Columns <= 64) {
      if (!std::is_constant_evaluated()) {
        return detail::for_each_cram_region(checked(p), [&](board region) { offer(region.bits); });
      }
    }
    usable(p).for_each_region([&, &offer = offer](board region) { offer(position_with(region)); });
  }

  [[nodiscard]] static constexpr position representative(position p) {
    return position_with(foregone::least_orientation(usable(p)));
  }

 private:
  static constexpr board checked(position p) {
    const board free{p};
    if ((free & board::all()) == free) return free;
    detail::raise({error_kind::bad_input, detail::because<struct a_free_cell_is_off_the_board>,
                   "cell ", detail::highest_bit(free.bits), " is off a board of ", Rows * Columns,
                   " cells"});
  }

  /// The free cells but for the lone ones.
  static constexpr board usable(position p) { return checked(p) & board{p}.neighbours(); }
};

}  // namespace foregone
