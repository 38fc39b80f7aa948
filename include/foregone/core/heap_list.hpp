// The position and the move of a game of heaps.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/heap_rules.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace foregone {
namespace detail {

[[nodiscard]] constexpr failure negative_heap(std::int64_t size) {
  return {error_kind::bad_input, because<struct a_heap_cannot_be_negative>,
          "a heap cannot be negative, but this one is ", size};
}

[[nodiscard]] FOREGONE_NOINLINE constexpr failure heap_does_not_shrink(heap from, heap part) {
  return failure(error_kind::broken_rules, because<struct a_move_must_leave_smaller_heaps>,
                 "a move must leave smaller heaps, but one in a heap of ", from, " leaves ", part);
}

/// Not `char`, or the text "3 4" would pass for heaps of 51, 32 and 52.
template <class T>
concept count_type = std::integral<T> && !std::same_as<T, bool> && !std::same_as<T, char> &&
                     sizeof(T) <= sizeof(heap);

/// An array or container of whole numbers.
template <class T>
concept count_range =
    (std::is_array_v<T> && count_type<std::remove_cv_t<std::remove_extent_t<T>>>) ||
    requires(const T& items) {
      requires count_type<std::remove_cvref_t<decltype(*items.begin())>>;
      items.end();
    };

/// A heap given as an integer of any type. A plain `heap` would turn -1 into 2^64 - 1 in silence.
struct heap_argument {
  template <count_type Integer>
  constexpr heap_argument(Integer given)  // NOLINT(google-explicit-constructor)
      : size(static_cast<heap>(+given)) {
    if (given < Integer{}) {
      detail::because<struct a_heap_cannot_be_negative>();
      throw_or_abort(negative_heap(static_cast<std::int64_t>(size)));
    }
  }

  heap size;
};

/// Sorts ascending, by heapsort: `<algorithm>` is slow to include.
constexpr void sort_heaps(heap* items, std::size_t count) {
  const auto sift = [items](std::size_t hole, std::size_t end, heap item) {
    for (std::size_t child = 2 * hole + 1; child < end; child = 2 * hole + 1) {
      if (child + 1 < end && items[child] < items[child + 1]) ++child;
      if (items[child] <= item) break;
      items[hole] = items[child];
      hole = child;
    }
    items[hole] = item;
  };
  if (count < 2) return;  // Without this, GCC's optimiser warns of loops that never run.
  for (std::size_t root = count / 2; root-- > 0;) sift(root, count, items[root]);
  for (std::size_t end = count; end-- > 1;) {
    const heap last = items[end];
    items[end] = items[0];
    sift(0, end, last);
  }
}

/// Sorts `items`, brings each to the front once, and says how many there are.
constexpr std::size_t sort_into_set(heap* items, std::size_t count) {
  sort_heaps(items, count);
  std::size_t kept = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (kept == 0 || items[kept - 1] != items[i]) items[kept++] = items[i];
  }
  return kept;
}

}  // namespace detail

/// The non-empty heaps that a move leaves, in ascending order. It owns no memory, so a move can be
/// kept in a `constexpr` variable.
class heap_parts {
 public:
  using value_type = heap;
  static constexpr std::size_t capacity = 4;  ///< The most heaps that a move may leave.

  constexpr heap_parts() = default;

  /// Takes heaps in any order, of which some may be 0.
  /// Errors: `bad_input` for a negative heap. More than four do not compile.
  template <detail::count_type... Sizes>
  constexpr heap_parts(Sizes... sizes) {  // NOLINT(google-explicit-constructor)
    static_assert(sizeof...(Sizes) <= capacity, "foregone: a move may leave at most 4 heaps");
    (add(detail::heap_argument(sizes).size), ...);
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] constexpr const heap* begin() const noexcept { return items_; }
  [[nodiscard]] constexpr const heap* end() const noexcept { return items_ + size_; }
  constexpr heap operator[](std::size_t index) const noexcept { return items_[index]; }

  friend constexpr bool operator==(const heap_parts& a, const heap_parts& b) noexcept {
    for (std::size_t i = 0; i < capacity; ++i) {
      if (a.items_[i] != b.items_[i]) return false;
    }
    return true;
  }

 private:
  constexpr void add(heap part) {
    if (part == 0) return;
    auto place = static_cast<std::size_t>(size_++);
    for (; place > 0 && items_[place - 1] > part; --place) items_[place] = items_[place - 1];
    items_[place] = part;
  }

  heap items_[capacity]{};  // zeros follow the last heap
  heap size_ = 0;
};

/// A move in one heap.
struct heap_move {
  heap from = 0;    ///< The size of the heap played in.
  heap_parts into;  ///< What is left of it.

  friend constexpr bool operator==(const heap_move&, const heap_move&) = default;
};

/// Any number of heaps. Their order does not matter, so they are kept ascending, without zeros.
class heap_list {
  // Clang can evaluate a member template only if it is defined above its callers.
  template <class Sizes>
  constexpr void fill(const Sizes& sizes) {
    // From the buffer's own size, GCC's optimiser infers faults that are not.
    std::size_t count = 0;
    for (const detail::heap_argument each : sizes) {
      if (each.size == 0) continue;
      items_.push_back(each.size);
      ++count;
    }
    detail::sort_heaps(items_.data(), count);
  }

 public:
  using value_type = heap;
  using size_type = std::size_t;

  constexpr heap_list() = default;

  /// Takes heaps in any order, as in `{3, 4, 5}` or from any container of integers.
  /// Errors: `bad_input` for a negative heap.
  constexpr heap_list(std::initializer_list<detail::heap_argument> sizes) { fill(sizes); }

  template <detail::count_range Sizes>
  constexpr heap_list(const Sizes& sizes) {  // NOLINT(google-explicit-constructor)
    fill(sizes);
  }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return items_.size(); }
  [[nodiscard]] constexpr bool empty() const noexcept { return items_.empty(); }
  [[nodiscard]] constexpr const heap* begin() const noexcept { return items_.begin(); }
  [[nodiscard]] constexpr const heap* end() const noexcept { return items_.end(); }
  constexpr heap operator[](std::size_t index) const noexcept { return items_[index]; }

  /// These heaps, with one of size `played.from` replaced by `played.into`.
  /// Errors: `bad_input` if there is no heap of that size.
  [[nodiscard]] constexpr heap_list after(const heap_move& played) const {
    heap_list next;
    next.items_.reserve(size() + played.into.size());
    const heap* part = played.into.begin();
    const heap* const last_part = played.into.end();
    bool found = false;
    for (const heap each : items_) {
      while (part != last_part && *part < each) next.items_.push_back(*part++);
      if (each != played.from || found) next.items_.push_back(each);
      found = found || each == played.from;
    }
    while (part != last_part) next.items_.push_back(*part++);
    if (!found) {
      detail::raise({error_kind::bad_input,
                     detail::because<struct the_move_is_in_a_heap_that_is_not_there>,
                     "the move is in a heap of ", played.from, ", but there is none"});
    }
    return next;
  }

  friend constexpr bool operator==(const heap_list& a, const heap_list& b) noexcept {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i) {
      if (a[i] != b[i]) return false;
    }
    return true;
  }

 private:
  detail::buffer<heap> items_;
};

namespace detail {

[[nodiscard]] constexpr heap largest_of(const heap_list& heaps) {
  return heaps.empty() ? 0 : heaps[heaps.size() - 1];
}

/// The move that `options` has offered in a heap of `n`, which must leave smaller heaps.
[[nodiscard]] constexpr heap_move checked_heap_move(heap n, auto... left) {
  const heap_move found{n, heap_parts(left...)};
  for (const heap part : found.into) {
    if (part >= n) raise(heap_does_not_shrink(n, part));
  }
  return found;
}

}  // namespace detail
}  // namespace foregone
