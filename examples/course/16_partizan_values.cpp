// Partizan values: what a small region of Domineering is worth, in moves.
#include <foregone/partizan.hpp>

#include "textbook/partizan.hpp"

#include <iostream>

namespace fg = foregone;
using textbook::game;

template <int Rows, int Columns>
void show() {
  const fg::short_game value = fg::canonical_form(fg::domineering<Rows, Columns>{});
  std::cout << Rows << " by " << Columns << ": " << value << '\n';
}

int main() {
  const game zero{};
  const game one{{zero}, {}};
  const game corner{{zero, -one}, {one}};  // an L of four cells, three high

  // Two such corners are worth exactly one move, so each is worth half.
  const bool is_half = corner + corner <= one && one <= corner + corner;
  std::cout << "corner + corner " << (is_half ? "=" : "is not") << " 1\n\n";

  show<2, 1>();
  show<1, 4>();
  show<2, 2>();
  show<2, 3>();
  show<3, 4>();
}
