// The answers to chapter 1: Minimax.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>

namespace chapter_1 {

namespace fg = foregone;
using fg::outcome;

constexpr outcome last_loses(int left) {
  if (left == 0) return outcome::win;  // the other player took the last counter
  outcome best = outcome::loss;
  for (int taken = 1; taken <= 3 && taken <= left; ++taken) {
    best = std::max(best, -last_loses(left - taken));
  }
  return best;
}

constexpr auto marks_1 = [](int left, outcome value) { return last_loses(left) == value; };
static_assert(fg::verified_everywhere<fg::misere(fg::take_away{3}), 10, marks_1>);

}  // namespace chapter_1
