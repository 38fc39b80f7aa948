// The answers to chapter 4: Memoization.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_4 {

namespace fg = foregone;
using fg::outcome;

constexpr bool wins_by_table(int heap) {
  bool wins[101]{};
  for (int left = 1; left <= heap; ++left) {
    for (int taken = 1; taken <= 3 && taken <= left; ++taken) {
      if (!wins[left - taken]) wins[left] = true;
    }
  }
  return wins[heap];
}

constexpr auto marks_4 = [](int left, outcome value) {
  return wins_by_table(left) == (value == outcome::win);
};
static_assert(fg::verified_everywhere<fg::take_away{3}, 100, marks_4>);

}  // namespace chapter_4
