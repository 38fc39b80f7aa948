// expect: does not agree with .options.
#include <foregone/foregone.hpp>

struct take_one : foregone::nim {
  static constexpr void options(foregone::heap n, auto&& leave) { leave(n - 1); }
};

constexpr auto last = foregone::grundy_table<take_one{}, 10>[9];
