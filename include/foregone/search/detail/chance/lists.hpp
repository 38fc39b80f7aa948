// The lists in which a game with dice is valued. At run time they are on the heap. In a chain of
// constants they pass from link to link, so each has a fixed room.
#pragma once

#include <foregone/core/detail/budget.hpp>

#include <cstddef>
#include <type_traits>

namespace foregone::detail {

/// It has the members of a `buffer` that are needed here.
template <class T, std::size_t Room>
struct fixed_list {
  T items[Room]{};
  std::size_t count = 0;

  [[nodiscard]] constexpr std::size_t size() const { return count; }
  [[nodiscard]] constexpr bool empty() const { return count == 0; }
  [[nodiscard]] constexpr T* data() { return items; }
  [[nodiscard]] constexpr const T* data() const { return items; }
  [[nodiscard]] constexpr const T* begin() const { return items; }
  [[nodiscard]] constexpr const T* end() const { return items + count; }
  [[nodiscard]] constexpr T& back() { return items[count - 1]; }
  constexpr T& operator[](std::size_t index) { return items[index]; }
  constexpr const T& operator[](std::size_t index) const { return items[index]; }

  constexpr T& next_reserved() { return items[count++]; }
  constexpr void pop_back() { count -= 1; }
  constexpr void truncate(std::size_t kept) { count = kept; }
  constexpr void resize(std::size_t wanted, T fill = T{}) {
    for (std::size_t i = count; i < wanted; ++i) items[i] = fill;
    count = wanted;
  }
};

inline constexpr std::size_t on_heap = 0;

template <class T, std::size_t Room>
using list_of = std::conditional_t<Room == on_heap, buffer<T>, fixed_list<T, Room>>;

/// False if the `limits` do not allow it, and then they are spent.
template <class T>
[[nodiscard]] constexpr bool make_room(buffer<T>& items, std::size_t count, budget& limits) {
  if (count <= items.capacity()) return true;
  if (!limits.reserve(items, count)) return false;
  if (!std::is_constant_evaluated()) detail::prefer_huge_pages(items.data(), count * sizeof(T));
  return true;
}

template <class T, std::size_t Room>
[[nodiscard]] constexpr bool make_room(fixed_list<T, Room>& /*items*/, std::size_t count,
                                       budget& /*limits*/) {
  return count <= Room;
}

template <class T>
constexpr void give_up(buffer<T>& items, budget& limits) {
  limits.release(items);
}

template <class T, std::size_t Room>
constexpr void give_up(fixed_list<T, Room>& items, budget& /*limits*/) {
  items = {};
}

}  // namespace foregone::detail
