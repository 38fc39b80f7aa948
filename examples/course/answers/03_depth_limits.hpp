// The answers to chapter 3: Depth limits.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_3 {

namespace fg = foregone;

constexpr int open_lines(fg::tic_tac_toe::position p) {
  int balance = 0;
  for (const int line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {  // a row to a digit
    if ((line & p.other) == 0) ++balance;
    if ((line & p.mover) == 0) --balance;
  }
  return balance;
}

constexpr auto opening = fg::minimax_depth_limited(fg::tic_tac_toe{}, {}, 2, open_lines);
static_assert(opening.best == 4 && opening.value == 1 && !opening.exact);

}  // namespace chapter_3
