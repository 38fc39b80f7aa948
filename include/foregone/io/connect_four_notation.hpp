// The notation of Connect Four.
#pragma once

#include <foregone/games/any_connect_four.hpp>
#include <foregone/io/detail/connect_four_grid.hpp>
#include <foregone/io/detail/move_record.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foregone {
namespace detail {

/// Columns count from 1, and go on from 9 with a, b, c, as in `connect_four::parse`. Where that
/// leaves the letters free, they name the columns from a.
template <class Game>
struct connect_four_notation : marks_notation<Game> {
  using position = position_of<Game>;

  static constexpr const char* move_help = "a column's number";
  static constexpr const char* position_help =
      "the columns played, as 4453 or ddec, or the rows from the top";

  static std::string draw(const Game& rules, const position& p, draw_options options) {
    const grid board = detail::grid_of(rules);
    std::string picture;
    for (int cell = 0; cell < board.cells(); ++cell) {
      picture += detail::drawn_mark(rules.mark_at(p, cell), options);
      picture += cell % board.columns == board.columns - 1 ? '\n' : ' ';
    }
    return picture + legend(board.columns) + '\n';
  }

  static std::string write_move(const Game& /*rules*/, const position& /*p*/, int column) {
    return {name_of(column)};
  }

  static expected<int> read_move(const Game& rules, const position& p, std::string_view text) {
    const int columns = detail::grid_of(rules).columns;
    for (int column = 0; column < columns; ++column) {
      const char letter = columns <= 9 ? static_cast<char>('a' + column) : name_of(column);
      const bool named = letter >= 'a' && words_of(text) == std::string{letter, ' '};
      if (small_number(text) != column + 1 && !named) continue;
      if (rules.mark_at(p, column) != '.') return detail::bad_text("column ", text, " is full");
      return column;
    }
    return detail::bad_text('"', text, "\" is not a column from 1 to ", columns);
  }

  /// "3344", "ccdd", "c1 c2 d1 d2", or any of those numbered.
  static expected<std::vector<int>> read_moves(const Game& rules, std::string_view text) {
    const grid board = detail::grid_of(rules);
    text = trimmed(text);
    const expected<std::string> record = without_move_numbers(text);
    if (!record) return record.error();
    const std::string first = words_of(record->substr(0, 2));
    const bool has_rows = first.size() == 4 && is_numbered(text);
    const bool lettered = first >= "a" && (board.columns <= 9 || has_rows);

    std::vector<int> moves;
    int heights[32]{};  // Each column takes at least two of the board's 64 bits.
    position p = rules.start();
    for (std::string_view rest = *record; !rest.empty();) {
      const char letter = lower_case(rest.front());
      rest.remove_prefix(1);
      if (is_blank(letter) || letter == ',') continue;
      const int column = lettered ? letter - 'a' : column_named(letter);
      if (lettered && (column < 0 || column >= board.columns)) {
        return detail::bad_text("move ", moves.size() + 1, " of \"", text,
                                "\" is not a column from a to ",
                                grid::column_name(board.columns - 1));
      }
      const expected<position> next = detail::after_column(rules, board.columns, p, column, text);
      if (!next) return next.error();
      p = *next;
      moves.push_back(column);
      const int height = ++heights[column];
      const std::size_t length = rest.size();
      if (lettered && take_number(rest) != height && rest.size() != length) {
        return detail::bad_text("move ", moves.size(), " of \"", text,
                                "\" names the wrong row: the stone falls to ", letter, height);
      }
    }
    return moves;
  }

  static expected<position> read_position(const Game& rules, std::string_view text) {
    return detail::read_with_mover(rules, text, [&](std::string_view body, bool swapped) {
      return connect_four_notation::read_moves_or_board(rules, body, swapped);
    });
  }

 private:
  static char name_of(int column) {
    return static_cast<char>(column < 9 ? '1' + column : 'a' + column - 9);
  }

  static std::string legend(int columns) {
    std::string line{name_of(0)};
    for (int column = 1; column < columns; ++column) line += {' ', name_of(column)};
    return line;
  }

  static expected<position> read_moves_or_board(const Game& rules, std::string_view text,
                                                bool swapped) {
    const expected<std::vector<int>> moves = connect_four_notation::read_moves(rules, text);
    if (moves) {
      position p = rules.start();
      for (const int column : *moves) p = rules.play(p, column);
      return p;
    }
    const grid board = detail::grid_of(rules);
    text = without_class(text);
    if (const std::size_t last = text.find_last_of("\r\n"); last != std::string_view::npos) {
      if (words_of(text.substr(last)) == words_of(legend(board.columns)))
        text = text.substr(0, last);
    }
    const std::optional<std::string> cells = plain_cells(text);
    const auto has = [text](std::string_view letters) {
      return text.find_first_of(letters) != std::string_view::npos;
    };
    if (!cells) return moves.error();
    int blanks = 0;
    for (const char letter : *cells) blanks += letter == '.' ? 1 : 0;
    if (!has("xXoO.-_") && blanks != board.cells()) return moves.error();
    // The UCI data set goes by columns, and is known by its blanks, or on a full board its commas.
    const bool by_columns = !has(".-_/|\r\n") && has("bB,;");
    return detail::read_stacked_board(rules, marks_swapped_if(swapped, *cells), by_columns);
  }
};

}  // namespace detail

template <int Width, int Height>
struct notation<connect_four<Width, Height>>
    : detail::connect_four_notation<connect_four<Width, Height>> {};

template <std::same_as<any_connect_four> Game>
struct notation<Game> : detail::connect_four_notation<Game> {};

}  // namespace foregone
