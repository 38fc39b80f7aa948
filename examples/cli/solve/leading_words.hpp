// Where the position ends, on a line that may go on with other words.
#pragma once

#include "games/games.hpp"
#include "solve/line_words.hpp"

#include <cstddef>
#include <string>

namespace cli {

struct leading_words {
  std::string text;
  std::size_t count = 0;
  bool is_record = false;  ///< They are the moves that were played.
};

/// The words of the position with which a line begins. It throws if they could end in two places.
[[nodiscard]] leading_words position_words(const chosen_game& game, const line_words& words);

}  // namespace cli
