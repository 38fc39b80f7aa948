// Reading a board of marks as people type it, for every game that has one.
#pragma once

#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/text.hpp>
#include <foregone/core/expected.hpp>

#include <bit>
#include <cstdint>
#include <string_view>

namespace foregone::detail {

/// The letters, in lower case, that stand for each of a game's marks.
struct mark_letters {
  const char* first;
  const char* second;
  const char* names;  ///< For a message.
};

/// Calls `put(cell, is_first)` for each mark, where cells run row by row from the top left. Either
/// case will do, and a blank is '.', '-' or '_'. Rows are joined by '/', '|', line ends or nothing.
template <class Put>
constexpr maybe_failure read_board(std::string_view text, int rows, int columns,
                                   mark_letters letters, Put put) {
  int count = 0;
  for (const char letter : text) {
    const auto is_among = [letter](std::string_view some) {
      return some.find(detail::lower_case(letter)) != std::string_view::npos;
    };
    if (is_among("/|\n\r") && count % columns != 0) {
      return failure(error_kind::bad_input, because<struct the_board_has_the_wrong_size>,
                     "the board has the wrong size: each row needs ", columns, " cells, in \"",
                     text, '"');
    }
    if (is_among("/|") || is_blank(letter)) continue;
    if (is_among(letters.first) || is_among(letters.second)) {
      if (count < rows * columns) put(count, is_among(letters.first));
    } else if (!is_among(".-_")) {
      return failure(error_kind::bad_input, because<struct a_cell_must_be_a_mark_or_a_blank>,
                     "cell ", count, " of the board \"", text, "\" is not ", letters.names,
                     " or a blank (. - _)");
    }
    ++count;
  }
  if (count == rows * columns) return {};
  return failure(error_kind::bad_input, because<struct the_board_has_the_wrong_size>,
                 "the board has the wrong size: it has ", count, " cells, but ", rows, " rows of ",
                 columns, " need ", rows * columns);
}

/// Bit c stands for cell c.
struct marked_cells {
  std::uint64_t x = 0;
  std::uint64_t o = 0;
};

/// A board of at most 64 cells that X and O have marked in turn. It is a template only so that a
/// program that reads no text does not compile it.
template <class Unused>
constexpr expected<deferred<marked_cells, Unused>> read_x_and_o(std::string_view text, int rows,
                                                                int columns) {
  marked_cells marks;
  const auto put = [&marks](int cell, bool is_x) {
    (is_x ? marks.x : marks.o) |= std::uint64_t{1} << cell;
  };
  if (const auto cause = detail::read_board(text, rows, columns, {"x", "o0", "X, O"}, put))
    return *cause;
  const int xs = std::popcount(marks.x);
  const int os = std::popcount(marks.o);
  if (xs == os || xs == os + 1) return marks;
  return failure(error_kind::bad_input, because<struct the_counts_of_x_and_o_are_impossible>,
                 "impossible board: it has ", xs, " X and ", os,
                 " O, but X starts and the players take turns");
}

}  // namespace foregone::detail
