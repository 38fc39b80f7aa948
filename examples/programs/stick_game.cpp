// The Stick Game of the CSES problem set: a subtraction game whose moves are read at run time.
//
// The input is the largest heap, the number of moves, and the sticks that each move takes.
#include <foregone/foregone.hpp>

#include <cstddef>
#include <iostream>
#include <string>
#include <vector>

int main() {
  std::size_t largest = 0;
  std::size_t count = 0;
  std::cin >> largest >> count;
  std::vector<int> amounts(count);
  for (int& amount : amounts) std::cin >> amount;

  const auto losing = foregone::losing_heaps(foregone::subtraction{amounts}, largest + 1);
  std::string verdicts(largest + 1, 'W');
  for (const foregone::heap n : losing) verdicts[n] = 'L';
  // The problem starts at heap 1, so the empty heap is left out.
  std::cout << verdicts.substr(1, 10) << "...\n" << losing.size() - 1 << " losing heaps\n";
}
