// A depth limit and a heuristic: a perfect guess, a poor one, and what lies past the horizon.
#include <foregone/foregone.hpp>

#include <iomanip>
#include <iostream>
#include <string>

namespace fg = foregone;
using fg::outcome;

constexpr fg::take_away nim{3};

// A heuristic guesses the value of a position for the player to move there.
constexpr outcome multiple_of_four_loses(int heap) {
  return heap % 4 == 0 ? outcome::loss : outcome::win;
}
constexpr int odd_is_good(int heap) { return heap % 2 == 1 ? 1 : -1; }

// A perfect heuristic finds the right move in a game far too long to search...
constexpr auto far_off = fg::minimax_depth_limited(nim, 1001, 3, multiple_of_four_loses);
static_assert(far_off.value == outcome::win && far_off.best == 1);
// ...but the search cannot know that it is perfect.
static_assert(!far_off.exact);

int main() {
  std::cout << "From 10, guessing that odd heaps are good:\n"
               "depth  take  value  exact  nodes\n";
  for (int depth = 1; depth <= 10; ++depth) {
    const auto found = fg::minimax_depth_limited(nim, 10, depth, odd_is_good);
    const std::string value = found.value == fg::proved_win ? "win" : std::to_string(found.value);
    std::cout << std::setw(5) << depth << std::setw(6) << found.best.value_or(0) << std::setw(7)
              << value << std::setw(7) << (found.exact ? "yes" : "no") << std::setw(7)
              << found.nodes << '\n';
  }
}
