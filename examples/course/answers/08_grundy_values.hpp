// The answers to chapter 8: Grundy values.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_8 {

namespace fg = foregone;

constexpr int kayles_value(int pins) {
  int value[30]{};
  for (int row = 1; row <= pins; ++row) {
    bool seen[16]{};
    for (int felled = 1; felled <= 2; ++felled) {
      for (int left = 0; left <= row - felled; ++left) {
        seen[value[left] ^ value[row - felled - left]] = true;
      }
    }
    while (seen[value[row]]) ++value[row];
  }
  return value[pins];
}

constexpr auto marks_8 = [](int pins, int value) { return kayles_value(pins) == value; };
static_assert(fg::verified_everywhere<fg::kayles{}, 30, marks_8>);

}  // namespace chapter_8
