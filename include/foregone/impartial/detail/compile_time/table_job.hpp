// The work behind `grundy_table`, in a form that can stop and go on in another constant evaluation.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/impartial/detail/compile_time/split_bitmaps.hpp>
#include <foregone/impartial/detail/tables/period_proof.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Whether a table of `count` heaps is worth making with `split_bitmaps`, and can be.
template <heap_rules Rules>
[[nodiscard]] constexpr bool suits_bitmaps(const Rules& rules, std::size_t count) {
  if constexpr (take_and_break_rules<Rules> && !subtraction_rules<Rules> && !has_nim_value<Rules>) {
    if (count <= 128 || rules.most_taken() > most_taken_by_split) return false;
    return detail::shape_of(rules).most_parts == 2;
  } else {
    return false;
  }
}

struct no_bitmaps {};

/// The values of heaps 0 to `Count` - 1. A unit of fuel is about one option of one heap.
template <heap_rules Rules, std::size_t Count, class Bitmaps = no_bitmaps>
  requires(Count > 0)
class table_job {
  static constexpr bool has_bitmaps = !std::is_same_v<Bitmaps, no_bitmaps>;

 public:
  constexpr explicit table_job(const Rules& rules) : rules_(rules) {
    if constexpr (has_bitmaps) {
      bitmaps_ = Bitmaps(detail::has_unequal_parts(rules));
      for (heap taken = 0; taken <= rules.most_taken(); ++taken) {
        const unsigned digit = rules.digit(taken);
        if ((digit & 4U) != 0) bitmaps_.allow_split(static_cast<int>(taken));
        if ((digit & 3U) != 0) amounts_[amount_count_++] = {taken, digit};
      }
      bitmaps_.record(0);
    }
  }

  constant_fault fault = constant_fault::none;

  [[nodiscard]] constexpr bool done() const {
    return next_ == Count || fault != constant_fault::none;
  }

  /// Asks the rules about the next heap, so that a mistake shows.
  [[nodiscard]] constexpr bool use_rules() const {
    if constexpr (has_nim_value<Rules>) {
      static_cast<void>(rules_.nim_value(next_));
    } else if constexpr (subtraction_rules<Rules>) {
      static_cast<void>(rules_.takes(next_));
    } else {
      rules_.options(next_, [](auto... /*left*/) {});
    }
    return true;
  }

  [[nodiscard]] constexpr std::array<nimber, Count> values() const {
    return std::bit_cast<std::array<nimber, Count>>(values_);
  }

  constexpr void run(std::int64_t fuel) {
    const std::int64_t given = fuel;
    const heap first = next_;
    while (fuel > 0 && next_ < Count && fault == constant_fault::none) {
      if constexpr (has_nim_value<Rules>) {
        step_by_formula(fuel);
      } else if (period_ != 0) {
        step_by_period(fuel);
      } else if (next_ == next_period_check_) {
        look_for_period(fuel);
      } else if constexpr (subtraction_rules<Rules>) {
        step_by_amounts(fuel);
      } else if constexpr (has_bitmaps) {
        if (span_ <= Bitmaps::value_limit) {
          step_by_bitmaps(fuel);
        } else {
          step_by_options(fuel);
        }
      } else {
        step_by_options(fuel);
      }
    }
    forecast(given - fuel, next_ - first);
  }

 private:
  /// Only the elements that are written take any memory.
  static constexpr std::size_t value_limit = std::size_t{1} << 17U;

  static constexpr heap last_period_check = 20'000;

  /// Two minutes or so of a compiler's time.
  static constexpr heap most_work = 30'000'000;

  /// Refuses a hopeless table early, supposing that later heaps cost no less than these did.
  /// Bitmaps do their work in bursts, so for them only the mean over many heaps says anything.
  constexpr void forecast(std::int64_t spent, heap heaps_done) {
    work_ += static_cast<heap>(spent);
    if (done() || heaps_done < 16 || period_ != 0) return;
    if (take_and_break_rules<Rules> && next_ < 2500) return;  // a period may yet be proved
    const heap rate = has_bitmaps ? work_ / next_ : static_cast<heap>(spent) / heaps_done;
    if (work_ + rate * (Count - next_) > most_work) fault = constant_fault::too_many_heaps;
  }

  constexpr void step_by_formula(std::int64_t& fuel) {
    const heap value = rules_.nim_value(next_);
    if (value > ~nimber{0}) fault = constant_fault::too_many_heaps;
    values_[next_++] = static_cast<nimber>(value);
    fuel -= 3;
  }

  constexpr void look_for_period(std::int64_t& fuel) {
    next_period_check_ = next_ < last_period_check ? next_ + next_ / 2 : 0;
    if constexpr (take_and_break_rules<Rules>) {
      if (next_ > Count / 2) return;  // too late to repay its cost
      period_ = detail::proved_period(values_, next_, detail::shape_of(rules_)).length;
      fuel -= static_cast<std::int64_t>(next_);
    }
  }

  constexpr void step_by_period(std::int64_t& fuel) {
    const heap length = period_;
    const heap end = Count - next_ < 1024 ? Count : next_ + 1024;
    for (heap n = next_; n < end; ++n) values_[n] = values_[n - length];
    fuel -= static_cast<std::int64_t>(end - next_);
    next_ = end;
  }

  constexpr void step_by_amounts(std::int64_t& fuel) {
    const heap n = next_;
    if (rules_.takes(n)) amounts_[amount_count_++].taken = n;
    const std::size_t count = amount_count_;
    for (std::size_t i = 0; i < count; ++i) seen_at_[values_[n - amounts_[i].taken]] = n;
    fuel -= static_cast<std::int64_t>(count / 2) + 4;
    enter_mex(fuel);
  }

  constexpr void step_by_options(std::int64_t& fuel) {
    const heap n = next_;
    std::int64_t options = 0;
    rules_.options(n, [&](auto... left) {
      options += 1;
      seen_at_[(0U ^ ... ^ (heap(left) < n ? values_[heap(left)] : note_growth()))] = n;
    });
    fuel -= options;
    enter_mex(fuel);
  }

  constexpr void step_by_bitmaps(std::int64_t& fuel) {
    const heap n = next_;
    for (std::size_t i = 0; i < amount_count_ && amounts_[i].taken <= n; ++i) {
      const heap left = n - amounts_[i].taken;
      if ((amounts_[i].digit & (left == 0 ? 1U : 2U)) == 0) continue;
      bitmaps_.add_option(static_cast<int>(values_[left]));
    }
    const int value = bitmaps_.least_missing(fuel);
    fuel -= static_cast<std::int64_t>(amount_count_);  // afterwards, so any fuel makes progress
    if (value < 0) return;
    if (value < Bitmaps::value_limit) bitmaps_.record(value);
    enter(static_cast<nimber>(value));
  }

  constexpr nimber note_growth() {
    fault = constant_fault::heap_does_not_shrink;
    return 0;
  }

  constexpr void enter_mex(std::int64_t& fuel) {
    const heap n = next_;
    nimber value = 0;
    while (seen_at_[value] == n) ++value;
    fuel -= value / 2 + 4;
    enter(value);
  }

  constexpr void enter(nimber value) {
    values_[next_++] = value;
    if (value < span_) return;
    span_ *= 2;
    if (span_ == value_limit) fault = constant_fault::too_many_heaps;
  }

  struct amount {
    heap taken;  // no initializers, or Clang would store every element
    unsigned digit;
  };

  Rules rules_;
  heap next_ = 1;
  heap work_ = 0;
  heap period_ = 0;  // once it is proved
  heap next_period_check_ = 64;
  nimber values_[Count]{};
  nimber span_ = 1;              // a power of two above every value
  heap seen_at_[value_limit]{};  // by value: the last heap that had such an option
  amount amounts_[subtraction_rules<Rules> ? Count : 64]{};  // of the moves that break no heap
  std::size_t amount_count_ = 0;
  Bitmaps bitmaps_{};
};

}  // namespace foregone::detail
