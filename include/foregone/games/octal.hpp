// Octal and hexadecimal games, read from their codes, and the well-known ones by name.
//
// In the code d0.d1d2d3..., digit dk says what may be left of a heap after k counters are taken:
// 1 for nothing, 2 for one heap, 4 for two heaps, and 8 for three.
#pragma once

#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/text.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/heap_rules.hpp>

#include <cstddef>
#include <string_view>

namespace foregone {
namespace detail {

/// The value of a hexadecimal digit, or 16 if `letter` is not one.
[[nodiscard]] constexpr unsigned digit_value(char letter) {
  if (letter >= '0' && letter <= '9') return static_cast<unsigned>(letter - '0');
  letter = lower_case(letter);
  return letter >= 'a' && letter <= 'f' ? static_cast<unsigned>(letter - 'a' + 10) : 16;
}

/// The bytes in the point that starts `text`, or 0. Books print a raised dot, and half of Europe
/// writes a comma.
template <class = void>
[[nodiscard]] constexpr std::size_t point_length(std::string_view text) {
  if (text.starts_with('.') || text.starts_with(',')) return 1;
  if (text.starts_with("\xC2\xB7")) return 2;  // U+00B7, the middle dot
  // U+22C5, the dot operator, and U+2022, the bullet
  return text.starts_with("\xE2\x8B\x85") || text.starts_with("\xE2\x80\xA2") ? 3 : 0;
}

/// Offers what `digit` allows to be left of `rest` counters. Parts differ by at least `gap`.
template <unsigned Base>
constexpr void leave_by_digit(unsigned digit, heap rest, heap gap, auto& leave) {
  if (rest == 0) {
    if ((digit & 1U) != 0) leave();
    return;
  }
  if ((digit & 2U) != 0) leave(rest);
  if ((digit & 4U) != 0) {
    for (heap a = 1, most = (rest - gap) / 2; a <= most; ++a) leave(a, rest - a);
  }
  if constexpr (Base > 8) {
    for (heap a = 1; (digit & 8U) != 0 && a <= rest / 3; ++a) {
      for (heap b = a + gap; b <= (rest - a - gap) / 2; ++b) leave(a, b, rest - a - b);
    }
  }
}

/// The rules of a code. The data are public so that it can be a template argument.
template <unsigned Base>
struct digit_code {
  static constexpr std::size_t most_digits = 63;

  unsigned char digits[most_digits + 1]{};  ///< Those that repeat are here once.
  unsigned char last = 0;                   ///< The place of the last digit that is not 0.
  unsigned char first = 0;                  ///< The place of the first digit that repeats.
  unsigned char repeats = 0;  ///< How many digits repeat, of which one at least is not 0.
  bool unequal = false;

  [[nodiscard]] constexpr heap most_taken() const { return repeats == 0 ? last : ~heap{0}; }
  [[nodiscard]] constexpr unsigned digit(heap taken) const {
    if (taken <= last) return digits[taken];
    return repeats == 0 ? 0 : digits[first + (taken - first) % repeats];
  }
  [[nodiscard]] constexpr bool unequal_parts() const { return unequal; }

  constexpr void options(heap n, auto&& leave) const {
    const heap most = n < most_taken() ? n : most_taken();
    for (heap taken = 0; taken <= most; ++taken) {
      const unsigned allowed = digit(taken);
      if (allowed != 0) detail::leave_by_digit<Base>(allowed, n - taken, unequal ? 1 : 0, leave);
    }
  }

  friend constexpr bool operator==(const digit_code& a, const digit_code& b) {
    for (std::size_t place = 0; place <= most_digits; ++place) {
      if (a.digits[place] != b.digits[place]) return false;
    }
    return a.first == b.first && a.repeats == b.repeats && a.unequal == b.unequal;
  }
};

/// Reads `text` as `Rules`, which derive from `digit_code<Base>`.
template <class Rules, unsigned Base>
constexpr expected<Rules> read_code(deferred<std::string_view, Rules> text) {
  text = detail::trimmed(text);
  const auto refuse = [text](reason why, const auto&... cause) {
    return failure(error_kind::bad_input, why, "the code \"", text.substr(0, 80), "\" ", cause...);
  };
  std::size_t point = 0;
  while (point < text.size() && detail::point_length(text.substr(point)) == 0) ++point;
  const auto after = text.substr(point + detail::point_length(text.substr(point)));
  if (point == text.size() || (point == 0 && after.empty())) {
    return refuse(because<struct a_code_needs_a_point_and_a_digit>,
                  "needs a point and digits, as in 0.77 or 4.3");
  }
  const unsigned lead = point == 0 ? 0 : detail::digit_value(text[0]);
  if (point > 1 || lead >= Base || lead % 4 != 0) {
    return refuse(because<struct the_digit_before_the_point_may_only_split_a_heap>, "must have ",
                  Base == 8 ? "0 or 4" : "0, 4, 8 or C",
                  " before its point, since a move that takes nothing has to split the heap");
  }
  Rules rules;
  rules.digits[0] = static_cast<unsigned char>(lead);
  for (std::size_t place = 1; place <= after.size(); ++place) {
    const unsigned digit = detail::digit_value(after[place - 1]);
    if (digit >= Base) {
      return refuse(because<struct a_code_has_a_digit_that_is_not_in_its_base>, "has no ",
                    Base == 8 ? "octal" : "octal or hexadecimal", " digit in place ", place,
                    " after its point");
    }
    if (digit == 0) continue;
    if (place > Rules::most_digits) {
      return refuse(because<struct a_code_has_at_most_63_digits_after_its_point>, "has more than ",
                    Rules::most_digits, " digits after its point");
    }
    rules.digits[place] = static_cast<unsigned char>(digit);
    rules.last = static_cast<unsigned char>(place);
  }
  return rules;
}

}  // namespace detail

// The members below are templates only so that including this file compiles no parser.

/// An octal game, in which a move leaves at most two heaps: `octal{"0.77"}`, `octal{"4.3"}`. Digit
/// k after the point says what may be left of a heap when k counters are taken. It is a sum of 1
/// for nothing, 2 for one heap and 4 for two.
struct octal : detail::digit_code<8> {
  /// Reads `code` as the constructor does, but returns its error as a value.
  template <class Self = octal>
  [[nodiscard]] static constexpr expected<Self> try_parse(std::string_view code) {
    return detail::read_code<Self, 8>(code);
  }

  constexpr octal() = default;

  /// The rules of `code`.
  /// Errors: `bad_input` for a text that is no octal code, or has over 63 digits after its point.
  template <class Self = octal>
  constexpr explicit octal(std::string_view code) : octal(try_parse<Self>(code).value()) {}

 protected:
  /// The code 0.abc.
  constexpr octal(unsigned char a, unsigned char b, unsigned char c = 0)
      : digit_code{.digits = {0, a, b, c}, .last = 3} {
    while (last > 0 && digits[last] == 0) --last;
  }
};

/// A game whose code is like an `octal` one, but in which a digit may also have an 8, for a move
/// that leaves three heaps: `hexadecimal{"0.3F"}`.
struct hexadecimal : detail::digit_code<16> {
  /// Reads `code` as the constructor does, but returns its error as a value.
  template <class Self = hexadecimal>
  [[nodiscard]] static constexpr expected<Self> try_parse(std::string_view code) {
    return detail::read_code<Self, 16>(code);
  }

  constexpr hexadecimal() = default;

  /// The rules of `code`.
  /// Errors: `bad_input` for a text that is no such code, or has over 63 digits after its point.
  template <class Self = hexadecimal>
  constexpr explicit hexadecimal(std::string_view code)
      : hexadecimal(try_parse<Self>(code).value()) {}
};

/// Knock down one pin, or two that are side by side.
struct kayles : octal {
  /// Its code is 0.77.
  constexpr kayles() : octal(7, 7) {}
};

/// Take one counter of a row, and its neighbours with it.
struct dawsons_chess : octal {
  /// Its code is 0.137.
  constexpr dawsons_chess() : octal(1, 3, 7) {}
};

/// Knock down two pins that are side by side.
struct dawsons_kayles : octal {
  /// Its code is 0.07.
  constexpr dawsons_kayles() : octal(0, 7) {}
};

/// Take one counter, and leave the rest as one or two heaps.
struct officers : octal {
  /// Its code is 0.6.
  constexpr officers() : octal(6, 0) {}
};

namespace detail {
template <one_of<octal, hexadecimal, kayles, dawsons_chess, dawsons_kayles, officers> Rules>
inline constexpr bool is_tested<Rules> = true;

template <one_of<kayles, dawsons_chess, dawsons_kayles> Rules>
inline constexpr bool has_early_period<Rules> = true;
}  // namespace detail

}  // namespace foregone
