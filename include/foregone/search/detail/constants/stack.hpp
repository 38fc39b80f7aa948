// A stack whose user moves its top by hand, since each call of a member costs the constant
// evaluator.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/compiler.hpp>

#include <cstddef>

namespace foregone::detail {

/// Only an empty one may be copied.
template <class T>
struct stack {
  T* bottom = nullptr;
  T* top = nullptr;    ///< Just past the last item.
  T* limit = nullptr;  ///< If `top` has come to this, it must grow before another is added.

  [[nodiscard]] constexpr bool try_grow() {
    storage.truncate(static_cast<std::size_t>(top - bottom));
    if (!storage.try_reserve(storage.capacity() + 1)) return false;
    bottom = storage.begin(), top = storage.end(), limit = bottom + storage.capacity();
    return true;
  }

  FOREGONE_NOINLINE constexpr void grow() {
    if (!try_grow()) detail::raise(detail::out_of_memory(2 * storage.capacity() * sizeof(T)));
  }

  buffer<T> storage;
};

}  // namespace foregone::detail
