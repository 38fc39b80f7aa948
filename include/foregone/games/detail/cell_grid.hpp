// Shifting and reflecting all the cells of a grid at once. Cell `row * Columns + column` is that
// bit.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/games/detail/wide_bits.hpp>

#include <bit>
#include <cstdint>

namespace foregone::detail {

/// These work on bare integers, which cost the constant evaluator far less than a struct does.
template <int Rows, int Columns>
struct cell_grid {
  using bits = bits_for<Rows * Columns>;
  static constexpr int side = Rows < Columns ? Rows : Columns;

  /// `count` copies of `cells`, each `step` bits past the one before. They are made by doubling,
  /// since one at a time would be too much for the constant evaluator on a large board.
  static constexpr bits repeated(bits cells, int count, int step) {
    if (count == 0) return {};
    for (int made = 1; made < count; made *= 2) {
      const int more = made < count - made ? made : count - made;
      cells = cells | cells << more * step;
    }
    return cells;
  }

  static constexpr bits rectangle(int rows, int columns) {
    return repeated(repeated(bits{1}, columns, 1), rows, Columns);
  }

  static constexpr bits board = rectangle(Rows, Columns);
  static constexpr bits left_column = rectangle(Rows, 1);
  static constexpr bits past_left_column = board ^ left_column;
  static constexpr int row_step = Rows > 1 ? Columns : 0;  // A single row may fill its word.
  static constexpr bits past_top_row = board ^ rectangle(1, Columns);

  static constexpr bits neighbours(bits cells) {
    return (cells & past_top_row) >> row_step | (cells << row_step & past_top_row) |
           (cells & past_left_column) >> 1 | (cells << 1 & past_left_column);
  }

  /// The cells that are joined to the first of them.
  static constexpr bits first_region(bits cells) {
    bits region = bits{1} << detail::lowest_bit(cells);
    for (bits before{}; region != before && region != cells;) {
      before = region;
      region = region | (neighbours(region) & cells);
    }
    return region;
  }

  /// A reflection as a few steps, each of which exchanges some cells with those `apart` bits on.
  struct exchanges {
    static constexpr unsigned most = 16;  ///< Enough to reverse 65,536 lines, or to turn 8 by 8.
    bits lower[most]{};
    int apart[most]{};
    int count = 0;
  };

  /// Lines are reversed by exchanging their two halves, and then reversing both halves at once.
  static constexpr exchanges reversal(int lines, bits first_line, int step) {
    exchanges steps;
    for (bits starts = first_line; lines > 1; lines /= 2, ++steps.count) {
      steps.lower[steps.count] = repeated(starts, lines / 2, step);
      steps.apart[steps.count] = (lines - lines / 2) * step;
      starts = starts | starts << steps.apart[steps.count];
    }
    return steps;
  }

  static constexpr exchanges transposition() {
    exchanges steps;
    for (int diagonal = 1; diagonal < side; ++diagonal, ++steps.count) {
      steps.lower[steps.count] = repeated(bits{1} << diagonal, side - diagonal, Columns + 1);
      steps.apart[steps.count] = diagonal * (Columns - 1);
    }
    return steps;
  }

  static constexpr exchanges mirror = reversal(Columns, left_column, 1);
  static constexpr exchanges flip = reversal(Rows, rectangle(1, Columns), Columns);
  static constexpr exchanges turn = transposition();  ///< For a board of one word.

  template <const exchanges& Steps>
  static constexpr bits image(bits cells) {
    FOREGONE_UNROLL(8)
    for (int i = 0; i < Steps.count; ++i) {
      const bits differing = (cells ^ cells >> Steps.apart[i]) & Steps.lower[i];
      cells = cells ^ differing ^ differing << Steps.apart[i];
    }
    return cells;
  }

  /// Cells of the largest square in the corner, with their rows as columns. A board of several
  /// words goes cell by cell, since an exchange for each diagonal would take too large a table.
  static constexpr bits turned(bits cells) {
    if constexpr (sizeof(bits) == 8) {
      return image<turn>(cells);
    } else {
      bits moved{};
      for (int word = 0; 64 * word < Rows * Columns; ++word) {
        for (std::uint64_t rest = cells.at[word]; rest != 0; rest &= rest - 1) {
          const int from = 64 * word + std::countr_zero(rest);
          const int to = from % Columns * Columns + from / Columns;
          moved.at[to / 64] |= std::uint64_t{1} << to % 64;
        }
      }
      return moved;
    }
  }

  /// Moves `Count` layers of one board to the corner together, and replaces them by the least of
  /// their reflections. With `Turns`, those of a quarter turn count too, if it fits.
  template <bool Turns, int Count>
  static constexpr void make_least(bits* layers) {
    bits all = layers[0];
    for (int i = 1; i < Count; ++i) all = all | layers[i];
    if (all == bits{}) return;
    const int top = detail::lowest_bit(all) / Columns;
    const int height = detail::highest_bit(all) / Columns + 1 - top;
    FOREGONE_UNROLL(8)
    for (int rows = 1; rows < Rows; rows *= 2) all = all | all >> rows * Columns;
    all = all & (board ^ past_top_row);
    const int left = detail::lowest_bit(all);
    const int width = detail::highest_bit(all) + 1 - left;
    bits upright[unsigned{Count}];
    for (int i = 0; i < Count; ++i) upright[i] = layers[i] = layers[i] >> (top * Columns + left);
    try_reflections<Count>(upright, height, width, layers);
    if constexpr (Turns) {
      if (height > side || width > side) return;
      for (bits& each : upright) each = turned(each);
      try_reflections<Count>(upright, width, height, layers);
    }
  }

  template <int Count>
  static constexpr void try_reflections(const bits* layers, int height, int width, bits* least) {
    bits images[4][unsigned{Count}];
    for (int i = 0; i < Count; ++i) {
      images[0][i] = layers[i], images[1][i] = image<mirror>(layers[i]) >> (Columns - width),
      images[2][i] = image<flip>(layers[i]) >> (Rows - height) * Columns,
      images[3][i] = image<flip>(images[1][i]) >> (Rows - height) * Columns;
    }
    FOREGONE_UNROLL(4)
    for (const auto& each : images) {
      if constexpr (Count == 1) {
        *least = *each < *least ? *each : *least;
      } else {
        int i = 0;
        while (i < Count - 1 && each[i] == least[i]) ++i;
        if (!(each[i] < least[i])) continue;
        for (; i < Count; ++i) least[i] = each[i];
      }
    }
  }
};

}  // namespace foregone::detail
