// What a textbook search finds.
#pragma once

#include <foregone/core/game.hpp>

#include <cstdint>
#include <optional>

namespace foregone {

/// What `minimax` and its kin find.
template <game Game>
struct minimax_result {
  value_of<Game> value;               ///< For the player to move.
  std::optional<move_of<Game>> best;  ///< The first move that gets it. None if the game is over.
  std::uint64_t nodes;                ///< The positions visited, the root and repeats included.
};

}  // namespace foregone
