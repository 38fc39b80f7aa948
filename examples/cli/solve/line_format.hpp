// What reading a line of a file needs to know of a game.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace cli {

/// How to tell where a position ends, on a line that goes on with other words.
enum class text_extent : unsigned char {
  one_word,  ///< A number after it could be read as part of it.
  list,      ///< It has any number of items, each with a digit.
  cells,     ///< It is a board of X and O.
  columns,   ///< It is any of those three, as its first words show.
  fixed,     ///< It takes as many words as the game's notation will read.
};

struct line_format {
  text_extent extent = text_extent::fixed;
  /// Beside "position", what a header may call the column of positions.
  std::array<std::string_view, 2> column_names{};
  std::array<std::string_view, 2> players{};  ///< Empty if a position does not say who is to move.
  std::size_t cells = 0;                      ///< Of a board of X and O.
};

}  // namespace cli
