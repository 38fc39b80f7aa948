// What the boards of X and O have in common as text: rows of a table, and a stated mover.
#pragma once

#include <foregone/io/detail/grid.hpp>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace foregone::detail {

inline constexpr std::string_view field_separators = " \t\r\n,;\"";

/// `text` without its last word, if that is one of `endings` in any case.
[[nodiscard]] inline std::string_view without_ending(
    std::string_view text, std::initializer_list<std::string_view> endings) {
  const std::string_view words = text.substr(0, text.find_last_not_of(field_separators) + 1);
  const std::size_t start = words.find_last_of(field_separators) + 1;
  std::string last(words.substr(start));
  for (char& letter : last) letter = lower_case(letter);
  for (const std::string_view ending : endings) {
    if (start > 0 && last == ending) return words.substr(0, start - 1);
  }
  return text;
}

/// A row of a data set ends in its class, which says nothing of the position.
[[nodiscard]] inline std::string_view without_class(std::string_view text) {
  return without_ending(text, {"positive", "negative", "true", "false", "win", "loss", "draw"});
}

/// If `text` is only cells, those as `read_board` takes them. In a row of a table they are
/// fields, and a blank is b.
[[nodiscard]] inline std::optional<std::string> plain_cells(std::string_view text) {
  std::string cells(trimmed(without_class(text)));
  if (cells.find_first_not_of("xXoO0bB.-_/| \t\r\n,;\"") != std::string::npos) return std::nullopt;
  for (char& letter : cells) {
    if (lower_case(letter) == 'b') letter = '.';
    if (letter == ',' || letter == ';' || letter == '"') letter = ' ';
  }
  return cells;
}

/// Whether `text` is only cells, but too few to fill `board`.
[[nodiscard]] inline bool is_part_of_board(std::string_view text, grid board) {
  int count = 0;
  for (const char letter : plain_cells(text).value_or("")) {
    if (!is_blank(letter) && letter != '/' && letter != '|') ++count;
  }
  return count > 0 && count < board.cells();
}

/// `cells` with X for O and O for X, if `swapped`.
[[nodiscard]] inline std::string marks_swapped_if(bool swapped, std::string_view cells) {
  std::string changed(cells);
  for (char& letter : changed) {
    const char mark = letter == '0' ? 'o' : lower_case(letter);
    if (swapped && (mark == 'x' || mark == 'o')) letter = mark == 'x' ? 'O' : 'X';
  }
  return changed;
}

/// Calls each player by the other's mark. A position that keeps no marks stays as it is.
template <class Position>
void swap_marks([[maybe_unused]] Position& p) {
  if constexpr (requires { p.o_began; }) {
    p.o_began = !p.o_began;
  } else if constexpr (requires { p.x_moves; }) {
    p.x_moves = !p.x_moves;
  } else if constexpr (requires { p.valueless_by_exception(); }) {
    std::visit([](auto& held) { detail::swap_marks(held); }, p);
  }
}

/// A position, and perhaps X or O after it for the player to move. Either may then have begun.
/// `read(text, swapped)` reads a game that X began, once any marks have changed places if asked.
template <class Game, class Reader>
[[nodiscard]] expected<position_of<Game>> read_with_mover(const Game& rules, std::string_view text,
                                                          Reader read) {
  const expected<position_of<Game>> whole = read(text, false);
  const std::string_view body = without_ending(text, {"x", "o"});
  if (whole || body.size() == text.size()) return whole;

  const char stated = lower_case(text[body.size() + 1]) == 'x' ? 'X' : 'O';
  const char other = stated == 'X' ? 'O' : 'X';
  const expected<position_of<Game>> x_began = read(body, false);
  if (x_began && rules.mark_to_move(*x_began) == stated) return x_began;
  expected<position_of<Game>> o_began = read(body, true);
  if (o_began && rules.mark_to_move(*o_began) == other) {
    detail::swap_marks(*o_began);
    return o_began;
  }
  if (x_began || o_began) {
    return detail::bad_text("impossible position: it is the turn of ", other, ", not of ", stated);
  }
  // If the board is too short without that mark, it was a cell.
  return detail::is_part_of_board(body, detail::grid_of(rules)) ? whole : x_began;
}

/// `cell`, which was typed as `text`, if it is free.
template <class Game>
[[nodiscard]] expected<int> free_cell(const Game& rules, const position_of<Game>& p, int cell,
                                      std::string_view text) {
  const char mark = rules.mark_at(p, cell);
  if (mark != '.') return detail::bad_text("cell ", text, " is already taken by ", mark);
  return cell;
}

/// For games with `mark_at` and `mark_to_move`.
template <class Game>
struct marks_notation {
  static std::string mover_name(const Game& rules, const position_of<Game>& p) {
    return {rules.mark_to_move(p)};
  }

  static std::string draw(const Game& rules, const position_of<Game>& p, draw_options options) {
    return detail::grid_of(rules).draw([&](int cell) { return rules.mark_at(p, cell); }, options);
  }
};

}  // namespace foregone::detail
