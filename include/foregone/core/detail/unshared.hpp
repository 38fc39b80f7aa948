// A guard against a fault of GCC, from version 12 to 16 at least.
//
// GCC holds an array of equal structs as one range of indices, which its copies share. When its
// evaluator writes to one element of a copy, it shortens that range for them all. The elements that
// drop out then read as zero, even in the code that it goes on to make for `start()`.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/shape.hpp>

#include <type_traits>

namespace foregone::detail {

/// The evaluator refuses this for a pointer or a union.
template <class T>
constexpr bool can_be_recast() {
  const T made = T();
  [[maybe_unused]] const T again = FOREGONE_BIT_CAST(T, made);
  return true;
}

template <class T>
consteval bool has_array_with_defaults();

template <class... Parts>
consteval bool any_has_array_with_defaults(type_list<Parts...> /*parts*/) {
  return (detail::has_array_with_defaults<std::remove_cv_t<Parts>>() || ...);
}

/// Only an array whose items have a default member initializer, or a constructor, becomes a range.
template <class T>
consteval bool has_array_with_defaults() {
  if constexpr (type_shape<T> == shape::array) {
    using item = item_of<T>;
    const bool is_struct = plain_struct<item> || type_shape<item> == shape::bytes;
    return (is_struct && !std::is_trivially_default_constructible_v<item>) ||
           detail::has_array_with_defaults<item>();
  } else if constexpr (plain_struct<T>) {
    return detail::any_has_array_with_defaults(members_of<T>{});
  } else {
    return false;
  }
}

template <class T>
concept may_share_elements =
    !short_evaluations && !std::is_trivially_default_constructible_v<T> &&
    std::is_trivially_copyable_v<T> && detail::has_array_with_defaults<T>() &&
    requires { typename std::bool_constant<detail::can_be_recast<T>()>; };

/// `p`, as a value that the rules may change in a constant expression.
template <class Position>
[[nodiscard]] constexpr const Position& unshared(const Position& p) {
  return p;  // NOLINT(bugprone-return-const-ref-from-parameter): it is used at once.
}

template <may_share_elements Position>
[[nodiscard]] constexpr Position unshared(const Position& p) {
  return FOREGONE_BIT_CAST(Position, p);
}

}  // namespace foregone::detail
