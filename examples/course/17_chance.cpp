// Games with dice: expectimax, value iteration, why that needs two bounds, and why those can stall.
#include <foregone/foregone.hpp>

#include "textbook/iteration.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>

namespace fg = foregone;
using fg::outcome;

// Take one counter, or roll a die and take that many. Whoever takes the last one wins.
struct dice_nim {
  using position = int;  // the counters left
  enum class move { take_one, roll };

  static constexpr void moves(position left, auto&& offer) {
    if (left == 0) return;
    offer(move::take_one);
    offer(move::roll);
  }
  static constexpr void play(position left, move m, auto&& land) {
    if (m == move::take_one) return land(left - 1, 1);
    for (int face = 1; face <= 6; ++face) land(std::max(left - face, 0), 1);
  }
};

// A token leaves 0 to the right 7 times in 10, and otherwise to the left. Then each toss of a coin
// takes it a step further out, or back to 0. Player 0 wins at 12, and loses at -12.
struct slow_walk {
  using position = int;
  using move = int;

  static constexpr int to_move(position /*at*/) { return 0; }
  static constexpr void moves(position at, auto&& offer) {
    if (at != 12 && at != -12) offer(0);
  }
  static constexpr void play(position at, move /*m*/, auto&& land) {
    if (at == 0) {
      land(1, 7);
      land(-1, 3);
    } else {
      land(at > 0 ? at + 1 : at - 1, 1);
      land(0, 1);
    }
  }
  static constexpr outcome payoff(position at) { return at > 0 ? outcome::win : outcome::loss; }
};

// Wait, or take your only shot. It wins 2 times in 5, and if it misses you lose.
struct standoff {
  using position = int;  // the player to move, plus 2 if that player has lost
  enum class move { wait, shoot };

  static constexpr int to_move(position p) { return p % 2; }
  static constexpr void moves(position p, auto&& offer) {
    if (p >= 2) return;
    offer(move::wait);
    offer(move::shoot);
  }
  static constexpr void play(position player, move m, auto&& land) {
    const int other = 1 - player;
    if (m == move::wait) return land(other, 1);
    land(2 + other, 2);
    land(2 + player, 3);
  }
};

namespace {

using textbook::graph;
using textbook::values;

constexpr double tolerance = 0.001;

// What an iteration has to say of the start, for player 0.
struct result {
  int sweeps = 0;
  double at_least = 0;
  double at_most = 1;
};

// The usual method, which proves nothing.
result until_quiet(const graph& game) {
  values value(game.size(), 0);
  int sweeps = 1;
  while (textbook::sweep(game, 0, value) > tolerance) ++sweeps;
  return {sweeps, value[0], value[0]};
}

// Each player has ceilings, which start at 1. The other player's ceiling is my floor.
result until_bounds_meet(const graph& game, bool seek_traps) {
  values ceilings[2] = {values(game.size(), 1), values(game.size(), 1)};
  result found;
  while (found.at_most - found.at_least > tolerance && found.sweeps < 100'000) {
    for (int player = 0; player < 2; ++player) {
      textbook::sweep(game, player, ceilings[player]);
      if (seek_traps) textbook::lower_in_traps(game, player, ceilings[player]);
    }
    found = {found.sweeps + 1, 1 - ceilings[1][0], ceilings[0][0]};
  }
  return found;
}

void show(const char* method, const result& found) {
  std::cout << "  " << std::left << std::setw(12) << method << std::right << std::setw(7)
            << found.sweeps << " sweeps   " << found.at_least;
  if (found.at_most != found.at_least) std::cout << " to " << found.at_most;
  std::cout << '\n';
}

// Prints what each method makes of a game. It is false unless the bounds agree with the library's.
template <fg::chance_game Game>
bool compare(const char* name, const Game& rules, bool can_stall) {
  const auto [at_least, at_most] = fg::solve(rules, fg::position_of<Game>{}).value;
  std::cout << '\n' << name << " is worth " << (at_least + at_most) / 2 << '\n';

  const graph game = textbook::list_positions(rules, {});
  show("until quiet", until_quiet(game));
  result found = until_bounds_meet(game, false);
  show("two bounds", found);
  if (can_stall) {
    found = until_bounds_meet(game, true);
    show("with traps", found);
  }
  return found.at_least <= at_most && at_least <= found.at_most;
}

}  // namespace

int main() {
  bool agree = true;
  std::cout << std::fixed << std::setprecision(4) << "heap   value  nodes\n";
  for (int heap = 1; heap <= 8; ++heap) {
    const auto found = fg::expectimax(dice_nim{}, heap);
    std::cout << std::setw(4) << heap << std::setw(8) << found.value << std::setw(7) << found.nodes
              << (found.best == dice_nim::move::roll ? "  roll\n" : "  take one\n");
    agree &= std::abs(textbook::expectimax(dice_nim{}, heap) - found.value) < 1e-12;
  }

  agree &= compare("Pig to 10", fg::pig{.goal = 10}, false);
  agree &= compare("The slow walk", slow_walk{}, false);
  agree &= compare("The standoff", standoff{}, true);
  return agree ? 0 : 1;
}
