// The position with which a line of a file begins. docs/cli/solve.md has the grammar.
#pragma once

#include "games/games.hpp"

#include <string>
#include <string_view>

namespace cli {

/// The position as the game's notation takes it, with the player to move if the line states one.
/// `line` has a word and no comment. It throws if there is no position, or more than one reading.
[[nodiscard]] std::string position_in(const chosen_game& game, std::string_view line);

}  // namespace cli
