// Monte Carlo tree search, which sees what flat playouts cannot.
#undef NDEBUG
#include <foregone/foregone.hpp>

#include <cassert>

namespace fg = foregone;

int main() {
  const fg::tic_tac_toe game;
  const auto must_block = fg::tic_tac_toe::parse(".../.X./.XO");
  assert(fg::monte_carlo(game, must_block, {.playouts = 100'000, .seed = 1}).best == 2);
  assert(fg::mcts(game, must_block, {.simulations = 2'000, .seed = 1}).best == 1);
  assert(
      !fg::mcts(game, fg::tic_tac_toe::parse("XXX/OO./..."), {.simulations = 10, .seed = 1}).best);

  // Cells are numbered row by row. The first player has four in a row, with one end open.
  const fg::gomoku<15> gomoku;
  auto board = gomoku.start();
  for (const int cell : {110, 109, 111, 0, 112, 14, 113}) board = gomoku.play(board, cell);
  assert(fg::mcts(gomoku, board, {.simulations = 10'000, .seed = 1}).best == 114);
}
