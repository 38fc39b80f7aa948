// expect: lack the member type `move`
// The message names the member that is missing.
#include <foregone/foregone.hpp>

struct rules {
  using position = int;
  void moves(int left, auto&& offer) const {
    if (left > 0) offer(1);
  }
  int play(int left, int taken) const { return left - taken; }
};

int main() { foregone::minimax_early_stop(rules{}, 3); }
