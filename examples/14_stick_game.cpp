// The Stick Game of the CSES problem set: a subtraction game whose moves are read at run time.
//
// The input is the largest heap, the number of moves, and the sticks that each move takes.
#include <foregone/foregone.hpp>

#include <algorithm>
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

  const auto values = foregone::grundy_values(foregone::subtraction{amounts}, largest + 1);
  std::string verdicts;
  for (std::size_t n = 1; n <= largest; ++n) verdicts += values[n] == 0 ? 'L' : 'W';
  std::cout << verdicts.substr(0, 10) << "...\n"
            << std::count(verdicts.begin(), verdicts.end(), 'L') << " losing heaps\n";
}
