// A gomoku position, which keeps track of each player's threats as stones are placed.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/games/detail/gomoku_board.hpp>

#include <cstdint>

namespace foregone::detail {

/// Players are 0, who starts, and 1.
template <int Size, bool ExactFive>
struct gomoku_position {
  using board = gomoku_board<Size>;
  using view = gomoku_line<ExactFive>;

  typename board::lines stones[2];

  // The rest follows from the stones.
  typename board::line_set fours[2];   ///< The lines with a winning cell.
  typename board::line_set threes[2];  ///< The lines with an open three.
  typename board::line fringe[static_cast<unsigned>(Size + 2)]{};  ///< Beside a stone, by row + 1.
  int count = 0;
  bool won = false;      ///< The last stone made five.
  bool o_began = false;  ///< It changes only what the players are called.

  friend constexpr bool operator==(const gomoku_position& a, const gomoku_position& b) {
    for (int row = 0; row < Size; ++row) {
      if (a.stones[0].at[row] != b.stones[0].at[row]) return false;
      if (a.stones[1].at[row] != b.stones[1].at[row]) return false;
    }
    return a.o_began == b.o_began;
  }

  [[nodiscard]] constexpr int mover() const { return count & 1; }
  [[nodiscard]] constexpr bool over() const { return won || count == board::cells; }

  [[nodiscard]] constexpr std::uint32_t empty_in(int index) const {
    return std::uint32_t{board::extent.at[index]} ^ stones[0].at[index] ^ stones[1].at[index];
  }

  [[nodiscard]] constexpr view seen_by(int player, int index) const {
    return {stones[player].at[index], empty_in(index)};
  }

  constexpr void place(int cell) {
    const int player = mover();
    const int row = cell / Size;
    const int column = cell % Size;
    const typename board::crossings places = board::through(row, column);
    FOREGONE_UNROLL(4)
    for (const auto& where : places.at) {
      // The new stone matters only to threats with two more stones within five cells of it.
      const std::uint64_t around = stones[player].at[where.line] & 0x7ffULL << where.bit >> 5U;
      stones[player].add(where);
      if ((around & (around - 1)) != 0) {
        won |= view::has_five(stones[player].at[where.line]);
        review(player, where.line);
      }
      // A stone can end the other player's threats, but never make one.
      if (fours[1 - player].has(where.line) || threes[1 - player].has(where.line)) {
        review(1 - player, where.line);
      }
    }
    const auto beside = static_cast<typename board::line>(7U << column >> 1U);
    for (int i = 0; i < 3; ++i) fringe[row + i] |= beside;
    ++count;
  }

  /// A cell where `player`, who must have a four, would win.
  [[nodiscard]] constexpr int winning_cell(int player) const {
    const int index = fours[player].first();
    return board::cell_at(index, FOREGONE_CTZ32(seen_by(player, index).winning_cells()));
  }

  /// A cell where `player`, who must have an open three, would make an open four.
  [[nodiscard]] constexpr int open_four_cell(int player) const {
    const int index = threes[player].first();
    return board::cell_at(index, FOREGONE_CTZ32(seen_by(player, index).open_four_cells()));
  }

  /// Whether `player`, who must have a four, would win in two different cells.
  [[nodiscard]] constexpr bool has_two_wins(int player) const {
    const int one = winning_cell(player);
    bool other = false;
    fours[player].for_each([&](int index) {
      const std::uint32_t cells = seen_by(player, index).winning_cells();
      other |= (cells & (cells - 1)) != 0 || board::cell_at(index, FOREGONE_CTZ32(cells)) != one;
    });
    return other;
  }

 private:
  constexpr void review(int player, int index) {
    const view line = seen_by(player, index);
    fours[player].put(index, line.winning_cells() != 0);
    threes[player].put(index, line.open_threes() != 0);
  }
};

}  // namespace foregone::detail
