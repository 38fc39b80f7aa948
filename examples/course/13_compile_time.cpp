// How a compiler gets through more work than it allows: a job that can pause, and a chain of
// constants that resume it.
#include <foregone/foregone.hpp>

#include <iostream>

namespace fg = foregone;
using fg::outcome;

// Counts the losing heaps of "take 1, 3 or 4". Its whole state is a plain value.
struct count_losses {
  int heap = 0;
  int losses = 0;
  unsigned recent = 0;  // bit k - 1 is set if the heap that is k smaller is lost

  [[nodiscard]] constexpr count_losses after(int fuel) const {
    count_losses next = *this;
    for (; fuel > 0; --fuel, ++next.heap) {
      const bool lost = (next.recent & 0b1101U) == 0;
      next.losses += lost ? 1 : 0;
      next.recent = (next.recent << 1U | (lost ? 1U : 0U)) & 0b1111U;
    }
    return next;
  }
};

// Each link is a constant of its own, and so has a budget of its own.
template <int K>
constexpr count_losses chain = chain<K - 1>.after(90'000);
template <>
constexpr count_losses chain<0>{};

// In one piece, `count_losses{}.after(270'000)` is too much for GCC and for Clang.
static_assert(chain<3>.heap == 270'000);

// `solved` does the same with a search, and with a list of all positions where a game is long.
constexpr auto long_game = fg::solved<fg::take_away{3}, 2'001>;
static_assert(long_game.value == outcome::win && long_game.best == 1);

constexpr auto four_in_a_row = fg::solved<fg::mnk<4, 4, 4>{}>;
static_assert(four_in_a_row.value == outcome::draw);

int main() {
  std::cout << chain<3>.losses << " of the first " << chain<3>.heap << " heaps are lost\n";
  std::cout << "take 1 to 3 from 2001: " << fg::to_string(long_game.value) << " in "
            << long_game.plies.value_or(0) << " plies\n";
  std::cout << "four in a row on 4 by 4: " << fg::to_string(four_in_a_row.value) << '\n';
}
