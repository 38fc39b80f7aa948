// Play tic-tac-toe against flat Monte Carlo, which shows how often each of its moves won.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>

#include <iomanip>
#include <iostream>
#include <optional>
#include <string>

namespace fg = foregone;

namespace {

constexpr fg::tic_tac_toe game;
using board = fg::tic_tac_toe::position;

/// Asks until the move is legal. There is none at the end of input.
std::optional<int> persons_move(const board& p) {
  std::string line;
  while (std::cout << "Your move?\n" && std::getline(std::cin, line)) {
    const auto cell = fg::try_read_move(game, p, line);
    if (cell) return *cell;
    std::cout << cell.error().message() << '\n';
  }
  return std::nullopt;
}

std::optional<int> programs_move(const board& p) {
  const auto found = fg::monte_carlo(game, p, {.playouts = 10'000, .seed = 1});
  const auto percent = [&](auto games) {
    return 100 * static_cast<double>(games) / static_cast<double>(found.playouts);
  };
  std::cout << "cell    win   draw\n" << std::fixed << std::setprecision(1);
  for (const auto& tried : found.moves) {
    std::cout << std::setw(4) << tried.move << std::setw(6) << percent(tried.wins) << '%'
              << std::setw(6) << percent(tried.draws) << '%'
              << (tried.move == found.best ? "  <- my move\n" : "\n");
  }
  return found.best;
}

}  // namespace

int main() {
  board p = game.start();
  while (!fg::is_over(game, p)) {
    const bool your_turn = game.mark_to_move(p) == 'X';
    if (your_turn) std::cout << '\n' << fg::draw(game, p);
    const std::optional<int> cell = your_turn ? persons_move(p) : programs_move(p);
    if (!cell) return 0;
    p = game.play(p, *cell);
  }
  std::cout << '\n' << fg::draw(game, p);
  if (game.payoff(p) == fg::outcome::draw) {
    std::cout << "A draw.\n";
  } else {
    std::cout << (game.mark_to_move(p) == 'O' ? "You win.\n" : "I win.\n");
  }
}
