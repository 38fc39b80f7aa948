// Stopping at the first winning move, and how much the order of the moves then matters.
#include <foregone/foregone.hpp>

#include <iomanip>
#include <iostream>

namespace fg = foregone;

// The same game as `fg::take_away{3}`, but it offers the largest move first.
struct largest_first : fg::take_away {
  constexpr void moves(position left, auto&& offer) const {
    for (move taken = left < most ? left : most; taken >= 1; --taken) offer(taken);
  }
};

static_assert(fg::minimax(fg::take_away{3}, 8).nodes == 177);
static_assert(fg::minimax_early_stop(fg::take_away{3}, 8).nodes == 113);

int main() {
  std::cout << "heap  minimax  smallest first  largest first\n";
  for (const int heap : {4, 5, 8, 12, 16, 20}) {
    const auto all = fg::minimax(fg::take_away{3}, heap);
    const auto small = fg::minimax_early_stop(fg::take_away{3}, heap);
    const auto large = fg::minimax_early_stop(largest_first{}, heap);
    if (small.value != all.value || large.value != all.value) return 1;
    std::cout << std::setw(4) << heap << std::setw(9) << all.nodes << std::setw(16) << small.nodes
              << std::setw(15) << large.nodes << '\n';
  }
}
