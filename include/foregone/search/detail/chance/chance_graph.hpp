// The numbered positions of a game with dice, with the moves of each and the landings of those.
#pragma once

#include <foregone/core/detail/buffer.hpp>

#include <cstdint>

namespace foregone::detail {

struct landing {
  std::uint32_t seat;  ///< Twice the number of a position, plus 1 if the turn has passed there.
  std::uint32_t note;  ///< Twice its weight, plus 1 if it is the first of its move.
};

/// A move is known by the index of its first landing.
struct chance_graph {
  static constexpr std::uint64_t most_positions = 2'000'000'000;
  static constexpr std::uint64_t most_landings = 4'000'000'000;

  /// The landings of position i lie from `first[i]` up to `first[i + 1]`.
  buffer<std::uint32_t> first;
  buffer<landing> landings;      ///< One more at the end closes the last move.
  buffer<std::int64_t> rewards;  ///< By move, if the game has any.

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

}  // namespace foregone::detail
