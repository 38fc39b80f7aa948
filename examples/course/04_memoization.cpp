// Memoization: search each position once, however many lines of play lead to it.
#include <foregone/foregone.hpp>

#include <iomanip>
#include <iostream>

namespace fg = foregone;

constexpr fg::take_away nim{3};

// Plain minimax would need more than 10^26 nodes for this.
static_assert(fg::minimax_memoized(nim, 100).value == fg::outcome::loss);

// Tic-tac-toe, where every board stands only for itself and not for its rotations and reflections.
struct no_symmetry : fg::tic_tac_toe {
  static constexpr position representative(position p) { return p; }
};

int main() {
  std::cout << "heap  minimax  memoized\n";
  for (const int heap : {4, 5, 8, 12, 16, 20}) {
    std::cout << std::setw(4) << heap << std::setw(9) << fg::minimax(nim, heap).nodes
              << std::setw(10) << fg::minimax_memoized(nim, heap).nodes << '\n';
  }

  const auto empty = fg::tic_tac_toe::start();
  std::cout << "\nTic-tac-toe\n";
  std::cout << "minimax        " << fg::minimax(fg::tic_tac_toe{}, empty).nodes << '\n';
  std::cout << "memoized        " << fg::minimax_memoized(no_symmetry{}, empty).nodes << '\n';
  std::cout << "with symmetry    " << fg::minimax_memoized(fg::tic_tac_toe{}, empty).nodes << '\n';
}
