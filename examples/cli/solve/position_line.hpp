// The position with which a line of a file begins. docs/cli/solve.md has the grammar.
#pragma once

#include "games/games.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace cli {

struct line_position {
  std::string text;  ///< As the notation takes it, with the player to move if the line states one.
  erased_position position;
};

/// The position with which `line` begins, if it has a word. `line` has no comment. It throws if
/// there is no position, or more than one reading.
[[nodiscard]] std::optional<line_position> position_in(const chosen_game& game,
                                                       std::string_view line);

}  // namespace cli
