// expect: foregone: `key\(position\)` must .* narrow no argument. A helper needs another name
#include <foregone/search/solve.hpp>

struct pins {
  using position = unsigned long long;
  using move = position;
  static constexpr unsigned key(int cell) { return 1U << cell; }
  constexpr void moves(position p, auto&& offer) const {
    if (p != 0) offer(p & (0 - p));
  }
  constexpr position play(position p, move m) const { return p ^ m; }
};

const auto found = foregone::solve(pins{}, 7);
