// `retrograde` on plain rules: its time and its memory, with ample memory and with little.
//
// Usage: retrograde [GAME [BYTES [THREADS]]]
//
// BYTES is the memory for each position, or 0 for ample. With no argument it runs every game but
// the two largest, which take minutes. Each run is a process of its own, so that its peak can be
// read.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/threads.hpp>

#include "../../examples/programs/dobutsu.hpp"
#include "../support/berzerk.hpp"
#include "../support/cycle_games.hpp"
#include "../support/plain_games.hpp"
#include "../support/scratch_file.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace {

namespace fg = foregone;

/// A token on a graph with four random arrows from each node, and none from one node in 16. With no
/// locality at all, it is the worst case for the cache.
struct random_graph {
  using position = std::uint32_t;
  using move = std::uint32_t;
  std::uint32_t size;

  static void moves(position at, auto&& offer) {
    for (move arrow = 0; arrow < 4 && at % 16 != 15; ++arrow) offer(arrow);
  }
  [[nodiscard]] position play(position at, move arrow) const {
    return fg::random_source(std::uint64_t{at} * 4 + arrow).below(size);
  }
};

/// The largest size of Codeforces 786A, in which each player has so many of the steps in 100.
support::berzerk ring(std::uint32_t percent) {
  support::berzerk rules{7000, {}};
  fg::random_source random;
  for (auto& steps : rules.steps) {
    for (int step = 1; step < rules.cells; ++step) {
      if (random.below(100) < percent) steps.push_back(step);
    }
  }
  return rules;
}

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

struct trial {
  std::string game;  ///< Or empty for all but the largest.
  double bytes = 0;
  int threads = 1;

  /// The game has about so many `positions`.
  template <class Game>
  void run(const std::string& name, double positions, const Game& rules,
           const std::vector<fg::position_of<Game>>& starts) const {
    if (game.empty() ? positions > 5e7 : name != game) return;
    static_cast<void>(std::fflush(stdout));
    if (const pid_t child = fork(); child != 0) {
      waitpid(child, nullptr, 0);
      return;
    }
    const auto memory = static_cast<std::size_t>(bytes == 0 ? 2e10 : bytes * positions);
    std::printf("%-13s %5.0f %7d ", name.c_str(), bytes, threads);
    measure(rules, starts, {.memory = memory, .threads = fg::threads(threads)});
    static_cast<void>(std::fflush(stdout));
    _exit(0);
  }

  template <class Game>
  static void measure(const Game& rules, const std::vector<fg::position_of<Game>>& starts,
                      const fg::retrograde_options& options) {
    const support::scratch_file file;
    auto begun = std::chrono::steady_clock::now();
    {
      const auto table = fg::try_retrograde(rules, starts, options);
      const double seconds = seconds_since(begun);
      rusage used{};
      getrusage(RUSAGE_SELF, &used);
      if (!table) {
        std::puts(
            table.error().message().data());  // NOLINT(bugprone-suspicious-stringview-data-usage)
        return;
      }
      std::printf("%10zu %8.3f %8.1f ", table->size(), seconds,
                  static_cast<double>(used.ru_maxrss) * 1024 / 1e6);
      fg::save_table(*table, file.path);
    }
    begun = std::chrono::steady_clock::now();
    const auto loaded = fg::load_table(rules, starts[0], file.path);
    std::printf("%8.3f %8.1f\n", seconds_since(begun),
                static_cast<double>(std::filesystem::file_size(file.path)) / 1e6);
  }

  template <class Game>
  void run(const std::string& name, double positions, const Game& rules) const {
    run(name, positions, rules, {rules.start()});
  }

  void run_all() const {
    run("l_game", 36'736, plain::l_game{});
    run("eight_puzzle", 181'440, plain::eight_puzzle{});
    run("chase_8", 262'108, plain::chase<8>{});
    run("chase_11", 1'771'500, plain::chase<11>{});
    run("four_5x4", 3'945'711, plain::four<5, 4>{});
    run("graph_1m", 974'000, random_graph{1'000'000}, {0});
    run("graph_10m", 9'740'000, random_graph{10'000'000}, {0});
    run("take_1m", 1'000'001, fg::take_away{3}, {1'000'000});
    run("take_10m", 10'000'001, fg::take_away{3}, {10'000'000});
    if (bytes == 0 || !game.empty()) run("ring", 14'000, ring(100), ring(100).every_position());
    run("quixo_4", 82'497'861, plain::quixo<4>{});
    run("dobutsu", 246'803'167, dobutsu{});
  }
};

}  // namespace

int main(int argc, char** argv) {
  std::puts("game          bytes threads  positions  seconds  peak MB  to load  file MB");
  if (argc > 1) {
    trial{argv[1], argc > 2 ? std::stod(argv[2]) : 0, argc > 3 ? std::stoi(argv[3]) : 1}.run_all();
    return 0;
  }
  for (const trial& each : {trial{"", 0, 1}, trial{"", 0, 2}, trial{"", 24, 1}, trial{"", 12, 1}})
    each.run_all();
}
