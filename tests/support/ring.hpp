// The simplest game with a cycle: one token that goes round for ever.
#pragma once

namespace support {

struct ring {
  using position = int;
  using move = int;
  int length = 2;
  static constexpr void moves(int /*at*/, auto&& offer) { offer(1); }
  [[nodiscard]] constexpr int play(int at, int step) const { return (at + step) % length; }
};

}  // namespace support
