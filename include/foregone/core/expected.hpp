// The result of a `try_` function: a value, or the failure that prevented it.
#pragma once

#include <foregone/core/error.hpp>

#include <optional>
#include <type_traits>

namespace foregone {

namespace detail {

/// A `T` that is always there, in place of a `std::optional`, which is slow to instantiate.
template <class T>
struct always {
  T held;
  constexpr const T& operator*() const noexcept { return held; }
  constexpr T& operator*() noexcept { return held; }
};

}  // namespace detail

/// What a `try_` form returns: its result, or the `failure` that prevented it. This is the part of
/// C++23's `std::expected<T, failure>` that callers need.
template <class T>
  requires std::is_object_v<T>
class [[nodiscard]] expected {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a function returns either one directly.
  /// Holds a value, or a failure.
  constexpr expected(const T& value) : value_{value} {}
  constexpr expected(T&& value) : value_{static_cast<T&&>(value)} {}
  constexpr expected(const failure& cause) : value_{}, failure_(cause) {}
  // NOLINTEND(google-explicit-constructor)

  /// Whether it holds a value.
  [[nodiscard]] constexpr bool has_value() const noexcept { return !failure_; }

  /// The same as `has_value()`.
  constexpr explicit operator bool() const noexcept { return !failure_; }

  // These do the work of `detail::raise` themselves, which brings the reason one line nearer the
  // top of GCC's message.

  /// The value. If there is none, the failure is thrown as an `error`.
  [[nodiscard]] constexpr const T& value() const& {
    if (failure_) {
      (*failure_).reason()();
      detail::throw_or_abort(*failure_);
    }
    return *value_;
  }
  [[nodiscard]] constexpr T value() && {
    if (failure_) {
      (*failure_).reason()();
      detail::throw_or_abort(*failure_);
    }
    return static_cast<T&&>(*value_);
  }

  /// The value, which must be there.
  constexpr const T& operator*() const noexcept { return *value_; }
  constexpr T& operator*() noexcept { return *value_; }

  /// A pointer to the value, which must be there.
  constexpr const T* operator->() const noexcept { return &*value_; }
  constexpr T* operator->() noexcept { return &*value_; }

  /// The failure, which must be there.
  [[nodiscard]] constexpr const failure& error() const noexcept { return *failure_; }

 private:
  std::conditional_t<requires { T{}; }, detail::always<T>, std::optional<T>> value_;
  detail::maybe_failure failure_;
};

}  // namespace foregone
