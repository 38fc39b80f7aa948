// expect: lack the member `moves\(position, offer\) const`
// A `moves` that is not const counts as missing.
#include <foregone/foregone.hpp>

struct rules {
  using position = int;
  using move = int;
  void moves(int left, auto&& offer) {
    if (left > 0) offer(1);
  }
  int play(int left, int taken) const { return left - taken; }
};

int main() { foregone::check_rules(rules{}, 3, {.seed = 1}); }
