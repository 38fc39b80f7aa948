// What the compiler's search passes from one link of its chain to the next.
#pragma once

#include <foregone/search/detail/constants/linked_table.hpp>
#include <foregone/search/detail/constants/move_stack.hpp>

#include <cstdint>

namespace foregone::detail {

/// A unit of fuel is one call of `moves` or of `play`.
inline constexpr std::uint32_t most_search_fuel = short_evaluations ? 16'384 : 65'536;

template <keyed_game Game>
struct search_memory {
  using number = score_of<Game>;

  /// A link writes a row for each position that it searches, and for each on its last line.
  static constexpr std::uint32_t room = most_search_fuel / 2 + longest_searched_line + 1;

  /// What is proved of each position.
  struct entries {
    number lows[room];  ///< The value lies from here to the high.
    number highs[room];
    std::uint32_t hints[room];     ///< The place of the move to try first. It proves nothing.
    std::uint32_t searches[room];  ///< How many searches of it have ended.
  };

  /// A search that has been put off.
  struct goal {
    position_of<Game> at;
    number alpha;
    number beta;
    std::uint32_t ply;
    std::uint32_t player;  ///< 0 for the one who moves at the root, and 1 for the other.
  };

  std::uint64_t nodes = 0;
  std::uint32_t goal_count = 0;
  lazy<goal> goals[longest_searched_line + 1]{};  ///< Each lies deeper than the one before.
  order_history history{};
  linked_table<key_of<Game>, entries, room> table{};

  constexpr void follow(const search_memory& earlier) {
    nodes = earlier.nodes;
    goal_count = earlier.goal_count;
    for (std::uint32_t i = 0; i < goal_count; ++i) {
      goals[i] = static_cast<const goal&>(earlier.goals[i]);
    }
    history = earlier.history;
    table.follow(earlier.table);
  }
};

}  // namespace foregone::detail
