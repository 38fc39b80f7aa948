// Reading a code as CGSuite writes it.
//
//   code    [digit] point digit... ["[" digit... "]"]
//   digit   (0 to F | "{" count [mark] "," ... "}") [mark]
//   mark    "!" | "?" | "="
#pragma once

#include <foregone/games/detail/marked_code.hpp>
#include <foregone/games/octal.hpp>

#include <cstddef>
#include <string_view>

namespace foregone::detail {

/// `Code` derives from `marked_code`. The first fault sticks, and what is read after it means
/// nothing.
template <class Code>
class code_reader {
  using text_view = deferred<std::string_view, Code>;

 public:
  constexpr explicit code_reader(text_view text) : text_(detail::trimmed(text)), rest_(text_) {}

  constexpr expected<Code> read() {
    read_up_to_point();
    std::size_t place = 0;
    std::size_t tail = 0;  // The place of the first digit in brackets.
    while (!fault_ && !rest_.empty() && (tail == 0 || rest_ != "]")) {
      place += 1;
      if (tail == 0 && skip('[')) tail = place;
      keep(next_digit(place), place, tail != 0);
    }
    if (tail != 0 && !skip(']')) refuse_brackets();
    if (fault_) return *fault_;
    if (tail != 0 && tail <= code_.last) {
      code_.first = static_cast<unsigned char>(tail);
      code_.repeats = static_cast<unsigned char>(place + 1 - tail);
    }
    return code_;
  }

 private:
  constexpr void read_up_to_point() {
    const bool has_lead = detail::point_length(rest_) == 0;
    if (has_lead) code_.digits[0] = next_digit(0);
    if (rest_.starts_with('[')) refuse_brackets();
    const std::size_t point = detail::point_length(rest_);
    if (rest_.empty() || (!has_lead && rest_.size() == point)) {
      refuse(because<struct a_code_needs_a_point_and_a_digit>,
             "needs a point and digits, as in 0.77 or 4.3");
    }
    if (point == 0 || code_.digits[0].counts() % 4 != 0) refuse_lead();
    rest_.remove_prefix(point);
  }

  constexpr void keep(const marked_digit& digit, std::size_t place, bool repeats) {
    if (digit.counts() == 0 && !repeats) return;
    if (place > Code::most_digits) {
      return refuse(because<struct a_code_has_at_most_63_digits_after_its_point>, "has more than ",
                    Code::most_digits, " digits after its point");
    }
    code_.digits[place] = digit;
    if (digit.counts() != 0) code_.last = static_cast<unsigned char>(place);
  }

  constexpr marked_digit next_digit(std::size_t place) {
    if (skip('{')) return next_list();
    if (const unsigned value = next_below(16); value < 16)
      return marked_digit::of(value, next_mark());
    if (rest_.starts_with('*')) refuse_parts();
    if (rest_.starts_with('[') || rest_.starts_with(']')) refuse_brackets();
    if (place == 0 && !rest_.empty()) refuse_lead();
    if (place > 0 && rest_.empty()) refuse_brackets();
    if (place > 0) {
      refuse(because<struct a_code_has_a_digit_that_is_not_in_its_base>,
             "has no octal or hexadecimal digit in place ", place, " after its point");
    }
    return {};
  }

  /// What follows an opening brace.
  constexpr marked_digit next_list() {
    marked_digit digit;
    bool has_marks = false;
    for (bool more = true; more && !fault_; more = skip(',')) {
      rest_ = detail::trimmed(rest_);
      const unsigned count = next_below(10);
      if (count == 10) return refuse_braces();
      if (count > marked_digit::most_parts || next_below(10) < 10) return refuse_parts();
      if ((digit.counts() >> count & 1U) != 0) return refuse_braces();
      const part_sizes sizes = next_mark();
      has_marks = has_marks || sizes != part_sizes::any;
      digit.allow(count, sizes);
      rest_ = detail::trimmed(rest_);
    }
    if (skip('+')) return refuse_parts();
    if (!skip('}')) return refuse_braces();
    const part_sizes of_all = next_mark();
    if (of_all == part_sizes::any) return digit;
    return has_marks ? refuse_braces() : marked_digit::of(digit.counts(), of_all);
  }

  constexpr part_sizes next_mark() {
    if (skip('!')) return part_sizes::all_differ;
    if (skip('?')) return part_sizes::some_differ;
    return skip('=') ? part_sizes::all_equal : part_sizes::any;
  }

  /// The value of the next character if it is a digit in this base, and otherwise `base`.
  constexpr unsigned next_below(unsigned base) {
    const unsigned value = rest_.empty() ? base : detail::digit_value(rest_.front());
    if (value >= base) return base;
    rest_.remove_prefix(1);
    return value;
  }

  constexpr bool skip(char letter) {
    if (!rest_.starts_with(letter)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  constexpr void refuse(reason why, const auto&... cause) {
    if (fault_) return;
    fault_ =
        failure(error_kind::bad_input, why, "the code \"", text_.substr(0, 80), "\" ", cause...);
  }

  constexpr void refuse_lead() {
    refuse(because<struct the_digit_before_the_point_may_only_split_a_heap>,
           "must have 0, 4, 8, C or a list such as {2,4} before its point, since a move that takes "
           "nothing has to split the heap");
  }

  constexpr void refuse_brackets() {
    refuse(because<struct a_code_has_a_mark_that_cannot_be_read>,
           "may have one pair of brackets, around its last digits, as in 0.0[7]");
  }

  constexpr marked_digit refuse_braces() {
    refuse(
        because<struct a_code_has_a_mark_that_cannot_be_read>,
        "must list different numbers of heaps in its braces, with marks inside or after them but "
        "not both, as in {1,3}! or {2=,3}");
    return {};
  }

  constexpr marked_digit refuse_parts() {
    refuse(because<struct a_move_may_leave_at_most_four_heaps>,
           "lets a move leave more than four heaps, which is past the limit");
    return {};
  }

  text_view text_;
  text_view rest_;
  Code code_;
  maybe_failure fault_;
};

}  // namespace foregone::detail
