// expect: `to_move` names a third player
#include <foregone/foregone.hpp>

struct three_players {
  using position = int;
  using move = int;
  constexpr int to_move(int left) const { return left % 3; }
  constexpr void moves(int left, auto&& offer) const {
    if (left > 0) offer(1);
  }
  constexpr int play(int left, int taken) const { return left - taken; }
};

constexpr auto found = foregone::solved<three_players{}, 10>;
