// Writing a canonical form in CGSuite's notation.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/partizan/detail/up_powers.hpp>
#include <foregone/partizan/detail/value_symbols.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace foregone::detail {

class form_writer {
 public:
  buffer<char> text;

  /// A follower is written wherever it occurs, so a text can be far longer than its form.
  constexpr explicit form_writer(form_algebra& table, std::size_t most_letters = 10'000'000)
      : table_(table), most_letters_(most_letters) {}

  constexpr void write(form_id g) {
    if (!table_.step()) return;
    const form value = table_.forms[g];
    if (value.is_leaf()) return write_leaf(value);
    if (const up_power power = power_in(g); power.order != 0) return write_power(power);
    if (const int sign = tiny_sign(g); sign != 0) return write_tiny(g, sign);
    if (table_.negative(g) == g) return write_switch(g);
    open('{');
    write_sides(g, bars(g, most_bars));
    close('}');
  }

 private:
  static constexpr int most_bars = 4;

  constexpr void put(char letter) {
    if (text.size() == most_letters_) return too_large(most_letters_, " characters");
    table_.push(text, letter);
  }

  constexpr void put(std::string_view letters) {
    for (const char letter : letters) put(letter);
  }

  constexpr void put_count(std::int64_t count) {
    if (count >= 10) put_count(count / 10);
    put(static_cast<char>('0' + count % 10));
  }

  constexpr void open(char bracket) {
    if (++depth_ > most_nesting) too_large(most_nesting, " brackets open at once");
    put(bracket);
  }

  constexpr void close(char bracket) {
    --depth_;
    put(bracket);
  }

  FOREGONE_NOINLINE constexpr void too_large(std::size_t most, const char* things) {
    table_.fail({error_kind::too_large, because<struct the_value_is_too_large_to_write>,
                 "the text of the value has more than ", most, things});
  }

  constexpr void write_number(fixed_point x) {
    if (x.whole < 0) {
      put('-');
      x = -x;
    }
    put_count(x.numerator());
    if (x.fraction == 0) return;
    put('/');
    put_count(std::int64_t{1} << x.exponent());
  }

  constexpr void write_leaf(const form& value) {
    if (value.is_number() || !(value.number() == fixed_point{})) write_number(value.number());
    const std::int64_t arrows = value.ups < 0 ? -value.ups : value.ups;
    const char arrow = value.ups < 0 ? 'v' : '^';
    if (arrows > 0) put(arrow);
    if (arrows == 2) put(arrow);
    if (arrows > 2) put_count(arrows);
    write_star(value.star);
  }

  constexpr void write_star(std::uint32_t star) {
    if (star > 0) put('*');
    if (star > 1) put_count(star);
  }

  /// None that is too high to be read back. The order of one is its height and 1.
  [[nodiscard]] constexpr up_power power_in(form_id g) const {
    return table_.forms[g].height < most_powers ? up_power_finder(table_).find(g) : up_power{};
  }

  constexpr void write_power(const up_power& power) {
    if (!(power.number == fixed_point{})) write_number(power.number);
    put(power.who == side::left ? '^' : 'v');
    put(power.is_sum ? '[' : '<');
    put_count(power.order);
    put(power.is_sum ? ']' : '>');
    write_star(power.star);
  }

  [[nodiscard]] constexpr bool is_pair(form_id g) const {
    const form& value = table_.forms[g];
    return !value.is_leaf() && value.lefts == 1 && value.rights == 1;
  }

  /// 1 for {x || x | y}, where x is a number and y stops below it, -1 for the negative of one, or
  /// 0.
  [[nodiscard]] constexpr int tiny_sign(form_id g) const {
    for (std::uint32_t own = 0; own < 2 && is_pair(g); ++own) {
      const form_id x = table_.option(g, own);
      const form_id threat = table_.option(g, 1 - own);
      if (!table_.forms[x].is_number() || !is_pair(threat)) continue;
      if (table_.option(threat, own) != x) continue;
      const form& y = table_.forms[table_.option(threat, 1 - own)];
      const fixed_point number = table_.forms[x].number();
      if (own == 0 && y.upper.rounded() < number) return 1;
      if (own == 1 && number < y.lower.rounded()) return -1;
    }
    return 0;
  }

  constexpr void write_tiny(form_id g, int sign) {
    const std::uint32_t own = sign > 0 ? 0 : 1;
    const form_id x = table_.option(g, own);
    const form_id y = table_.option(table_.option(g, 1 - own), 1 - own);
    if (x != form_table::zero) write(x);
    put(sign > 0 ? "Tiny" : "Miny");
    open('(');
    write(sign > 0 ? table_.sum(x, table_.negative(y)) : table_.sum(y, table_.negative(x)));
    close(')');
  }

  constexpr void write_switch(form_id g) {
    put("+-");
    const form_id first = table_.option(g, 0);
    const bool several = table_.forms[g].lefts > 1;
    if (!several && (table_.forms[first].is_number() || is_braced(first))) return write(first);
    open(several ? '{' : '(');
    write_list(g, 0, table_.forms[g].lefts);
    close(several ? '}' : ')');
  }

  constexpr bool is_braced(form_id g) {
    return !table_.forms[g].is_leaf() && power_in(g).order == 0 && tiny_sign(g) == 0 &&
           table_.negative(g) != g;
  }

  /// A side's only option loses its braces, and is written with fewer bars than its parent. This is
  /// the longest run that `g` needs, if it may use `most`.
  constexpr int bars(form_id g, int most) {
    const int left = inner_bars(g, 0, table_.forms[g].lefts, most - 1);
    const int right = inner_bars(g, table_.forms[g].lefts, table_.forms[g].rights, most - 1);
    return 1 + (left < right ? right : left);
  }

  constexpr int inner_bars(form_id g, std::uint32_t first, std::uint32_t count, int most) {
    const form_id only = table_.option(g, first);
    return most > 0 && count == 1 && is_braced(only) ? bars(only, most) : 0;
  }

  constexpr void write_sides(form_id g, int run) {
    const form value = table_.forms[g];
    write_side(g, 0, value.lefts, run - 1);
    for (int i = 0; i < run; ++i) put('|');
    write_side(g, value.lefts, value.rights, run - 1);
  }

  constexpr void write_side(form_id g, std::uint32_t first, std::uint32_t count, int most) {
    const int run = inner_bars(g, first, count, most);
    if (run > 0) return write_sides(table_.option(g, first), run);
    write_list(g, first, count);
  }

  constexpr void write_list(form_id g, std::uint32_t first, std::uint32_t count) {
    for (std::uint32_t i = 0; i < count; ++i) {
      if (i > 0) put(',');
      write(table_.option(g, first + i));
    }
  }

  form_algebra& table_;
  std::size_t most_letters_;
  int depth_ = 0;
};

}  // namespace foregone::detail
