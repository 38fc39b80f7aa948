// Rules as people first write them: ordinary structs as positions, and points scored move by move.
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include <cstdint>
#include <vector>

namespace fg = foregone;

// Take 1 to 3, but not what was just taken. The position has padding, and no key.
struct no_repeat {
  struct position {
    int left;
    char last;
  };
  using move = int;
  constexpr void moves(position p, auto&& offer) const {
    for (move k = 1; k <= 3 && k <= p.left; ++k)
      if (k != p.last) offer(k);
  }
  constexpr position play(position p, move k) const { return {p.left - k, char(k)}; }
};
static_assert(fg::solve(no_repeat{}, {12, 0}).value == fg::outcome::loss);

// Take one counter from any pile, or once in the game pass. The position owns memory.
struct one_pass {
  struct position {
    std::vector<int> piles;
    bool passed = false;
  };
  using move = int;
  void moves(const position& p, auto&& offer) const {
    for (move i = 0; i < int(p.piles.size()); ++i)
      if (p.piles[unsigned(i)] > 0) offer(i);
    if (!p.passed) offer(-1);
  }
  position play(position p, move i) const {
    if (i < 0)
      p.passed = true;
    else
      --p.piles[unsigned(i)];
    return p;
  }
};

// Take the coin at either end. With `score` and `reward`, the value is the margin still to be won,
// so the position holds no running score.
struct coin_row {
  struct position {
    int first, end;
  };
  using move = bool;  // true takes the first coin
  using score = std::int64_t;
  std::vector<score> coins;
  position start() const { return {0, int(coins.size())}; }
  void moves(position p, auto&& offer) const {
    if (p.first < p.end) {
      offer(true);
      offer(false);
    }
  }
  position play(position p, move first) const { return {p.first + first, p.end - !first}; }
  score reward(position p, move first) const {
    return coins[unsigned(first ? p.first : p.end - 1)];
  }
};

int main() {
  const fg::outcome passing = fg::solve(one_pass{}, {{9, 8, 7, 6, 5}, false}).value;
  const coin_row small{{10, 100, 10}};
  const coin_row rich{
      {1, 1'000'000'000, 1, 1'000'000'000, 1, 1'000'000'000, 1, 1'000'000'000, 1, 1'000'000'000}};
  const fg::connect_four<6, 4> board;
  const auto shared =
      fg::solve(board, board.start(), {.distance = false, .threads = fg::threads(2)});
  const bool right = passing == fg::outcome::loss && fg::solve(small).value == -80 &&
                     fg::minimax(small, small.start()).value == -80 &&
                     fg::solve(rich).value == 4'999'999'995 && shared.value == fg::outcome::loss;
  return right ? 0 : 1;
}
