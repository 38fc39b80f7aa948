// expect: cannot be a template argument.*private.*std::optional.*start
#include <foregone/foregone.hpp>

#include <optional>

struct stones {
  struct position {
    int left = 0;
    std::optional<int> last;
  };
  using move = int;
  constexpr void moves(const position& p, auto&& offer) const {
    if (p.left > 0) offer(1);
  }
  constexpr position play(const position& p, int taken) const { return {p.left - taken, taken}; }
};

constexpr auto found = foregone::solved<stones{}, stones::position{4, {}}>;
