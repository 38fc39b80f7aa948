// `period`: where a heap game's values start to repeat, and after how many heaps.
#pragma once

#include <foregone/core/heap_rules.hpp>

namespace foregone {

/// A proved period: G(n + length) = G(n) for every n from `start` on.
struct period {
  heap start = 0;    ///< The least such heap.
  heap length = 0;   ///< The least such length.
  heap checked = 0;  ///< The proof rests on the values of the heaps up to this one.

  friend constexpr bool operator==(const period&, const period&) = default;
};

}  // namespace foregone
