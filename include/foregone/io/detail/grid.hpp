// Rectangular boards as text: drawing one, and naming its cells as on a chessboard.
#pragma once

#include <foregone/io/notation.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace foregone::detail {

[[nodiscard]] inline std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width > text.size() ? width - text.size() : 0, ' ') + text;
}

/// X is red and O is yellow.
[[nodiscard]] inline std::string drawn_mark(char mark, draw_options options) {
  if (!options.colour || (mark != 'X' && mark != 'O')) return {mark};
  return std::string(mark == 'X' ? "\x1b[1;31m" : "\x1b[1;33m") + mark + "\x1b[0m";
}

/// Cells are numbered row by row from the top left. Their names count from the bottom left:
///
///   2  0 1 2
///   1  3 4 5      cell 3 is a1, and cell 2 is c2
///      a b c
struct grid {
  int rows = 0;
  int columns = 0;

  [[nodiscard]] int cells() const { return rows * columns; }

  /// Columns after z are aa, ab and so on.
  [[nodiscard]] static std::string column_name(int column) {
    const char last = static_cast<char>('a' + column % 26);
    if (column < 26) return {last};
    return {static_cast<char>('a' + column / 26 - 1), last};
  }

  [[nodiscard]] std::string name_of(int cell) const {
    return column_name(cell % columns).append(std::to_string(rows - cell / columns));
  }

  /// The cell called `text`, in either case.
  [[nodiscard]] std::optional<int> cell_named(std::string_view text) const {
    const std::string wanted = words_of(text);
    for (int cell = 0; cell < cells(); ++cell) {
      if (words_of(name_of(cell)) == wanted) return cell;
    }
    return std::nullopt;
  }

  /// The two cells of a text such as "a1-b2" or "a1b2".
  [[nodiscard]] std::optional<std::pair<int, int>> two_cells_named(std::string_view text) const {
    const std::string words = words_of(text);
    const std::size_t middle = words.find(' ', words.find(' ') + 1);
    if (middle == std::string::npos) return std::nullopt;
    const std::optional<int> first = cell_named(words.substr(0, middle));
    const std::optional<int> second = cell_named(words.substr(middle));
    if (!first || !second) return std::nullopt;
    return std::pair(*first, *second);
  }

  [[nodiscard]] failure no_such_cell(std::string_view text) const {
    return bad_text('"', text, "\" is not a cell from a1 to ", name_of(columns - 1));
  }

  /// `mark_at(cell)` is a character, and `margin(row)` is what follows a row on its line.
  [[nodiscard]] std::string draw(std::invocable<int> auto mark_at, draw_options options,
                                 std::invocable<int> auto margin) const {
    const std::size_t label = std::to_string(rows).size();
    const std::size_t width = column_name(columns - 1).size();
    std::string picture;
    for (int row = 0; row < rows; ++row) {
      picture += right_aligned(std::to_string(rows - row), label) + ' ';
      for (int column = 0; column < columns; ++column) {
        picture +=
            std::string(width, ' ') + detail::drawn_mark(mark_at(row * columns + column), options);
      }
      picture += margin(row) + '\n';
    }
    picture += std::string(label + 1, ' ');
    for (int column = 0; column < columns; ++column) {
      picture += right_aligned(column_name(column), width + 1);
    }
    return picture + '\n';
  }

  [[nodiscard]] std::string draw(std::invocable<int> auto mark_at, draw_options options) const {
    return draw(mark_at, options, [](int /*row*/) { return std::string(); });
  }
};

/// The board of rules whose size is constant, or is chosen at run time.
template <class Game>
[[nodiscard]] grid grid_of(const Game& rules) {
  if constexpr (requires { rules.rows(); }) {
    return {rules.rows(), rules.columns()};
  } else {
    return {static_cast<int>(rules.rows), static_cast<int>(rules.columns)};
  }
}

}  // namespace foregone::detail
