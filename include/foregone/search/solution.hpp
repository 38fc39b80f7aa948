// What the solver takes and what it gives.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/workers.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone {

/// How far a proof has come. The bounds are for the player to move.
struct solve_progress {
  std::uint64_t nodes = 0;  ///< The positions visited so far.
  /// A score, or an `outcome` as a number. A score with no bound yet has the end of this type.
  std::int64_t at_least = 0;
  std::int64_t at_most = 0;  ///< The upper bound, in the same units.
  int most_plies = 0;  ///< Once the winner is known, the distance is at most this. Until then 0.
};

/// The options of `solve` and of a `solver`. The limits on nodes and time hold for each call.
struct solve_options {
  std::size_t memory = std::size_t{1} << 30U;  ///< The most bytes that the table may grow to.
  std::uint64_t nodes = 0;                     ///< A limit on the positions visited, or 0 for none.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  bool distance = true;  ///< False is faster: it finds who wins, but not how soon.
  workers threads{};     ///< More change only `nodes`, and `best` if `distance` is false.
  /// Told about ten times a second, on the calling thread.
  void (*progress)(const solve_progress& so_far) = nullptr;
  double tolerance = 1e-9;  ///< In a game with dice, the most that the bounds may differ by.
};

/// The proved value of a position, for the player to move. With dice it is two bounds.
template <detail::game_or_chance_game Game>
struct solution {
  value_of<Game> value{};  ///< An `outcome`, a score, or two bounds.
  /// A move that keeps the value: the fastest win or the slowest loss. None if the game is over.
  std::optional<move_of<Game>> best{};
  /// For a win or a loss, how many moves the game lasts when the winner hurries and the loser holds
  /// out. None for a draw or a score, or if the distance was not asked for.
  std::optional<detail::deferred<int, Game>> plies{};
  std::uint64_t nodes = 0;  ///< Positions visited, the root included.
};

/// The proved value of one move, for the player who makes it. `plies` counts the move itself.
template <detail::game_or_chance_game Game>
struct move_value {
  move_of<Game> move{};                                ///< The move itself.
  value_of<Game> value{};                              ///< For the player who makes the move.
  std::optional<detail::deferred<int, Game>> plies{};  ///< Only for a win or a loss.
};

}  // namespace foregone
