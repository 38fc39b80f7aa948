// Heap rules as text: names, codes and lists of amounts.
#pragma once

#include <foregone/games/all_but.hpp>
#include <foregone/games/grundys_game.hpp>
#include <foregone/games/nim.hpp>
#include <foregone/games/take_and_break.hpp>
#include <foregone/io/heap_text.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace foregone {

namespace detail {

template <class Any>
[[nodiscard]] std::optional<Any> named_rules(std::string_view name) {
  const auto is = [name](auto... known) { return (detail::same_name(name, known) || ...); };
  if (is("nim")) return nim{};
  if (is("lasker", "Lasker's", "Lasker's Nim")) return laskers_nim{};
  if (is("grundy", "Grundy's", "Grundy's game")) return grundys_game{};
  if (is("kayles")) return octal{kayles{}};
  if (is("Dawson's chess", "Dawson chess")) return octal{dawsons_chess{}};
  if (is("Dawson's Kayles", "Dawson Kayles")) return octal{dawsons_kayles{}};
  if (is("officers")) return octal{officers{}};
  return std::nullopt;
}

/// `Rules` from the amounts in `list`. `word` is how their text begins.
template <class Any, class Rules>
[[nodiscard]] expected<Any> read_amounts(std::string_view whole, std::string_view list,
                                         const char* word) {
  const expected<std::vector<heap>> amounts = read_sizes(list);
  if (!amounts) return amounts.error();
  if (amounts->empty()) return unreadable(whole, "lists no amounts, as ", word, ":1,3,4 does");
  if (list.ends_with(',') || list.ends_with(';')) {  // as when a shell has cut "1, 3, 4" in three
    return unreadable(whole, "ends in a '", list.back(),
                      "': write the amounts without spaces, as in ", word, ":1,3,4");
  }
  for (const heap amount : *amounts) {
    if (amount == 0) return unreadable(whole, "has a 0, but an amount must be positive");
  }
  return Any{Rules(*amounts)};
}

/// The same digits in another type of code, whose base they must fit.
template <class Code>
[[nodiscard]] Code recoded(const take_and_break& code) {
  Code same;
  for (std::size_t place = 0; place <= code.last; ++place) same.digits[place] = code.digits[place];
  same.last = code.last;
  return same;
}

/// The rules that play as `code` does and know the most about themselves.
template <class Any>
[[nodiscard]] Any simplest_rules(const take_and_break& code) {
  if (code.repeats == 0 && code.unequal) {
    if (code.most_taken() == 0 && code.digit(0) == 4) return grundys_game{};
    return code;
  }
  if (code.repeats == 0) {
    for (const unsigned digit : code.digits) {
      if (digit >= 8) return detail::recoded<hexadecimal>(code);
    }
    return detail::recoded<octal>(code);
  }
  std::vector<heap> refused;
  for (heap taken = 1; taken < heap{code.first} + code.repeats; ++taken) {
    if (code.digit(taken) == 3) continue;
    if (code.digit(taken) != 0 || taken >= code.first) return code;
    refused.push_back(taken);
  }
  if (code.digit(0) == 4 && !code.unequal && refused.empty()) return laskers_nim{};
  if (code.digit(0) != 0) return code;
  if (refused.empty()) return nim{};
  return all_but<>(refused);
}

/// One character and one mark if those can say it, and otherwise a list in braces.
template <class = void>
[[nodiscard]] std::string digit_text(const marked_digit& digit) {
  const auto mark = [](part_sizes sizes) {
    return sizes == part_sizes::any ? std::string() : std::string(1, static_cast<char>(sizes));
  };
  const unsigned value = digit.counts() % 16;
  const part_sizes last = digit.by_count[value >= 8 ? 3 : 2];
  if (digit == marked_digit::of(value, last)) {
    return std::string_view("0123456789ABCDEF")[value] + (value >= 4 ? mark(last) : "");
  }
  std::string list;
  for (unsigned count = 0; count <= marked_digit::most_parts; ++count) {
    if (digit.by_count[count] == part_sizes::forbidden) continue;
    list += (list.empty() ? '{' : ',') + std::to_string(count) + mark(digit.by_count[count]);
  }
  return list + '}';
}

template <class Code>
[[nodiscard]] std::string code_text(const Code& code) {
  const heap last = code.repeats != 0 ? heap{code.first} + code.repeats - 1 : code.last;
  std::string text;
  for (heap taken = 0; taken <= last || taken == 1; ++taken) {
    if (taken == 1) text += '.';
    if (code.repeats != 0 && taken == code.first) text += '[';
    if constexpr (std::same_as<Code, general_code>) {
      text += detail::digit_text(code.digits[taken]);
    } else {
      const part_sizes sizes = code.unequal ? part_sizes::all_differ : part_sizes::any;
      text += detail::digit_text(marked_digit::of(code.digits[taken], sizes));
    }
  }
  return code.repeats != 0 ? text + ']' : text;
}

/// Whether `text` has a mark that only CGSuite's codes have, and is no name or list of amounts.
template <class = void>
[[nodiscard]] bool is_marked_code(std::string_view text) {
  if (text.find_first_of("[]!?=*{") == std::string_view::npos || text.starts_with('['))
    return false;
  if (text.starts_with('{'))
    return !text.ends_with('}') || text.find('.') != std::string_view::npos;
  return detail::digit_value(text[0]) < 10 || text.starts_with('*') ||
         detail::point_length(text) > 0 || detail::point_length(text.substr(1)) > 0 ||
         text.find_first_of("!?=") == 1;
}

template <class Any>
[[nodiscard]] expected<Any> read_rules(std::string_view text) {
  constexpr std::string_view choices =
      "a code such as 0.77, a list such as subtract:1,3,4 or allbut:2,3,7, or one of nim, grundy, "
      "kayles, "
      "dawsons-chess, dawsons-kayles, officers and laskers-nim";
  const std::string plain = foregone::plain_text(text);
  const std::string_view typed = plain;
  if (typed.empty()) return detail::unreadable(typed, "is empty, but the rules must be ", choices);
  if (auto named = detail::named_rules<Any>(typed)) return *std::move(named);

  const std::size_t mark = typed.find_first_of(":=({[0123456789");
  const auto begins = [&](const char* word) {
    return detail::same_name(typed.substr(0, mark), word);
  };
  if (begins("subtract") || begins("subtraction") || begins("s") || begins("allbut")) {
    std::string_view list = mark == std::string_view::npos ? "" : typed.substr(mark);
    if (list.starts_with(':') || list.starts_with('=')) list.remove_prefix(1);
    if (!list.empty() && mark > 0 && typed[mark - 1] == '-') list = typed.substr(mark - 1);
    if (begins("allbut")) return detail::read_amounts<Any, all_but<>>(typed, list, "allbut");
    return detail::read_amounts<Any, subtraction<>>(typed, list, "subtract");
  }

  if (detail::is_marked_code(typed)) {
    const auto code = general_code::try_parse<deferred<general_code, Any>>(typed);
    if (!code) return code.error();
    const auto plain_code = detail::with_plain_digits<deferred<take_and_break, Any>>(*code);
    return plain_code ? detail::simplest_rules<Any>(*plain_code) : Any{*code};
  }

  if (const expected<octal> code = octal::try_parse(typed)) return Any{*code};
  const expected<hexadecimal> code = hexadecimal::try_parse(typed);
  if (code) return Any{*code};
  if (const auto amounts = detail::read_sizes(typed); amounts && amounts->size() > 2) {
    return detail::unreadable(typed, "is not a code: a subtraction game is written subtract:",
                              detail::joined(*amounts, ","));
  }
  const bool like_a_code =
      detail::point_length(typed) > 0 || detail::point_length(typed.substr(1)) > 0;
  if (mark == 0 || like_a_code) return code.error();
  return detail::unreadable(typed, "is not a known game: the rules must be ", choices);
}

template <class Any>
[[nodiscard]] std::string text_of_rules(const Any& any) {
  if (const auto* rules = std::get_if<octal>(&any)) return detail::code_text(*rules);
  if (const auto* rules = std::get_if<hexadecimal>(&any)) return detail::code_text(*rules);
  if (const auto* rules = std::get_if<take_and_break>(&any)) return detail::code_text(*rules);
  if (const auto* rules = std::get_if<general_code>(&any)) return detail::code_text(*rules);
  if (const auto* rules = std::get_if<all_but<>>(&any)) {
    return "allbut:" + detail::joined(rules->refused.amounts, ",");
  }
  if (const auto* rules = std::get_if<subtraction<>>(&any)) {
    return "subtract:" + detail::joined(rules->amounts, ",");
  }
  if (std::holds_alternative<grundys_game>(any)) return "grundy";
  return std::holds_alternative<nim>(any) ? "nim" : "laskers-nim";
}

/// A template, like the functions here, only so that a program that does not use it does not
/// compile it. `Nim` is `nim`, which lets `to_string` be found without its namespace.
template <class Nim>
struct held_heap_rules : std::variant<Nim, laskers_nim, grundys_game, octal, hexadecimal,
                                      subtraction<>, all_but<>, take_and_break, general_code> {
  using held_heap_rules::variant::variant;

  void options(heap n, auto&& leave) const {
    std::visit([&](const auto& rules) { rules.options(n, leave); }, *this);
  }

  /// What tells these rules from others in a book or a baked table: their text.
  [[nodiscard]] std::string rules_key() const { return detail::text_of_rules(*this); }
};

}  // namespace detail

/// Any heap game that has a text, as heap rules of one type, so that a search is compiled once for
/// them all. It has no short cut, so for Grundy values let `std::visit` give a generic function the
/// rules that are held. It may gain alternatives.
using any_heap_rules = detail::held_heap_rules<nim>;

/// `parse_rules`, but it returns its error as a value.
template <std::same_as<any_heap_rules> Any = any_heap_rules>
[[nodiscard]] expected<Any> try_parse_rules(std::string_view text) {
  return detail::read_rules<Any>(text);
}

/// Reads heap rules: a name such as "grundy" or "Dawson's Kayles", a code, "subtract:1,3,4" or
/// "allbut:2,3,7". Named octal games come back as `octal`, and codes such as `0.[3]` as the games
/// that they are.
/// Errors: `bad_input` for any other text.
template <std::same_as<any_heap_rules> Any = any_heap_rules>
[[nodiscard]] Any parse_rules(std::string_view text) {
  return foregone::try_parse_rules<Any>(text).value();
}

/// The one spelling of the rules, which `parse_rules` reads back: "0.77", "subtract:1,3,4".
template <std::same_as<any_heap_rules> Any = any_heap_rules>
[[nodiscard]] std::string to_string(const std::type_identity_t<Any>& any) {
  return any.rules_key();
}

}  // namespace foregone
