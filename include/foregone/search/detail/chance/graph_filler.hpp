// Filling a graph from the listed moves of `chosen_dice`, which come from the last to the first.
#pragma once

#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/search/detail/chance/chance_graph.hpp>

#include <cstdint>

namespace foregone::detail {

/// The lists of the graph must have their sizes: `first` and `landings` one more than the numbers
/// of positions and of listed moves, and `rewards` as many as those moves if the game has any.
class graph_filler {
 public:
  dice_fault fault = dice_fault::none;
  std::uint32_t moves_left = 0;
  std::uint32_t positions_left = 0;

  constexpr void begin(dice_graph auto& graph) {
    positions_left = graph.size();
    moves_left = start_ = static_cast<std::uint32_t>(graph.landings.size() - 1);
    graph.landings[start_] = {0, 1};
    graph.first[positions_left] = start_;
  }

  /// Takes a listed move to the position of this `number`, with the reward that it tells.
  constexpr void add_move(dice_graph auto& graph, std::uint32_t number, std::int64_t told) {
    moves_left -= 1;
    if (tells_reward_) {
      graph.rewards[start_] = told;
      tells_reward_ = false;
      return;
    }
    const landing_note note = landing_note::of(told);
    if (note.fault != dice_fault::none) fault = note.fault;
    start_ -= 1;
    graph.landings[start_] = {2 * number + (note.passes_turn ? 1U : 0U),
                              2 * note.weight + (note.is_first ? 1U : 0U)};
    tells_reward_ = note.is_first && !graph.rewards.empty();
  }

  /// Says that the positions from this `number` on have no more moves.
  constexpr void close_from(dice_graph auto& graph, std::uint32_t number) {
    for (; positions_left > number; positions_left -= 1) graph.first[positions_left - 1] = start_;
  }

 private:
  std::uint32_t start_ = 0;  // of the landings that have been filled in
  bool tells_reward_ = false;
};

}  // namespace foregone::detail
