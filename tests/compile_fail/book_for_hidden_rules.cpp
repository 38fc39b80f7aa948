// expect: foregone: a file must know its rules.*rules_key
#include <foregone/core/identity.hpp>

struct pile {
  using position = int;
  using move = int;
  const int* most;
  void moves(int left, auto&& offer) const {
    for (int taken = 1; taken <= *most && taken <= left; ++taken) offer(taken);
  }
  static int play(int left, int taken) { return left - taken; }
};

const auto known = foregone::identify(pile{}, 9);
