// The Stick Game against hand-written loops, and the cost of proving a period.
#include <foregone/foregone.hpp>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

namespace {

namespace fg = foregone;

constexpr std::size_t heaps = 1'000'001;

/// 100 different amounts from 1 to `most`, ascending.
std::vector<std::size_t> seeded_amounts(std::int64_t most) {
  fg::random_source random(1);
  std::set<std::size_t> amounts;
  while (amounts.size() < 100) amounts.insert(1 + random.below(static_cast<std::uint32_t>(most)));
  return {amounts.begin(), amounts.end()};
}

/// The usual contest answer: a heap wins if some move leaves a losing one.
std::ptrdiff_t losing_by_looking_back(const std::vector<std::size_t>& amounts) {
  std::vector<char> wins(heaps);
  for (std::size_t n = 0; n < heaps; ++n) {
    for (const std::size_t taken : amounts) {
      if (taken > n) break;
      if (wins[n - taken] != 0) continue;
      wins[n] = 1;
      break;
    }
  }
  return std::count(wins.begin(), wins.end(), 0);
}

/// A sieve: each losing heap marks the heaps that can move to it.
std::ptrdiff_t losing_by_sieve(const std::vector<std::size_t>& amounts) {
  std::vector<char> wins(heaps);
  for (std::size_t n = 0; n < heaps; ++n) {
    if (wins[n] != 0) continue;
    for (const std::size_t taken : amounts) {
      if (n + taken >= heaps) break;
      wins[n + taken] = 1;
    }
  }
  return std::count(wins.begin(), wins.end(), 0);
}

std::ptrdiff_t losing_by_losing_heaps(const std::vector<std::size_t>& amounts) {
  return std::ssize(fg::losing_heaps(fg::subtraction{amounts}, heaps));
}

std::ptrdiff_t losing_by_grundy_values(const std::vector<std::size_t>& amounts) {
  const std::vector<fg::nimber> values = fg::grundy_values(fg::subtraction{amounts}, heaps);
  return std::count(values.begin(), values.end(), 0U);
}

template <auto CountLosing>
void stick_game(benchmark::State& state) {
  const std::vector<std::size_t> amounts = seeded_amounts(state.range(0));
  if (CountLosing(amounts) != losing_by_sieve(amounts)) state.SkipWithError("the counts differ");
  for ([[maybe_unused]] auto round : state) benchmark::DoNotOptimize(CountLosing(amounts));
}

void amount_ranges(benchmark::internal::Benchmark* job) {
  job->Arg(100)->Arg(1000)->Arg(10'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
}

// Grundy's game has no period to stop the search, so the two differ by the search alone.

void grundys_game_values(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(fg::grundy_values(fg::grundys_game{}, state.range(0) + 1));
  }
}

void grundys_game_period(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(fg::find_period(fg::grundys_game{}, state.range(0)));
  }
}

/// The worst case for trying each length in turn: the values alternate nearly to the limit.
void long_pattern_period(benchmark::State& state) {
  const fg::subtraction rules{1, state.range(0) / 2};
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(fg::find_period(rules, state.range(0)));
  }
}

}  // namespace

BENCHMARK(stick_game<losing_by_looking_back>)->Apply(amount_ranges);
BENCHMARK(stick_game<losing_by_sieve>)->Apply(amount_ranges);
BENCHMARK(stick_game<losing_by_losing_heaps>)->Apply(amount_ranges);
BENCHMARK(stick_game<losing_by_grundy_values>)->Apply(amount_ranges);
BENCHMARK(grundys_game_values)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(grundys_game_period)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(long_pattern_period)
    ->RangeMultiplier(10)
    ->Range(100'000, 10'000'000)
    ->Unit(benchmark::kMillisecond);
