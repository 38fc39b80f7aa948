// The moves of each position on the line that the compiler searches, and the order to try them in.
//
// Unless the rules have a `priority`, the order is learnt. A move that has just refuted one of ours
// may well be good for us too, so it comes next. Otherwise the move with the best history does.
#pragma once

#include <foregone/search/detail/constants/ledger.hpp>
#include <foregone/search/detail/solver/children.hpp>
#include <foregone/search/detail/solver/move_history.hpp>

#include <cstdint>

namespace foregone::detail {

/// The search follows no longer line, which keeps it well within a compiler's 512 nested calls.
inline constexpr std::uint32_t longest_searched_line = 128;

/// An effort is the number of binary digits in a count of nodes.
struct order_history {
  /// Moves may share a slot, as no value depends on it.
  static constexpr std::uint32_t slot_count = 251;

  int weights[2][slot_count];               ///< By player and move: the effort that it has saved.
  int last_efforts[longest_searched_line];  ///< By ply: that of the last move to end a search.
};

/// The moves of the latest position lie from some `first` up to `top`.
template <keyed_game Game>
class move_stack {
  using move = move_of<Game>;

  /// An evaluation that needs more fails, and the chain tries again with a shorter line.
  static constexpr std::uint32_t room = 8192;
  static constexpr std::uint32_t no_slot = order_history::slot_count;

 public:
  std::uint32_t top = 0;
  lazy<move> moves[room]{};
  order_history history{};

  constexpr void push(const Game& rules, parameter<position_of<Game>> p, bool root) {
    detail::offer_moves(rules, p, root, [this](parameter<move> made) {
      moves[top] = made;
      top += 1;
    });
  }

  /// Makes ready to take the moves of `p` in order. The one at the place `hint` comes first.
  constexpr void rank([[maybe_unused]] const Game& rules,
                      [[maybe_unused]] parameter<position_of<Game>> p, std::uint32_t first,
                      std::uint32_t hint, [[maybe_unused]] std::uint32_t player) {
    for (std::uint32_t at = first; at < top; at += 1) {
      efforts_[at] = 0;
      if constexpr (has_priority<Game>) {
        ranks_[at] = top - first > 1 ? rules.priority(p, moves[at]) : 0;
      } else {
        slots_[at] = detail::slot_of<move>(moves[at], at - first) % order_history::slot_count;
        ranks_[at] = history.weights[player][slots_[at]];
      }
    }
    if (hint < top - first) ranks_[first + hint] = INT64_MAX;
    refutation_ = no_slot;
  }

  /// The best of the moves that have not been tried. There must be one.
  [[nodiscard]] constexpr std::uint32_t take(std::uint32_t first) {
    std::uint32_t best = top;
    for (std::uint32_t at = first; at < top; at += 1) {
      if (efforts_[at] != 0) continue;
      if (slots_[at] == refutation_) ranks_[at] = INT64_MAX;
      if (best == top || ranks_[at] > ranks_[best]) best = at;
    }
    refutation_ = no_slot;
    return best;
  }

  /// The move at `at` has been tried. If it `ends` the search, it gains the effort that the moves
  /// before it wasted, and more if it was quicker than the last such move. A move that only does as
  /// well loses a little, so that others get their chance.
  constexpr void learn(std::uint32_t first, std::uint32_t at, int effort, bool ends,
                       std::uint32_t ply, std::uint32_t player) {
    if (ends && !has_priority<Game>) {
      int gain = 4 * (history.last_efforts[ply] - effort) - 1;
      for (std::uint32_t other = first; other < top; other += 1) {
        if (efforts_[other] == 0) continue;
        history.weights[player][slots_[other]] -= 2 * efforts_[other];
        gain += 2 * efforts_[other];
      }
      history.weights[player][slots_[at]] += gain;
      history.last_efforts[ply] = effort;
      refutation_ = slots_[at];
    }
    efforts_[at] = effort;
  }

 private:
  std::uint32_t refutation_ = no_slot;  // of the move that ended the search that has just returned
  int efforts_[room]{};                 // 0 until the move has been tried
  std::uint32_t slots_[room]{};
  std::int64_t ranks_[room]{};
};

}  // namespace foregone::detail
