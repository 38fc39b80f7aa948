// Nim: take any number of counters from one heap. Bouton's rule finds the move with no search.
#include <foregone/foregone.hpp>

#include <array>
#include <bitset>
#include <iostream>

namespace fg = foregone;

using heaps = std::array<unsigned, 3>;

constexpr unsigned nim_sum(const heaps& p) { return p[0] ^ p[1] ^ p[2]; }

// What a winning move leaves. From a lost position there is none, and nothing changes.
constexpr heaps after_winning_move(heaps p) {
  const unsigned sum = nim_sum(p);
  for (unsigned& heap : p) {
    if ((heap ^ sum) < heap) {  // it has the highest bit of the sum
      heap ^= sum;
      break;
    }
  }
  return p;
}

static_assert(after_winning_move({3, 4, 5}) == heaps{1, 4, 5});
static_assert(fg::winning_move(fg::nim{}, {3, 4, 5}) == fg::heap_move{3, {1}});

int main() {
  const heaps before{9, 12, 7};
  const heaps after = after_winning_move(before);
  const auto row = [](const char* name, unsigned was, unsigned is) {
    std::cout << name << std::bitset<4>(was) << " = " << was << (was < 10 ? "    " : "   ")
              << std::bitset<4>(is) << " = " << is << '\n';
  };
  std::cout << "      before      after\n";
  for (unsigned i = 0; i < 3; ++i) row("heap  ", before[i], after[i]);
  row("XOR   ", nim_sum(before), nim_sum(after));
}
