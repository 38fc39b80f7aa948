// The textbook searches on the empty board of tic-tac-toe.
#include <foregone/foregone.hpp>

#include <benchmark/benchmark.h>

namespace {

using game = foregone::tic_tac_toe;

void search(benchmark::State& state, foregone::minimax_result<game> (*run)(game::position)) {
  for ([[maybe_unused]] const auto& round : state) {
    game::position start = game::start();
    benchmark::DoNotOptimize(start);
    state.counters["nodes"] = static_cast<double>(run(start).nodes);
  }
}

}  // namespace

BENCHMARK_CAPTURE(search, minimax, [](game::position p) { return minimax(game{}, p); });
BENCHMARK_CAPTURE(search, early_stop,
                  [](game::position p) { return minimax_early_stop(game{}, p); });
BENCHMARK_CAPTURE(search, memoized, [](game::position p) { return minimax_memoized(game{}, p); });
BENCHMARK_CAPTURE(search, alpha_beta, [](game::position p) { return alpha_beta(game{}, p); });
