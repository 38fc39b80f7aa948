// A game of your own: Dots and Boxes, which has scores and extra turns.
#include <foregone/foregone.hpp>

#include <iostream>

namespace fg = foregone;

// Draw one line. If it closes a box, you score a point and must draw again.
struct dots_and_boxes {
  struct position {
    unsigned drawn = 0;  // bit i is line i: first those across, and then those down
    int player = 0;
  };
  using move = int;   // a line
  using score = int;  // boxes

  int rows = 2;
  int columns = 2;

  constexpr position start() const { return {}; }

  constexpr void moves(position p, auto&& offer) const {
    for (move line = 0; line < lines_across() + rows * (columns + 1); ++line) {
      if ((p.drawn & 1U << line) == 0) offer(line);
    }
  }

  constexpr position play(position p, move line) const {
    return {p.drawn | 1U << line, reward(p, line) > 0 ? p.player : 1 - p.player};
  }

  constexpr score reward(position p, move line) const {
    return boxes(p.drawn | 1U << line) - boxes(p.drawn);
  }
  constexpr int to_move(position p) const { return p.player; }

  constexpr int lines_across() const { return (rows + 1) * columns; }

  // The number of boxes that have all four sides.
  constexpr int boxes(unsigned drawn) const {
    int closed = 0;
    for (int top = 0; top < rows * columns; ++top) {
      const int left = lines_across() + top + top / columns;
      const unsigned sides = 1U << top | 1U << (top + columns) | 3U << left;
      if ((drawn & sides) == sides) ++closed;
    }
    return closed;
  }
};

static_assert(fg::has_reward<dots_and_boxes> && fg::has_to_move<dots_and_boxes>);
static_assert(fg::check_rules(dots_and_boxes{}, {}));
static_assert(fg::solve(dots_and_boxes{.rows = 1, .columns = 1}, {}).value == -1);

int main() {
  for (const dots_and_boxes game : {dots_and_boxes{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}}) {
    std::cout << game.rows << " by " << game.columns << ": margin "
              << fg::solve(game, game.start()).value << ", by line";
    for (const int line : fg::best_moves(game, game.start())) std::cout << ' ' << line;
    std::cout << '\n';
  }
}
