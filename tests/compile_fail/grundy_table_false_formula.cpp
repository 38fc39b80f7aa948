// expect: does not agree with .options.
#include <foregone/foregone.hpp>

struct take_one {
  static constexpr void options(foregone::heap n, auto&& leave) { leave(n - 1); }
  static constexpr foregone::heap nim_value(foregone::heap n) { return n; }
};

constexpr auto last = foregone::grundy_table<take_one{}, 10>[9];
