// Codes as CGSuite writes them, whose last digits may repeat and whose parts may have to differ.
#pragma once

#include <foregone/games/octal.hpp>

#include <string_view>

namespace foregone {

/// A hexadecimal code in which digits in square brackets at the end repeat for ever, and `!` after
/// a digit says that the heaps it leaves must all differ: `take_and_break{"0.0[7]"}`, `{"4!.0"}`.
struct take_and_break : detail::digit_code<16> {
  // These are templates only so that including this file compiles no parser.

  template <class Self = take_and_break>
  [[nodiscard]] static constexpr expected<Self> try_parse(std::string_view code) {
    return detail::read_code<Self, 16>(code, true);
  }

  constexpr take_and_break() = default;

  template <class Self = take_and_break>
  constexpr explicit take_and_break(std::string_view code)
      : take_and_break(try_parse<Self>(code).value()) {}
};

namespace detail {
template <>
inline constexpr bool is_tested<take_and_break> = true;
}  // namespace detail

}  // namespace foregone
