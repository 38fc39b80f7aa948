// The notations of the games in which two players put marks on the cells of a board.
#pragma once

#include <foregone/games/any_gomoku.hpp>
#include <foregone/games/any_mnk.hpp>
#include <foregone/games/three_mens_morris.hpp>
#include <foregone/io/detail/move_record.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace foregone {
namespace detail {

/// A move is written as the number of its cell, and the free cells' numbers stand beside the board.
template <class Game>
struct mnk_notation : marks_notation<Game> {
  using position = position_of<Game>;

  static constexpr const char* move_help = "a cell's number, or its name, such as b2";
  static constexpr const char* position_help = "the rows from the top, in X, O and ., joined by /";

  static std::string draw(const Game& rules, const position& p, draw_options options) {
    const grid board = detail::grid_of(rules);
    const std::size_t width = std::to_string(board.cells() - 1).size() + 1;
    const auto free_cells = [&](int row) {
      std::string numbers = "    ";
      for (int cell = row * board.columns; cell < (row + 1) * board.columns; ++cell) {
        const bool vacant = rules.mark_at(p, cell) == '.';
        numbers += detail::right_aligned(vacant ? std::to_string(cell) : "-", width);
      }
      return numbers;
    };
    return board.draw([&](int cell) { return rules.mark_at(p, cell); }, options, free_cells);
  }

  static std::string write_move(const Game& /*rules*/, const position& /*p*/, int cell) {
    return std::to_string(cell);
  }

  static expected<int> read_move(const Game& rules, const position& p, std::string_view text) {
    const grid board = detail::grid_of(rules);
    std::optional<int> cell = small_number(text);
    if (!cell) cell = board.cell_named(text);
    if (cell && *cell < board.cells()) return detail::free_cell(rules, p, *cell, text);
    return detail::bad_text('"', text, "\" is not a cell: they run from 0 to ", board.cells() - 1,
                            ", or from a1 to ", board.name_of(board.columns - 1));
  }

  static expected<position> read_position(const Game& rules, std::string_view text) {
    const std::string cells = plain_cells(text).value_or(std::string(text));
    return detail::read_with_mover(rules, cells, [&](std::string_view body, bool swapped) {
      return rules.try_parse(marks_swapped_if(swapped, body));
    });
  }
};

template <class Game>
struct gomoku_notation : marks_notation<Game> {
  using position = position_of<Game>;

  static constexpr const char* move_help = "a cell, such as h8";
  static constexpr const char* position_help = "the cells played, such as h8 i9, or a .psq record";

  static std::string write_move(const Game& rules, const position& /*p*/, int cell) {
    return detail::grid_of(rules).name_of(cell);
  }

  static expected<int> read_move(const Game& rules, const position& p, std::string_view text) {
    const grid board = detail::grid_of(rules);
    const std::optional<int> cell = board.cell_named(text);
    if (!cell) return board.no_such_cell(text);
    return detail::free_cell(rules, p, *cell, text);
  }

  static expected<std::vector<int>> read_moves(const Game& rules, std::string_view text) {
    const grid board = detail::grid_of(rules);
    const expected<std::string> cells = cells_of(board, trimmed(text));
    if (!cells) return cells.error();
    if (const expected<position> p = rules.try_parse(*cells); !p) return p.error();
    std::vector<int> moves;
    const std::string words = words_of(*cells);
    for (std::string_view rest = words; !rest.empty(); rest.remove_prefix(1)) {
      const int column = rest.front() - 'a';
      rest.remove_prefix(2);
      moves.push_back((board.rows - take_number(rest).value_or(0)) * board.columns + column);
    }
    return moves;
  }

  static expected<position> read_position(const Game& rules, std::string_view text) {
    return detail::read_with_mover(rules, text, [&](std::string_view body, bool /*swapped*/) {
      const expected<std::string> cells = cells_of(detail::grid_of(rules), body);
      return cells ? rules.try_parse(*cells) : expected<position>(cells.error());
    });
  }

 private:
  static expected<std::string> cells_of(grid board, std::string_view text) {
    return text.starts_with("Piskvor") ? cells_of_psq(text, board) : without_move_numbers(text);
  }
};

}  // namespace detail

template <int Rows, int Columns, int Line>
struct notation<mnk<Rows, Columns, Line>> : detail::mnk_notation<mnk<Rows, Columns, Line>> {};

template <std::same_as<any_mnk> Game>
struct notation<Game> : detail::mnk_notation<Game> {};

template <int Size, gomoku_rule Rule>
struct notation<gomoku<Size, Rule>> : detail::gomoku_notation<gomoku<Size, Rule>> {};

template <std::same_as<any_gomoku> Game>
struct notation<Game> : detail::gomoku_notation<Game> {};

/// A piece is placed as b2, and moved as b2-c3.
template <>
struct notation<three_mens_morris> : detail::marks_notation<three_mens_morris> {
  using rules = three_mens_morris;

  static constexpr const char* move_help = "a cell to place a piece, or two to move one: b2-c3";
  static constexpr const char* position_help = "as in tic-tac-toe, then X or O for who is to move";
  static constexpr detail::grid board{3, 3};

  static std::string write_move(const rules& /*game*/, rules::position /*p*/, rules::move m) {
    return (m.from == rules::hand ? "" : board.name_of(m.from) + '-') + board.name_of(m.to);
  }

  static expected<rules::position> read_position(const rules& game, std::string_view text) {
    return detail::read_with_mover(game, text, [&](std::string_view body, bool swapped) {
      return game.try_parse(detail::marks_swapped_if(swapped, body));
    });
  }
};

}  // namespace foregone
