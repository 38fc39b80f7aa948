// Heaps and moves as text: reading them as people type them, and writing them.
//
// The functions are templates only so that a program compiles none that it does not call.
#pragma once

#include <foregone/core/heap_list.hpp>
#include <foregone/io/size_text.hpp>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace foregone {

class genus_symbol;

namespace detail {

/// `text` without one pair of brackets around it.
template <class = void>
[[nodiscard]] std::string_view without_brackets(std::string_view text) {
  constexpr const char* pairs[] = {"()", "[]", "{}"};
  for (const char* const pair : pairs) {
    if (text.starts_with(pair[0]) && text.ends_with(pair[1])) {
      return trimmed(text.substr(1, text.size() - 2));
    }
  }
  return text;
}

/// Where the item that starts `text` ends. The plus of 1e+6 is part of it.
template <class = void>
[[nodiscard]] std::size_t item_length(std::string_view text, std::string_view separators) {
  std::size_t end = text.find_first_of(separators);
  if (end != std::string_view::npos && end > 0 && text[end] == '+' &&
      (text[end - 1] == 'e' || text[end - 1] == 'E')) {
    end = text.find_first_of(separators, end + 1);
  }
  return end == std::string_view::npos ? text.size() : end;
}

/// Sizes with blanks, commas, semicolons or plus signs between them, in brackets or not.
template <class = void>
[[nodiscard]] expected<std::vector<heap>> read_sizes(std::string_view typed) {
  const std::string plain = foregone::plain_text(typed);
  std::vector<heap> sizes;
  bool size_is_due = false;
  for (std::string_view rest = without_brackets(plain); !rest.empty();) {
    const std::string_view item = rest.substr(0, item_length(rest, " \t\n\v\f\r,;+"));
    if (item.empty()) {
      if (size_is_due || sizes.empty()) {
        return unreadable(plain, "lacks a number before a '", rest.front(), '\'');
      }
      size_is_due = true;
    } else if (item.size() == 3 && item[0] == '0' && is_digits(item) && !sizes.empty()) {
      return unreadable(plain, "is ambiguous: \"", item, "\" looks like a group of thousands. ",
                        "Write a thousand as 1000 or 1_000");
    } else {
      const expected<heap> size = try_parse_size(item);
      if (!size) return size.error();
      sizes.push_back(*size);
      size_is_due = false;
    }
    rest = trimmed(rest.substr(item.empty() ? 1 : item.size()));
  }
  return sizes;
}

/// Whether a word of `text`, such as 1,500, could be one number as well as several.
template <class = void>
[[nodiscard]] bool has_thousands(std::string_view text) {
  while (!text.empty()) {
    const std::string_view word = text.substr(0, item_length(text, " \t\n\v\f\r;+"));
    if (word.find(',') != std::string_view::npos && ungrouped(word)) return true;
    text.remove_prefix(word.empty() ? 1 : word.size());
  }
  return false;
}

template <class Heaps>
[[nodiscard]] std::string joined(const Heaps& sizes, std::string_view separator) {
  std::string text;
  for (const heap each : sizes) {
    if (!text.empty()) text += separator;
    text += std::to_string(each);
  }
  return text;
}

}  // namespace detail

/// `parse_heaps`, but it returns its error as a value.
template <class = void>
[[nodiscard]] expected<heap_list> try_parse_heaps(std::string_view text) {
  const std::string plain = foregone::plain_text(text);
  if (detail::has_thousands(plain)) {
    return detail::unreadable(plain, "is ambiguous: write one heap without commas, or several ",
                              "with spaces between them");
  }
  const expected<std::vector<heap>> sizes = detail::read_sizes(text);
  if (!sizes) return sizes.error();
  return heap_list(*sizes);
}

/// Reads heaps in any order: `3 4 5`, `3,4,5`, `3+4+5`, `3;4;5`, `(3, 4, 5)`, `[3,4,5]`. Each is as
/// `parse_size` takes it, but without commas of its own. No text is no heaps.
/// Errors: `bad_input` for any other text, and for one such as `1,500`, which could be one heap or
/// two.
template <class = void>
[[nodiscard]] heap_list parse_heaps(std::string_view text) {
  return try_parse_heaps(text).value();
}

/// Heaps as text: `3 4 5`, or `0` for no heaps.
template <class = void>
[[nodiscard]] std::string to_string(const heap_list& sizes) {
  return sizes.empty() ? "0" : detail::joined(sizes, " ");
}

/// A move as text: `11 -> 3+7`, or `2 -> 0` if nothing is left.
template <class = void>
[[nodiscard]] std::string to_string(const heap_move& played) {
  return std::to_string(played.from) + " -> " +
         (played.into.empty() ? "0" : detail::joined(played.into, "+"));
}

/// A genus as text: `4^146`, or `8^(8,10)` if a misère value has two digits.
template <std::same_as<genus_symbol> Symbol>
[[nodiscard]] std::string to_string(const Symbol& symbol) {
  std::vector<heap> values;
  for (heap twos = 0; twos < symbol.size(); ++twos) values.push_back(symbol.misere(twos));
  const std::string digits = detail::joined(values, "");
  return std::to_string(symbol.normal()) + '^' +
         (digits.size() == values.size() ? digits : '(' + detail::joined(values, ",") + ')');
}

}  // namespace foregone
