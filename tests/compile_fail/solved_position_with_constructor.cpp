// expect: must be default-constructible
#include <foregone/foregone.hpp>

struct stones {
  struct position {
    int left;
    constexpr explicit position(int count) : left(count) {}
  };
  using move = int;
  constexpr void moves(const position& p, auto&& offer) const {
    if (p.left > 0) offer(1);
  }
  constexpr position play(const position& p, int taken) const { return position(p.left - taken); }
};

constexpr auto found = foregone::solved<stones{}, stones::position(4)>;
