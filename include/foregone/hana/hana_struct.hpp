// `hana_struct`: a struct whose members Hana knows, and so is a key, with equality and a text.
#pragma once

#include <foregone/hana/detail/struct_text.hpp>

#include <string>

namespace foregone {

/// A struct that was made with `BOOST_HANA_DEFINE_STRUCT` or an adapting macro, so that the names
/// of its members are known.
template <class T>
concept hana_struct = detail::listed_struct<T>;

/// Whether two Hana structs are the same, member by member and at any depth.
template <hana_struct T>
  requires detail::keyable<T>
[[nodiscard]] constexpr bool equal(const T& a, const T& b) {
  return detail::key_traits<T>::equal(a, b);
}

/// A Hana struct as text, such as `{left: 6, rows: [1, 2], mark: 'X'}`. A member whose type has a
/// `to_string` uses it.
template <hana_struct T>
[[nodiscard]] std::string to_string(const T& value) {
  return detail::member_text(value);
}

}  // namespace foregone
