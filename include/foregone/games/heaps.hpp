// `heaps(rules)`: heap rules as an ordinary game, which every search can play.
#pragma once

#include <foregone/core/heap_list.hpp>

#include <cstddef>
#include <utility>

namespace foregone {

/// Heap rules as an ordinary game, which `heaps` makes. The players take turns to move in one heap,
/// and the one who cannot move loses.
template <heap_rules Rules>
struct heap_game {
  using position = heap_list;
  using move = heap_move;
  static constexpr bool impartial = true;

  /// The most moves that a position may offer. A callback cannot be stopped, so without a limit one
  /// look at a huge heap would never end.
  static constexpr std::size_t most_moves = 10'000'000;

  Rules rules;  ///< The heap rules.

  /// Smaller heaps come first, and of equal heaps only one is played in.
  /// Errors: `too_large` past `most_moves`, and `broken_rules` if a move leaves no smaller heap.
  constexpr void moves(const position& p, auto&& offer) const {
    std::size_t offered = 0;
    heap previous = 0;
    for (const heap each : p) {
      if (each == previous) continue;
      previous = each;
      rules.options(each, [&](auto... left) {
        const move m = detail::checked_heap_move(each, left...);
        if (++offered > most_moves) refuse(each);
        offer(m);
      });
    }
  }

  [[nodiscard]] static constexpr position play(const position& p, const move& m) {
    return p.after(m);
  }

  static constexpr void split(const position& p, auto&& offer) {
    for (const heap each : p) offer(position{each});
  }

  [[nodiscard]] constexpr const Rules& rules_key() const { return rules; }

 private:
  static constexpr void refuse(heap size) {
    detail::raise({error_kind::too_large,
                   detail::because<struct a_position_offers_at_most_ten_million_moves>,
                   "a heap of ", size, " is too large to search: a position may offer at most ",
                   most_moves, " moves"});
  }
};

/// Makes an ordinary game of heap rules, for `solve`, an `opponent` or any other general call.
template <heap_rules Rules>
[[nodiscard]] constexpr heap_game<Rules> heaps(Rules rules) {
  return {std::move(rules)};
}

}  // namespace foregone
