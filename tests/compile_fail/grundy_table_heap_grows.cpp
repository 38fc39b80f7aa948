// expect: a move must leave smaller heaps
#include <foregone/foregone.hpp>

struct pass {
  static constexpr void options(foregone::heap n, auto&& leave) { leave(n); }
};

constexpr auto last = foregone::grundy_table<pass{}, 10>[9];
