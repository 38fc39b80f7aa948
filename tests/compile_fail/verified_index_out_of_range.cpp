// expect: :20:
// within: 9
#include <foregone/foregone.hpp>

// The first move is off by one, which shows only when the search comes to the last cell.
struct row {
  struct position {
    bool taken[10];
    int moves;
  };
  using move = int;
  constexpr position start() const { return {}; }
  constexpr void moves(const position& p, auto&& offer) const {
    for (int cell = 0; cell < 10; ++cell) {
      if (!p.taken[cell]) offer(cell);
    }
  }
  constexpr position play(position p, int cell) const {
    p.moves += 1;
    p.taken[cell + (p.moves == 1 ? 1 : 0)] = true;
    return p;
  }
};

static_assert(foregone::verified<row{}, foregone::loss_in(10)>);
