// One-heap Nim with a limit: the smallest game worth solving.
#pragma once

#include <foregone/core/heap_list.hpp>

namespace foregone {

/// Take from 1 to `most` counters. The player who takes the last one wins.
/// Errors: its `moves` gives `bad_input` for a negative heap, or a `most` below 1.
struct take_away {
  using position = int;  ///< The counters left.
  using move = int;      ///< The counters taken.
  static constexpr bool impartial = true;

  int most = 3;  ///< The most counters that a move may take.

  constexpr void moves(position left, auto&& offer) const {
    if (left < 0 || most < 1) detail::raise(refusal(left));
    for (move taken = 0; taken < most && taken < left;) offer(++taken);
  }

  [[nodiscard]] static constexpr position play(position left, move taken) { return left - taken; }

 private:
  [[nodiscard]] constexpr failure refusal(position left) const {
    if (left < 0) return detail::negative_heap(left);
    return {error_kind::bad_input, detail::because<struct a_move_must_be_able_to_take_at_least_one>,
            "a move must be able to take at least 1 counter, but the limit is ", most};
  }
};

}  // namespace foregone
