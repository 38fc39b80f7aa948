// Sorting, since `<algorithm>` is slow to include.
#pragma once

#include <cstddef>

namespace foregone::detail {

/// Shell's sort, by `Item::goes_before`. For a few items it is an insertion sort. It is not stable,
/// so the order must tell all items apart.
template <class Item>
constexpr void sort_items(Item* first, std::size_t count) {
  std::size_t gap = 1;
  while (gap < count / 9) gap = 3 * gap + 1;
  for (; gap > 0; gap /= 3) {
    for (std::size_t i = gap; i < count; ++i) {
      const Item held = first[i];
      std::size_t hole = i;
      for (; hole >= gap && held.goes_before(first[hole - gap]); hole -= gap) {
        first[hole] = first[hole - gap];
      }
      first[hole] = held;
    }
  }
}

}  // namespace foregone::detail
