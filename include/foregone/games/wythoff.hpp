// Wythoff's game, whose losing positions lie along two lines of golden slope.
#pragma once

#include <foregone/core/heap_list.hpp>

namespace foregone {

/// Take any number of counters from one of two heaps, or the same number from both.
/// Errors: its `moves` gives `bad_input` for a negative heap.
struct wythoff {
  /// The two heaps.
  struct position {
    int first = 0;   ///< The counters in the first heap.
    int second = 0;  ///< The counters in the second.

    friend constexpr bool operator==(const position&, const position&) = default;
  };
  using move = position;  ///< The counters taken from each heap.
  static constexpr bool impartial = true;

  static constexpr void moves(position p, auto&& offer) {
    const int smaller = p.first < p.second ? p.first : p.second;
    if (smaller < 0) detail::raise(detail::negative_heap(smaller));
    for (int k = 0; k < p.first;) offer(move{++k, 0});
    for (int k = 0; k < p.second;) offer(move{0, ++k});
    for (int k = 0; k < smaller; ++k) offer(move{k + 1, k + 1});
  }

  [[nodiscard]] static constexpr position play(position p, move taken) {
    return {p.first - taken.first, p.second - taken.second};
  }

  [[nodiscard]] static constexpr position representative(position p) {
    return p.first <= p.second ? p : position{p.second, p.first};
  }
};

}  // namespace foregone
