// Coin-turning games. A move turns some coins over, and the last of them from heads to tails. So
// each head is a game of its own, and in two dimensions its value is a nim product.
#include <foregone/foregone.hpp>

#include <iostream>
#include <vector>

namespace fg = foregone;

/// Mock Turtles: turn up to three coins. A "heap" of n is a head at place n. A second head on one
/// place plays like a tail there, since equal games cancel.
struct mock_turtles {
  static constexpr void options(fg::heap n, auto&& leave) {
    leave();
    for (fg::heap a = 1; a < n; ++a) {
      leave(a);
      for (fg::heap b = a + 1; b < n; ++b) leave(a, b);
    }
  }
};

/// Turning Corners: turn the four corners of a rectangle. Rows and columns count from 0.
struct coin {
  fg::heap row;
  fg::heap column;
};

static_assert(fg::nim_product(2, 2) == 3);

/// With a head at (a, b), the rectangle that reaches back to (x, y) changes the value by the nim
/// product of a XOR x and b XOR y. So each x leaves one y to try, which a division finds.
void play_corners(const std::vector<coin>& heads) {
  fg::heap value = 0;
  for (const coin head : heads) value ^= fg::nim_product(head.row, head.column);
  std::cout << "Turning Corners has the value " << value << ".\n";
  for (const coin head : heads) {
    for (fg::heap x = 0; x < head.row && value != 0; ++x) {
      const fg::heap y = head.column ^ fg::nim_product(value, fg::nim_inverse(head.row ^ x));
      if (y >= head.column) continue;
      std::cout << "Win by turning the corners from (" << x << ", " << y << ") to (" << head.row
                << ", " << head.column << ").\n";
      return;
    }
  }
}

int main() {
  std::cout << "Mock Turtles, one head at places 1 to 20:\n";
  for (const fg::nimber value : fg::grundy_table<mock_turtles{}, 21>) {
    if (value != 0) std::cout << ' ' << value;
  }
  const fg::heap_move turn = fg::winning_move(mock_turtles{}, {3, 6, 10, 12}).value();
  std::cout << "\nWith heads at 3, 6, 10 and 12, win by turning";
  for (const fg::heap place : turn.into) std::cout << ' ' << place;
  std::cout << ' ' << turn.from << ".\n";

  play_corners({{2, 3}, {5, 9}, {1000, 1'000'000'000'000}});
}
