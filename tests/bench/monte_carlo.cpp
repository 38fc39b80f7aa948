// The speed of playouts and of tree search, on one thread. Each item is a playout or a simulation.
#include <benchmark/benchmark.h>
#include <foregone/foregone.hpp>

#include <cstdint>
#include <cstdlib>

#include "support/playout_games.hpp"

namespace fg = foregone;
using connect_four = fg::connect_four<>;
using gomoku = fg::gomoku<>;
using fg::tic_tac_toe;
using playout_games::plain_tic_tac_toe;

namespace {

/// The mark that has a line on `board`, or 0, by a full scan.
int winner(const int (&board)[3][3]) {
  const auto line = [](int a, int b, int c) { return a != 0 && a == b && b == c; };
  for (int i = 0; i < 3; ++i) {
    if (line(board[i][0], board[i][1], board[i][2])) return board[i][0];
    if (line(board[0][i], board[1][i], board[2][i])) return board[0][i];
  }
  const bool diagonal =
      line(board[0][0], board[1][1], board[2][2]) || line(board[0][2], board[1][1], board[2][0]);
  return diagonal ? board[1][1] : 0;
}

/// The usual C program: `rand() % 3` until the cell is empty, and a scan after each move.
void plain_c_loop(benchmark::State& state) {
  int first = 0;
  while (state.KeepRunning()) {
    int board[3][3] = {};
    board[first / 3][first % 3] = 1;
    first = (first + 1) % 9;
    int won = 0;
    for (int ply = 1; ply < 9 && won == 0;) {
      // NOLINTBEGIN(cert-msc30-c,cert-msc50-cpp,concurrency-mt-unsafe): this is the baseline.
      const int row = std::rand() % 3;
      const int column = std::rand() % 3;
      // NOLINTEND(cert-msc30-c,cert-msc50-cpp,concurrency-mt-unsafe)
      if (board[row][column] != 0) continue;
      board[row][column] = 1 + ply++ % 2;
      won = winner(board);
    }
    benchmark::DoNotOptimize(won);
  }
  state.SetItemsProcessed(state.iterations());
}

template <class Game>
void flat(benchmark::State& state) {
  std::int64_t playouts = 0;
  for (std::uint64_t seed = 0; state.KeepRunning(); ++seed) {
    auto found = fg::monte_carlo(Game{}, Game::start(), {.playouts = state.range(), .seed = seed});
    playouts += found.playouts * static_cast<std::int64_t>(found.moves.size());
    benchmark::DoNotOptimize(found);
  }
  state.SetItemsProcessed(playouts);
}

/// Searches of 10,000 simulations from the empty board, each on a new tree.
template <class Game>
void search(benchmark::State& state, fg::mcts_options options, auto policy) {
  std::int64_t simulations = 0;
  for (; state.KeepRunning(); ++options.seed) {
    auto found = fg::mcts(Game{}, Game::start(), options, policy);
    simulations += found.simulations;
    benchmark::DoNotOptimize(found);
  }
  state.SetItemsProcessed(simulations);
}

template <class Game>
void uniform_uct(benchmark::State& state) {
  search<Game>(state, {.prove = false, .guided = false}, fg::uniform_policy{});
}

template <class Game>
void uniform_solver(benchmark::State& state) {
  search<Game>(state, {.guided = false}, fg::uniform_policy{});
}

template <class Game>
void default_mcts(benchmark::State& state) {
  search<Game>(state, {}, fg::game_policy{});
}

}  // namespace

BENCHMARK(plain_c_loop);
BENCHMARK(flat<tic_tac_toe>)->Arg(10'000);
BENCHMARK(flat<plain_tic_tac_toe>)->Arg(10'000);
BENCHMARK(flat<connect_four>)->Arg(10'000);
BENCHMARK(flat<gomoku>)->Arg(100);
BENCHMARK(uniform_uct<tic_tac_toe>);
BENCHMARK(uniform_solver<tic_tac_toe>);
BENCHMARK(uniform_uct<connect_four>);
BENCHMARK(uniform_solver<connect_four>);
BENCHMARK(default_mcts<connect_four>);
BENCHMARK(uniform_uct<gomoku>);
BENCHMARK(uniform_solver<gomoku>);
BENCHMARK(default_mcts<gomoku>);
