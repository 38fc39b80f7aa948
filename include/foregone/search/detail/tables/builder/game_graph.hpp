// All that a table builder sees of a game. Beyond this, it is compiled once for each kind of game.
#pragma once

#include <foregone/search/detail/tables/builder/move_batch.hpp>
#include <foregone/search/detail/tables/storage/table_memory.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

template <bool HasScores, bool HasRewards, bool HasExtraTurns>
struct game_kind {
  static constexpr bool has_scores = HasScores;
  static constexpr bool has_rewards = HasRewards;

  /// The target of a move is the address of a position times this, plus 1 for an extra turn.
  static constexpr std::uint64_t ways = HasExtraTurns ? 2 : 1;
};

/// A batch, with what a thread needs to fill it from the rules and to work on it.
struct work_batch : move_batch {
  struct ending {
    std::uint64_t number;
    std::int64_t payoff;
  };

  std::size_t index = 0;                ///< Among the batches.
  const unsigned char* kept = nullptr;  ///< The code of its moves, unless they must be played.
  buffer<ending> endings;               ///< Its positions that are over.
  number_list answers;                  ///< For each move, or each that came from other ranks.
  buffer<std::size_t> missing;          ///< The answers for positions that have no number yet.
  number_list notes;                    ///< For a way of working back to use as it likes,
  std::uint64_t note = 0;               ///< as is this.

  std::uint64_t positions = 0;  ///< How many it has played from,
  std::size_t weight = 0;       ///< which took about so many bytes,
  std::size_t owned = 0;        ///< of which the positions themselves allocated so many.
  bool is_too_heavy = false;    ///< It gave up, and is empty.

  bool has_stopped = false;
  std::int64_t bad_payoff = 0;  ///< A payoff, a reward or a total that is out of range, or 0.
  std::size_t charged = 0;      ///< The bytes that the whole job counts for it.
  char apart[128]{};            // so that no two threads write to one pair of cache lines
};

[[nodiscard]] constexpr failure moves_have_changed() {
  return {error_kind::broken_rules, because<struct a_move_must_always_lead_to_the_same_position>,
          "a move led to another position when it was played again: see check_rules"};
}

/// The positions that have been found, by their numbers. A member that gives false has stopped.
class game_graph {
 public:
  bool can_play_again = false;  ///< If not, it forgets each position once that has been played.
  std::int64_t most_score = 0;

  /// The number of positions on this rank.
  [[nodiscard]] virtual constexpr std::uint64_t size() const = 0;

  /// Makes ready for so many batches.
  virtual constexpr void prepare(std::size_t batches) = 0;

  /// Plays the moves of the `sources` of a batch that has none kept, and puts those with no move
  /// among its `endings`. If the game has extra turns, `targets` has a 1 for each, or else a 0. The
  /// number of each move's position is left in the `answers` of its rank, unless it is `missing`.
  /// It gives up on several positions that weigh more than `most`. Threads may call it at once.
  [[nodiscard]] virtual constexpr bool play(work_batch& batch, std::size_t thread,
                                            std::size_t most) = 0;

  /// Numbers the positions that are `missing`, and forgets those that it need not keep.
  [[nodiscard]] virtual constexpr bool admit(work_batch& batch, table_memory& memory) = 0;

  [[nodiscard]] virtual constexpr failure bad_payoff(std::int64_t score) const = 0;

 protected:
  constexpr ~game_graph() = default;
};

}  // namespace foregone::detail
