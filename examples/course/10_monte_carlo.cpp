// Flat Monte Carlo: judge each move by random games, and see how sure the judgement is.
#include <foregone/foregone.hpp>

#include <iomanip>
#include <iostream>

namespace fg = foregone;

int main() {
  const fg::tic_tac_toe game;
  std::cout << std::fixed << std::setprecision(3);

  // A mean counts 1 for a win and 1/2 for a draw. A hundred times the games: a tenth of the doubt.
  for (const int playouts : {100, 10'000}) {
    const auto found = fg::monte_carlo(game, game.start(), {.playouts = playouts, .seed = 1});
    std::cout << playouts << " playouts of each opening move\n"
              << "cell   wins  draws losses   mean  95% interval\n";
    for (const auto& tried : found.moves) {
      if (tried.move != 0 && tried.move != 1 && tried.move != 4) continue;  // corner, edge, centre
      std::cout << std::setw(4) << tried.move << std::setw(7) << tried.wins << std::setw(7)
                << tried.draws << std::setw(7) << tried.losses << std::setw(7) << tried.mean << "  "
                << tried.confidence.low << " to " << tried.confidence.high << '\n';
    }
    std::cout << "best: " << found.best.value_or(-1) << "\n\n";
  }

  // Random games stand for a random opponent. No number of them shows that O must block here.
  const auto must_block = fg::tic_tac_toe::parse(".../.X./.XO");
  const auto blind = fg::monte_carlo(game, must_block, {.playouts = 100'000, .seed = 1});
  std::cout << "In .../.X./.XO it plays " << blind.best.value_or(-1) << ", and the solver plays "
            << fg::solve(game, must_block).best.value_or(-1) << ".\n";
}
