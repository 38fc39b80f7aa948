// Codes as CGSuite writes them, whose last digits may repeat and whose parts may have to differ.
#pragma once

#include <foregone/games/general_code.hpp>

#include <cstddef>
#include <string_view>

namespace foregone {
namespace detail {

/// The same game as `Rules`, which derive from `digit_code<16>`, if they can say all that it does.
template <class Rules>
constexpr expected<Rules> with_plain_digits(const deferred<general_code, Rules>& code) {
  Rules rules;
  rules.last = code.last;
  rules.first = code.first;
  rules.repeats = code.repeats;
  bool all_plain = true;
  bool all_unequal = true;
  for (std::size_t place = 0; place <= code.last; ++place) {
    const marked_digit& digit = code.digits[place];
    const unsigned value = digit.counts() % 16;
    rules.digits[place] = static_cast<unsigned char>(value);
    all_plain = all_plain && digit == marked_digit::of(value, part_sizes::any);
    all_unequal = all_unequal && digit == marked_digit::of(value, part_sizes::all_differ);
  }
  rules.unequal = !all_plain;
  if (all_plain || all_unequal) return rules;
  return failure(error_kind::bad_input, because<struct only_a_general_code_has_such_marks>,
                 "a take_and_break leaves at most three heaps, and has a ! after every digit that "
                 "splits a heap, or after none: for other codes use general_code");
}

}  // namespace detail

/// A hexadecimal code in which digits in square brackets at the end repeat for ever, and `!` after
/// a digit says that the heaps it leaves must all differ: `take_and_break{"0.0[7]"}`, `{"4!.0"}`.
struct take_and_break : detail::digit_code<16> {
  // These are templates only so that including this file compiles no parser.

  /// Reads `code` as the constructor does, but returns its error as a value.
  template <class Self = take_and_break>
  [[nodiscard]] static constexpr expected<Self> try_parse(std::string_view code) {
    const auto general = general_code::try_parse<detail::deferred<general_code, Self>>(code);
    if (!general) return general.error();
    return detail::with_plain_digits<Self>(*general);
  }

  constexpr take_and_break() = default;

  /// The rules of `code`.
  /// Errors: `bad_input` for a text that is no code, or one that only a `general_code` can hold.
  template <class Self = take_and_break>
  constexpr explicit take_and_break(std::string_view code)
      : take_and_break(try_parse<Self>(code).value()) {}
};

namespace detail {
template <>
inline constexpr bool is_tested<take_and_break> = true;
}  // namespace detail

}  // namespace foregone
