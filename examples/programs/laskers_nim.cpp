// Heap rules of your own take one function: for a heap of n, what may be left of it.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>

#include <iostream>

namespace fg = foregone;

/// Lasker's Nim: take any number of counters, or split the heap in two.
struct take_or_split {
  static constexpr void options(fg::heap n, auto&& leave) {
    for (fg::heap left = 0; left < n; ++left) leave(left);
    for (fg::heap part = 1; part <= n / 2; ++part) leave(part, n - part);
  }
};

static_assert(fg::grundy(take_or_split{}, {2, 5, 7}) == 15);

int main() {
  std::cout << "From 2 5 7, the winning moves are:\n";
  for (const fg::heap_move& move : fg::winning_moves(take_or_split{}, {2, 5, 7})) {
    std::cout << "  " << to_string(move) << '\n';
  }
}
