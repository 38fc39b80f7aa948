// Connect Four on a board whose size is chosen at run time.
#pragma once

#include <foregone/games/connect_four.hpp>

#include <utility>

namespace foregone {

/// Connect Four on a board whose size is chosen at run time. It plays as
/// `connect_four<columns, rows>` does, and has the same positions.
class any_connect_four : public detail::connect_four_tactics<detail::chosen_connect_four_size> {
 public:
  /// The rules for a board of this size.
  /// Errors: `bad_input` unless both are positive, and `width * (height + 1)` is at most 64.
  [[nodiscard]] static constexpr expected<any_connect_four> try_make(int width, int height) {
    if (width < 1 || height < 1 || height >= 64 / width) {
      return failure(error_kind::bad_input, "Connect Four cannot be played on ", width,
                     " columns of ", height, ": the width times the height plus one ",
                     "must be at most 64");
    }
    any_connect_four made;
    made.size = {width, height};
    return made;
  }

  [[nodiscard]] constexpr std::pair<int, int> rules_key() const { return {columns(), rows()}; }
};

}  // namespace foregone
