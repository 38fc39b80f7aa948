// Games with dice, as a user first writes them, and seeded random ones.
#pragma once

#include <foregone/core/outcome.hpp>
#include <foregone/core/random.hpp>

#include <cstdint>
#include <type_traits>

namespace support {

/// Roll to add to the turn's total, or hold to bank it. A 1 loses the total and the turn. With two
/// faces, of which the second adds 1, this is Piglet.
struct pig {
  struct position {
    int mine = 0;
    int theirs = 0;
    int total = 0;
    int player = 0;
  };
  enum class move : unsigned char { roll, hold };

  int goal = 100;
  int faces = 6;

  static constexpr position start() { return {}; }
  static constexpr int to_move(position p) { return p.player; }

  constexpr void moves(position p, auto&& offer) const {
    if (p.theirs >= goal) return;
    offer(move::roll);
    if (p.total > 0) offer(move::hold);
  }

  constexpr void play(position p, move m, auto&& land) const {
    if (m == move::hold) return land(banked(p, p.total), 1);
    land(banked(p, 0), 1);
    for (int face = 2; face <= faces; ++face) {
      const int total = p.total + (faces == 2 ? 1 : face);
      land(p.mine + total >= goal ? banked(p, total) : position{p.mine, p.theirs, total, p.player},
           1);
    }
  }

  [[nodiscard]] constexpr position banked(position p, int points) const {
    return {p.theirs, p.mine + points < goal ? p.mine + points : goal, 0, 1 - p.player};
  }
};

/// A token moves on a graph that follows from the seed. Many moves have one landing, so that the
/// players can often stall. `Payoff` is an outcome, or a score; then moves have rewards too.
template <class Payoff>
struct random_dice {
  using position = int;
  using move = int;
  using score = int;
  static constexpr bool has_scores = !std::is_same_v<Payoff, foregone::outcome>;

  std::uint64_t seed = 0;
  int size = 7;
  int unit = 1;  ///< Each weight is 1, 2 or 3 times this.
  bool has_cycles = !has_scores;

  static constexpr position start() { return 0; }
  [[nodiscard]] constexpr int to_move(position p) const { return roll(p, 0, 2); }

  constexpr void moves(position p, auto&& offer) const {
    for (move m = 0; p < size - 2 && m <= roll(p, 1, 3); ++m) offer(m);
  }

  constexpr void play(position p, move m, auto&& land) const {
    const int count = roll(p, 10 + m, 2) == 0 ? 1 : 2 + roll(p, 20 + m, 2);
    for (int i = 0; i < count; ++i) {
      const int purpose = 100 + 10 * m + i;
      const int next = has_cycles ? roll(p, purpose, size) : p + 1 + roll(p, purpose, size - 1 - p);
      land(next, unit * (1 + roll(p, 100 + purpose, 3)));
    }
  }

  [[nodiscard]] constexpr Payoff payoff(position p) const {
    return static_cast<Payoff>(has_scores ? roll(p, 2, 2001) - 1000 : roll(p, 2, 3) - 1);
  }

  [[nodiscard]] constexpr score reward(position p, move m) const
    requires has_scores
  {
    return roll(p, 30 + m, 19) - 9;
  }

 private:
  [[nodiscard]] constexpr int roll(position p, int purpose, int count) const {
    foregone::random_source random(foregone::random_source(seed)() ^
                                   static_cast<std::uint64_t>(p * 1000 + purpose));
    return static_cast<int>(random.below(static_cast<std::uint32_t>(count)));
  }
};

/// The same game, with four positions for each. In two of them the players have changed places, and
/// in two the moves are offered in reverse.
struct mirrored_dice {
  struct position {
    int node = 0;
    bool is_swapped = true;
    bool is_reversed = true;
  };
  using move = int;

  random_dice<foregone::outcome> plain;

  static constexpr position start() { return {}; }
  static constexpr position representative(position p) { return {p.node, false, false}; }
  static constexpr int key(position p) {
    return 4 * p.node + (p.is_swapped ? 2 : 0) + (p.is_reversed ? 1 : 0);
  }

  [[nodiscard]] constexpr int to_move(position p) const {
    return p.is_swapped ? 1 - plain.to_move(p.node) : plain.to_move(p.node);
  }
  [[nodiscard]] constexpr foregone::outcome payoff(position p) const {
    return plain.payoff(p.node);
  }

  constexpr void moves(position p, auto&& offer) const {
    int count = 0;
    plain.moves(p.node, [&count](move /*m*/) { ++count; });
    for (move m = 0; m < count; ++m) offer(p.is_reversed ? count - 1 - m : m);
  }

  constexpr void play(position p, move m, auto&& land) const {
    plain.play(p.node, m, [&, &land = land](int next, int weight) {
      land(position{next, p.is_swapped, (weight + m) % 2 == 0}, weight);
    });
  }
};

/// One move, whose landings have these weights. The first wins, and the second loses.
struct one_throw {
  using position = int;
  using move = int;
  long long first = 1;
  long long second = 1;

  static constexpr position start() { return 0; }
  static constexpr int to_move(position /*p*/) { return 0; }
  static constexpr void moves(position p, auto&& offer) {
    if (p == 0) offer(0);
  }
  constexpr void play(position /*p*/, move /*m*/, auto&& land) const {
    land(1, first);
    land(2, second);
  }
  static constexpr foregone::outcome payoff(position p) {
    return p == 1 ? foregone::outcome::win : foregone::outcome::loss;
  }
};

}  // namespace support
