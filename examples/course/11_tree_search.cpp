// Monte Carlo tree search: a tree that grows where play looks best, and estimates that become
// proofs.
#include <foregone/foregone.hpp>

#include "textbook/uct.hpp"

#include <iomanip>
#include <iostream>

namespace fg = foregone;

constexpr fg::tic_tac_toe game;
constexpr auto must_block = fg::tic_tac_toe::parse(".../.X./.XO");
using node = textbook::node<fg::tic_tac_toe>;

int size(const node& tree) {
  int visited = tree.visits > 0 ? 1 : 0;
  for (const node& child : tree.children) visited += size(child);
  return visited;
}

// O's moves, each with its visits and its mean, and under it the visits of X's replies.
void show(const node& root) {
  std::cout << root.visits << " simulations, " << size(root) << " nodes\n";
  for (const node& move : root.children) {
    if (move.by != 1 && move.by != 2) continue;  // the block, and the tempting corner
    std::cout << "  O " << move.by << ':' << std::setw(5) << move.visits << " visits, mean "
              << std::fixed << std::setprecision(2) << move.points / move.visits;
    for (const node& reply : move.children) {
      if (reply.visits > 0) std::cout << "  X " << reply.by << ':' << reply.visits;
    }
    std::cout << '\n';
  }
}

int main() {
  node root{must_block};
  fg::random_source random(1);
  for (const int simulations : {7, 40, 200, 2000}) {
    while (root.visits < simulations) textbook::simulate(game, root, random);
    show(root);
  }

  // Finished games are certain, and certainty climbs the tree. A proof ends the search.
  const auto proof = fg::mcts(game, must_block, {.simulations = 2000, .guided = false});
  std::cout << "\nmcts plays " << proof.best.value() << ", and proves a " << proof.value.value()
            << " in " << proof.simulations << " simulations.\n";
}
