// A user's game, solved through the module, or for clang-tidy through the headers.
#include <optional>
#include <string>

#if defined(WITHOUT_MODULE)
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/threads.hpp>
#else
import foregone;
#endif

namespace fg = foregone;

struct stones {
  using position = int;
  using move = int;

  static constexpr void moves(position p, auto&& offer) {
    for (move taken = 1; taken <= 3 && taken <= p; ++taken) offer(taken);
  }
  static constexpr position play(position p, move taken) { return p - taken; }
};

static_assert(fg::solved<stones{}, 20>.value == fg::outcome::loss);
static_assert(fg::grundy_table<fg::kayles{}, 10>[5] == 4);

int main() {
  const bool right = fg::solve(stones{}, 21, {.threads = fg::threads(2)}).best == 1 &&
                     fg::mcts(stones{}, 5, {.simulations = 999, .seed = 1}).best == 1 &&
                     fg::parse_size("1e3") == 1000;
  return right ? 0 : 1;
}
