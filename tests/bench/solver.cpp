// The run-time solver: Connect Four test sets, whole boards, and a very long game.
//
//   solver                      the boards up to 30 cells, and the long game
//   solver FILE[:COUNT]...      Connect Four test sets, whose lines are "MOVES SCORE"
//   solver --large              the boards of 32 to 36 cells
//   solver --standard           the empty 7 by 6 board
#include <foregone/foregone.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <fstream>
#include <string>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::outcome;
using fg::detail::clock_seconds;

namespace {

constexpr fg::solve_options capped{.memory = 80'000'000};

/// One solver takes the whole set, as its peers do, and its time includes making the table.
bool run_set(const std::string& argument) {
  using game = fg::connect_four<7, 6>;
  const std::size_t colon = argument.rfind(':');
  const std::size_t most =
      colon == std::string::npos ? SIZE_MAX : std::stoul(argument.substr(colon + 1));
  std::ifstream file(argument.substr(0, colon));
  std::vector<std::pair<std::string, int>> lines;
  for (std::pair<std::string, int> line;
       lines.size() < most && file >> line.first >> line.second;) {
    lines.push_back(line);
  }
  if (lines.empty()) {
    std::printf("%s: no positions could be read\n", argument.c_str());
    return false;
  }

  const double began = clock_seconds();
  fg::solver<game> solver({}, capped);
  std::uint64_t nodes = 0;
  int wrong = 0;
  for (const auto& [moves, score] : lines) {
    const auto found = solver.solve(game::parse(moves));
    const int winners_stones = (static_cast<int>(moves.size()) + found.plies.value_or(0) + 1) / 2;
    wrong += static_cast<int>(found.value) * (22 - winners_stones) == score ? 0 : 1;
    nodes += found.nodes;
  }
  const auto count = static_cast<double>(lines.size());
  std::printf("%s: %zu positions, %d wrong, %.1f us and %.0f nodes each\n", argument.c_str(),
              lines.size(), wrong, (clock_seconds() - began) * 1e6 / count,
              static_cast<double>(nodes) / count);
  return wrong == 0;
}

/// The expected values are from John Tromp's table, and the lengths from ChristopheSteininger/c4.
template <int Width, int Height>
bool run_board(outcome value, int plies = 0) {
  const double began = clock_seconds();
  const auto found = fg::solve(fg::connect_four<Width, Height>{}, {}, capped);
  const bool right = found.value == value && found.plies.value_or(0) == plies;
  std::printf("%d by %d: %s in %d plies, %s, %.3f s, %.0f nodes\n", Width, Height,
              fg::to_string(found.value), found.plies.value_or(Width * Height),
              right ? "right" : "WRONG", clock_seconds() - began, static_cast<double>(found.nodes));
  return right;
}

bool run_long_game(int heap) {
  const double began = clock_seconds();
  const auto found = fg::solve(fg::take_away{3}, heap);
  std::printf("take 1 to 3 from %d: %s, %.3f s, %.0f nodes\n", heap, fg::to_string(found.value),
              clock_seconds() - began, static_cast<double>(found.nodes));
  return found.plies == heap / 2;
}

std::vector<bool> run(const std::string& argument) {
  constexpr outcome draw = outcome::draw;
  if (argument.empty()) {
    return {run_board<4, 4>(draw),    run_board<4, 5>(draw),
            run_board<4, 6>(draw),    run_board<4, 7>(draw),
            run_board<5, 4>(draw),    run_board<5, 5>(draw),
            run_board<5, 6>(draw),    run_board<6, 4>(outcome::loss, 24),
            run_board<6, 5>(draw),    run_board<7, 4>(draw),
            run_long_game(1'000'000), run_long_game(10'000'000)};
  }
  if (argument == "--large") {
    return {run_board<4, 8>(draw),
            run_board<4, 9>(draw),
            run_board<5, 7>(draw),
            run_board<6, 6>(outcome::loss, 36),
            run_board<7, 5>(draw),
            run_board<8, 4>(outcome::loss, 32),
            run_board<9, 4>(outcome::loss, 36)};
  }
  return {argument == "--standard" ? run_board<7, 6>(outcome::win, 41) : run_set(argument)};
}

}  // namespace

int main(int count, char** words) try {
  std::vector<std::string> arguments(words + 1, words + count);
  if (arguments.empty()) arguments.emplace_back();
  bool right = true;
  for (const std::string& argument : arguments) {
    for (const bool each : run(argument)) right = right && each;
  }
  return right ? 0 : 1;
} catch (const std::exception& error) {
  std::printf("%s\n", error.what());
  return 1;
}
