// Four small traditional games, written as a user would, for the tests of retrograde analysis.
#pragma once

#include <bit>
#include <initializer_list>
#include <utility>

namespace support {

/// The pieces of each player, as sets of bits.
struct sides {
  unsigned mover = 0;
  unsigned other = 0;
};

/// A piece slides from a point to the one empty point, and a player who cannot move loses.
struct sliding_game {
  using position = sides;
  using move = unsigned;  ///< The bits of the two points.

  static constexpr position play(position p, move points) { return {p.other, p.mover ^ points}; }
};

struct pong_hau_ki : sliding_game {
  static constexpr position start() { return {0b00011, 0b11000}; }

  static constexpr void moves(position p, auto&& offer) {
    for (const move edge : {0b00011U, 0b00101U, 0b00110U, 0b01001U, 0b10010U, 0b01100U, 0b10100U}) {
      if (std::popcount(edge & p.mover) == 1 && (edge & p.other) == 0) offer(edge);
    }
  }
};

/// Bits 0 to 7 are the ring, and bit 8 the centre. Only a piece beside an enemy may enter it.
struct mu_torere : sliding_game {
  static constexpr unsigned centre = 256;

  static constexpr position start() { return {0x0f, 0xf0}; }

  static constexpr void moves(position p, auto&& offer) {
    const unsigned empty = 511 & ~(p.mover | p.other);
    for (unsigned point = 1; point < centre; point *= 2) {
      const unsigned beside = turned(point, 1) | turned(point, 7);
      const bool open = (beside & (empty == centre ? p.other : empty)) != 0;
      if ((p.mover & point) != 0 && open) offer(point | empty);
    }
    if ((p.mover & centre) != 0) offer(centre | empty);
  }

  /// Turns the ring by `steps` % 8, after a reflection if `steps` is 8 or more.
  static constexpr unsigned turned(unsigned points, unsigned steps) {
    unsigned image = points & centre;
    for (unsigned i = 0; i < 8; ++i) {
      image |= (points >> i & 1U) << ((steps < 8 ? i : 8 - i) + steps) % 8;
    }
    return image;
  }
};

/// The least image of `p` under the symmetries 0 to `count` - 1.
constexpr sides least_image(sides p, unsigned count, auto turned) {
  sides least = p;
  for (unsigned i = 0; i < count; ++i) {
    const sides image{turned(p.mover, i), turned(p.other, i)};
    if (std::pair(image.mover, image.other) < std::pair(least.mover, least.other)) least = image;
  }
  return least;
}

struct symmetric_mu_torere : mu_torere {
  static constexpr position representative(position p) { return least_image(p, 16, turned); }
};

/// Each player sees the board from their own side: their pawns start on bits 0 to 2 and go up.
struct hexapawn {
  using position = sides;
  using move = std::pair<unsigned, unsigned>;

  static constexpr position start() { return {0007, 0700}; }

  static constexpr void moves(position p, auto&& offer) {
    if ((p.other & 0007U) != 0) return;
    for (unsigned from = 1; from < 0100; from *= 2) {
      if ((p.mover & from) == 0) continue;
      if (((p.mover | p.other) & from << 3U) == 0) offer(move{from, from << 3U});
      if ((p.other & (from & 0066U) << 2U) != 0) offer(move{from, from << 2U});
      if ((p.other & (from & 0033U) << 4U) != 0) offer(move{from, from << 4U});
    }
  }

  static constexpr position play(position p, move m) {
    const auto flipped = [](unsigned set) { return set >> 6U | (set & 0070U) | (set & 7U) << 6U; };
    return {flipped(p.other & ~m.second), flipped(p.mover ^ m.first ^ m.second)};
  }
};

/// De Bono's L game on 4 by 4: move your L, and then one of the two neutral pieces if you wish.
/// The low half of `mover` is the mover's L, and the high half the neutral pieces. The start is an
/// empty board that leads to every arrangement, since play does not reach them all.
struct l_game {
  using position = sides;
  using move = sides;

  static constexpr position start() { return {}; }
  static constexpr position play(position /*from*/, move to) { return to; }
  static constexpr position representative(position p) { return least_image(p, 8, turned); }

  static constexpr void moves(position p, auto&& offer) {
    const unsigned neutral = p.mover >> 16U;
    each_l(p.other | neutral, [&](unsigned placed) {
      if (p.other == 0) {
        each_l(placed, [&](unsigned second) {
          each_pair(placed | second,
                    [&](unsigned pair) { offer(move{placed | pair << 16U, second}); });
        });
      } else if (placed != (p.mover & 0xffffU)) {
        each_pair(placed | p.other, [&](unsigned pair) {
          if ((pair & neutral) != 0) offer(move{p.other | pair << 16U, placed});
        });
      }
    });
  }

 private:
  static constexpr void each_l(unsigned taken, auto&& visit) {
    for (unsigned turn = 0; turn < 8; ++turn) {
      for (const unsigned shift : {0U, 1U, 4U, 5U, 8U, 9U}) {
        const unsigned shape = turned(0x17U << shift, turn);
        if ((shape & taken) == 0) visit(shape);
      }
    }
  }

  static constexpr void each_pair(unsigned taken, auto&& visit) {
    for (unsigned a = 1; a < 0x10000; a *= 2) {
      for (unsigned b = 1; b < a; b *= 2) {
        if (((a | b) & taken) == 0) visit(a | b);
      }
    }
  }

  /// Both halves of `cells` under one of the square's eight symmetries.
  static constexpr unsigned turned(unsigned cells, unsigned turn) {
    unsigned image = 0;
    for (; cells != 0; cells &= cells - 1) {
      const auto bit = static_cast<unsigned>(std::countr_zero(cells));
      const unsigned row = (bit / 4 % 4) ^ (turn % 2 * 3);
      const unsigned column = (bit % 4) ^ (turn / 2 % 2 * 3);
      image |= 1U << ((bit & 16U) + (turn < 4 ? 4 * row + column : 4 * column + row));
    }
    return image;
  }
};

}  // namespace support
