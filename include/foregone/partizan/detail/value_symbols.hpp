// The symbols and numbers in the text of a value, in ASCII or as typeset in UTF-8.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/text.hpp>
#include <foregone/partizan/detail/form_algebra.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace foregone::detail {

/// The most brackets that may be open at once, in a text that is read or written.
inline constexpr int most_nesting = 200;

/// The greatest n in ^<n> and ^[n].
inline constexpr std::uint32_t most_powers = 1000;

// clang-format off
enum class symbol : unsigned char {
  other, blank, plus, minus, plus_minus, star, up, down, double_up, double_down, tiny, miny,
  comma, bar, double_bar, slash, eighths,
  open, close, open_brace, close_brace, open_angle, close_angle, open_square, close_square,
};

struct spelling {
  const char* text;  ///< In lower case.
  symbol means;
  unsigned char eighths = 0;
};

/// Of two that begin alike, the longer comes first.
inline constexpr spelling spellings[] = {
    {"|", symbol::bar}, {"{", symbol::open_brace}, {"}", symbol::close_brace}, {",", symbol::comma},
    {"*", symbol::star}, {"^", symbol::up}, {"v", symbol::down}, {"/", symbol::slash},
    {"+-", symbol::plus_minus}, {"+/-", symbol::plus_minus}, {"+\xE2\x88\x92", symbol::plus_minus},
    {"+", symbol::plus}, {"-", symbol::minus}, {"(", symbol::open}, {")", symbol::close},
    {"<", symbol::open_angle}, {">", symbol::close_angle},
    {"[", symbol::open_square}, {"]", symbol::close_square},
    {"tiny", symbol::tiny}, {"miny", symbol::miny},
    {"\xC2\xB1", symbol::plus_minus},                                            // ±
    {"\xE2\x88\x92", symbol::minus}, {"\xE2\x80\x93", symbol::minus},            // − –
    {"\xE2\x88\x97", symbol::star}, {"\xE2\x8B\x86", symbol::star},              // ∗ ⋆
    {"\xE2\x86\x91", symbol::up}, {"\xE2\x86\x93", symbol::down},                // ↑ ↓
    {"\xE2\x87\x91", symbol::double_up}, {"\xE2\x87\x93", symbol::double_down},  // ⇑ ⇓
    {"\xE2\xA7\xBE", symbol::tiny}, {"\xE2\xA7\xBF", symbol::miny},              // ⧾ ⧿
    {"\xE2\x88\xA3", symbol::bar}, {"\xE2\x81\x84", symbol::slash},              // ∣ ⁄
    {"\xE2\x80\x96", symbol::double_bar}, {"\xE2\x88\xA5", symbol::double_bar},  // ‖ ∥
    {"\xC2\xBC", symbol::eighths, 2}, {"\xC2\xBD", symbol::eighths, 4},          // ¼ ½
    {"\xC2\xBE", symbol::eighths, 6}, {"\xE2\x85\x9B", symbol::eighths, 1},      // ¾ ⅛
    {"\xE2\x85\x9C", symbol::eighths, 3}, {"\xE2\x85\x9D", symbol::eighths, 5},  // ⅜ ⅝
    {"\xE2\x85\x9E", symbol::eighths, 7},                                        // ⅞
    {"\xC2\xA0", symbol::blank}, {"\xE2\x80\x89", symbol::blank},      // no-break and thin spaces
    {"\xE2\x80\xAF", symbol::blank}, {"\xEF\xBB\xBF", symbol::blank},  // and a byte order mark
};
// clang-format on

/// It looks one symbol ahead, past any blanks. Once the table has failed, no symbol comes.
class value_scanner {
 protected:
  form_algebra& table;

  constexpr value_scanner(form_algebra& forms, std::string_view text)
      : table(forms), text_(text.data()), size_(text.size()) {
    move_to(0);
  }

  [[nodiscard]] constexpr bool at_end() const { return at_ == size_; }
  [[nodiscard]] constexpr bool next_is(symbol wanted) const { return table.ok && next_ == wanted; }
  [[nodiscard]] constexpr bool next_is_digit() const { return table.ok && is_digit(at_); }
  [[nodiscard]] constexpr bool next_is_number() const {
    return next_is_digit() || next_is(symbol::eighths) || (table.ok && is_point(at_));
  }

  [[nodiscard]] constexpr std::string_view text_after_next() const {
    return {text_ + end_, size_ - end_};
  }

  constexpr bool take(symbol wanted) {
    if (!next_is(wanted) || !table.step()) return false;
    move_to(end_);
    return true;
  }

  constexpr void expect(symbol wanted, const char* complaint) {
    if (!take(wanted)) refuse(complaint);
  }

  /// Fails, with the place of the next symbol and what follows it.
  FOREGONE_NOINLINE constexpr void refuse(std::string_view complaint,
                                          error_kind kind = error_kind::bad_input) {
    if (!table.ok) return;
    constexpr reason why = because<struct the_text_is_not_a_value>;
    if (at_end()) return table.fail({kind, why, complaint, " at the end of the text"});
    std::size_t characters = 1;
    for (std::size_t i = 0; i < at_; ++i) characters += continues(i) ? 0U : 1U;
    std::size_t last = at_;
    while (last < size_ && static_cast<unsigned char>(text_[last]) >= ' ' &&
           (last < at_ + 20 || (last < at_ + 24 && continues(last)))) {
      ++last;
    }
    table.fail({kind, why, complaint, " at character ", characters, ": \"",
                std::string_view(text_ + at_, last - at_), last < size_ ? "...\"" : "\""});
  }

  /// Refuses deep nesting before any work is done.
  constexpr void check_nesting() {
    int depth = 0;
    for (std::size_t i = 0; i < size_ && depth >= 0; ++i) {
      if (text_[i] == '}' || text_[i] == ')') --depth;
      if ((text_[i] != '{' && text_[i] != '(') || ++depth <= most_nesting) continue;
      move_to(i);
      return refuse("more than 200 brackets are open", error_kind::too_large);
    }
  }

  /// The length of the run of bars that comes next.
  constexpr int bars() {
    int run = 0;
    while (run < 1000 && (run == 0 || adjoins()) &&
           (next_is(symbol::bar) || next_is(symbol::double_bar))) {
      run += next_is(symbol::bar) ? 1 : 2;
      move_to(end_);
    }
    return run;
  }

  /// The number that adjoins a star or an arrow, or else 1.
  constexpr std::int64_t count() { return adjoins() && next_is_digit() ? digits() : 1; }

  /// 3, 3/4, 0.75 or a typeset fraction, which may follow a whole number.
  constexpr fixed_point number() {
    const std::size_t start = at_;
    const bool has_digits = next_is_digit();
    fixed_point value{has_digits ? digits() : 0, 0};
    bool exact = true;
    if (next_is(symbol::eighths)) {
      value.fraction = std::uint64_t{eighths_} << 61U;
      move_to(end_);
    } else if (is_point(at_) && (!has_digits || adjoins())) {
      exact = decimals(value.fraction);
    } else if (take(symbol::slash)) {
      if (!next_is_digit()) refuse("expected a denominator");
      const auto bottom = static_cast<std::uint64_t>(digits());
      const int zeros = bottom == 0 ? 0 : std::countr_zero(bottom);
      const auto odd = static_cast<std::int64_t>(bottom >> zeros);
      exact = odd != 0 && value.whole % odd == 0;
      if (exact) value.whole /= odd;
      for (int i = 0; i < zeros; ++i) value = value.half();
    }
    if (exact && value.fits()) return value;
    move_to(start);
    if (!exact) refuse("expected a number whose denominator is a power of two");
    refuse(too_long, error_kind::too_large);
    return {};
  }

 private:
  static constexpr const char* too_long = "overflow: a number has more than 62 bits";

  [[nodiscard]] constexpr bool is_digit(std::size_t i) const {
    return i < size_ && text_[i] >= '0' && text_[i] <= '9';
  }
  [[nodiscard]] constexpr bool is_point(std::size_t i) const {
    return is_digit(i + 1) && text_[i] == '.';
  }
  [[nodiscard]] constexpr bool continues(std::size_t i) const {
    return (static_cast<unsigned char>(text_[i]) & 0xC0U) == 0x80U;
  }
  [[nodiscard]] constexpr bool adjoins() const { return at_ == last_end_; }

  constexpr std::int64_t digits() {
    std::int64_t value = 0;
    std::size_t i = at_;
    for (; is_digit(i); ++i) {
      if (value > (fixed_point::bound - (text_[i] - '0')) / 10) {
        refuse(too_long, error_kind::too_large);
        return 0;
      }
      value = 10 * value + (text_[i] - '0');
    }
    move_to(i);
    return value;
  }

  /// From the last digit to the first, each is put before the point and all is divided by ten. In
  /// an exact binary fraction that leaves no remainder.
  constexpr bool decimals(std::uint64_t& fraction) {
    std::size_t last = at_ + 1;
    while (is_digit(last)) ++last;
    bool exact = true;
    for (std::size_t i = last - 1; i > at_; --i) {
      const std::uint64_t high =
          static_cast<std::uint64_t>(text_[i] - '0') << 32U | fraction >> 32U;
      const std::uint64_t low = high % 10 << 32U | (fraction & UINT32_MAX);
      fraction = high / 10 << 32U | low / 10;
      exact = exact && low % 10 == 0;
    }
    move_to(last);
    return exact;
  }

  constexpr void move_to(std::size_t place) {
    last_end_ = end_ = place;
    do {
      at_ = end_;
      next_ = symbol::other;
      while (at_ < size_ && is_blank(text_[at_])) ++at_;
      if (at_ == size_ || is_digit(at_)) return;
      for (const spelling& each : spellings) {
        const char* rest = each.text;
        for (end_ = at_; *rest != 0 && end_ < size_ && lower_case(text_[end_]) == *rest; ++end_)
          ++rest;
        if (*rest != 0) continue;
        next_ = each.means;
        eighths_ = each.eighths;
        break;
      }
    } while (next_ == symbol::blank);
  }

  const char* text_;
  std::size_t size_;
  std::size_t last_end_ = 0;  ///< Of the symbol before.
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  symbol next_ = symbol::other;
  unsigned char eighths_ = 0;
};

}  // namespace foregone::detail
