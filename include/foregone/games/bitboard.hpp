// `bitboard<Rows, Columns>`: a set of cells, with what `split` and `representative` need.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/games/detail/cell_grid.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace foregone {

/// A set of cells on a grid. It is a plain value, which can be a position, a part of one, or a
/// template argument.
///
///    0  1  2  3      Cells are numbered by rows from the top left.
///    4  5  6  7      What is shifted past an edge is lost.
///    8  9 10 11
template <int Rows, int Columns>
  requires(Rows >= 1 && Columns >= 1 && Rows <= 65'536 / Columns)
struct bitboard {
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;

  /// A bit for each cell. It is a `std::uint64_t` if there are at most 64.
  detail::bits_for<Rows * Columns> bits{};

  /// Every cell of the board.
  [[nodiscard]] static constexpr bitboard all() { return {grid::board}; }

  /// A rectangle in the top left corner.
  /// Errors: `bad_input` if it does not fit the board.
  [[nodiscard]] static constexpr bitboard rectangle(int height, int width) {
    if (height < 0 || height > Rows || width < 0 || width > Columns) {
      detail::raise({error_kind::bad_input, detail::because<struct the_rectangle_does_not_fit>,
                     height, " by ", width, " does not fit a board of ", Rows, " by ", Columns});
    }
    return {grid::rectangle(height, width)};
  }

  /// The set of these cells, which must be on the board.
  [[nodiscard]] static constexpr bitboard of(std::same_as<int> auto... cells) {
    return {(word{} | ... | (word{1} << cells))};
  }

  /// Whether `cell` is in the set. It is false for a number that is no cell.
  [[nodiscard]] constexpr bool contains(int cell) const {
    return cell >= 0 && cell < Rows * Columns && (bits >> cell & word{1}) != word{};
  }

  [[nodiscard]] constexpr bool empty() const { return bits == word{}; }

  /// The number of cells in the set.
  [[nodiscard]] constexpr int count() const {
    if constexpr (sizeof(word) == 8) {
      return std::popcount(bits);
    } else {
      int sum = 0;
      for (const std::uint64_t each : bits.at) sum += std::popcount(each);
      return sum;
    }
  }

  friend constexpr bool operator==(const bitboard&, const bitboard&) = default;

  /// The cells that are in both sets.
  friend constexpr bitboard operator&(bitboard a, bitboard b) { return {a.bits & b.bits}; }

  /// The cells that are in either set.
  friend constexpr bitboard operator|(bitboard a, bitboard b) { return {a.bits | b.bits}; }

  /// The cells that are in just one of the sets.
  friend constexpr bitboard operator^(bitboard a, bitboard b) { return {a.bits ^ b.bits}; }

  /// The cells of the board that are not in the set.
  constexpr bitboard operator~() const { return {bits ^ grid::board}; }
  constexpr bitboard& operator&=(bitboard other) { return *this = *this & other; }
  constexpr bitboard& operator|=(bitboard other) { return *this = *this | other; }
  constexpr bitboard& operator^=(bitboard other) { return *this = *this ^ other; }

  /// The set, moved one row up.
  [[nodiscard]] constexpr bitboard up() const {
    return {(bits & grid::past_top_row) >> grid::row_step};
  }

  /// The set, moved one row down.
  [[nodiscard]] constexpr bitboard down() const {
    return {bits << grid::row_step & grid::past_top_row};
  }

  /// The set, moved one column to the left.
  [[nodiscard]] constexpr bitboard left() const { return {(bits & grid::past_left_column) >> 1}; }

  /// The set, moved one column to the right.
  [[nodiscard]] constexpr bitboard right() const { return {bits << 1 & grid::past_left_column}; }

  /// Every cell that shares a side with one of these.
  [[nodiscard]] constexpr bitboard neighbours() const { return {grid::neighbours(bits)}; }

  /// Calls `visit(cell)` for each cell, in order.
  constexpr void for_each_cell(std::invocable<int> auto&& visit) const {
    if constexpr (sizeof(word) == 8) {
      for (word rest = bits; rest != 0; rest &= rest - 1) visit(std::countr_zero(rest));
    } else {
      int first = 0;
      for (std::uint64_t rest : bits.at) {
        for (; rest != 0; rest &= rest - 1) visit(first + std::countr_zero(rest));
        first += 64;
      }
    }
  }

  /// Calls `visit(region)` for each largest set of cells that are joined by their sides.
  constexpr void for_each_region(auto&& visit) const {
    for (word rest = bits; rest != word{};) {
      const word region = grid::first_region(rest);
      rest = rest ^ region;
      static_cast<void>(visit(bitboard{region}));
    }
  }

 private:
  using grid = detail::cell_grid<Rows, Columns>;
  using word = detail::bits_for<Rows * Columns>;
};

namespace detail {

template <bool Turns, int Rows, int Columns, std::size_t Count>
constexpr auto least_layers(std::array<bitboard<Rows, Columns>, Count> layers) {
  bits_for<Rows * Columns> bare[Count];
  for (std::size_t i = 0; i < Count; ++i) bare[i] = layers[i].bits;
  cell_grid<Rows, Columns>::template make_least<Turns, int{Count}>(bare);
  for (std::size_t i = 0; i < Count; ++i) layers[i].bits = bare[i];
  return layers;
}

}  // namespace detail

/// One image for all sets that differ by a shift, or by a reflection that keeps rows as rows. It is
/// the least of them in the top left corner.
template <int Rows, int Columns>
[[nodiscard]] constexpr bitboard<Rows, Columns> least_reflection(bitboard<Rows, Columns> cells) {
  detail::cell_grid<Rows, Columns>::template make_least<false, 1>(&cells.bits);
  return cells;
}

/// As `least_reflection`, with the quarter turns that fit the board too.
template <int Rows, int Columns>
[[nodiscard]] constexpr bitboard<Rows, Columns> least_orientation(bitboard<Rows, Columns> cells) {
  detail::cell_grid<Rows, Columns>::template make_least<true, 1>(&cells.bits);
  return cells;
}

/// The same for several sets that move together, such as each side's stones. Where the edges of the
/// board matter, make the empty cells one of the sets.
template <int Rows, int Columns, std::size_t Count>
[[nodiscard]] constexpr std::array<bitboard<Rows, Columns>, Count> least_reflection(
    const std::array<bitboard<Rows, Columns>, Count>& layers) {
  return detail::least_layers<false>(layers);
}

/// The same for several sets that move together.
template <int Rows, int Columns, std::size_t Count>
[[nodiscard]] constexpr std::array<bitboard<Rows, Columns>, Count> least_orientation(
    const std::array<bitboard<Rows, Columns>, Count>& layers) {
  return detail::least_layers<true>(layers);
}

}  // namespace foregone
