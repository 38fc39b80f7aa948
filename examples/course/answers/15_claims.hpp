// The answers to chapter 15: Claims and tables.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_15 {

namespace fg = foregone;
using fg::outcome;

struct up_to_half {  // Take from one counter to half of the heap.
  using position = int;
  using move = int;
  static constexpr void moves(position left, auto&& offer) {
    for (move taken = 1; 2 * taken <= left; ++taken) offer(taken);
  }
  static constexpr position play(position left, move taken) { return left - taken; }
};

constexpr int strategy(int left) {
  int lost = 1;
  while (2 * lost + 1 < left) lost = 2 * lost + 1;
  return left - lost;
}

constexpr auto marks_15 = [](int left, outcome value) {
  if (value == outcome::loss) return true;
  const int taken = strategy(left);
  return taken >= 1 && 2 * taken <= left &&
         fg::perfect_player<up_to_half{}, 70>.value(left - taken) == outcome::loss;
};
static_assert(fg::verified_everywhere<up_to_half{}, 70, marks_15>);

}  // namespace chapter_15
