// A game as a user would write it, with no speed hook: take 1 to 3 stones.
#pragma once

struct stones {
  using position = int;
  using move = int;

  static constexpr void moves(position left, auto&& offer) {
    for (move taken = 1; taken <= 3 && taken <= left; ++taken) offer(taken);
  }
  static constexpr position play(position left, move taken) { return left - taken; }
};
