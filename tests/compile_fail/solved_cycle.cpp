// expect: has a cycle. Use retrograde
#include <foregone/foregone.hpp>

struct see_saw {
  using position = bool;
  using move = bool;
  static constexpr void moves(bool up, auto&& offer) { offer(!up); }
  static constexpr bool play(bool /*up*/, bool next) { return next; }
};

static_assert(foregone::solved<see_saw{}, true>.value == foregone::outcome::draw);
