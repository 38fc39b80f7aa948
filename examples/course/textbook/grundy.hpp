// Grundy values by the mex rule, as a student would write them.
#pragma once

#include <foregone/foregone.hpp>

#include <set>
#include <vector>

namespace textbook {

namespace fg = foregone;

inline unsigned mex(const std::set<unsigned>& values) {
  unsigned least = 0;
  while (values.contains(least)) ++least;
  return least;
}

// The values of the heaps below `count`. A move leaves only smaller heaps, whose values are known.
template <fg::heap_rules Rules>
std::vector<unsigned> grundy_values(const Rules& rules, fg::heap count) {
  std::vector<unsigned> value{0};
  for (fg::heap size = 1; size < count; ++size) {
    std::set<unsigned> one_move_away;
    rules.options(size, [&](auto... left) { one_move_away.insert((0U ^ ... ^ value[left])); });
    value.push_back(mex(one_move_away));
  }
  return value;
}

}  // namespace textbook
