// The m,n,k game on a board whose size is chosen at run time.
#pragma once

#include <foregone/games/mnk.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace foregone {
namespace detail {

struct chosen_mnk_board : mnk_geometry<std::uint64_t, 64, 4 * 64> {
  using mnk_geometry::mnk_geometry;
  using cell_set = std::uint64_t;

  /// Bit c stands for cell c.
  struct position {
    cell_set mover = 0;  ///< The marks of the player to move.
    cell_set other = 0;
    bool x_moves = true;

    friend constexpr bool operator==(const position&, const position&) = default;
  };

  constexpr chosen_mnk_board() : mnk_geometry(3, 3, 3) {}

  [[nodiscard]] constexpr std::span<const std::uint64_t> each_line() const {
    return {lines, line_count};
  }

  [[nodiscard]] constexpr bool has_line(std::uint64_t marks) const {
    for (int way = 0; way < 4; ++way) {
      std::uint64_t run = origins[way] & marks;
      for (int i = 1; i < line_length && run != 0; ++i) run &= marks >> (i * step[way]);
      if (run != 0) return true;
    }
    return false;
  }
};

}  // namespace detail

/// The m,n,k game on a board whose size is chosen at run time. It plays as
/// `mnk<rows, columns, line>` does, and also knows which mark is to move.
class any_mnk : public detail::mnk_rules<detail::chosen_mnk_board> {
 public:
  /// The rules in which `line` marks in a row win.
  /// Errors: `bad_input` unless the board and the line each have from 1 to 64 cells.
  [[nodiscard]] static constexpr expected<any_mnk> try_make(int rows, int columns, int line) {
    if (rows < 1 || columns < 1 || rows > 64 / columns || line < 1 || line > 64) {
      return failure(error_kind::bad_input, line, " in a row cannot be played on ", rows,
                     " rows of ", columns, ": the board and the line take from 1 to 64 cells");
    }
    any_mnk made;
    made.board_ = {rows, columns, line};
    return made;
  }

  [[nodiscard]] constexpr std::array<int, 3> rules_key() const {
    return {rows(), columns(), board_.line_length};
  }
};

}  // namespace foregone
