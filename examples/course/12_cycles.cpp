// Games whose positions repeat: a token on a graph, and Three Men's Morris.
#include <foregone/foregone.hpp>

#include <iostream>

namespace fg = foregone;
using fg::outcome;

// Push a token along an arrow:  3 <-> 4 -> 0 <-> 1,  and  0 -> 2.
struct token {
  using position = int;
  using move = int;  // where the token goes
  static constexpr int arrows[][2] = {{0, 1}, {0, 2}, {1, 0}, {3, 4}, {4, 3}, {4, 0}};

  constexpr void moves(position at, auto&& offer) const {
    for (const auto& arrow : arrows) {
      if (arrow[0] == at) offer(arrow[1]);
    }
  }
  constexpr position play(position /*from*/, move to) const { return to; }
};

static_assert(fg::retrograde(token{}, 3).value(1) == outcome::loss);
static_assert(fg::retrograde(token{}, 3).value(3) == outcome::draw);

template <class Game>
void report(const fg::retrograde_table<Game>& table, fg::position_of<Game> p) {
  std::cout << to_string(table.value(p));
  if (const auto plies = table.plies(p)) std::cout << " in " << *plies;
  std::cout << '\n';
}

int main() {
  const auto table = fg::retrograde(token{}, 3);
  for (int at = 0; at < 5; ++at) {
    std::cout << "token on " << at << ": ";
    report(table, at);
  }

  const fg::three_mens_morris morris;
  const auto book = fg::retrograde(morris, morris.start());
  std::cout << "\nThree Men's Morris has " << book.size() << " positions: ";
  report(book, morris.start());
  for (const char* opening : {"X../.../...", ".X./.../...", ".../.X./..."}) {
    std::cout << "after " << opening << ", O has a ";
    report(book, morris.parse(opening));
  }
}
