// The answers to chapter 12: Cycles.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>

namespace chapter_12 {

namespace fg = foregone;
using fg::outcome;

struct put_back : fg::take_away {
  constexpr void moves(position left, auto&& offer) const {
    take_away::moves(left, offer);
    if (left > 0 && left < 10) offer(-1);
  }
};

constexpr outcome by_sweeps(int heap) {
  outcome value[11]{};  // all draws, for now
  for (int sweep = 0; sweep < 11; ++sweep) {
    for (int left = 0; left <= 10; ++left) {
      outcome best = outcome::loss;
      put_back{}.moves(left, [&](int taken) { best = std::max(best, -value[left - taken]); });
      value[left] = best;
    }
  }
  return value[heap];
}

constexpr auto marks_12 = [](int left, outcome value) { return by_sweeps(left) == value; };
static_assert(fg::verified_everywhere<put_back{}, 10, marks_12>);

}  // namespace chapter_12
