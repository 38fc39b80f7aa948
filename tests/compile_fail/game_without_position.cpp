// expect: lack the member type `position`
// The message names the member that is missing.
#include <foregone/foregone.hpp>

struct rules {
  using move = int;
  void moves(int left, auto&& offer) const {
    if (left > 0) offer(1);
  }
  int play(int left, int taken) const { return left - taken; }
};

int main() { foregone::minimax(rules{}, 3); }
