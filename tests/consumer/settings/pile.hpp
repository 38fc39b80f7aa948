// Rules in which each setting of the target adds to the most that a move may take.
#pragma once

#include <by_folder.hpp>

#if defined(ONLY_FOR_LATER_TARGETS)
#error "The target does not have this option."
#endif

struct pile {
  using position = int;
  using move = int;

  static constexpr int most =
      BY_CONFIGURATION + BY_FLAGS + BY_PRECOMPILING + BY_FOLDER + (__cplusplus > 202002L ? 32 : 0);

  static constexpr int start() { return 70; }
  static constexpr void moves(int left, auto&& offer) {
    for (int taken = 1; taken <= most && taken <= left; ++taken) offer(taken);
  }
  static constexpr int play(int left, int taken) { return left - taken; }
};
