// Gomoku: take turns to place a stone, and win with five in a line.
#pragma once

#include <foregone/core/detail/text.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/games/detail/gomoku_rules.hpp>

#include <cstddef>
#include <string_view>

namespace foregone {

/// Which lines win in `gomoku`.
enum class gomoku_rule : unsigned char {
  freestyle,   ///< Five or more in a line win.
  exact_five,  ///< Six or more do not win, for either player.
};

/// Gomoku, which five stones in a line win. X starts. Cells are numbered row by row from the top
/// left, and named from a1 at the bottom left.
template <int Size = 15, gomoku_rule Rule = gomoku_rule::freestyle>
  requires(Size >= 5 && Size <= 26)
class gomoku : public detail::gomoku_rules<Size, Rule == gomoku_rule::exact_five> {
 public:
  static constexpr int rows = Size;
  static constexpr int columns = Size;

  /// Make one with `start`, `play` or `parse`, and read it with `mark_at`.
  using position = detail::gomoku_position<Size, Rule == gomoku_rule::exact_five>;
  using move = int;  ///< A cell.

  /// 'X' or 'O', whichever is to move.
  [[nodiscard]] static constexpr char mark_to_move(const position& p) {
    return (p.mover() == 0) != p.o_began ? 'X' : 'O';
  }

  /// 'X', 'O' or '.'.
  [[nodiscard]] static constexpr char mark_at(const position& p, int cell) {
    if ((p.stones[0].at[cell / Size] >> cell % Size & 1) != 0) return p.o_began ? 'O' : 'X';
    if ((p.stones[1].at[cell / Size] >> cell % Size & 1) != 0) return p.o_began ? 'X' : 'O';
    return '.';
  }

  /// `parse`, but it returns its error as a value.
  [[nodiscard]] static constexpr expected<position> try_parse(std::string_view text) {
    using detail::because;
    constexpr std::string_view separators = " \t\r\n,;";
    position p;
    for (std::size_t first = 0, end = 0; first < text.size(); first = end) {
      end = first + 1;
      if (separators.find(text[first]) != std::string_view::npos) continue;
      while (end < text.size() && text[end] >= '0' && text[end] <= '9') ++end;
      const std::string_view name = text.substr(first, end - first);
      const move cell = cell_named(name);
      if (cell < 0) {
        const std::string_view rest = text.substr(first);
        return failure(error_kind::bad_input, because<struct a_move_is_not_a_cell_of_the_board>,
                       "move ", p.count + 1, ", \"", rest.substr(0, rest.find_first_of(separators)),
                       "\", is not a cell from a1 to ", static_cast<char>('a' + Size - 1), Size);
      }
      if (p.won) {
        return failure(error_kind::bad_input,
                       because<struct a_stone_is_placed_after_the_game_was_won>, "move ",
                       p.count + 1, ", ", name, ", comes after the game was won");
      }
      if (mark_at(p, cell) != '.') {
        return failure(error_kind::bad_input, because<struct a_stone_is_placed_on_another>, "move ",
                       p.count + 1, " is in ", name, ", which is taken by ", mark_at(p, cell));
      }
      p.place(cell);
    }
    return p;
  }

  /// Reads the moves played, such as "h8 i9", in either case. Spaces, commas, semicolons and line
  /// ends between them mean nothing.
  /// Errors: `bad_input` for a move that is no cell, or is not legal.
  [[nodiscard]] static constexpr position parse(std::string_view text) {
    return try_parse(text).value();
  }

 private:
  /// `name` is one character and then digits. It is -1 if there is no such cell.
  static constexpr move cell_named(std::string_view name) {
    const int column = detail::lower_case(name[0]) - 'a';
    int number = 0;
    for (const char digit : name.substr(1)) {
      if (number <= Size) number = 10 * number + (digit - '0');
    }
    if (column < 0 || column >= Size || number < 1 || number > Size) return -1;
    return (Size - number) * Size + column;
  }
};

}  // namespace foregone
