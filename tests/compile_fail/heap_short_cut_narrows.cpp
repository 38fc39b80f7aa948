// expect: `nim_value\(heap\)` must be public and const
#include <foregone/core/heap_rules.hpp>
#include <foregone/impartial/grundy.hpp>

struct take_one {
  static constexpr void options(foregone::heap n, auto&& leave) { leave(n - 1); }
  static constexpr int nim_value(int n) { return n % 2; }
};

const auto value = foregone::grundy(take_one{}, 10);
