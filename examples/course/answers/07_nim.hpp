// The answers to chapter 7: Nim.
#pragma once

#include <foregone/foregone.hpp>

#include <array>

namespace chapter_7 {

namespace fg = foregone;
using fg::outcome;

struct three_heaps {
  using position = std::array<unsigned, 3>;
  using move = position;  // the heaps that it leaves
  static constexpr void moves(position p, auto&& offer) {
    for (unsigned i = 0; i < 3; ++i) {
      position left = p;
      while (left[i] > 0) {
        --left[i];
        offer(left);
      }
    }
  }
  static constexpr position play(position /*from*/, move to) { return to; }
};

constexpr bool loses_misere(three_heaps::position p) {
  const unsigned sum = p[0] ^ p[1] ^ p[2];
  const bool only_ones = (p[0] | p[1] | p[2]) <= 1;
  return sum == (only_ones ? 1 : 0);
}

constexpr auto marks_7 = [](three_heaps::position p, outcome value) {
  return loses_misere(p) == (value == outcome::loss);
};
static_assert(
    fg::verified_everywhere<fg::misere(three_heaps{}), three_heaps::position{3, 4, 5}, marks_7>);

}  // namespace chapter_7
