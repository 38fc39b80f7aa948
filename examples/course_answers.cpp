// The answers to the exercises of the course in docs/course. If this compiles, they are right.
#include <foregone/foregone.hpp>

#include <array>
#include <iostream>

namespace fg = foregone;
using fg::outcome;

// 1. Minimax

struct one_three_four {
  using position = int;
  using move = int;
  constexpr void moves(position left, auto&& offer) const {
    for (const move taken : {1, 3, 4}) {
      if (taken <= left) offer(taken);
    }
  }
  constexpr position play(position left, move taken) const { return left - taken; }
};

static_assert(fg::minimax(one_three_four{}, 7).value == outcome::loss);
static_assert(fg::minimax(one_three_four{}, 9).value == outcome::loss);
static_assert(fg::minimax(one_three_four{}, 6).best == 4);

// 2. Stopping early

struct winner_first : fg::take_away {
  constexpr void moves(position left, auto&& offer) const {
    const move winner = left % 4;
    if (winner != 0) offer(winner);
    take_away::moves(left, [&](move taken) {
      if (taken != winner) offer(taken);
    });
  }
};

static_assert(fg::minimax(winner_first{}, 8).nodes == 177);  // every move is still offered
static_assert(fg::minimax_early_stop(winner_first{}, 8).nodes == 25);

// 3. Depth limits

constexpr int open_lines(fg::tic_tac_toe::position p) {
  int balance = 0;
  for (const int line : {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124}) {  // a row to a digit
    if ((line & p.other) == 0) ++balance;
    if ((line & p.mover) == 0) --balance;
  }
  return balance;
}

constexpr auto opening = fg::minimax_depth_limited(fg::tic_tac_toe{}, {}, 2, open_lines);
static_assert(opening.best == 4 && opening.value == 1 && !opening.exact);

// 4. Memoization

struct two_heaps {
  using position = std::array<int, 2>;
  using move = position;  // the heaps that it leaves
  constexpr void moves(position p, auto&& offer) const {
    for (int left = 0; left < p[0]; ++left) offer(move{left, p[1]});
    for (int left = 0; left < p[1]; ++left) offer(move{p[0], left});
  }
  constexpr position play(position /*from*/, move to) const { return to; }
  constexpr position representative(position p) const {
    return p[0] <= p[1] ? p : position{p[1], p[0]};
  }
};

static_assert(fg::minimax_memoized(two_heaps{}, {4, 4}).value == outcome::loss);
static_assert(fg::minimax_memoized(two_heaps{}, {4, 4}).nodes == 61);

// 5. Alpha-beta

struct all_square {
  using position = int;  // the plies left
  using move = int;
  constexpr void moves(position left, auto&& offer) const {
    for (move way = 0; left > 0 && way < 3; ++way) offer(way);
  }
  constexpr position play(position left, move /*way*/) const { return left - 1; }
  constexpr outcome payoff(position /*left*/) const { return outcome::draw; }
};

static_assert(fg::minimax(all_square{}, 4).nodes == 1 + 3 + 9 + 27 + 81);
static_assert(fg::alpha_beta(all_square{}, 4).nodes == 1 + 3 + 5 + 11 + 17);

// 6. Your own game

struct coin_row {
  struct position {
    unsigned first = 0;  // the coins from `first` up to `end` are left
    unsigned end = 4;
    int lead = 0;
  };
  using move = unsigned;  // the place of the coin taken
  std::array<int, 4> coins{};

  constexpr void moves(position p, auto&& offer) const {
    if (p.first < p.end) offer(p.first);
    if (p.first + 1 < p.end) offer(p.end - 1);
  }
  constexpr position play(position p, move place) const {
    const int lead = -(p.lead + coins[place]);
    return place == p.first ? position{p.first + 1, p.end, lead}
                            : position{p.first, p.end - 1, lead};
  }
  constexpr int payoff(position p) const { return p.lead; }
};

constexpr auto coins = fg::solve(coin_row{{8, 15, 3, 7}}, {});
static_assert(coins.value == 11 && coins.best == 3U);

// 7. Grundy values

struct skittles {
  constexpr void options(fg::heap row, auto&& leave) const {
    for (fg::heap felled = 1; felled <= 2 && felled <= row; ++felled) {
      for (fg::heap left = 0; 2 * left <= row - felled; ++left) leave(left, row - felled - left);
    }
  }
};

static_assert(fg::grundy(skittles{}, 11) == 6);
static_assert(fg::winning_move(skittles{}, {1, 11}) == fg::heap_move{11, {3, 7}});

// 8. Periods

constexpr fg::subtraction two_four_seven{2, 4, 7};

constexpr auto repeat = fg::find_period(two_four_seven, 100).value();
static_assert(repeat.start == 8 && repeat.length == 3);
static_assert(fg::grundy(two_four_seven, 999'999'999'999) == 0);

// 9. Monte Carlo

// The mean points of random games from `p`, for the player to move: 1 for a win, 1/2 for a draw.
constexpr double random_play(fg::tic_tac_toe::position p) {
  using game = fg::tic_tac_toe;
  double total = 0;
  int count = 0;
  game::moves(p, [&](int cell) {
    total += 1 - random_play(game::play(p, cell));
    ++count;
  });
  if (count > 0) return total / count;
  return game::payoff(p) == outcome::draw ? 0.5 : 0;
}

constexpr auto threat = fg::tic_tac_toe::parse(".../.X./.XO");
constexpr double blocking = 1 - random_play(fg::tic_tac_toe::play(threat, 1));
constexpr double ignoring = 1 - random_play(fg::tic_tac_toe::play(threat, 2));
static_assert(blocking > 0.316 && blocking < 0.317);
static_assert(ignoring > 0.366 && ignoring < 0.367);

// 10. Tree search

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

// 11. Cycles

struct put_back : fg::take_away {
  constexpr void moves(position left, auto&& offer) const {
    take_away::moves(left, offer);
    if (left > 0 && left < 10) offer(-1);
  }
};

static_assert(fg::retrograde(put_back{}, 10).plies(3) == 1);
static_assert(fg::retrograde(put_back{}, 10).value(4) == outcome::draw);
static_assert(fg::retrograde(put_back{}, 10).value(5) == outcome::draw);

// 12. The compile-time engine

template <int Heap>
constexpr int to_take = fg::solved<fg::take_away{5}, Heap>.value == outcome::win
                            ? fg::solved<fg::take_away{5}, Heap>.best.value_or(0)
                            : 0;

static_assert(to_take<604> == 4);
static_assert(to_take<6> == 0);

int main() { std::cout << "The compiler has checked every answer.\n"; }
