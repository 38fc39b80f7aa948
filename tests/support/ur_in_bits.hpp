// The Royal Game of Ur by Finkel's rules, with no hook. The throw is a move of its own, which makes
// for more positions than examples/programs/ur.hpp has, but far fewer landings.
#pragma once

#include <array>
#include <cstdint>

namespace support {

struct ur_in_bits {
  struct side {
    std::uint16_t path = 0;  ///< Bit c is for a man on cell c, from 1 to 14.
    std::uint16_t waiting = 0;

    [[nodiscard]] constexpr bool has(int cell) const { return (path >> cell & 1) != 0; }
    constexpr void flip(int cell) { path = static_cast<std::uint16_t>(path ^ 1 << cell); }
  };

  struct position {
    side mine;
    side theirs;
    std::uint8_t roll = unthrown;
    bool is_second = false;
  };

  /// The cell that a man leaves, with 0 for a new man.
  using move = int;
  static constexpr move throw_dice = -1;
  static constexpr move pass = -2;
  static constexpr std::uint8_t unthrown = 5;

  std::uint16_t men = 7;

  [[nodiscard]] constexpr position start() const { return {{0, men}, {0, men}, unthrown, false}; }
  static constexpr bool to_move(position p) { return p.is_second; }

  static constexpr void moves(position p, auto&& offer) {
    if (p.theirs.path == 0 && p.theirs.waiting == 0) return;
    if (p.roll == unthrown) return offer(throw_dice);
    bool is_stuck = true;
    for (int from = 0, to = p.roll; p.roll > 0 && to <= 15; ++from, ++to) {
      const bool has_man = from == 0 ? p.mine.waiting > 0 : p.mine.has(from);
      if (!has_man || p.mine.has(to) || (to == 8 && p.theirs.has(to))) continue;
      offer(from);
      is_stuck = false;
    }
    if (is_stuck) offer(pass);
  }

  static constexpr void play(position p, move from, auto&& land) {
    if (from == throw_dice) {
      constexpr std::array ways{1, 4, 6, 4, 1};
      for (p.roll = 0; p.roll <= 4; ++p.roll) land(p, ways[p.roll]);
      return;
    }
    const int to = from == pass ? 0 : from + p.roll;
    if (from == 0) --p.mine.waiting;
    if (from > 0) p.mine.flip(from);
    if (to > 0 && to < 15) p.mine.flip(to);
    if (to >= 5 && to <= 12 && p.theirs.has(to)) {
      p.theirs.flip(to);
      ++p.theirs.waiting;
    }
    const bool is_rosette = to == 4 || to == 8 || to == 14;
    if (is_rosette) return land(position{p.mine, p.theirs, unthrown, p.is_second}, 1);
    land(position{p.theirs, p.mine, unthrown, !p.is_second}, 1);
  }
};

}  // namespace support
