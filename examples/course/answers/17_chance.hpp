// The answers to chapter 17: Chance.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>

namespace chapter_17 {

namespace fg = foregone;

constexpr double mean_prize(int throws) {
  if (throws == 0) return 0;
  const double throwing_again = mean_prize(throws - 1);
  double sum = 0;
  for (int face = 1; face <= 6; ++face) sum += std::max<double>(face, throwing_again);
  return sum / 6;
}

static_assert(mean_prize(1) > 3.499 && mean_prize(1) < 3.501);
static_assert(mean_prize(2) > 4.249 && mean_prize(2) < 4.251);
static_assert(mean_prize(3) > 4.666 && mean_prize(3) < 4.667);

// By the mover's points, the other player's, and the total of the turn.
using piglet_table = double[3][3][3];

// Brings up to date one kind of bound, which needs the `opposite` kind wherever the turn passes.
constexpr void sweep(piglet_table& bound, const piglet_table& opposite) {
  for (int mine = 2; mine >= 0; --mine) {
    for (int theirs = 2; theirs >= 0; --theirs) {
      for (int total = 2 - mine; total >= 0; --total) {
        const double tails = 1 - opposite[theirs][mine][0];
        const double heads = mine + total == 2 ? 1 : bound[mine][theirs][total + 1];
        const double hold = total == 0 ? 0 : 1 - opposite[theirs][mine + total][0];
        bound[mine][theirs][total] = std::max((tails + heads) / 2, hold);
      }
    }
  }
}

constexpr fg::value_bounds<double> piglet_bounds(int mine, int theirs, int total) {
  piglet_table low{};
  piglet_table high{};
  for (int i = 0; i < 27; ++i) high[i / 9][i / 3 % 3][i % 3] = 1;
  while (high[mine][theirs][total] - low[mine][theirs][total] > 0.001) {
    sweep(low, high);
    sweep(high, low);
  }
  return {low[mine][theirs][total], high[mine][theirs][total]};
}

constexpr auto marks_17 = [](fg::pig::position p, fg::value_bounds<double> value) {
  if (p.theirs == 3) return true;  // the game is over
  const auto [at_least, at_most] = piglet_bounds(p.mine, p.theirs, p.total);
  return at_least <= value.at_most && value.at_least <= at_most && at_most - at_least <= 0.001;
};
static_assert(fg::verified_everywhere<fg::pig{.goal = 3, .faces = 2}, marks_17>);

}  // namespace chapter_17
