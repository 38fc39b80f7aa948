// The text of a game on a bitboard, of which a `sized` game shows only a corner.
#pragma once

#include <foregone/games/detail/board_text.hpp>
#include <foregone/io/detail/grid.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace foregone::detail {

/// Every `cell` here has the number that the `Board` gives it.
template <class Board>
struct bitboard_text {
  grid shown;

  [[nodiscard]] int on_board(int place) const {
    return place / shown.columns * Board::columns + place % shown.columns;
  }

  [[nodiscard]] std::string name_of(int cell) const {
    return shown.name_of(cell / Board::columns * shown.columns + cell % Board::columns);
  }

  [[nodiscard]] std::string draw(std::invocable<int> auto mark_at, draw_options options) const {
    return shown.draw([&](int place) { return mark_at(on_board(place)); }, options);
  }

  /// Two cells that share a side, from a text such as "a1-b1".
  [[nodiscard]] expected<std::pair<int, int>> read_pair(std::string_view text,
                                                        std::string_view help) const {
    const auto places = shown.two_cells_named(text);
    if (!places) return detail::bad_text('"', text, "\" is not a move: type ", help);
    const std::pair cells(on_board(places->first), on_board(places->second));
    if (Board::of(cells.first).neighbours().contains(cells.second)) return cells;
    return detail::bad_text("the cells of \"", text, "\" are not side by side");
  }

  /// The cells that hold each of two marks.
  [[nodiscard]] expected<std::array<Board, 2>> read_marks(std::string_view text,
                                                          mark_letters letters) const {
    std::array<Board, 2> marked{};
    const auto put = [&](int place, bool is_first) {
      marked[is_first ? 0 : 1] |= Board::of(on_board(place));
    };
    if (const auto cause = detail::read_board(text, shown.rows, shown.columns, letters, put)) {
      return *cause;
    }
    return marked;
  }
};

template <class Rules>
[[nodiscard]] bitboard_text<typename Rules::board> text_of(const Rules& rules) {
  return {{rules.rows, rules.columns}};
}

}  // namespace foregone::detail
