// A guard against a fault of GCC, from version 12 to 16 at least.
//
// GCC holds an array of equal structs as one range of indices, which its copies share. When its
// evaluator writes to one element of a copy, it shortens that range for them all. The elements that
// drop out then read as zero, even in the code that it goes on to make for `start()`.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/shape.hpp>
#include <foregone/core/error.hpp>

#include <type_traits>

namespace foregone::detail {

/// The evaluator refuses this for a pointer, a union or a bit-field.
template <class T>
constexpr bool can_be_recast() {
  const T made{};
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
concept has_risky_defaults = !short_evaluations && !std::is_trivially_default_constructible_v<T>;

/// It hides its members, so it may have such an array.
template <class T>
concept struct_with_base = aggregate<T> && binding<0>::fits<T, base_probe<T, false>>;

template <class T>
concept may_share_elements =
    has_risky_defaults<T> && std::is_trivially_copyable_v<T> &&
    (detail::has_array_with_defaults<T>() || struct_with_base<T>) && requires {
      T{};
      typename std::bool_constant<detail::can_be_recast<T>()>;
    };

/// `p`, as a value that the rules may change in a constant expression. If no such value can be
/// made, that expression is refused.
template <class Position>
[[nodiscard]] constexpr const Position& unshared(const Position& p) {
  if constexpr (has_risky_defaults<Position>) {
    if (detail::has_array_with_defaults<Position>() && std::is_constant_evaluated()) {
      because<struct gcc_needs_the_structs_in_the_array_of_this_position_to_have_no_defaults>();
    }
  }
  return p;  // NOLINT(bugprone-return-const-ref-from-parameter): it is used at once.
}

template <may_share_elements Position>
[[nodiscard]] constexpr Position unshared(const Position& p) {
  return FOREGONE_BIT_CAST(Position, p);
}

}  // namespace foregone::detail
