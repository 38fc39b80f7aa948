// expect: :13:.*outside the range|tripling::play.*\n.*overflow
// within: 9
#include <foregone/foregone.hpp>

struct tripling {
  using position = int;
  using move = int;
  constexpr position start() const { return 1; }
  constexpr void moves(int number, auto&& offer) const {
    if (number > 0) offer(3);
  }
  constexpr int play(int number, int factor) const {
    const int product = number * factor;
    return product;
  }
};

constexpr const auto& player = foregone::perfect_player<tripling{}>;
