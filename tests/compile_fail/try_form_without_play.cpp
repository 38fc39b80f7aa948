// expect: lack the member `play\(position, move\) const`
// A `try_` form gives the same message as the plain one.
#include <foregone/foregone.hpp>

struct rules {
  using position = int;
  using move = int;
  void moves(int left, auto&& offer) const {
    if (left > 0) offer(1);
  }
};

int main() { foregone::try_solve(rules{}, 3, {.nodes = 100}); }
