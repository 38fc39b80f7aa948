// What an opponent is told: how well to play, and what it may spend on a move.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/core/workers.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone {

/// How a move is to be chosen, or how it was.
enum class play_method : unsigned char {
  automatic,    ///< A proof if one comes soon, and else the best estimate. Never in a `decision`.
  proof,        ///< The solver, Grundy values or retrograde analysis.
  tree_search,  ///< `mcts`.
  playouts,     ///< Flat Monte Carlo.
  look_ahead,   ///< Minimax to a horizon, or with dice expectimax.
  chance,       ///< Every legal move is equally likely.
};

/// The options of an `opponent`. The limits hold for each move, and 0 means no limit. If none is
/// given that would end the method, a move may take a million nodes.
struct opponent_options {
  std::int64_t simulations = 0;                ///< The most games that a Monte Carlo search plays.
  int depth = 0;                               ///< The most plies to look ahead.
  std::uint64_t seed = 0;                      ///< The same seed gives the same result.
  std::size_t memory = std::size_t{1} << 28U;  ///< The most bytes to hold.
  std::uint64_t nodes = 0;  ///< About how many positions to visit, those of playouts included.
  double seconds = 0;       ///< A limit on time, or 0 for none.
  workers threads{};        ///< The threads to use.
  const cancellation* cancel = nullptr;  ///< It ends the thinking, and a move is still given.
  double strength = 1;                   ///< From 0, which is random, to 1.
  /// One way to choose, in place of the best. It needs full strength.
  play_method method = play_method::automatic;
};

}  // namespace foregone
