// The answers to chapter 11: Tree search.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_11 {

namespace fg = foregone;
using fg::outcome;

struct bait {
  using position = int;  // 0 is the start, 1 a quiet draw, and 2 the opponent's choice of 10 to 19
  using move = int;
  constexpr void moves(position p, auto&& offer) const {
    for (move to = 1; p == 0 && to <= 2; ++to) offer(to);
    for (move to = 10; p == 2 && to <= 19; ++to) offer(to);
  }
  constexpr position play(position /*from*/, move to) const { return to; }
  constexpr outcome payoff(position p) const {
    if (p == 1) return outcome::draw;
    return p == 19 ? outcome::loss : outcome::win;
  }
};

static_assert(fg::monte_carlo(bait{}, 0, {.playouts = 100}).best == 2);
static_assert(fg::mcts(bait{}, 0, {.simulations = 100}).best == 1);
static_assert(fg::minimax(bait{}, 0).value == outcome::draw);

}  // namespace chapter_11
