// A solved game can be listed, asked about each move, saved and loaded.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/threads.hpp>

#include <filesystem>

#include "../support/cycle_games.hpp"

namespace fg = foregone;
using fg::outcome;

int main() {
  const plain::l_game_symmetric game;
  const auto table = fg::retrograde(game, game.start(), {.threads = fg::threads(2)});

  // One position of each class, with its solution. `best` and `move_values` are for that position.
  int classes = 0, lost = 0, with_a_winning_move = 0;
  for (const auto& [p, found] : table) {
    classes += 1;
    lost += found.value == outcome::loss;
    bool wins = false;
    for (const auto& each : table.move_values(p)) wins = wins || each.value == outcome::win;
    with_a_winning_move += wins;
  }
  bool right = classes == 2296 && lost == 29 && with_a_winning_move == 1006;

  const auto path = (std::filesystem::temp_directory_path() / "foregone-contract.table").string();
  fg::save_table(table, path);
  const auto loaded = fg::load_table(game, path);
  right = right && loaded.size() == 2296 && loaded.value(game.start()) == outcome::draw;
  right = right && !fg::try_load_table(plain::quixo<4>{}, path);  // other rules
  std::filesystem::remove(path);

  // 10 MB is 38 bytes a position, too few to keep every move.
  const plain::chase<8> chase;
  right = right &&
          fg::retrograde(chase, chase.start(), {.memory = 10'000'000}).plies(chase.start()) == 23;
  return right ? 0 : 1;
}
