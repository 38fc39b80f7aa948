// Nim, and Lasker's Nim: the heap games whose values have a formula.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/heap_rules.hpp>

namespace foregone {

/// Take any number of counters from one heap.
struct nim {
  static constexpr void options(heap n, auto&& leave) {
    while (n > 0) leave(--n);
  }

  [[nodiscard]] static constexpr heap nim_value(heap n) { return n; }
};

/// Take any number of counters from one heap, or split a heap in two and take none.
struct laskers_nim {
  static constexpr void options(heap n, auto&& leave) {
    for (heap part = 1; part <= n / 2; ++part) leave(part, n - part);
    nim::options(n, leave);
  }

  /// Sprague's solution: the values are Nim's, but heaps 4k + 3 and 4k + 4 change places.
  /// Errors: `too_large` for a heap of 2^64 - 1, whose value does not fit.
  [[nodiscard]] static constexpr heap nim_value(heap n) {
    if (n == ~heap{0}) {
      detail::raise({error_kind::too_large,
                     detail::because<struct the_value_does_not_fit_in_64_bits>, "a heap of ", n,
                     " has the value 2^64, which does not fit in 64 bits"});
    }
    if (n % 4 == 3) return n + 1;
    return n % 4 == 0 && n > 0 ? n - 1 : n;
  }

  /// How the values grow, from which the winning moves of any heap follow.
  [[nodiscard]] static constexpr arithmetic_period nim_period() {
    return {.start = 1, .length = 4, .saltus = 4};
  }

  // The same moves as a code: 4.333...
  [[nodiscard]] static constexpr unsigned digit(heap taken) { return taken == 0 ? 4 : 3; }
  [[nodiscard]] static constexpr heap takes_all_above() { return 0; }
};

template <>
inline constexpr bool plays_like_nim<nim> = true;

namespace detail {
template <one_of<nim, laskers_nim> Rules>
inline constexpr bool is_tested<Rules> = true;
}  // namespace detail

}  // namespace foregone
