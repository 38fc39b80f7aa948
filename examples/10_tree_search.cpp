// Monte Carlo tree search: estimates that turn into proofs, and a game too large to solve.
#include <foregone/foregone.hpp>

#include <iomanip>
#include <iostream>

namespace fg = foregone;

constexpr fg::tic_tac_toe game;
constexpr auto must_block = fg::tic_tac_toe::parse(".../.X./.XO");

// The tree expects the opponent's best reply, so it sees what flat Monte Carlo cannot.
static_assert(fg::mcts(game, must_block, {.simulations = 100}).best == 1);

int main() {
  // Without the game's hooks, all that the search knows comes from playing.
  const auto found =
      fg::mcts(game, game.start(), {.simulations = 1'000, .seed = 1, .guided = false});
  std::cout << "Tic-tac-toe after 1000 simulations\ncell  visits   mean\n"
            << std::fixed << std::setprecision(3);
  for (const auto& tried : found.moves) {
    std::cout << std::setw(4) << tried.move << std::setw(8) << tried.visits << std::setw(7)
              << tried.mean << '\n';
  }

  // Finished games are certain, and certainty climbs the tree. A proof ends the search.
  const auto proof = fg::mcts(game, game.start(), {.simulations = 100'000, .guided = false});
  if (proof.value) {
    std::cout << "Proved a " << to_string(*proof.value) << " in " << proof.simulations
              << " simulations.\n\n";
  }

  // In gomoku X has two open twos that cross. One tree serves both players to the end.
  const fg::gomoku<15> gomoku;
  fg::mcts_tree tree(gomoku, gomoku.parse("h8 c3 i8 m13 j9 c13 j10 m3"), {.simulations = 2'000});
  for (auto turn = tree.search(); turn.best; turn = tree.search()) {
    const int cell = *turn.best;
    std::cout << gomoku.mark_to_move(tree.position()) << " plays "
              << static_cast<char>('a' + cell % 15) << 15 - cell / 15 << ": "
              << (turn.value ? to_string(*turn.value) : "not proved") << '\n';
    tree.play(cell);
  }
}
