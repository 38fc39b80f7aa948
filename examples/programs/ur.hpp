// The Royal Game of Ur, by Irving Finkel's simple rules.
//
// Each player races men along a path of 14 cells. The cells from 5 to 12 are shared, and a man who
// is landed on there goes back to wait. The dice are four coins, which give a roll from 0 to 4.
//
//     4  3  2  1       14 13
//     5  6  7  8  9 10 11 12
//     4  3  2  1       14 13
#pragma once

#include <array>
#include <cstddef>

struct ur {
  static constexpr int waiting = 0;  // The places before and after the path.
  static constexpr int home = 15;

  /// How many of one player's men are in each place.
  struct side {
    std::array<unsigned char, home + 1> men{};

    [[nodiscard]] int at(int place) const { return men[static_cast<std::size_t>(place)]; }
    void shift(int from, int to) {
      --men[static_cast<std::size_t>(from)];
      ++men[static_cast<std::size_t>(to)];
    }
  };

  struct position {
    side mine;
    side theirs;
    int roll = 0;  // What the player to move has thrown.
    int player = 0;
  };

  /// The place that a man leaves, or `pass`.
  using move = int;
  static constexpr move pass = -1;

  int men = 7;

  /// A man on a rosette cannot be taken, and to land on one earns another turn.
  static bool is_rosette(int place) { return place == 4 || place == 8 || place == 14; }
  static bool is_shared(int place) { return place >= 5 && place <= 12; }

  /// Every move ends with a throw, so the game opens with a pass by the second player.
  [[nodiscard]] position start() const {
    side all;
    all.men[waiting] = static_cast<unsigned char>(men);
    return {all, all, 0, 1};
  }

  static int to_move(const position& p) { return p.player; }

  static bool can_move(const position& p, int from) {
    const int to = from + p.roll;
    if (p.roll == 0 || to > home || p.mine.at(from) == 0) return false;
    const bool is_guarded = is_shared(to) && is_rosette(to) && p.theirs.at(to) > 0;
    return to == home || (p.mine.at(to) == 0 && !is_guarded);
  }

  void moves(const position& p, auto&& offer) const {
    if (p.theirs.at(home) == men) return;  // The other player has won.
    bool is_stuck = true;
    for (int from = waiting; from < home; ++from) {
      if (!can_move(p, from)) continue;
      offer(from);
      is_stuck = false;
    }
    if (is_stuck) offer(pass);
  }

  /// The position after a move, before the next throw.
  static position after(position p, move from) {
    if (from != pass) {
      const int to = from + p.roll;
      p.mine.shift(from, to);
      if (is_shared(to) && p.theirs.at(to) > 0) p.theirs.shift(to, waiting);
      if (is_rosette(to)) return p;
    }
    return {p.theirs, p.mine, 0, 1 - p.player};
  }

  static void play(const position& p, move from, auto&& land) {
    position next = after(p, from);
    next.roll = 0;
    for (const int ways : std::array{1, 4, 6, 4, 1}) {
      land(next, ways);
      ++next.roll;
    }
  }
};
