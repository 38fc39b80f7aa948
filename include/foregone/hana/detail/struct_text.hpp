// A Hana struct as text, with its members' names.
#pragma once

#include <foregone/hana/detail/boost_hana.hpp>
#include <foregone/hana/detail/struct_members.hpp>

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

namespace foregone::detail {

template <class T>
concept has_own_text = !listed_struct<T> && requires(const T& value) {
  { to_string(value) } -> std::convertible_to<std::string>;
};

template <class T>
[[nodiscard]] std::string member_text(const T& value) {
  std::string items;
  const auto add = [&](const std::string& item) { items += (items.empty() ? "" : ", ") + item; };
  if constexpr (listed_struct<T>) {
    boost::hana::for_each(boost::hana::accessors<T>(), [&](const auto& member) {
      add(std::string(boost::hana::first(member).c_str()) + ": " +
          detail::member_text(boost::hana::second(member)(value)));
    });
    return '{' + items + '}';
  } else if constexpr (std::same_as<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::same_as<T, char>) {
    return value >= ' ' && value <= '~' ? std::string{'\'', value, '\''} : std::to_string(+value);
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::to_string(+value);
  } else if constexpr (std::convertible_to<const T&, std::string_view>) {
    return '"' + std::string(std::string_view(value)) + '"';
  } else if constexpr (has_own_text<T>) {
    return to_string(value);
  } else if constexpr (std::is_enum_v<T>) {
    return std::to_string(+static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (type_shape<T> == shape::optional) {
    return value.has_value() ? detail::member_text(*value) : "none";
  } else if constexpr (iterable<T> || std::is_array_v<T>) {
    for (const item_of<T>& each : value) add(detail::member_text(each));
    return '[' + items + ']';
  } else {
    static_assert(tuple_like<T> || is_hana_tuple<T>,
                  "foregone: this member's type needs a `to_string` of its own");
    binding_of<T>::visit(value,
                         [&](const auto&... each) { (add(detail::member_text(each)), ...); });
    return '(' + items + ')';
  }
}

}  // namespace foregone::detail
