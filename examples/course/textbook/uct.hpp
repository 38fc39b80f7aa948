// Monte Carlo tree search by the UCT rule, as a student would write it.
#pragma once

#include "flat.hpp"

#include <cmath>
#include <vector>

namespace textbook {

template <fg::game Game>
struct node {
  fg::position_of<Game> at;
  fg::move_of<Game> by{};  // the move that led here
  int visits = 0;
  double points = 0;  // for the player who made that move
  std::vector<node> children{};

  [[nodiscard]] double promise(int parents_visits) const {
    if (visits == 0) return infinity;
    return points / visits + 0.7 * std::sqrt(std::log(parents_visits) / visits);
  }
};

// One simulation. It gives the points of the player who moved to `here`.
template <fg::game Game>
double simulate(const Game& rules, node<Game>& here, fg::random_source& random) {
  if (here.visits == 1) {  // expand
    for (const auto& move : fg::legal_moves(rules, here.at)) {
      here.children.push_back({rules.play(here.at, move), move});
    }
  }
  node<Game>* next = nullptr;
  for (node<Game>& child : here.children) {  // select
    if (next == nullptr || child.promise(here.visits) > next->promise(here.visits)) next = &child;
  }
  const double points =
      1 - (next != nullptr ? simulate(rules, *next, random) : playout(rules, here.at, random));
  here.visits += 1;  // back up
  here.points += points;
  return points;
}

}  // namespace textbook
