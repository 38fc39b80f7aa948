// `retrograde` on games with dice, beside plain value iteration, which proves nothing.
//
//   dice        Pig to 100 and Ur with 3 men, by both methods
//   dice MEN    Ur with so many men, in the default memory
//   dice MEN GB The same with the players' symmetry, in so much memory
#include <foregone/foregone.hpp>

#include "support/dice_games.hpp"
#include "support/ur_in_bits.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace fg = foregone;

namespace {

double seconds_since(std::chrono::steady_clock::time_point began) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

/// The moves of every position, listed with the library's own hash map.
struct stored_moves {
  struct landing {
    std::uint32_t seat;  ///< Twice its number, plus 1 if the turn has passed.
    float weight;
  };
  std::vector<std::uint32_t> first_move{0};
  std::vector<std::uint32_t> first_landing{0};
  std::vector<landing> landings;

  template <class Game>
  explicit stored_moves(const Game& rules) {
    fg::detail::hash_map<fg::detail::key_of<Game>, bool> numbers;
    std::vector<fg::position_of<Game>> positions;
    const auto number_of = [&](const fg::position_of<Game>& p) {
      const std::size_t number = numbers.insert(fg::detail::position_key(rules, p));
      if (number == positions.size()) positions.push_back(p);
      return static_cast<std::uint32_t>(number);
    };
    number_of(rules.start());
    while (first_move.size() <= positions.size()) {
      const fg::position_of<Game> p = positions[first_move.size() - 1];
      rules.moves(p, [&](const fg::move_of<Game>& m) {
        rules.play(p, m, [&](const fg::position_of<Game>& next, int weight) {
          const std::uint32_t passes = fg::same_mover(rules, p, next) ? 0 : 1;
          landings.push_back({2 * number_of(next) + passes, static_cast<float>(weight)});
        });
        first_landing.push_back(static_cast<std::uint32_t>(landings.size()));
      });
      first_move.push_back(static_cast<std::uint32_t>(first_landing.size() - 1));
    }
  }

  [[nodiscard]] double mean_of(std::uint32_t move, const std::vector<double>& values) const {
    double sum = 0;
    double total = 0;
    for (std::uint32_t at = first_landing[move]; at < first_landing[move + 1]; ++at) {
      const double value = values[landings[at].seat / 2];
      const auto weight = static_cast<double>(landings[at].weight);
      sum += weight * (landings[at].seat % 2 == 0 ? value : 1 - value);
      total += weight;
    }
    return sum / total;
  }
};

/// It goes from the last position to the first, until no value changes by 10^-10.
void iterate(const char* name, const auto& rules) {
  const auto began = std::chrono::steady_clock::now();
  const stored_moves graph(rules);
  std::vector<double> values(graph.first_move.size() - 1);
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::size_t at = values.size(); at-- > 0;) {
      double best = 0;
      for (std::uint32_t move = graph.first_move[at]; move < graph.first_move[at + 1]; ++move) {
        best = std::max(best, graph.mean_of(move, values));
      }
      has_changed |= std::abs(best - values[at]) > 1e-10;
      values[at] = best;
    }
  }
  std::printf("%s, plain iteration: %.12f, %.2f s\n", name, values[0], seconds_since(began));
}

void prove(const char* name, const auto& rules, fg::retrograde_options options = {}) {
  static std::size_t peak = 0;
  peak = 0;
  options.progress = [](const fg::retrograde_progress& now) { peak = std::max(peak, now.bytes); };
  const auto began = std::chrono::steady_clock::now();
  const auto table = fg::retrograde(rules, rules.start(), options);
  const auto [at_least, at_most] = table.value(rules.start());
  std::printf("%s, retrograde: %.12f to %.12f, %zu positions, %zu MB, %.2f s\n", name, at_least,
              at_most, table.size(), peak / 1'000'000, seconds_since(began));
}

struct symmetric_ur : support::ur_in_bits {
  static constexpr position representative(position p) { return {p.mine, p.theirs, p.roll, false}; }
};

}  // namespace

int main(int count, char** words) {
  if (count == 1) {
    iterate("Pig", support::pig{});
    prove("Pig", support::pig{});
    iterate("Ur", support::ur_in_bits{3});
    prove("Ur", support::ur_in_bits{3});
    return 0;
  }
  const support::ur_in_bits rules{static_cast<std::uint16_t>(std::stoi(words[1]))};
  if (count == 2) {
    prove("Ur", rules);
  } else {
    prove("Ur", symmetric_ur{rules}, {.memory = std::stoul(words[2]) * 1'000'000'000});
  }
}
