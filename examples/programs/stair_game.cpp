// The Stair Game of the CSES problem set: move any number of balls down one stair.
//
// The way to crack such a game: search small positions, guess a rule, and test the guess.
#include <foregone/foregone.hpp>

#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

struct stairs {
  using position = std::vector<int>;         // the balls on each stair, from the lowest
  using move = std::pair<std::size_t, int>;  // a stair, and how many balls leave it
  static constexpr bool impartial = true;

  static void moves(const position& p, auto&& offer) {
    for (std::size_t stair = 1; stair < p.size(); ++stair) {
      for (int balls = 1; balls <= p[stair]; ++balls) offer(move{stair, balls});
    }
  }
  static position play(position p, move m) {
    p[m.first] -= m.second;
    p[m.first - 1] += m.second;
    return p;
  }
};

int main() {
  for (const stairs::position& p : {stairs::position{0, 2, 1}, {1, 1, 1, 1}, {5, 3}}) {
    for (const int balls : p) std::cout << balls << ' ';
    std::cout << (foregone::grundy(stairs{}, p) != 0 ? "wins\n" : "loses\n");
  }

  // The guess: it is Nim on the second and fourth stairs.
  int agreed = 0;
  for (int code = 0; code < 243; ++code) {
    const stairs::position p{code % 3, code / 3 % 3, code / 9 % 3, code / 27 % 3, code / 81};
    if (std::cmp_equal(foregone::grundy(stairs{}, p), p[1] ^ p[3])) ++agreed;
  }
  std::cout << "The XOR of the even stairs is the value in " << agreed << " of 243 positions\n";
}
