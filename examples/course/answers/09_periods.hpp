// The answers to chapter 9: Periods.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_9 {

namespace fg = foregone;

constexpr int two_four_seven(int heap) {
  constexpr int first[] = {0, 0, 1, 1, 2, 2, 0, 3, 1, 0, 2};
  return first[heap < 8 ? heap : 8 + (heap - 8) % 3];
}

constexpr auto marks_9 = [](int heap, int value) { return two_four_seven(heap) == value; };
static_assert(fg::verified_everywhere<fg::octal{"0.0303003"}, 200, marks_9>);

}  // namespace chapter_9
