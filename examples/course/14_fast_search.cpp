// Three ways to make a search fast, each with what it saves: a table, symmetry, and move order.
#include <foregone/foregone.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>

namespace fg = foregone;

// Domineering on 5 by 4. One player lays dominoes upright, and the other flat.
struct dominoes {
  static constexpr int rows = 5;
  static constexpr int columns = 4;
  struct position {
    std::uint32_t covered = 0;  // a bit for each cell
    bool upright = true;
    auto operator<=>(const position&) const = default;
  };
  using move = std::uint32_t;  // the two cells

  static void moves(position p, auto&& offer) {
    const int step = p.upright ? columns : 1;
    for (int cell = 0; cell + step < rows * columns; ++cell) {
      const move domino = 1U << cell | 1U << (cell + step);
      if ((p.upright || cell % columns != columns - 1) && (p.covered & domino) == 0) offer(domino);
    }
  }
  static position play(position p, move domino) { return {p.covered | domino, !p.upright}; }
};
using board = dominoes::position;

// The least of a board and its three reflections.
board least_image(board p) {
  std::uint32_t images[4]{};
  for (int cell = 0; cell < dominoes::rows * dominoes::columns; ++cell) {
    for (int way = 0; way < 4; ++way) {
      const int row = way < 2 ? cell / 4 : dominoes::rows - 1 - cell / 4;
      const int column = way % 2 == 0 ? cell % 4 : 3 - cell % 4;
      images[way] |= (p.covered >> cell & 1U) << (4 * row + column);
    }
  }
  return {std::ranges::min(images), p.upright};
}

struct search {
  bool table = false;
  bool symmetry = false;
  bool order = false;
  std::map<board, bool> known{};
  int nodes = 0;

  bool wins(board p) {
    nodes += 1;
    const board key = symmetry ? least_image(p) : p;
    if (table && known.contains(key)) return known[key];

    std::multimap<std::size_t, board> options;  // those that leave the fewest replies come first
    for (const auto move : fg::legal_moves(dominoes{}, p)) {
      const board next = dominoes::play(p, move);
      options.insert({order ? fg::legal_moves(dominoes{}, next).size() : 0, next});
    }
    bool won = false;
    for (const auto& [replies, next] : options) won = won || !wins(next);
    if (table) known[key] = won;
    return won;
  }
};

int main() {
  const bool won = fg::solve(dominoes{}, {}).value == fg::outcome::win;
  std::cout << "The first player " << (won ? "wins" : "loses")
            << ".\n\ntable  symmetry  order    nodes\n";
  for (search each : {search{}, {true}, {true, true}, {false, false, true}, {true, true, true}}) {
    if (each.wins({}) != won) return 1;
    const auto mark = [](bool used) { return used ? "yes" : "-"; };
    std::cout << std::setw(5) << mark(each.table) << std::setw(10) << mark(each.symmetry)
              << std::setw(7) << mark(each.order) << std::setw(9) << each.nodes << '\n';
  }
}
