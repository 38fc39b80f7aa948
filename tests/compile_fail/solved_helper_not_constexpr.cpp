// expect: is_allowed
// expect: :13:
// within: 9
#include <foregone/foregone.hpp>

inline bool is_allowed(int taken) { return taken != 2; }

struct stones {
  using position = int;
  using move = int;
  constexpr void moves(int left, auto&& offer) const {
    for (int taken = 1; taken <= 3 && taken <= left; ++taken) {
      if (is_allowed(taken)) offer(taken);
    }
  }
  constexpr int play(int left, int taken) const { return left - taken; }
};

static_assert(foregone::solved<stones{}, 10>.value == foregone::outcome::loss);
