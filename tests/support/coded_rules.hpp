// Take-and-break rules from any list of digits, for testing the value tables.
#pragma once

#include <foregone/core/heap_rules.hpp>

#include <vector>

namespace support {

struct coded_rules {
  using heap = foregone::heap;

  std::vector<unsigned> digits;  ///< The first is the one before the point.
  bool unequal = false;

  [[nodiscard]] heap most_taken() const { return digits.size() - 1; }
  [[nodiscard]] unsigned digit(heap taken) const { return digits[taken]; }
  [[nodiscard]] bool unequal_parts() const { return unequal; }

  void options(heap n, auto&& leave) const {
    for (heap taken = 0; taken < digits.size() && taken <= n; ++taken) {
      const heap rest = n - taken;
      if ((digits[taken] & 1U) != 0 && rest == 0) leave();
      if ((digits[taken] & 2U) != 0 && rest != 0) leave(rest);
      for (heap a = 1; (digits[taken] & 4U) != 0 && 2 * a <= rest; ++a) {
        if (!unequal || 2 * a != rest) leave(a, rest - a);
      }
      for (heap a = 1; (digits[taken] & 8U) != 0 && 3 * a <= rest; ++a) {
        for (heap b = a; a + 2 * b <= rest; ++b) leave(a, b, rest - a - b);
      }
    }
  }
};

}  // namespace support
