// Minimax on Nim: write the rules, and let the compiler say who wins.
#include <foregone/foregone.hpp>

#include "textbook/minimax.hpp"

#include <iomanip>
#include <iostream>

namespace fg = foregone;
using fg::outcome;

// Take 1, 2 or 3 counters from a heap. Whoever cannot move has lost.
struct nim {
  using position = int;  // the counters left
  using move = int;      // the counters taken

  constexpr void moves(position left, auto&& offer) const {
    for (move taken = 1; taken <= 3 && taken <= left; ++taken) offer(taken);
  }
  constexpr position play(position left, move taken) const { return left - taken; }
};

static_assert(textbook::max_min(nim{}, 8, true) == -1 && textbook::max_min(nim{}, 8, false) == 1);
static_assert(textbook::negamax(nim{}, 8) == -1);
static_assert(fg::minimax(nim{}, 8).value == outcome::loss);
static_assert(fg::minimax(nim{}, 7).best == 3);

int main() {
  std::cout << "heap  value  nodes\n";
  for (const int heap : {0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 16, 20}) {
    const auto found = fg::minimax(nim{}, heap);
    std::cout << std::setw(4) << heap << std::setw(7) << to_string(found.value) << std::setw(7)
              << found.nodes;
    if (found.value == outcome::win && found.best) std::cout << "  take " << *found.best;
    std::cout << '\n';
  }
}
