// Retrograde analysis at 10^5 to 10^7 positions: its time, and its bytes a position.
#include <foregone/foregone.hpp>

#include "../support/berzerk.hpp"

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <new>

namespace {

// The library's buffers are the only arrays that `new (std::nothrow)` makes here. Each block starts
// with its size, so that `delete[]` can take it off the count.
constexpr std::size_t header = alignof(std::max_align_t);
constexpr std::size_t header_words = header / sizeof(std::size_t);
std::size_t held = 0;
std::size_t peak = 0;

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
    return foregone::random_source(std::uint64_t{at} * 4 + arrow).below(size);
  }
};

template <class Game>
void measure(benchmark::State& state, const Game& rules, const auto& start) {
  for ([[maybe_unused]] const auto& round : state) {
    const std::size_t before = peak = held;
    const auto table = foregone::retrograde(rules, start);
    const auto size = static_cast<double>(table.size());
    state.counters["positions"] = size;
    state.counters["peak_bytes_each"] = static_cast<double>(peak - before) / size;
    state.counters["kept_bytes_each"] = static_cast<double>(held - before) / size;
  }
}

void graph(benchmark::State& state) {
  measure(state, random_graph{static_cast<std::uint32_t>(state.range(0))}, 0U);
}

void take_away(benchmark::State& state) {
  measure(state, foregone::take_away{3}, static_cast<int>(state.range(0)));
}

/// The largest size of Codeforces 786A, in which each player has so many of the steps in 100.
support::berzerk ring(std::int64_t percent) {
  support::berzerk rules{7000, {}};
  foregone::random_source random;
  for (auto& steps : rules.steps) {
    for (int step = 1; step < rules.cells; ++step) {
      if (random.below(100) < percent) steps.push_back(step);
    }
  }
  return rules;
}

void berzerk(benchmark::State& state) {
  const support::berzerk rules = ring(state.range(0));
  measure(state, rules, rules.every_position());
}

void berzerk_by_hand(benchmark::State& state) {
  const support::berzerk rules = ring(state.range(0));
  for ([[maybe_unused]] const auto& round : state) benchmark::DoNotOptimize(rules.by_hand());
}

}  // namespace

[[gnu::noinline]] void* operator new[](std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  auto* const block = static_cast<std::size_t*>(::operator new(header + bytes, std::nothrow));
  if (block == nullptr) return nullptr;
  *block = bytes;
  held += bytes;
  if (held > peak) peak = held;
  return block + header_words;
}

void* operator new[](std::size_t bytes) {
  void* const block = operator new[](bytes, std::nothrow);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

[[gnu::noinline]] void operator delete[](void* items) noexcept {
  if (items == nullptr) return;
  std::size_t* const block = static_cast<std::size_t*>(items) - header_words;
  held -= *block;
  ::operator delete(block);
}

void operator delete[](void* items, std::size_t /*bytes*/) noexcept { operator delete[](items); }

BENCHMARK(graph)->RangeMultiplier(10)->Range(100'000, 10'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(take_away)
    ->RangeMultiplier(10)
    ->Range(100'000, 10'000'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(berzerk)->Arg(10)->Arg(50)->Arg(100)->Unit(benchmark::kMillisecond);
BENCHMARK(berzerk_by_hand)->Arg(10)->Arg(50)->Arg(100)->Unit(benchmark::kMillisecond);
