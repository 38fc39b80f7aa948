// A program that includes no standard header, so that it sees only what the module exports.
#if defined(WITHOUT_MODULE)
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/partizan.hpp>
#include <foregone/play.hpp>
#include <foregone/threads.hpp>
#else
import foregone;
#endif

namespace fg = foregone;

// Taking 1 to 3, the multiples of 4 lose. The values of Kayles are OEIS A002186, and those of
// Domineering are in Winning Ways.
constexpr fg::take_away stones{3};
static_assert(fg::solved<stones, 20>.value == fg::outcome::loss);
static_assert(fg::valued<fg::domineering<3, 4>{}> == fg::dyadic(-3, 2));

int main() {
  const fg::tic_tac_toe noughts;
  const fg::domineering<3, 4> dominoes;
  fg::search_tree tree(stones);
  int sum = 0;
  for (const int taken : fg::best_moves(stones, 22)) sum += taken;
  const bool right[] = {
      fg::solve(stones, 21, {.threads = fg::threads(2)}).best == 1,
      fg::solve(noughts, noughts.start()).value == fg::outcome::draw,
      sum == 2,
      fg::alpha_beta(stones, 4, tree).value == fg::outcome::loss,
      !fg::to_graphviz(tree).empty(),
      fg::mcts(stones, 5, {.simulations = 999}).best == 1,
      fg::opponent(stones).choose(6) == 2,
      fg::grundy_values(fg::kayles{}, 5000)[11] == 6,
      fg::find_period(fg::kayles{}, 1000)->length == 12,
      fg::winning_move(fg::nim{}, {3, 4, 5})->from == 3,
      fg::canonical_form(dominoes, dominoes.start()) < fg::short_game("-1"),
      static_cast<bool>(fg::check_rules(noughts)),
  };
  for (const bool each : right) {
    if (!each) return 1;
  }
}
