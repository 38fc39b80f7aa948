// expect: lack the member `play\(position, move\) const`
// The message names the member that is missing.
#include <foregone/foregone.hpp>

struct rules {
  using position = int;
  using move = int;
  void moves(int left, auto&& offer) const {
    if (left > 0) offer(1);
  }
};

int main() {
  foregone::minimax_depth_limited(rules{}, 3, 1, [](int) { return 0; });
}
