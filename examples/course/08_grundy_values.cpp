// Grundy's game: split a heap into two of different sizes. The last player to move wins.
//
// One number for each heap, its Grundy value, tells who wins any collection of heaps: the player
// to move loses exactly when the XOR of the values is 0.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>

#include "textbook/grundy.hpp"

#include <iostream>

namespace fg = foregone;

constexpr fg::grundys_game splitting;
constexpr auto& values = fg::grundy_table<splitting, 21>;
static_assert(values[8] == 2);

int main() {
  std::cout << "Values of heaps 0 to 20:";
  for (const unsigned value : textbook::grundy_values(splitting, 21)) std::cout << ' ' << value;

  // A heap's value is the least number that none of its options has: their mex.
  std::cout << "\n\nThe options of 8:\n";
  splitting.options(8, [](fg::heap a, fg::heap b) {
    std::cout << "  " << a << '+' << b << " has the value " << values[a] << " XOR " << values[b]
              << " = " << (values[a] ^ values[b]) << '\n';
  });

  const fg::heap_move opening = fg::winning_move(splitting, {8}).value();
  std::cout << "So 8 has the value " << values[8] << ", and " << to_string(opening) << " wins.\n";

  const fg::heap_list left = fg::heap_list{8}.after(opening);
  for (const fg::heap_move& reply : fg::legal_moves(fg::heaps(splitting), left)) {
    const fg::heap_list position = left.after(reply);
    const fg::heap_move answer = fg::winning_move(splitting, position).value();
    std::cout << "  Answer " << to_string(reply) << " with " << to_string(answer) << ", leaving "
              << to_string(position.after(answer)) << '\n';
  }

  // A sum of heaps needs no search.
  const fg::heap_list sum{5, 8, 13};
  std::cout << "\nHeaps " << to_string(sum) << " have the value " << fg::grundy(splitting, sum)
            << ". The winning moves:\n";
  for (const fg::heap_move& move : fg::winning_moves(splitting, sum)) {
    std::cout << "  " << to_string(move) << '\n';
  }
}
