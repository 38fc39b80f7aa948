// Chomp. Strategy stealing proves that the starter wins, but it does not say how.
#pragma once

#include <foregone/games/detail/constant_rules.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace foregone {
namespace detail {

template <int Rows, int Columns>
struct fixed_chomp_size {
  static constexpr std::size_t most_rows = Rows;
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;
};

/// `Size` has `rows` and `columns`, and the constant `most_rows`.
template <class Size>
class chomp_rules {
 public:
  using position = std::array<std::uint8_t, Size::most_rows>;  ///< Squares left in each row.
  using move = int;                                            ///< row * columns + column
  static constexpr bool impartial = true;

  [[nodiscard]] constexpr int rows() const { return size_.rows; }
  [[nodiscard]] constexpr int columns() const { return size_.columns; }

  [[nodiscard]] constexpr position start() const {
    position bar{};
    for (int row = 0; row < size_.rows; ++row) {
      bar[static_cast<std::size_t>(row)] = static_cast<std::uint8_t>(size_.columns);
    }
    return bar;
  }

  constexpr void moves(const position& bar, auto&& offer) const {
    const int width = size_.columns;
    int row = 0;
    int above = width;
    for (const int length : bar) {
      if (length > above) {
        detail::raise({error_kind::bad_input,
                       because<struct a_row_of_chomp_is_no_longer_than_the_one_above>,
                       "impossible bar: row ", row + 1, " has ", length,
                       " squares, but there is room for only ", above});
      }
      for (int column = row == 0 ? 1 : 0; column < length; ++column) offer(row * width + column);
      above = length;
      ++row;
    }
  }

  [[nodiscard]] constexpr position play(position bar, move square) const {
    const int column = square % size_.columns;
    for (auto row = static_cast<std::size_t>(square / size_.columns); row < Size::most_rows;
         ++row) {
      if (bar[row] > column) bar[row] = static_cast<std::uint8_t>(column);
    }
    return bar;
  }

 protected:
  Size size_;
};

}  // namespace detail

/// Eat a square of the bar, with all those below it and to its right. The top left square is
/// poisoned, so it is never a move, and the player who is left with it loses.
template <int Rows, int Columns>
  requires(Rows >= 1 && Rows <= 255 && Columns >= 1 && Columns <= 255)
struct chomp
    : detail::constant_rules<detail::chomp_rules<detail::fixed_chomp_size<Rows, Columns>>> {
  static constexpr bool impartial = true;
  static constexpr int rows = Rows;
  static constexpr int columns = Columns;
};

}  // namespace foregone
