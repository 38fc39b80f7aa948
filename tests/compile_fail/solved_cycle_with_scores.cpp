// expect: endless play has no score
#include <foregone/foregone.hpp>

struct see_saw {
  using position = bool;
  using move = bool;
  static constexpr void moves(bool up, auto&& offer) { offer(!up); }
  static constexpr bool play(bool /*up*/, bool next) { return next; }
  static constexpr int payoff(bool /*up*/) { return 3; }
};

static_assert(foregone::solved<see_saw{}, true>.value == 0);
