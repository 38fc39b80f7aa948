// A contest entry with rules of its own, which tests/single_header/submission.sh pastes and runs.
#include <foregone/impartial/find_period.hpp>
#include <foregone/impartial/grundy.hpp>
#include <foregone/impartial/grundy_values.hpp>
#include <foregone/impartial/winning_moves.hpp>

#include <iostream>

using foregone::heap;

/// Knock down one pin, or two that are side by side.
struct pins {
  static void options(heap n, auto&& leave) {
    for (heap taken = 1; taken <= 2 && taken <= n; ++taken) {
      for (heap a = 0; 2 * a <= n - taken; ++a) leave(a, n - taken - a);
    }
  }
  static heap most_taken() { return 2; }
  static unsigned digit(heap taken) { return taken == 0 ? 0 : 7; }
};

/// Take from 1 to 3 stones.
struct stones {
  using position = int;
  using move = int;
  static constexpr bool impartial = true;

  static void moves(int left, auto&& offer) {
    for (int taken = 1; taken <= 3 && taken <= left; ++taken) offer(taken);
  }
  static int play(int left, int taken) { return left - taken; }
};

int main() {
  heap row = 0;
  std::cin >> row;
  const foregone::heap_move first = foregone::winning_moves(pins{}, {1, 11}).at(0);
  std::cout << foregone::grundy(pins{}, row) << ' ' << foregone::grundy_values(pins{}, 28).at(27)
            << ' ' << foregone::find_period(pins{}, 1000).value().length << ' ' << first.into[0]
            << '+' << first.into[1] << ' ' << foregone::grundy(stones{}, 102) << '\n';
}
