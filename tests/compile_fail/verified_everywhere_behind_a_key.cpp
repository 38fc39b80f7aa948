// expect: at_position<.*\{0, 1\}>
// The position with no stones is first reached by taking 3, and the key merges the others with it.
#include <foregone/search/verified.hpp>

struct stones {
  struct position {
    int left, last;
  };
  using move = int;
  static constexpr void moves(position p, auto&& offer) {
    for (int taken = 1; taken <= 3 && taken <= p.left; ++taken) offer(taken);
  }
  static constexpr position play(position p, move taken) { return {p.left - taken, taken}; }
  static constexpr int key(position p) { return p.left; }
};

constexpr auto never_ends_with_one = [](stones::position p, foregone::outcome /*value*/) {
  return p.left != 0 || p.last != 1;
};
static_assert(foregone::verified_everywhere<stones{}, stones::position{9, 0}, never_ends_with_one>);
