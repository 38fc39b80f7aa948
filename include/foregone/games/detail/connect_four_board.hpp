// The geometry of a Connect Four board as sets of bits.
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <cstdint>

namespace foregone::detail {

/// Its members are public so that it can be a template argument.
struct connect_four_position {
  std::uint64_t mover = 0;
  std::uint64_t filled = 0;
  // The rest follows from those two, and is kept because every hook needs it.
  std::uint64_t mover_threats = 0;  ///< The empty cells that would complete a line.
  std::uint64_t other_threats = 0;
  int stones = 0;
  bool lost = false;     ///< The last stone made four.
  bool o_began = false;  ///< It changes only what the players are called.

  [[nodiscard]] constexpr bool x_moves() const { return (stones % 2 == 0) != o_began; }

  friend constexpr bool operator==(const connect_four_position& a, const connect_four_position& b) {
    return a.mover == b.mover && a.filled == b.filled && a.o_began == b.o_began;
  }
};

/// Each column takes `Height + 1` bits, from the bottom up. The spare bit on top is never set, so
/// no line can run from one column into the next. For 4 by 4:
///
///   .  .  .  .
///   3  8 13 18
///   2  7 12 17
///   1  6 11 16
///   0  5 10 15
struct connect_four_size {
  int columns;
  int rows;
  int stride = rows + 1;
  int cells = columns * rows;
  std::uint64_t first_column = (std::uint64_t{1} << rows) - 1;
  /// The lowest cell of every column.
  std::uint64_t bottom = (~std::uint64_t{0} >> (64 - columns * stride)) / (first_column << 1U | 1U);
  std::uint64_t all = bottom * first_column;
  /// The top row, and every second row below it.
  std::uint64_t upper_rows = bottom * (0x5555'5555'5555'5555U << ((rows - 1) % 2) & first_column);
};

template <int Width, int Height>
struct fixed_connect_four_size {
  static constexpr connect_four_size size{Width, Height};
};

struct chosen_connect_four_size {
  connect_four_size size{7, 6};
};

/// `Sized` has the member `size`. Where that is static, the compiler folds it into the code.
template <class Sized>
class connect_four_board : protected Sized {
 protected:
  using bits = std::uint64_t;
  using Sized::size;

  [[nodiscard]] constexpr bits column_cells(int column) const {
    return size.first_column << (column * size.stride);
  }

  /// The lowest empty cell of each column that is not full.
  [[nodiscard]] constexpr bits playable(bits filled) const {
    return (filled + size.bottom) & size.all;
  }

  /// In each column, the cells beneath the lowest of `marks`, or all of them if it has none.
  [[nodiscard]] constexpr bits beneath(bits marks) const {
    const bits stops = marks | size.bottom << size.rows;
    return (stops - size.bottom) & ~stops;
  }

  /// `cells` has at most one cell in each column.
  constexpr void offer_columns(bits cells, auto& offer) const {
    for (; cells != 0; cells &= cells - 1) offer(FOREGONE_CTZ64(cells) / size.stride);
  }

  /// The size of a set. Without a flag for the processor, `std::popcount` is a library call.
  static constexpr int count(bits set) {
    set -= set >> 1U & 0x5555'5555'5555'5555U;
    set = (set & 0x3333'3333'3333'3333U) + (set >> 2U & 0x3333'3333'3333'3333U);
    return static_cast<int>(
        ((set + (set >> 4U)) & 0x0f0f'0f0f'0f0f'0f0fU) * 0x0101'0101'0101'0101U >> 56U);
  }

  [[nodiscard]] constexpr bool has_four(bits stones) const {
    if (size.columns < 4) return fours(stones, 1) != 0;
    return (fours(stones, 1) | fours(stones, size.stride) | fours(stones, size.stride - 1) |
            fours(stones, size.stride + 1)) != 0;
  }

  /// The cells that would give `stones` four in a line whose cells are `step` bits apart.
  FOREGONE_INLINE static constexpr bits completions(bits stones, int step) {
    const bits after_two = stones << step & stones << 2 * step;
    const bits before_two = stones >> step & stones >> 2 * step;
    return (after_two & (stones << 3 * step | stones >> step)) |
           (before_two & (stones >> 3 * step | stones << step));
  }

  /// The cells, empty or not, that would give `stones` four in a line.
  [[nodiscard]] constexpr bits completions(bits stones) const {
    const bits upright = stones << 1U & stones << 2U & stones << 3U;
    if (size.columns < 4) return upright;
    return upright | completions(stones, size.stride) | completions(stones, size.stride - 1) |
           completions(stones, size.stride + 1);
  }

  /// The first cells of the lines of four in `stones` whose cells are `step` bits apart.
  static constexpr bits fours(bits stones, int step) {
    const bits pairs = stones & stones >> step;
    return pairs & pairs >> 2 * step;
  }

  /// `stones` with the columns in the opposite order.
  [[nodiscard]] constexpr bits mirrored(bits stones) const {
    const bits whole = size.first_column << 1U | 1U;  // with its spare bit
    bits image = size.columns % 2 == 1 ? stones & whole << size.columns / 2 * size.stride : 0;
    FOREGONE_UNROLL(4)
    for (int column = 0; column < size.columns / 2; ++column) {
      const int distance = (size.columns - 1 - 2 * column) * size.stride;
      const bits left = whole << (column * size.stride);
      image |= (stones & left) << distance | (stones >> distance & left);
    }
    return image;
  }
};

}  // namespace foregone::detail
