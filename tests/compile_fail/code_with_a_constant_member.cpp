// expect: `unequal_parts\(\)` must be public and const
#include <foregone/core/heap_rules.hpp>
#include <foregone/impartial/grundy.hpp>

using foregone::heap;

/// Grundy's game, with a constant where a function belongs.
struct misdeclared_code {
  static constexpr bool unequal_parts = true;
  static heap most_taken() { return 0; }
  static unsigned digit(heap /*taken*/) { return 4; }
  static void options(heap n, auto&& leave) {
    for (heap part = 1; 2 * part < n; ++part) leave(part, n - part);
  }
};

const auto value = foregone::grundy(misdeclared_code{}, 9);
