// The walk over the parts of a value, on which keys, hashes, equality, memory and baking are built.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/shape.hpp>

#include <cstddef>
#include <type_traits>

namespace foregone::detail {

template <class T>
concept has_parts = type_shape<T> == shape::members || type_shape<T> == shape::array ||
                    type_shape<T> == shape::list || type_shape<T> == shape::optional;

/// The `type_list` of a value's members, or of the one type of its items.
template <has_parts T>
consteval auto part_types() {
  if constexpr (type_shape<T> == shape::members) {
    return members_of<T>{};
  } else {
    return type_list<item_of<T>>{};
  }
}

/// Unlike a lambda's, its call can be marked for inlining in standard C++20.
template <class Visit>
struct each_in_turn {
  Visit& visit;

  FOREGONE_INLINE constexpr void operator()(auto&&... members) const { (visit(members), ...); }
};

/// Calls `visit(part)` for each member or item of `value`, in order. A list first gives its size,
/// and an optional whether it has a value, so no value's parts begin another's. Only a `mutable`
/// member is not const.
template <has_parts T, class Visit>
FOREGONE_INLINE constexpr void for_each_part(const T& value, Visit&& visit) {
  if constexpr (type_shape<T> == shape::members) {
    binding_of<T>::visit(value, each_in_turn<Visit>{visit});
  } else if constexpr (type_shape<T> == shape::optional) {
    const bool present = value.has_value();
    visit(present);
    if (present) visit(*value);
  } else {
    if constexpr (type_shape<T> == shape::list) {
      const auto size = static_cast<std::size_t>(value.size());
      visit(size);
    }
    // The type is named, as a vector of `bool` may give an object that stands for one.
    for (const item_of<T>& item : value) visit(item);
  }
}

/// The same walk over two values at once: whether `same(ours, theirs)` holds for each part.
template <has_parts T>
constexpr bool all_parts_match(const T& a, const T& b, auto same) {
  if constexpr (type_shape<T> == shape::members) {
    return binding_of<T>::visit(a, [&](const auto&... ours) {
      return binding_of<T>::visit(
          b, [&](const auto&... theirs) -> bool { return (same(ours, theirs) && ...); });
    });
  } else if constexpr (type_shape<T> == shape::optional) {
    return a.has_value() == b.has_value() && (!a.has_value() || same(*a, *b));
  } else {
    if constexpr (type_shape<T> == shape::list) {
      if (a.size() != b.size()) return false;
    }
    auto other = std::begin(b);
    for (const item_of<T>& ours : a) {
      const item_of<T>& theirs = *other;
      if (!same(ours, theirs)) return false;
      ++other;
    }
    return true;
  }
}

/// About how many bytes `value` has allocated, at any depth that can be seen. It need be no key.
template <class T>
[[nodiscard]] constexpr std::size_t owned_bytes([[maybe_unused]] const T& value) {
  constexpr std::size_t block_overhead = 24;  // an allocator's header and rounding, or tree links
  std::size_t bytes = 0;
  if constexpr (std::is_trivially_destructible_v<T>) {
    return 0;
  } else if constexpr (has_parts<T> && type_shape<T> != shape::list) {
    detail::for_each_part(value, [&](const auto& part) { bytes += detail::owned_bytes(part); });
  } else if constexpr (iterable<T> && requires { value.size(); }) {
    constexpr std::size_t item = sizeof(item_of<T>);
    if constexpr (requires { value.capacity(); }) {
      const auto room = static_cast<std::size_t>(value.capacity());
      bytes = room == 0 ? 0 : room * item + block_overhead;
    } else {
      bytes = static_cast<std::size_t>(value.size()) * (item + 2 * block_overhead);
    }
    if constexpr (!std::is_trivially_destructible_v<item_of<T>>) {
      for (const auto& each : value) bytes += detail::owned_bytes(each);
    }
  }
  return bytes;
}

}  // namespace foregone::detail
