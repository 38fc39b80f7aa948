// The geometry of an m,n,k board as sets of bits: its lines and its symmetries.
//
// Bit c of a set is cell c, and cells run row by row:
//
//   0 1 2
//   3 4 5
//   6 7 8
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// A board of any size up to `MostCells`, with at most `MostLines` lines.
template <class CellSet, unsigned MostCells, unsigned MostLines>
struct mnk_geometry {
  static constexpr unsigned most_cells = MostCells;

  int rows;
  int columns;
  int line_length;
  int symmetries = rows == columns ? 8 : 4;
  std::uint64_t all = ~std::uint64_t{0} >> (64 - rows * columns);

  // Across, down, and along the two diagonals.
  int step[4]{};
  std::uint64_t origins[4]{};  ///< The cells where a line can begin.

  unsigned line_count = 0;
  std::uint64_t lines[MostLines]{};
  CellSet images[8][MostCells]{};

  constexpr mnk_geometry(int height, int width, int length)
      : rows(height), columns(width), line_length(length) {
    add_lines(0, 0, 1);
    add_lines(1, 1, 0);
    add_lines(2, 1, 1);
    add_lines(3, 1, -1);
    for (int turn = 0; turn < symmetries; ++turn) {
      for (int cell = 0; cell < rows * columns; ++cell) {
        images[turn][cell] = static_cast<CellSet>(std::uint64_t{1} << turned(cell, turn));
      }
    }
  }

  /// `marks` under one of the `symmetries`.
  [[nodiscard]] constexpr CellSet image(std::uint64_t marks, int turn) const {
    CellSet moved = 0;
    for (; marks != 0; marks &= marks - 1) moved |= images[turn][FOREGONE_CTZ64(marks)];
    return moved;
  }

 private:
  constexpr void add_lines(int way, int down, int right) {
    step[way] = down * columns + right;
    for (int cell = 0; cell < rows * columns; ++cell) {
      const int last_row = cell / columns + down * (line_length - 1);
      const int last_column = cell % columns + right * (line_length - 1);
      if (last_row >= rows || last_column < 0 || last_column >= columns) continue;
      origins[way] |= std::uint64_t{1} << cell;
      std::uint64_t& line = lines[line_count++];
      for (int i = 0; i < line_length; ++i) line |= std::uint64_t{1} << (cell + i * step[way]);
    }
  }

  /// Bit 0 of a symmetry's number mirrors the columns, bit 1 the rows, and bit 2 swaps the two.
  [[nodiscard]] constexpr int turned(int cell, int turn) const {
    const int column = turn % 2 == 1 ? columns - 1 - cell % columns : cell % columns;
    const int row = turn / 2 % 2 == 1 ? rows - 1 - cell / columns : cell / columns;
    return turn >= 4 ? column * columns + row : row * columns + column;
  }
};

/// A board of constant size. Its members are constants, which the compiler folds into the code.
template <int Rows, int Columns, int Line>
struct fixed_mnk_board {
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;
  static constexpr int line_length = Line;
  static constexpr unsigned most_cells = Rows * Columns;

  using cell_set =
      std::conditional_t<most_cells <= 16, std::uint16_t,
                         std::conditional_t<most_cells <= 32, std::uint32_t, std::uint64_t>>;

  /// Bit c stands for cell c.
  struct position {
    cell_set mover = 0;  ///< The marks of the player to move.
    cell_set other = 0;  ///< The marks of the player who has just moved.

    friend constexpr bool operator==(const position&, const position&) = default;
  };

  // The rows, and the columns, in which a line can begin.
  static constexpr auto high = static_cast<unsigned>(Rows < Line ? 0 : Rows - Line + 1);
  static constexpr auto wide = static_cast<unsigned>(Columns < Line ? 0 : Columns - Line + 1);
  static constexpr unsigned line_count = Rows * wide + Columns * high + 2 * high * wide;

  /// A board without lines has one empty entry, as arrays cannot be empty.
  static constexpr mnk_geometry<cell_set, most_cells, line_count == 0 ? 1 : line_count> geometry{
      Rows, Columns, Line};
  static constexpr int symmetries = geometry.symmetries;
  static constexpr std::uint64_t all = geometry.all;

  static constexpr const auto& each_line() { return geometry.lines; }

  static constexpr cell_set image(std::uint64_t marks, int turn) {
    return geometry.image(marks, turn);
  }

  static constexpr bool has_line(std::uint64_t marks) {
    if constexpr (most_cells <= 9) {
      return holds_line.at[marks & all];
    } else {
      return (runs<0>(marks) | runs<1>(marks) | runs<2>(marks) | runs<3>(marks)) != 0;
    }
  }

 private:
  /// The origins of the lines in direction `Way` whose first `Length` cells are all in `marks`.
  template <int Way, int Length = Line>
  static constexpr std::uint64_t runs(std::uint64_t marks) {
    if constexpr (Length == 1 || geometry.origins[Way] == 0) {
      return geometry.origins[Way] & marks;
    } else {
      return runs<Way, Length - 1>(marks) & marks >> ((Length - 1) * geometry.step[Way]);
    }
  }

  struct line_table {
    bool at[512];
  };

  /// On a small board, the answer for every set of marks. Each line marks the sets that hold it.
  static constexpr line_table holds_line = [] {
    line_table table{};
    for (unsigned index = 0; most_cells <= 9 && index != line_count; ++index) {
      const std::uint64_t line = geometry.lines[index];
      for (std::uint64_t marks = line; marks <= all; marks = (marks + 1) | line) {
        table.at[marks] = true;
      }
    }
    return table;
  }();
};

}  // namespace foregone::detail
