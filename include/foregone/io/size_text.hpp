// Reading a size as people type it.
#pragma once

#include <foregone/games/octal.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace foregone {

/// `text` with the signs that come from pasting typeset text put into ASCII, and trimmed.
[[nodiscard]] inline std::string plain_text(std::string_view text) {
  using change = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<change, 6> signs{{
      {"\xEF\xBB\xBF", ""},   // byte-order mark
      {"\xC2\xA0", " "},      // no-break space
      {"\xE2\x80\xAF", " "},  // narrow no-break space
      {"\xE2\x80\x89", " "},  // thin space
      {"\xE2\x80\x99", "'"},  // curly apostrophe
      {"\xE2\x88\x92", "-"},  // minus sign
  }};
  std::string plain;
  while (!text.empty()) {
    change found{text.substr(0, 1), text.substr(0, 1)};
    for (const change& sign : signs) {
      if (text.starts_with(sign.first)) found = sign;
    }
    plain += found.second;
    text.remove_prefix(found.first.size());
  }
  return std::string(detail::trimmed(plain));
}

namespace detail {

/// The failure of reading `text`, which it quotes.
[[nodiscard]] inline failure unreadable(std::string_view text, const auto&... cause) {
  const std::string_view shown = text.substr(0, 80);
  const char* const closing = shown.size() < text.size() ? "...\" " : "\" ";
  return {error_kind::bad_input, '"', shown, closing, cause...};
}

[[nodiscard]] inline bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// `text` with both `**20` and a superscript 20 written as `^20`.
[[nodiscard]] inline std::string with_carets(std::string_view text) {
  static constexpr std::array<std::string_view, 10> superscripts{
      "\xE2\x81\xB0", "\xC2\xB9",     "\xC2\xB2",     "\xC2\xB3",     "\xE2\x81\xB4",
      "\xE2\x81\xB5", "\xE2\x81\xB6", "\xE2\x81\xB7", "\xE2\x81\xB8", "\xE2\x81\xB9"};
  std::string plain;
  for (bool raised = false; !text.empty();) {
    std::size_t digit = 0;
    while (digit < 10 && !text.starts_with(superscripts[digit])) ++digit;
    if (digit < 10) {
      if (!raised) plain += '^';
      plain += static_cast<char>('0' + digit);
      text.remove_prefix(superscripts[digit].size());
    } else {
      const bool stars = text.starts_with("**");
      if (raised) plain += '?';  // nothing may follow a superscript
      plain += stars ? '^' : text.front();
      text.remove_prefix(stars ? 2 : 1);
    }
    raised = digit < 10;
  }
  return plain;
}

/// The digits of `text`. As in code, `_` and `'` may stand between any two. Commas or spaces must
/// make groups of three.
[[nodiscard]] inline std::optional<std::string> ungrouped(std::string_view text) {
  const std::size_t first = text.find_first_of(",_' ");
  const char mark = first == std::string_view::npos ? '_' : text[first];
  const bool in_threes = mark == ',' || mark == ' ';
  std::string digits;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view group = text.substr(start, text.find(mark, start) - start);
    if (!is_digits(group)) return std::nullopt;
    if (in_threes && (start == 0 ? group.size() > 3 || group[0] == '0' : group.size() != 3)) {
      return std::nullopt;
    }
    digits += group;
    start += group.size() + 1;
  }
  return digits;
}

/// The number that `digits` spell, if it fits in 64 bits.
[[nodiscard]] inline std::optional<std::uint64_t> decimal_value(std::string_view digits) {
  std::uint64_t value = 0;
  for (const char letter : digits) {
    const std::uint64_t digit = digit_value(letter);
    if (value > ((std::numeric_limits<std::uint64_t>::max)() - digit) / 10) return std::nullopt;
    value = 10 * value + digit;
  }
  return value;
}

/// `factor` times `base` to the `exponent`, if it fits in 64 bits.
[[nodiscard]] inline std::optional<std::uint64_t> scaled_by_power(std::uint64_t factor,
                                                                  std::uint64_t base,
                                                                  std::uint64_t exponent) {
  for (; exponent > 0 && factor != 0 && base != 1; --exponent) {
    if (base > (std::numeric_limits<std::uint64_t>::max)() / factor) return std::nullopt;
    factor *= base;
  }
  return factor;
}

}  // namespace detail

/// `parse_size`, but it returns its error as a value.
[[nodiscard]] inline expected<std::uint64_t> try_parse_size(std::string_view text) {
  text = detail::trimmed(text);
  const std::string plain = detail::with_carets(foregone::plain_text(text));
  std::string_view number = plain;
  if (number.empty()) return detail::unreadable(text, "is empty, but a number is needed");
  const bool negative = number.starts_with('-');
  if (negative || number.starts_with('+')) number.remove_prefix(1);

  const std::size_t sign = number.find_first_of("^eE");
  const bool is_power = sign != std::string_view::npos && number[sign] == '^';
  std::string_view raised = "0";
  if (sign != std::string_view::npos) raised = detail::trimmed(number.substr(sign + 1));
  if (raised.starts_with('+')) raised.remove_prefix(1);
  number = detail::trimmed(number.substr(0, sign));

  const std::size_t point = is_power ? std::string_view::npos : number.find('.');
  std::string_view fraction = point == std::string_view::npos ? "0" : number.substr(point + 1);
  const std::optional<std::string> digits = detail::ungrouped(number.substr(0, point));
  if (!digits || !detail::is_digits(fraction) || !detail::is_digits(raised)) {
    return detail::unreadable(text, "is not a whole number, such as 1000000, 1e6 or 2^20");
  }
  if (negative) return detail::unreadable(text, "is negative, but a size cannot be");

  // Without an exponent 1.000 is refused: it is one to some people, and a thousand to others.
  fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
  const std::uint64_t exponent = detail::decimal_value(raised).value_or(~std::uint64_t{0});
  if (fraction.size() > exponent ||
      (point != std::string_view::npos && sign == std::string_view::npos)) {
    return detail::unreadable(text, "has a decimal point, but a size is a whole number");
  }
  std::optional<std::uint64_t> value = detail::decimal_value(*digits + std::string(fraction));
  if (value) {
    value = is_power ? detail::scaled_by_power(1, *value, exponent)
                     : detail::scaled_by_power(*value, 10, exponent - fraction.size());
  }
  if (!value) return detail::unreadable(text, "is too large: the most is 2^64 - 1");
  return *value;
}

/// Reads a whole number from 0 to 2^64 - 1: `1000000`, `1_000_000`, `1'000'000`, `1,000,000`,
/// `1e6`, `2.5e6`, `10^6`, `10**6`, or a power with superscript digits.
/// Errors: `bad_input` for any other text.
[[nodiscard]] inline std::uint64_t parse_size(std::string_view text) {
  return try_parse_size(text).value();
}

}  // namespace foregone
