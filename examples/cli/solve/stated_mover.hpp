// Whether the words after a position name the player to move.
#pragma once

#include "games/games.hpp"
#include "solve/leading_words.hpp"

#include <string>
#include <string_view>

namespace cli {

/// `found` with the player whom `rest` states to be to move, if that changes it. `alone` is how
/// it is read without one.
[[nodiscard]] std::string with_mover(const chosen_game& game, const leading_words& found,
                                     const foregone::expected<erased_position>& alone,
                                     std::string_view rest);

}  // namespace cli
