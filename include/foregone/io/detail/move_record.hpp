// The moves of a game as people and programs record them: numbered, or in a Gomocup file.
#pragma once

#include <foregone/io/detail/marks_text.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace foregone::detail {

/// Removes the digits that begin `text`, and returns their number.
[[nodiscard]] inline std::optional<int> take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  while (digits.size() > 1 && digits.front() == '0') digits.remove_prefix(1);
  return small_number(digits);
}

/// Removes `start` from `text`, if it begins so.
[[nodiscard]] inline bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

[[nodiscard]] inline bool is_numbered(std::string_view record) {
  return record.size() > 2 && record.starts_with("1.") && (record[2] < '0' || record[2] > '9');
}

/// The moves of "1. c1 c2 2. d1 1-0" without the numbers and the result. Each number must count
/// the moves before it, singly or in pairs, so that a move that was left out is noticed.
[[nodiscard]] inline expected<std::string> without_move_numbers(std::string_view record) {
  if (!is_numbered(record)) return std::string(record);
  std::string moves;
  int count = 0;
  for (std::string_view rest = without_ending(record, {"1-0", "0-1", "1/2-1/2", "*"});
       !rest.empty();) {
    std::string_view word = rest.substr(0, rest.find_first_of(field_separators));
    rest.remove_prefix(word.size() < rest.size() ? word.size() + 1 : word.size());
    std::string_view after = word;
    if (const std::optional<int> number = take_number(after); number && take(after, ".")) {
      if (*number != count + 1 && 2 * (*number - 1) != count) {
        return bad_text('"', word, "\" is out of step: it comes after ", count,
                        count == 1 ? " move" : " moves");
      }
      word = after;
    }
    if (!word.empty()) moves.append(count++ == 0 ? "" : " ") += word;
  }
  return moves;
}

/// The cells of a .psq record, such as "h8 a15". After the header `Piskvorky WxH, ...` each move is
/// a line `x,y` or `x,y,time`, from 1,1 at the top left. Any other line ends them.
[[nodiscard]] inline expected<std::string> cells_of_psq(std::string_view record, grid board) {
  const auto next_line = [&record] {
    std::string line(record.substr(0, record.find_first_of("\r\n")));
    record = trimmed(record.substr(line.size()));
    std::erase_if(line, is_blank);
    return line;
  };
  const std::string header = next_line();
  std::string_view rest = header;
  // -1 if there is none. GCC's optimiser would warn that a `std::optional` may be unset.
  const auto number_after = [&](std::string_view start) {
    return take(rest, start) ? take_number(rest).value_or(-1) : -1;
  };
  const int width = number_after("Piskvorky");
  const int height = number_after("x");
  if (width < 0 || height < 0) {
    return bad_text("the record does not begin as \"Piskvorky 15x15\" does");
  }
  if (width != board.columns || height != board.rows) {
    return bad_text("the record is for a board of ", width, " by ", height, ", but the game has ",
                    board.columns, " by ", board.rows);
  }
  std::string cells;
  for (int number = 1;; ++number) {
    const std::string line = next_line();
    rest = line;
    const int x = number_after("");
    const int y = number_after(",");
    if (x < 0 || y < 0 || !(rest.empty() || rest.starts_with(','))) {
      if (number > 1 || line.empty() || x < 0) return cells;
      return bad_text("the record's first move, \"", line, "\", is not written as x,y");
    }
    if (x < 1 || x > width || y < 1 || y > height) {
      return bad_text("move ", number, " of the record, ", x, ',', y, ", is off the board");
    }
    cells.append(number == 1 ? "" : " ") += board.name_of((y - 1) * width + x - 1);
  }
}

}  // namespace foregone::detail
