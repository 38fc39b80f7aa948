// `short_game`: the value of a partizan game in Conway's sense, as its canonical form.
#pragma once

#include <foregone/partizan/detail/form_code.hpp>
#include <foregone/partizan/detail/form_reader.hpp>
#include <foregone/partizan/detail/form_writer.hpp>
#include <foregone/partizan/dyadic.hpp>

#include <algorithm>
#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace foregone {

/// The value of a partizan game, in canonical form. It is an ordinary value, which shares nothing
/// with any other. Each operation works in a table of its own, within the default
/// `partizan_options` unless it takes some.
/// Errors: `too_large` if a number overflows, or if more than 1,000 ups or a nimber past *1000 is
/// added to a value of another shape, and `out_of_memory`.
class short_game {
 public:
  detail::form_code code;  ///< For the library's own use.

  /// Zero, in which neither side can move.
  constexpr short_game() = default;

  // NOLINTBEGIN(google-explicit-constructor): a number is a game.
  /// A number.
  constexpr short_game(dyadic number) {
    code.inner[1] = number.exact().whole;
    code.inner[2] = static_cast<std::int64_t>(number.exact().fraction >> 2U);
  }
  template <std::integral Integer>
  constexpr short_game(Integer whole) : short_game(dyadic(whole)) {}
  // NOLINTEND(google-explicit-constructor)

  /// The value of a text such as "{2|-1/2} + ^ + *".
  /// Errors: `bad_input` for any other text, with the character at which it went wrong.
  constexpr explicit short_game(std::string_view text) : short_game(try_parse(text).value()) {}

  /// For the library's own use.
  constexpr explicit short_game(detail::form_code words) : code(std::move(words)) {}

  /// Reads `text` as the constructor does, but returns its error as a value.
  [[nodiscard]] static constexpr expected<short_game> try_parse(
      std::string_view text, const partizan_options& options = {}) {
    detail::form_algebra table(options);
    const detail::form_id g = detail::form_reader(table, text).whole();
    return table.unless_failed(short_game(detail::encode(table, g)));
  }

  /// The game {lefts | rights}, in which those are the options of each side.
  [[nodiscard]] static constexpr short_game of(const std::vector<short_game>& lefts,
                                               const std::vector<short_game>& rights) {
    detail::form_algebra table;
    detail::buffer<detail::form_id> all;
    for (const short_game& each : lefts) table.push(all, each.in(table));
    for (const short_game& each : rights) table.push(all, each.in(table));
    return from(table, table.ok ? table.simplified(all.data(), lefts.size(), all.size()) : 0);
  }

  /// The nimber `*n`, which is the value of a Nim heap.
  /// Errors: `too_large` unless `n` is below 2^31.
  [[nodiscard]] static constexpr short_game star(std::uint64_t n = 1) {
    if (n > INT32_MAX) detail::raise(detail::nimber_too_large());
    short_game made;
    made.code.inner[4] = static_cast<std::int64_t>(n);
    return made;
  }

  /// The options of the side `who` in the canonical form.
  [[nodiscard]] constexpr std::vector<short_game> options(side who) const {
    detail::form_algebra table;
    const detail::form_id g = in(table);
    if (!table.unfold(g)) detail::raise(table.cause());
    const detail::form value = table.forms[g];
    std::vector<short_game> found;
    for (std::uint32_t i = 0; i < value.lefts + value.rights; ++i) {
      if ((i < value.lefts) == (who == side::left))
        found.push_back(from(table, table.option(g, i)));
    }
    return found;
  }

  /// Whether it is a number, as 0 is.
  [[nodiscard]] constexpr bool is_number() const {
    return code.size == detail::leaf_words && code.inner[3] == 0 && code.inner[4] == 0;
  }

  /// Whether it is a nimber, as 0 is.
  [[nodiscard]] constexpr bool is_nimber() const {
    return code.size == detail::leaf_words && (code.inner[1] | code.inner[2] | code.inner[3]) == 0;
  }

  /// Whether it lies between every positive number and every negative one, as 0 does.
  [[nodiscard]] constexpr bool is_infinitesimal() const {
    return stop(side::left) == 0 && stop(side::right) == 0;
  }

  /// Whether in each of its followers either both sides can move, or neither.
  [[nodiscard]] constexpr bool is_all_small() const {
    const std::int64_t* const end = code.data() + code.size;
    for (const std::int64_t* at = code.data(); at != end && *at == detail::leaf_mark;
         at += detail::leaf_words) {
      if (at[1] != 0 || at[2] != 0) return false;
    }
    return true;
  }

  /// The number that is reached if `first` begins, and play stops at the first number.
  [[nodiscard]] constexpr dyadic stop(side first) const {
    const detail::form value = outline();
    return dyadic((first == side::left ? value.upper : value.lower).rounded());
  }

  /// Who wins if `first` begins.
  [[nodiscard]] constexpr side winner(side first) const {
    const detail::form value = outline();
    const bool left = first == side::left ? detail::fixed_point{} < value.upper
                                          : !(value.lower < detail::fixed_point{});
    return left ? side::left : side::right;
  }

  /// The most moves that the canonical form allows, in any order of turns.
  [[nodiscard]] constexpr std::uint64_t birthday() const {
    detail::form_algebra table;
    table.list_followers(in(table));
    if (!table.ok) detail::raise(table.cause());
    detail::buffer<std::uint64_t> days;
    for (const detail::form_id g : table.followers) {
      const detail::form& value = table.forms[g];
      std::uint64_t day = value.is_leaf() ? birthday_of_leaf(value) : 0;
      for (std::uint32_t i = 0; i < value.lefts + value.rights; ++i) {
        day = (std::max)(day, days[table.forms[table.option(g, i)].place] + 1);
      }
      days.push_back(day);
    }
    return days.back();
  }

  /// The sum: both games, played side by side.
  friend constexpr short_game operator+(const short_game& a, const short_game& b) {
    detail::form_algebra table;
    const detail::form_id g = a.in(table);
    return from(table, table.sum(g, b.in(table)));
  }

  /// The difference, and the negative, in which the sides change places.
  friend constexpr short_game operator-(const short_game& a, const short_game& b) { return a + -b; }
  constexpr short_game operator-() const {
    detail::form_algebra table;
    return from(table, table.negative(in(table)));
  }
  constexpr short_game& operator+=(const short_game& other) { return *this = *this + other; }
  constexpr short_game& operator-=(const short_game& other) { return *this = *this - other; }

  friend constexpr bool operator==(const short_game& a, const short_game& b) {
    return a.code.size == b.code.size &&
           std::equal(a.code.data(), a.code.data() + a.code.size, b.code.data());
  }

  /// The partial order. Games that are confused with each other, as * is with 0, are `unordered`.
  friend constexpr std::partial_ordering operator<=>(const short_game& a, const short_game& b) {
    if (a == b) return std::partial_ordering::equivalent;
    detail::form_algebra table;
    const detail::form_id g = a.in(table);
    const detail::form_id h = b.in(table);
    const bool less = table.at_most(g, h);
    const bool greater = !less && table.at_most(h, g);
    if (!table.ok) detail::raise(table.cause());
    if (less) return std::partial_ordering::less;
    return greater ? std::partial_ordering::greater : std::partial_ordering::unordered;
  }

 private:
  constexpr detail::form_id in(detail::form_table& table) const {
    return detail::decode(table, code);
  }

  static constexpr short_game from(detail::form_algebra& table, detail::form_id g) {
    short_game made(detail::encode(table, g));
    if (!table.ok) detail::raise(table.cause());
    return made;
  }

  [[nodiscard]] constexpr detail::form outline() const {
    detail::form_table table;
    const detail::form_id g = in(table);
    if (!table.ok) detail::raise(table.cause());
    return table.forms[g];
  }

  /// Each up takes a day, and the line of them ends in a nimber, or else passes through up-star.
  static constexpr std::uint64_t birthday_of_leaf(const detail::form& value) {
    const detail::fixed_point x = value.number().whole < 0 ? -value.number() : value.number();
    const auto days =
        static_cast<std::uint64_t>(x.whole + (x.fraction == 0 ? 0 : 1 + x.exponent()));
    const auto ups = static_cast<std::uint64_t>(value.ups < 0 ? -value.ups : value.ups);
    return days + ups + (ups == 0 ? value.star : std::max<std::uint64_t>(value.star ^ ups % 2, 1));
  }
};

namespace detail {

/// The form `g` of `table`, or the reason why the work on it failed.
constexpr expected<short_game> value_in(form_algebra& table, form_id g) {
  return table.unless_failed(short_game(detail::encode(table, g)));
}

}  // namespace detail

/// `a + b`, but within the limits of `options`, and it returns its error as a value.
[[nodiscard]] constexpr expected<short_game> try_sum(const short_game& a, const short_game& b,
                                                     const partizan_options& options = {}) {
  detail::form_algebra table(options);
  const detail::form_id g = detail::decode(table, a.code);
  return detail::value_in(table, table.sum(g, detail::decode(table, b.code)));
}

/// `to_string`, but it returns its error as a value.
[[nodiscard]] inline expected<std::string> try_to_string(const short_game& value,
                                                         const partizan_options& options = {}) {
  detail::form_algebra table(options);
  detail::form_writer writer(table);
  writer.write(detail::decode(table, value.code));
  return table.unless_failed(std::string(writer.text.begin(), writer.text.end()));
}

/// A value in CGSuite's notation, in ASCII. Equal values have the same text, and `short_game` reads
/// it back.
/// Errors: `too_large` past 200 open brackets, or ten million characters.
[[nodiscard]] inline std::string to_string(const short_game& value) {
  return foregone::try_to_string(value).value();
}

/// Writes a value as `to_string` does.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const short_game& value) {
  return out << foregone::to_string(value).c_str();
}

}  // namespace foregone
