// The answers to the exercises of the course in docs/course. If this compiles, they are right.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/partizan.hpp>

#include <boost/hana/contains.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/length.hpp>
#include <boost/hana/range.hpp>
#include <boost/hana/transform.hpp>
#include <boost/hana/tuple.hpp>

#include <algorithm>
#include <array>
#include <iostream>
#include <type_traits>

namespace fg = foregone;
namespace hana = boost::hana;
using fg::outcome;

// 1. Minimax

constexpr outcome last_loses(int left) {
  if (left == 0) return outcome::win;  // the other player took the last counter
  outcome best = outcome::loss;
  for (int taken = 1; taken <= 3 && taken <= left; ++taken) {
    best = std::max(best, -last_loses(left - taken));
  }
  return best;
}

constexpr auto marks_1 = [](int left, outcome value) { return last_loses(left) == value; };
static_assert(fg::verified_everywhere<fg::misere(fg::take_away{3}), 10, marks_1>);

// 2. Stopping early

using board = fg::tic_tac_toe;

constexpr outcome hasty(board::position p) {
  if (fg::is_over(board{}, p)) return board::payoff(p);
  outcome best = outcome::loss;
  for (const int cell : fg::legal_moves(board{}, p)) {
    best = std::max(best, -hasty(board::play(p, cell)));
    if (best == outcome::win) break;
  }
  return best;
}

constexpr auto marks_2 = [](board::position p, outcome value) { return hasty(p) == value; };
static_assert(fg::verified_everywhere<board{}, board::parse("XO./.X./..O"), marks_2>);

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

constexpr bool wins_by_table(int heap) {
  bool wins[101]{};
  for (int left = 1; left <= heap; ++left) {
    for (int taken = 1; taken <= 3 && taken <= left; ++taken) {
      if (!wins[left - taken]) wins[left] = true;
    }
  }
  return wins[heap];
}

constexpr auto marks_4 = [](int left, outcome value) {
  return wins_by_table(left) == (value == outcome::win);
};
static_assert(fg::verified_everywhere<fg::take_away{3}, 100, marks_4>);

// 5. Alpha-beta

constexpr outcome within(board::position p, outcome alpha, outcome beta) {
  if (fg::is_over(board{}, p)) return board::payoff(p);
  for (const int cell : fg::legal_moves(board{}, p)) {
    alpha = std::max(alpha, -within(board::play(p, cell), -beta, -alpha));
    if (alpha >= beta) break;
  }
  return alpha;
}

constexpr auto marks_5 = [](board::position p, outcome value) {
  return within(p, outcome::loss, outcome::win) == value;
};
static_assert(fg::verified_everywhere<board{}, board::parse("XO./.X./..O"), marks_5>);

// 6. Your own game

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

// 7. Nim

struct three_heaps {
  using position = std::array<unsigned, 3>;
  using move = position;  // the heaps that it leaves
  static constexpr void moves(position p, auto&& offer) {
    for (unsigned i = 0; i < 3; ++i) {
      position left = p;
      while (left[i] > 0) {
        --left[i];
        offer(left);
      }
    }
  }
  static constexpr position play(position /*from*/, move to) { return to; }
};

constexpr bool loses_misere(three_heaps::position p) {
  const unsigned sum = p[0] ^ p[1] ^ p[2];
  const bool only_ones = (p[0] | p[1] | p[2]) <= 1;
  return sum == (only_ones ? 1 : 0);
}

constexpr auto marks_7 = [](three_heaps::position p, outcome value) {
  return loses_misere(p) == (value == outcome::loss);
};
static_assert(
    fg::verified_everywhere<fg::misere(three_heaps{}), three_heaps::position{3, 4, 5}, marks_7>);

// 8. Grundy values

constexpr int kayles_value(int pins) {
  int value[30]{};
  for (int row = 1; row <= pins; ++row) {
    bool seen[16]{};
    for (int felled = 1; felled <= 2; ++felled) {
      for (int left = 0; left <= row - felled; ++left) {
        seen[value[left] ^ value[row - felled - left]] = true;
      }
    }
    while (seen[value[row]]) ++value[row];
  }
  return value[pins];
}

constexpr auto marks_8 = [](int pins, int value) { return kayles_value(pins) == value; };
static_assert(fg::verified_everywhere<fg::kayles{}, 30, marks_8>);

// 9. Periods

constexpr int two_four_seven(int heap) {
  constexpr int first[] = {0, 0, 1, 1, 2, 2, 0, 3, 1, 0, 2};
  return first[heap < 8 ? heap : 8 + (heap - 8) % 3];
}

constexpr auto marks_9 = [](int heap, int value) { return two_four_seven(heap) == value; };
static_assert(fg::verified_everywhere<fg::octal{"0.0303003"}, 200, marks_9>);

// 10. Monte Carlo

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

// 11. Tree search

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

// 12. Cycles

struct put_back : fg::take_away {
  constexpr void moves(position left, auto&& offer) const {
    take_away::moves(left, offer);
    if (left > 0 && left < 10) offer(-1);
  }
};

constexpr outcome by_sweeps(int heap) {
  outcome value[11]{};  // all draws, for now
  for (int sweep = 0; sweep < 11; ++sweep) {
    for (int left = 0; left <= 10; ++left) {
      outcome best = outcome::loss;
      put_back{}.moves(left, [&](int taken) { best = std::max(best, -value[left - taken]); });
      value[left] = best;
    }
  }
  return value[heap];
}

constexpr auto marks_12 = [](int left, outcome value) { return by_sweeps(left) == value; };
static_assert(fg::verified_everywhere<put_back{}, 10, marks_12>);

// 13. The compile-time engine

struct paused_search {
  outcome known[601]{};  // a draw stands for "not yet known"
  int goals[601]{600};   // the heaps whose searches have been put off, the latest last
  int goal_count = 1;
  int fuel = 0;

  constexpr outcome search(int heap) {
    if (known[heap] != outcome::draw) return known[heap];
    if (fuel == 0) {
      goals[goal_count++] = heap;
      return outcome::draw;
    }
    --fuel;
    outcome best = outcome::loss;
    for (int taken = 1; taken <= 3 && taken <= heap; ++taken) {
      const outcome reply = search(heap - taken);
      if (reply == outcome::draw) return outcome::draw;  // interrupted, so nothing is proved
      best = std::max(best, -reply);
    }
    return known[heap] = best;
  }

  constexpr paused_search after(int more_fuel) const {
    paused_search next = *this;
    next.fuel = more_fuel;
    while (next.fuel > 0 && next.goal_count > 0) {
      if (next.search(next.goals[next.goal_count - 1]) != outcome::draw) --next.goal_count;
    }
    return next;
  }
};

template <int K>
constexpr paused_search chain = chain<K - 1>.after(100);
template <>
constexpr paused_search chain<0>{};

static_assert(chain<1>.known[600] == outcome::draw);
constexpr auto marks_13 = [](int left, outcome value) { return chain<20>.known[left] == value; };
static_assert(fg::verified_everywhere<fg::take_away{3}, 600, marks_13>);

template <int Fuel>
constexpr int fuel_that_fits() {
  if constexpr (requires { typename std::bool_constant<(chain<0>.after(Fuel), true)>; }) {
    return Fuel;
  } else {
    return fuel_that_fits<Fuel / 2>();
  }
}

static_assert(fuel_that_fits<100>() == 100);
static_assert(fuel_that_fits<1600>() >= 100 && fuel_that_fits<1600>() <= 400);

// 14. Making a search fast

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

// 15. Claims and tables

struct up_to_half {  // Take from one counter to half of the heap.
  using position = int;
  using move = int;
  static constexpr void moves(position left, auto&& offer) {
    for (move taken = 1; 2 * taken <= left; ++taken) offer(taken);
  }
  static constexpr position play(position left, move taken) { return left - taken; }
};

constexpr int strategy(int left) {
  int lost = 1;
  while (2 * lost + 1 < left) lost = 2 * lost + 1;
  return left - lost;
}

constexpr auto marks_15 = [](int left, outcome value) {
  if (value == outcome::loss) return true;
  const int taken = strategy(left);
  return taken >= 1 && 2 * taken <= left &&
         fg::perfect_player<up_to_half{}, 70>.value(left - taken) == outcome::loss;
};
static_assert(fg::verified_everywhere<up_to_half{}, 70, marks_15>);

// 16. Partizan values

constexpr fg::short_game quarter("{0 | {0 | 1}}");

static_assert(quarter + quarter + quarter + quarter == 1);

// 17. Chance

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

// 18. Games in types

template <int Least = 0>
constexpr auto mex_in_types(auto values) {
  if constexpr (decltype(hana::contains(values, hana::int_c<Least>))::value) {
    return mex_in_types<Least + 1>(values);
  } else {
    return hana::int_c<Least>;
  }
}

template <int Heap>
constexpr auto grundy_in_types(hana::int_<Heap> /*heap*/) {
  const auto fits = []<int Taken>(hana::int_<Taken>) { return hana::bool_c<(Taken <= Heap)>; };
  const auto value_after = []<int Taken>(hana::int_<Taken>) {
    return grundy_in_types(hana::int_c<Heap - Taken>);
  };
  const auto takes = hana::filter(hana::tuple_c<int, 1, 3, 4>, fits);
  return mex_in_types(hana::transform(takes, value_after));
}

template <int... Heaps>
using values_of = hana::tuple<decltype(grundy_in_types(hana::int_c<Heaps>))...>;
static_assert(values_of<0, 1, 2, 3, 4, 5, 6, 7>{} == hana::tuple_c<int, 0, 1, 0, 1, 2, 3, 2, 0>);

constexpr auto after_winning_move(const auto& parts, auto p) {
  const auto places = hana::make_range(hana::size_c<0>, hana::length(p));
  fg::heap change = 0;
  hana::for_each(places, [&](auto i) { change ^= fg::grundy(parts[i], p[i]); });
  hana::for_each(places, [&](auto i) {
    const fg::heap wanted = fg::grundy(parts[i], p[i]) ^ change;
    for (const auto& move : fg::legal_moves(parts[i], p[i])) {
      if (change == 0) return;  // the move has been made
      const auto next = parts[i].play(p[i], move);
      if (fg::grundy(parts[i], next) == wanted) {
        p[i] = next;
        change = 0;
      }
    }
  });
  return p;
}

constexpr auto both = fg::sum(fg::take_away{3}, fg::wythoff{});
constexpr auto corner = hana::make_tuple(3, fg::wythoff::position{1, 2});
constexpr auto marks_18 = [](const auto& p, outcome value) {
  if (value == outcome::loss) return true;
  const auto next = after_winning_move(both.parts, p);
  bool is_legal = false;
  both.moves(p, [&](const auto& move) { is_legal = is_legal || both.play(p, move) == next; });
  return is_legal && fg::perfect_player<both, corner>.value(next) == outcome::loss;
};
static_assert(fg::verified_everywhere<both, corner, marks_18>);

int main() { std::cout << "The compiler has checked every answer.\n"; }
