// The answers to chapter 6: Your own game.
#pragma once

#include <foregone/foregone.hpp>

namespace chapter_6 {

namespace fg = foregone;

struct coin_row {
  struct position {
    int first;  // the coins from `first` up to `end` are left
    int end;
  };
  using move = int;  // the place of the coin taken
  using score = int;
  int coins[60]{};

  constexpr void moves(position p, auto&& offer) const {
    if (p.first < p.end) offer(p.first);
    if (p.first + 1 < p.end) offer(p.end - 1);
  }
  constexpr position play(position p, move place) const {
    return place == p.first ? position{p.first + 1, p.end} : position{p.first, p.end - 1};
  }
  constexpr score reward(position /*p*/, move place) const { return coins[place]; }
};

constexpr auto coins = fg::solve(coin_row{{8, 15, 3, 7}}, {0, 4});
static_assert(coins.value == 11 && coins.best == 3);

}  // namespace chapter_6
