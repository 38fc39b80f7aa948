// The moves of a code whose digits say how many heaps are left, and how their sizes must compare.
#pragma once

#include <foregone/core/heap_rules.hpp>

#include <cstddef>

namespace foregone::detail {

/// Those that have a mark in a code have it as their value.
enum class part_sizes : unsigned char {
  forbidden = 0,
  any = 1,
  all_differ = '!',
  some_differ = '?',
  all_equal = '='
};

/// What a move may leave, once it has taken some number of counters.
struct marked_digit {
  static constexpr unsigned most_parts = 4;

  part_sizes by_count[most_parts + 1]{};

  /// Bit j of `counts` allows j heaps.
  [[nodiscard]] static constexpr marked_digit of(unsigned counts, part_sizes sizes) {
    marked_digit made;
    for (unsigned count = 0; count <= most_parts; ++count) {
      if ((counts >> count & 1U) != 0) made.allow(count, sizes);
    }
    return made;
  }

  /// Marks that mean the same are kept alike, so that equal digits compare equal.
  constexpr void allow(unsigned count, part_sizes sizes) {
    if (count == 2 && sizes == part_sizes::some_differ) sizes = part_sizes::all_differ;
    by_count[count] = count < 2 ? part_sizes::any : sizes;
  }

  [[nodiscard]] constexpr unsigned counts() const {
    unsigned bits = 0;
    for (unsigned count = 0; count <= most_parts; ++count) {
      if (by_count[count] != part_sizes::forbidden) bits |= 1U << count;
    }
    return bits;
  }

  friend constexpr bool operator==(const marked_digit& a, const marked_digit& b) {
    for (unsigned count = 0; count <= most_parts; ++count) {
      if (a.by_count[count] != b.by_count[count]) return false;
    }
    return true;
  }
};

/// Offers `chosen` and then each way to make `Count` more heaps of `rest` counters. The first is
/// from `least` to `most`, and each is larger than the one before by at least `gap`.
template <unsigned Count>
constexpr void leave_ascending(heap rest, heap least, heap most, heap gap, auto& leave,
                               auto... chosen) {
  if constexpr (Count == 1) {
    if (rest >= least) leave(chosen..., rest);
  } else {
    for (heap part = least; part <= most; ++part) {
      const heap others = rest - part;
      detail::leave_ascending<Count - 1>(others, part + gap, others / (Count - 1), gap, leave,
                                         chosen..., part);
    }
  }
}

/// Offers each way to make `Count` heaps of `rest` counters, which are more than none.
template <unsigned Count>
constexpr void leave_parts(const marked_digit& digit, heap rest, auto& leave) {
  const part_sizes sizes = digit.by_count[Count];
  if (sizes == part_sizes::forbidden) return;
  // The parts are all equal exactly if the smallest is their mean.
  const heap below_mean = (rest - 1) / Count;
  const heap least = sizes == part_sizes::all_equal ? below_mean + 1 : 1;
  const heap most = sizes == part_sizes::some_differ ? below_mean : rest / Count;
  detail::leave_ascending<Count>(rest, least, most, sizes == part_sizes::all_differ ? 1 : 0, leave);
}

struct marked_code {
  static constexpr std::size_t most_digits = 63;

  marked_digit digits[most_digits + 1]{};  ///< Those that repeat are here once.
  unsigned char last = 0;                  ///< The place of the last digit that is not 0.
  unsigned char first = 0;                 ///< The place of the first digit that repeats.
  unsigned char repeats = 0;  ///< How many digits repeat, of which one at least is not 0.

  constexpr void options(heap n, auto&& leave) const {
    const heap most = repeats != 0 || n < last ? n : last;
    for (heap taken = 0; taken <= most; ++taken) {
      const marked_digit& digit = digits[taken <= last ? taken : first + (taken - first) % repeats];
      if (taken == n) {
        if (digit.by_count[0] != part_sizes::forbidden) leave();
        return;
      }
      detail::leave_parts<1>(digit, n - taken, leave);
      detail::leave_parts<2>(digit, n - taken, leave);
      detail::leave_parts<3>(digit, n - taken, leave);
      detail::leave_parts<4>(digit, n - taken, leave);
    }
  }

  friend constexpr bool operator==(const marked_code& a, const marked_code& b) {
    for (std::size_t place = 0; place <= most_digits; ++place) {
      if (a.digits[place] != b.digits[place]) return false;
    }
    return a.first == b.first && a.repeats == b.repeats;
  }
};

}  // namespace foregone::detail
