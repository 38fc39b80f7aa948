// Reading a value in CGSuite's notation, or as a book prints it.
//
//   sum    term, then any number of: + term, - term, or a term that begins with +-
//   term   an optional sign, then +- and a term or list, or else a head and any pieces side by side
//   head   a number, (sum), {lists between bars} or a piece
//   piece  ^, v or * with its count, Tiny(sum) or Miny(sum)
//
// A minus sign before a number belongs to the number, so -1^ is one up more than -1. Pieces side
// by side are added, but text in which CGSuite would take a star for a product is refused.
#pragma once

#include <foregone/partizan/detail/value_symbols.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace foregone::detail {

class form_reader : value_scanner {
 public:
  constexpr form_reader(form_algebra& forms, std::string_view text) : value_scanner(forms, text) {}

  constexpr form_id whole() {
    check_nesting();
    const form_id g = sum();
    if (!at_end()) refuse("expected + or -, or the end");
    return g;
  }

 private:
  static constexpr form_id zero = form_table::zero;
  static constexpr int most_bars = 32;

  /// The options from `first` on in `items_`, with the length of the run of bars before them.
  struct list {
    std::size_t first = 0;
    int bars = 0;
  };

  constexpr form_id sum() {
    form_id total = term();
    while (table.ok) {
      if (next_is(symbol::plus_minus) || take(symbol::plus)) {
        total = table.sum(total, term());
      } else if (take(symbol::minus)) {
        total = table.sum(total, table.negative(term()));
      } else {
        break;
      }
    }
    return total;
  }

  constexpr form_id term() {
    take(symbol::plus);
    if (!take(symbol::plus_minus)) return pieces();
    const std::size_t first = items_.size();
    if (take(symbol::open_brace)) {
      table.push(items_, braces(true));
    } else if (take(symbol::open)) {
      options();
      if (items_.size() == first) refuse("expected a value");
      expect(symbol::close, "expected )");
      table.push(items_, either_way(first));
    } else {
      table.push(items_, pieces());
      table.push(items_, either_way(first));
    }
    const form_id g = table.ok ? items_[first] : zero;
    items_.truncate(first);
    return g;
  }

  /// {A, B | -A, -B}, of the items from `first` on, which it removes.
  constexpr form_id either_way(std::size_t first) {
    const std::size_t count = items_.size() - first;
    for (std::size_t i = 0; i < count; ++i) table.push(items_, table.negative(items_[first + i]));
    const form_id g = table.ok ? table.simplified(items_.data() + first, count, 2 * count) : zero;
    items_.truncate(first);
    return g;
  }

  constexpr form_id pieces() {
    const bool minus = take(symbol::minus);
    const bool has_number = next_is_number();
    bool is_factor = next_is(symbol::open_brace) || next_is(symbol::open);
    bool any = has_number || is_factor;
    form_id total = zero;
    if (has_number) {
      total = table.leaf(minus ? -number() : number());
    } else if (take(symbol::open_brace)) {
      total = braces(false);
    } else if (take(symbol::open)) {
      total = bracketed();
    }
    for (; table.ok; any = true) {
      const bool is_star = next_is(symbol::star);
      const bool is_tiny = next_is(symbol::tiny) || next_is(symbol::miny);
      if (any && is_star && is_product(is_factor)) {
        refuse("nothing is multiplied here, so to add a nimber write + before its star");
      }
      const form_id g = piece();
      if (g == form_table::candidate) break;
      total = table.sum(total, g);
      is_factor = is_star || is_tiny;
    }
    if (!any) refuse("expected a value");
    return minus && !has_number ? table.negative(total) : total;
  }

  /// Whether the star that comes next lies between two values. After a number or an arrow, a star
  /// with a count is the nimber in CGSuite's own way of writing a sum. After anything
  /// else, which is a factor, it is not.
  [[nodiscard]] constexpr bool is_product(bool after_factor) const {
    form_reader ahead(table, text_after_next());
    if (ahead.next_is_number()) return after_factor;
    constexpr symbol beginnings[] = {symbol::star,      symbol::up,          symbol::down,
                                     symbol::double_up, symbol::double_down, symbol::tiny,
                                     symbol::miny,      symbol::open,        symbol::open_brace};
    for (const symbol each : beginnings) {
      if (ahead.next_is(each)) return true;
    }
    return false;
  }

  /// `candidate` if none comes next.
  constexpr form_id piece() {
    if (take(symbol::star)) {
      const std::int64_t size = count();
      if (size > INT32_MAX) refuse("a nimber must be below 2^31", error_kind::too_large);
      return table.leaf({}, 0, static_cast<std::uint32_t>(size));
    }
    if (take(symbol::up)) return ups();
    if (take(symbol::down)) return table.negative(ups());
    if (take(symbol::double_up)) return table.leaf({}, 2);
    if (take(symbol::double_down)) return table.leaf({}, -2);
    if (take(symbol::tiny)) return tiny();
    if (take(symbol::miny)) return table.negative(tiny());
    return form_table::candidate;
  }

  constexpr form_id bracketed() {
    const form_id g = sum();
    expect(symbol::close, "expected )");
    return g;
  }

  constexpr form_id pair(form_id left, form_id right) {
    const form_id both[] = {left, right};
    return table.simplified(both, 1, 2);
  }

  /// ^<n> is the nth power of up, and ^[n] the sum of the first n powers.
  constexpr form_id ups() {
    const bool power = take(symbol::open_angle);
    if (!power && !take(symbol::open_square)) return table.leaf({}, count());
    const std::int64_t n = next_is_digit() ? count() : 0;
    if (n < 1 || n > most_powers) refuse("expected a power from 1 to 1000");
    expect(power ? symbol::close_angle : symbol::close_square, power ? "expected >" : "expected ]");
    const form_id star = table.leaf({}, 0, 1);
    form_id total = zero;
    for (std::int64_t i = power ? 1 : 0; i < n && table.ok; ++i) total = pair(total, star);
    return power ? pair(zero, table.sum(table.negative(total), star)) : total;
  }

  constexpr form_id tiny() {
    form_id size = table.leaf({1, 0});
    if (take(symbol::open)) {
      size = bracketed();
    } else if (next_is_number()) {
      size = table.leaf(number());
    }
    return pair(zero, pair(zero, table.negative(size)));
  }

  /// Adds sums that are joined by commas, or none, to `items_`.
  constexpr void options() {
    if (at_end() || next_is(symbol::bar) || next_is(symbol::double_bar) ||
        next_is(symbol::close_brace)) {
      return;
    }
    do table.push(items_, sum());
    while (take(symbol::comma));
  }

  /// After +-, the braces hold one option if they have bars, and otherwise a list of options.
  constexpr form_id braces(bool plus_minus) {
    const std::size_t first = items_.size();
    const std::size_t first_list = lists_.size();
    int run = 0;
    do {
      table.push(lists_, {items_.size(), run});
      options();
      run = bars();
      if (run > most_bars) refuse("more than 32 bars in a row", error_kind::too_large);
    } while (run > 0 && table.ok);
    const bool barred = lists_.size() - first_list > 1;
    if (!next_is(symbol::close_brace) || !(barred || plus_minus)) {
      refuse(barred || plus_minus ? "expected a comma, a bar or }" : "expected a comma or a bar");
    }
    table.push(lists_, {items_.size(), 0});
    form_id g = zero;
    if (barred && table.ok) {
      g = divided(first_list, lists_.size() - 1);
      items_.truncate(first);
      if (plus_minus) table.push(items_, g);
    }
    take(symbol::close_brace);
    lists_.truncate(first_list);
    return plus_minus ? either_way(first) : g;
  }

  /// The game of two or more lists, which the longest run of bars divides.
  constexpr form_id divided(std::size_t from, std::size_t to) {
    std::size_t middle = from + 1;
    bool tied = false;
    for (std::size_t i = from + 2; i < to; ++i) {
      if (lists_[i].bars < lists_[middle].bars) continue;
      tied = lists_[i].bars == lists_[middle].bars;
      middle = i;
    }
    if (tied) refuse("two runs of bars are equally long, in the braces that end");
    const std::size_t first = items_.size();
    add_side(from, middle);
    const std::size_t lefts = items_.size() - first;
    add_side(middle, to);
    const form_id g = table.simplified(items_.data() + first, lefts, items_.size() - first);
    items_.truncate(first);
    return g;
  }

  constexpr void add_side(std::size_t from, std::size_t to) {
    if (!table.ok) return;
    if (to - from > 1) return table.push(items_, divided(from, to));
    for (std::size_t i = lists_[from].first; i < lists_[to].first; ++i)
      table.push(items_, items_[i]);
  }

  buffer<form_id> items_;
  buffer<list> lists_;
};

}  // namespace foregone::detail
