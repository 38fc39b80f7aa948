// Solves Dobutsu shogi, saves the table, and plays from it.
//
// Usage: dobutsu [small|full [FILE]]
//
// The small game has only the lions and the chicks. The full one has 246,803,167 positions, and
// takes 6 GB and some minutes, unless FILE holds it already. By default that is dobutsu.table, or
// for the small game a temporary file. You move first. When your input ends, the table plays both
// sides.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/threads.hpp>

#include "dobutsu.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <string_view>
#include <vector>

namespace {

namespace fg = foregone;
using table = fg::retrograde_table<dobutsu>;

void show_progress(const fg::retrograde_progress& so_far) {
  std::cerr << '\r' << so_far.positions << " positions, " << so_far.solved << " solved, in "
            << so_far.bytes / 1'000'000 << " MB   ";
  if (so_far.solved == so_far.positions) std::cerr << '\n';
}

table load_or_solve(const dobutsu::position& start, const std::filesystem::path& file) {
  if (std::filesystem::exists(file)) return fg::load_table(dobutsu{}, start, file);
  table solved = fg::retrograde(
      dobutsu{}, start,
      {.memory = std::size_t{5700} << 20U, .threads = fg::threads(0), .progress = show_progress});
  fg::save_table(solved, file);
  return solved;
}

void show_counts(const table& solved) {
  std::map<fg::outcome, std::uint64_t> counts;
  int longest = 0;
  solved.for_each([&](const dobutsu::position& /*p*/, fg::outcome value, int plies) {
    counts[value] += 1;
    longest = std::max(longest, plies);
  });
  std::cout << solved.size() << " positions: " << counts[fg::outcome::win] << " won, "
            << counts[fg::outcome::loss] << " lost and " << counts[fg::outcome::draw]
            << " drawn. The longest takes " << longest << " plies.\n";
}

// Cells are named as the first player sees them, from a1 at the far left. A drop is like C*b2.
std::string text_of(dobutsu::move m, bool is_turned) {
  const auto cell = [is_turned](std::size_t at) {
    if (is_turned) at = dobutsu::cells - 1 - at;
    return std::string{static_cast<char>('a' + at % 3), static_cast<char>('1' + at / 3)};
  };
  if (m.from < dobutsu::cells) return cell(m.from) + cell(m.to);
  return std::string{"CEG"[m.from - dobutsu::cells], '*'} + cell(m.to);
}

void draw(const dobutsu::position& p) {
  constexpr std::string_view letters = "lhgec.CEGHL";
  for (std::size_t at = 0; at < dobutsu::cells; ++at) {
    std::cout << letters[static_cast<std::size_t>(p.board[at] + dobutsu::lion)]
              << (at % 3 == 2 ? '\n' : ' ');
  }
}

// Shows what each move is worth, and reads one. With no input left, it takes the best.
dobutsu::move ask(const table& solved, const dobutsu::position& p) {
  const std::vector<fg::move_value<dobutsu>> choices = solved.move_values(p);
  while (std::cin) {
    draw(p);
    for (const auto& each : choices) {
      std::cout << text_of(each.move, false) << ": " << each.value;
      if (each.plies) std::cout << " in " << *each.plies;
      std::cout << '\n';
    }
    std::string typed;
    std::cin >> typed;
    for (const auto& each : choices) {
      if (text_of(each.move, false) == typed) return each.move;
    }
    if (std::cin) std::cout << "That is not one of your moves.\n";
  }
  return solved.best(p).value();
}

void play(const table& solved, dobutsu::position p) {
  for (bool is_second = false; !fg::is_over(dobutsu{}, p); is_second = !is_second) {
    if (!std::cin && solved.value(p) == fg::outcome::draw) {
      std::cout << "Neither side can win.\n";
      return;
    }
    const dobutsu::move made = is_second ? solved.best(p).value() : ask(solved, p);
    std::cout << (is_second ? "I play " : "You play ") << text_of(made, is_second) << ".\n";
    p = dobutsu::play(p, made);
    if (!fg::is_over(dobutsu{}, p)) continue;
    const bool mover_won = solved.value(p) == fg::outcome::loss;
    std::cout << (mover_won == is_second ? "I win.\n" : "You win.\n");
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string size = argc > 1 ? argv[1] : "small";
  if (argc > 3 || (size != "small" && size != "full")) {
    std::cerr << "Usage: dobutsu [small|full [FILE]]\n";
    return 2;
  }
  dobutsu::position start = dobutsu::start();
  if (size == "small")
    start.board[0] = start.board[2] = start.board[9] = start.board[11] = dobutsu::none;

  const bool is_temporary = argc < 3 && size == "small";
  std::filesystem::path file = argc > 2 ? argv[2] : "dobutsu.table";
  if (is_temporary) {
    file = std::filesystem::temp_directory_path() /
           ("dobutsu-" + std::to_string(std::random_device{}()));
  }
  const table solved = load_or_solve(start, file);
  if (is_temporary) std::filesystem::remove(file);
  show_counts(solved);
  play(solved, start);
}
