// `sized<Rules>`: a game on a bitboard, with a size that is chosen at run time.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/games/bitboard.hpp>

namespace foregone {

/// Play starts in a rectangle in the top left corner of the board of `Rules`, and cells keep that
/// board's numbers. So one type, such as `sized<cram<8, 8>>`, serves every size that fits.
template <class Rules>
  requires requires(typename Rules::board cells) { Rules::position_with(cells); }
struct sized : Rules {
  int rows = Rules::rows;
  int columns = Rules::columns;

  constexpr sized() = default;

  /// Plays in a rectangle of `height` rows and `width` columns.
  /// Errors: `bad_input` if that is empty, or does not fit the board.
  constexpr sized(int height, int width) : sized(try_make(height, width).value()) {}

  /// The same as that constructor, but it returns its error as a value.
  [[nodiscard]] static constexpr expected<sized> try_make(int height, int width) {
    if (height < 1 || height > Rules::rows || width < 1 || width > Rules::columns) {
      return failure(error_kind::bad_input, height, " by ", width, " does not fit a board of ",
                     Rules::rows, " by ", Rules::columns);
    }
    sized made;
    made.rows = height;
    made.columns = width;
    return made;
  }

  [[nodiscard]] constexpr typename Rules::position start() const {
    return Rules::position_with(Rules::board::rectangle(rows, columns));
  }
};

}  // namespace foregone
