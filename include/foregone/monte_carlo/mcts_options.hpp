// What a tree search is told, and what it reports.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/workers.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace foregone {

/// The options of `mcts`. The search ends at its first limit, or when it has proved the value.
struct mcts_options {
  /// How many to run. If it is not given: 10,000, or as many as `seconds` allows.
  std::optional<std::int64_t> simulations = std::nullopt;
  std::uint64_t seed = 0;  ///< The same seed gives the same result.
  /// Bytes for the tree. When they are used up it stops growing, and the simulations go on.
  std::size_t memory = std::size_t{256} << 20U;
  double seconds = 0;  ///< A limit on time, or 0 for none.
  /// Each thread grows a tree of its own, on an equal share of the simulations and the memory.
  workers threads{};
  const cancellation* cancel = nullptr;  ///< If it is given, it can stop the call.
  /// A longer playout counts as a draw, and the tree grows no deeper.
  int max_plies = 1'000;
  /// From 0 to 5: the c in c * sqrt(ln N / n), as a share of the range of scores.
  double exploration = 0.6;
  bool rave = false;   ///< Also judge a move by the games in which it was made later.
  bool prove = true;   ///< Pass proved values up the tree.
  bool guided = true;  ///< Use the game's `bounds`, `promising_moves` and `priority`.
};

/// What the search knows of one move, for the player who makes it.
template <detail::game_or_chance_game Game>
struct mcts_move {
  move_of<Game> move{};     ///< The move itself.
  std::int64_t visits = 0;  ///< The simulations that began with it.
  /// The mean score, or else points: 1 a win, and 1/2 a draw. It is exact once `value` is proved,
  /// and that of a draw while nothing is known.
  double mean = 0;
  std::optional<value_of<Game>> value;  ///< Only if it is proved.
};

/// What `mcts` finds.
template <detail::game_or_chance_game Game>
struct mcts_result {
  std::optional<move_of<Game>> best;    ///< The move it likes best. None if the game is over.
  std::optional<value_of<Game>> value;  ///< Only if it is proved, and then `best` keeps it.
  std::vector<mcts_move<Game>> moves;   ///< Every legal move, in the order offered.
  std::int64_t simulations = 0;         ///< The simulations of this search alone.
  std::size_t tree_size = 0;            ///< The nodes of the tree, the root included.
  bool tree_full = false;               ///< The tree ran out of memory, and stopped growing.
};

}  // namespace foregone
