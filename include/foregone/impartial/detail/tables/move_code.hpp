// The digits of take-and-break rules, sorted into lists of moves for the value tables.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/heap_rules.hpp>

namespace foregone::detail {

/// Each list holds, in ascending order, the amounts that a move may take.
struct move_code {
  buffer<heap> wholes;     ///< Leaving nothing.
  buffer<heap> takes;      ///< Leaving one heap.
  buffer<heap> splits;     ///< Leaving two.
  buffer<heap> triples;    ///< Leaving three.
  bool unequal = false;    ///< The parts must differ.
  bool irregular = false;  ///< Some move is in none of the lists.
  heap digits_read = 0;
  heap most_taken = 0;  ///< Among the moves in the lists.

  /// Reads the digits that heaps below `count` can use.
  template <has_code Rules>
  constexpr void read(const Rules& rules, heap count) {
    if constexpr (take_and_break_rules<Rules>) {
      unequal = detail::has_unequal_parts(rules);
      if (rules.most_taken() < count) count = rules.most_taken() + 1;
    }
    for (; digits_read < count; ++digits_read) {
      const unsigned digit = detail::digit_of(rules, digits_read);
      if (digit == 0) continue;
      if ((digit & 1U) != 0) wholes.push_back(digits_read);
      if ((digit & 2U) != 0) takes.push_back(digits_read);
      if ((digit & 4U) != 0) splits.push_back(digits_read);
      if ((digit & 8U) != 0) triples.push_back(digits_read);
      irregular |= digit >= (unequal ? 8U : 16U) || (digits_read == 0 && (digit & 3U) != 0);
      most_taken = digits_read;
    }
  }

  /// Whether a move may take all of a heap of `n`.
  [[nodiscard]] constexpr bool takes_whole(heap n) const {
    if (n > most_taken) return false;
    for (const heap taken : wholes) {
      if (taken >= n) return taken == n;
    }
    return false;
  }
};

}  // namespace foregone::detail
