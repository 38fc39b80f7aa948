// The numbered positions of a game with dice, with the moves of each and the landings of those.
#pragma once

#include <foregone/search/detail/chance/lists.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Each position has two *seats*: that of its mover, at twice its number, and next that of the
/// other player.
struct landing {
  std::uint32_t seat;  ///< Where the player who made the move then sits.
  std::uint32_t note;  ///< Twice its weight, plus 1 if it is the first of its move.
};

struct finished_position {
  std::uint32_t number;
  std::int64_t payoff;
};

/// A move is known by the index of its first landing.
template <std::size_t Room, std::size_t LandingRoom>
struct chance_graph {
  static constexpr std::size_t room = Room;

  /// The landings of position i lie from `first[i]` up to `first[i + 1]`.
  list_of<std::uint32_t, Room> first;
  list_of<landing, LandingRoom> landings;      ///< One more at the end closes the last move.
  list_of<std::int64_t, LandingRoom> rewards;  ///< By move, if the game has any.
  list_of<finished_position, Room> ends;
  bool has_scores = false;

  [[nodiscard]] constexpr std::uint32_t size() const {
    return static_cast<std::uint32_t>(first.size() - 1);
  }

  [[nodiscard]] constexpr bool is_over(std::uint32_t number) const {
    return first[number] == first[number + 1];
  }

  /// The move that follows `move`.
  [[nodiscard]] constexpr std::uint32_t after(std::uint32_t move) const {
    do {
      move += 1;
    } while (landings[move].note % 2 == 0);
    return move;
  }
};

template <class Graph>
concept dice_graph = requires(const Graph& graph) { graph.landings[Graph::room]; };

}  // namespace foregone::detail
