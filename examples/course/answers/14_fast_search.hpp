// The answers to chapter 14: Making a search fast.
#pragma once

#include <foregone/foregone.hpp>

#include "06_your_own_game.hpp"

namespace chapter_14 {

namespace fg = foregone;
using chapter_6::coin_row;
using board = fg::tic_tac_toe;

struct centre_first : fg::tic_tac_toe {
  static constexpr void moves(position p, auto&& offer) {
    if (fg::is_over(fg::tic_tac_toe{}, p)) return;
    for (const int cell : {4, 0, 2, 6, 8, 1, 3, 5, 7}) {
      if (mark_at(p, cell) == '.') offer(cell);
    }
  }
};

constexpr auto early = board::parse(".X./O../.X.");
static_assert(fg::minimax(centre_first{}, early).nodes == fg::minimax(board{}, early).nodes);
static_assert(fg::alpha_beta(centre_first{}, early).nodes < fg::alpha_beta(board{}, early).nodes);

struct coin_search {
  coin_row rules;
  int low[41][41]{};  // the margin of the range from `first` to `end` lies from here to `high`
  int high[41][41]{};

  constexpr explicit coin_search(const coin_row& row) : rules(row) {
    for (int first = 0; first <= 40; ++first) {
      for (int end = first + 1; end <= 40; ++end) {
        low[first][end] = -100;
        high[first][end] = 100;
      }
    }
  }

  // Whether the player to move can get a margin of `goal` or more.
  constexpr bool reaches(coin_row::position p, int goal) {
    if (low[p.first][p.end] >= goal) return true;
    if (high[p.first][p.end] < goal) return false;
    for (const int place : {p.first, p.end - 1}) {
      if (!reaches(rules.play(p, place), rules.reward(p, place) - goal + 1)) {
        low[p.first][p.end] = goal;
        return true;
      }
    }
    high[p.first][p.end] = goal - 1;
    return false;
  }
};

constexpr int margin(const coin_row& rules, coin_row::position p) {
  coin_search search(rules);
  int low = -100;
  int high = 100;
  while (low < high) {
    const int goal = low + (high - low + 1) / 2;
    if (search.reaches(p, goal)) {
      low = goal;
    } else {
      high = goal - 1;
    }
  }
  return low;
}

constexpr coin_row few{{8, 15, 3, 7, 1, 9}};
constexpr auto marks_14 = [](coin_row::position p, int value) { return margin(few, p) == value; };
static_assert(fg::verified_everywhere<few, coin_row::position{0, 6}, marks_14>);

constexpr coin_row twos_and_ones = [] {
  coin_row row;
  for (int place = 0; place < 40; ++place) row.coins[place] = 2 - place % 2;
  return row;
}();
static_assert(margin(twos_and_ones, {0, 40}) == 20);

}  // namespace chapter_14
