// Refusing at once a position that a search would only give up on later.
#pragma once

#include "console.hpp"
#include "games/games.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// Counting stops at the limit, since a heap may have more moves than could ever be listed.
/// `purpose` ends the message, as in "too many to draw".
inline void refuse_if_too_wide(const chosen_game& game, const erased_position& p, int most,
                               std::string_view purpose) {
  int count = 0;
  erased_game(game.rules).moves(p, [&](const erased_move& /*move*/) {
    if (++count <= most) return;
    throw bad_input("the position has more than " + std::to_string(most) +
                    " moves, which is too many to " + std::string(purpose));
  });
}

/// Follows the line that a search tries first.
inline void refuse_if_too_long(const chosen_game& game, erased_position p) {
  // No other game of the program has a long line of play that does not repeat.
  if (game.rules_if<foregone::take_away>() == nullptr && game.rules_if<any_heap_game>() == nullptr)
    return;
  constexpr int most = 10'000'000;
  const erased_game rules(game.rules);
  for (int plies = 0; plies <= most; ++plies) {
    std::optional<erased_move> first;
    rules.moves(p, [&](const erased_move& move) {
      if (!first) first = move;
    });
    if (!first) return;
    p = rules.play(p, *first);
  }
  throw bad_input("play can last more than " + std::to_string(most) +
                  " plies, which is too long to search; for a large heap, use foregone heaps with "
                  "rules such as subtract:1,2,3");
}

}  // namespace cli
