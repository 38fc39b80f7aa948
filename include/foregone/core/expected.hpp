// The result of a `try_` function: a value, or the failure that prevented it.
#pragma once

#include <foregone/core/error.hpp>

#include <concepts>
#include <optional>
#include <utility>

namespace foregone {

/// The part of C++23's `std::expected<T, failure>` that callers need.
template <std::move_constructible T>
class [[nodiscard]] expected {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a function returns either one directly.
  constexpr expected(const T& value) : value_(value) {}
  constexpr expected(T&& value) : value_(std::move(value)) {}
  constexpr expected(const failure& cause) : failure_(cause) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] constexpr bool has_value() const noexcept { return value_.has_value(); }
  constexpr explicit operator bool() const noexcept { return has_value(); }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): exactly one of the two is engaged.

  /// The value. If there is none, the failure is raised as an `error`. These do the work of
  /// `detail::raise` themselves, which brings the reason one line nearer the top of GCC's message.
  [[nodiscard]] constexpr const T& value() const& {
    if (failure_) {
      failure_->reason()();
      detail::throw_or_abort(*failure_);
    }
    return *value_;
  }
  [[nodiscard]] constexpr T value() && {
    if (failure_) {
      failure_->reason()();
      detail::throw_or_abort(*failure_);
    }
    return std::move(*value_);
  }

  /// The value, which must be there.
  constexpr const T& operator*() const noexcept { return *value_; }
  constexpr T& operator*() noexcept { return *value_; }
  constexpr const T* operator->() const noexcept { return &*value_; }
  constexpr T* operator->() noexcept { return &*value_; }

  /// The failure, which must be there.
  [[nodiscard]] constexpr const failure& error() const noexcept { return *failure_; }

  // NOLINTEND(bugprone-unchecked-optional-access)

 private:
  std::optional<T> value_;
  std::optional<failure> failure_;
};

}  // namespace foregone
