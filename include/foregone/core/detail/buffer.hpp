// A growing array for the algorithms' own use.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/error.hpp>

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// Clang tries to fold any call whose arguments are constant, for up to half a second each time.
/// Meeting this function, which is not constexpr, makes it give up at once.
inline void only_at_run_time() noexcept {}

/// `count` default-initialized elements for `::delete[]`, or null if the system refuses. The global
/// operators are named, since `T` may have its own.
template <class T>
[[nodiscard]] constexpr T* try_allocate(std::size_t count) {
  if (std::is_constant_evaluated()) return ::new T[count];
  only_at_run_time();
  if (count > SIZE_MAX / 4 / sizeof(T)) return nullptr;
  return ::new (std::nothrow) T[count];
}

[[noreturn]] FOREGONE_NOINLINE inline void raise_out_of_memory(std::size_t bytes) {
  detail::raise(out_of_memory(bytes));
}

/// It stands in for `std::vector`, whose every access costs the constant evaluator several calls,
/// and which cannot report a refused allocation as a value. Hot loops index `data()` directly.
template <class T>
class buffer {
 public:
  constexpr buffer() = default;
  constexpr explicit buffer(std::size_t count, const T& fill = T{}) { resize(count, fill); }
  constexpr buffer(const buffer& other) {
    reserve(other.size_);
    for (; size_ < other.size_; ++size_) items_[size_] = other.items_[size_];
  }
  constexpr buffer(buffer&& other) noexcept { swap(other); }
  constexpr buffer& operator=(const buffer& other) {
    if (this != &other) buffer(other).swap(*this);
    return *this;
  }
  constexpr buffer& operator=(buffer&& other) noexcept {
    buffer(static_cast<buffer&&>(other)).swap(*this);
    return *this;
  }
  constexpr ~buffer() { ::delete[] items_; }

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr std::size_t capacity() const noexcept { return capacity_; }
  [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
  [[nodiscard]] constexpr T* data() noexcept { return items_; }
  [[nodiscard]] constexpr const T* data() const noexcept { return items_; }
  [[nodiscard]] constexpr T* begin() noexcept { return items_; }
  [[nodiscard]] constexpr const T* begin() const noexcept { return items_; }
  [[nodiscard]] constexpr T* end() noexcept { return items_ + size_; }
  [[nodiscard]] constexpr const T* end() const noexcept { return items_ + size_; }
  [[nodiscard]] constexpr T& back() noexcept { return items_[size_ - 1]; }
  constexpr T& operator[](std::size_t index) noexcept { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const noexcept { return items_[index]; }

  /// The capacity to which it grows for `count` elements, which is at least double.
  [[nodiscard]] constexpr std::size_t capacity_for(std::size_t count) const noexcept {
    const std::size_t least = capacity_ < 4 ? 8 : 2 * capacity_;
    return count < least ? least : count;
  }

  /// Makes room for `count` elements. False if the system refuses.
  [[nodiscard]] constexpr bool try_reserve(std::size_t count) {
    return count <= capacity_ || grow(count);
  }

  constexpr void reserve(std::size_t count) {
    if (!try_reserve(count)) detail::raise_out_of_memory(count * sizeof(T));
  }

  constexpr void resize(std::size_t count, const T& fill = T{}) {
    reserve(count);
    // Without these copies a store of a byte might change the pointer or `fill`, and is slow.
    T* const items = items_;
    const std::conditional_t<std::is_scalar_v<T>, T, const T&> value = fill;
    for (std::size_t i = size_; i < count; ++i) items[i] = value;
    size_ = count;
  }

  constexpr void push_back(T item) {
    if (size_ == capacity_) reserve(size_ + 1);
    items_[size_++] = static_cast<T&&>(item);
  }

  /// Adds an element and returns it, for the caller to fill in place. It may hold an old value.
  constexpr T& grow_by_one() {
    if (size_ == capacity_) reserve(size_ + 1);
    return items_[size_++];
  }

  /// The same where room has been reserved.
  constexpr T& next_reserved() noexcept { return items_[size_++]; }

  constexpr void pop_back() noexcept { --size_; }
  constexpr void pop_into(T& item) { item = static_cast<T&&>(items_[--size_]); }

  /// Keeps the first `count` elements, of which there must be at least so many.
  constexpr void truncate(std::size_t count) noexcept { size_ = count; }

  /// Empties it, and gives its memory back.
  constexpr void reset() noexcept {
    ::delete[] items_;
    items_ = nullptr;
    size_ = capacity_ = 0;
  }

  constexpr void swap(buffer& other) noexcept {
    T* const items = items_;  // `std::swap` would be compiled anew for each `T`.
    items_ = other.items_;
    other.items_ = items;
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

 private:
  FOREGONE_NOINLINE constexpr bool grow(std::size_t count) {
    count = capacity_for(count);
    T* const larger = detail::try_allocate<T>(count);
    if (larger == nullptr) return false;
    // The cast is `std::move` without the call, which the evaluator would count.
    for (std::size_t i = 0; i < size_; ++i) larger[i] = static_cast<T&&>(items_[i]);
    ::delete[] items_;
    items_ = larger;
    capacity_ = count;
    return true;
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace foregone::detail
