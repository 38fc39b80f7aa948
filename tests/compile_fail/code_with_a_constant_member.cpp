// expect: `unequal_parts\(\)` must be public and const
#include <foregone/foregone.hpp>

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

const auto values = foregone::grundy_values(misdeclared_code{}, 9);
