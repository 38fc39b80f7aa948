// The sum and the comparison of partizan games, as a student would write them.
#pragma once

#include <vector>

namespace textbook {

// A game is nothing but the games to which Left can move, and those to which Right can.
struct game {
  std::vector<game> left;
  std::vector<game> right;
};

// The players change places.
inline game operator-(const game& g) {
  game turned;
  for (const game& option : g.right) turned.left.push_back(-option);
  for (const game& option : g.left) turned.right.push_back(-option);
  return turned;
}

// A move is made in one of the two, and leaves the other alone.
inline game operator+(const game& g, const game& h) {
  game sum;
  for (const game& option : g.left) sum.left.push_back(option + h);
  for (const game& option : h.left) sum.left.push_back(g + option);
  for (const game& option : g.right) sum.right.push_back(option + h);
  for (const game& option : h.right) sum.right.push_back(g + option);
  return sum;
}

// Left likes `h` at least as much as `g` if Right, moving first in h - g, has no good move.
inline bool operator<=(const game& g, const game& h) {
  for (const game& option : h.right) {
    if (option <= g) return false;
  }
  for (const game& option : g.left) {
    if (h <= option) return false;
  }
  return true;
}

}  // namespace textbook
