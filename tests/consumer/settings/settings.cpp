// Prints the least pile above 0 that loses, which is one more than a move may take.
#include <pile_table.hpp>

#include <cstdio>

int main() {
  int left = 1;
  while (pile_table.value(left) == foregone::outcome::win) ++left;
  std::printf("%d\n", left);
}
