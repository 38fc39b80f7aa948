// Writes a C file with a perfect tic-tac-toe player, for a machine that has no C++ compiler.
//
//   ./firmware_table > tic_tac_toe.c
//
// With a C++ compiler there is no need: `perfect_player` is read-only data already.
#include <foregone/foregone.hpp>

#include <cstddef>
#include <cstdio>
#include <vector>

namespace fg = foregone;

namespace {

constexpr fg::tic_tac_toe game;
constexpr const auto& player = fg::perfect_player<game>;

constexpr std::size_t boards = 19'683;  // 3^9
constexpr int no_move = 15;

/// Enters `p` and all that can follow it. A board's index has one base-3 digit for each cell.
void fill(std::vector<int>& table, fg::tic_tac_toe::position p) {
  std::size_t index = 0;
  for (int cell = 0; cell < 9; ++cell) {
    const char mark = fg::tic_tac_toe::mark_at(p, cell);
    index = 3 * index + (mark == '.' ? 0 : 1) + (mark == 'O' ? 1 : 0);
  }
  if (table[index] != 0) return;
  const int value = static_cast<int>(player.value(p).value_or(fg::outcome::draw));
  table[index] = 16 * (value + 2) + player.best(p).value_or(no_move);
  fg::tic_tac_toe::moves(p, [&](int cell) { fill(table, fg::tic_tac_toe::play(p, cell)); });
}

constexpr const char* look_up = R"(
};

/* `board` is nine cells, row by row: 'X', 'O' or anything else for a blank. X starts.
   Returns the best cell, or -1 if the game is over, and sets *value for the player to move:
   1 is a win, 0 a draw, -1 a loss. Returns -2 for a board that play cannot reach. */
int tic_tac_toe_best(const char *board, int *value) {
  unsigned cell, entry, index = 0;
  for (cell = 0; cell < 9; ++cell) {
    index *= 3;
    if (board[cell] == 'X') index += 1;
    if (board[cell] == 'O') index += 2;
  }
  entry = table[index];
  if (entry == 0) return -2;
  *value = (int)(entry / 16) - 2;
  return entry % 16 == 15 ? -1 : (int)(entry % 16);
}
)";

}  // namespace

int main() {
  std::vector<int> table(boards);
  fill(table, fg::tic_tac_toe::start());
  std::printf("static const unsigned char table[%zu] = {", boards);
  for (std::size_t i = 0; i < boards; ++i)
    std::printf("%s%d,", i % 27 == 0 ? "\n  " : "", table[i]);
  std::printf("%s", look_up);
}
