// Alpha-beta, and the node counts of all five textbook searches side by side.
#include <foregone/foregone.hpp>

#include <iomanip>
#include <iostream>
#include <string>

namespace fg = foregone;
using fg::outcome;

constexpr outcome multiple_of_four_loses(int heap) {
  return heap % 4 == 0 ? outcome::loss : outcome::win;
}

// Prints one row. It is false unless the searches agree.
template <fg::game Game>
bool compare(const std::string& name, const Game& rules, fg::position_of<Game> p) {
  const auto plain = fg::minimax(rules, p);
  bool agree = true;
  std::cout << std::left << std::setw(12) << name << std::right << std::setw(5)
            << static_cast<int>(plain.value);
  for (const auto& found : {plain, fg::minimax_early_stop(rules, p), fg::minimax_memoized(rules, p),
                            fg::alpha_beta(rules, p)}) {
    std::cout << std::setw(12) << found.nodes;
    agree = agree && found.value == plain.value && found.best == plain.best;
  }
  return agree;
}

int main() {
  bool agree = true;
  std::cout << "game        value     minimax  early stop    memoized  alpha-beta  depth 3\n";
  for (int heap = 1; heap <= 12; ++heap) {
    agree &= compare("Nim " + std::to_string(heap), fg::take_away{3}, heap);
    const auto guessed =
        fg::minimax_depth_limited(fg::take_away{3}, heap, 3, multiple_of_four_loses);
    std::cout << std::setw(9) << guessed.nodes << '\n';
  }
  agree &= compare("tic-tac-toe", fg::tic_tac_toe{}, fg::tic_tac_toe::start());
  std::cout << '\n';
  agree &= compare("Kalah 3, 3", fg::kalah<3, 3>{}, fg::kalah<3, 3>::start());
  std::cout << '\n';
  return agree ? 0 : 1;
}
