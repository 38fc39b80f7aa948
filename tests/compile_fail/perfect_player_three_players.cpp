// expect: the rules break a law
#include <foregone/search/perfect_player.hpp>

struct rules {
  struct position {
    int left, player;
  };
  using move = int;
  static constexpr position start() { return {10, 0}; }
  static constexpr int to_move(position p) { return p.player; }
  static constexpr void moves(position p, auto&& offer) {
    if (p.left > 0) offer(1);
  }
  static constexpr position play(position p, move taken) {
    return {p.left - taken, (p.player + 1) % 3};
  }
};

constexpr auto player = foregone::perfect_player<rules{}>;
