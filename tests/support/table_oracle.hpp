// Every position of a random game by value iteration, which shares nothing with the table builder.
#pragma once

#include "support/random_games.hpp"

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace support {

struct table_row {
  int position = 0;
  std::int64_t value = 0;
  std::optional<int> plies{};

  friend bool operator==(const table_row&, const table_row&) = default;
};

/// The positions that play from 0 can reach, nearest first. A win in n plies is rated `top` - n, a
/// loss as its negative, and a draw as 0. After round n, every game of n plies is known.
template <class Game>
std::vector<table_row> iterated_table(const Game& rules) {
  constexpr bool has_scores = foregone::scored_game<Game>;
  constexpr std::int64_t top = 1'000'000;
  struct arrow {
    std::size_t to;
    std::int64_t sign;
    std::int64_t reward;
  };
  const std::vector<int> positions = reachable_positions(rules, 0);
  std::vector<std::vector<arrow>> arrows(static_cast<std::size_t>(rules.size));
  std::vector<std::int64_t> ratings(arrows.size());
  for (const int p : positions) {
    const auto at = static_cast<std::size_t>(p);
    for (const int m : foregone::legal_moves(rules, p)) {
      const int next = rules.play(p, m);
      arrows[at].push_back(
          {static_cast<std::size_t>(next), foregone::same_mover(rules, p, next) ? 1 : -1, 0});
      if constexpr (foregone::has_reward<Game>) arrows[at].back().reward = rules.reward(p, m);
    }
    if (!arrows[at].empty()) continue;
    ratings[at] =
        static_cast<std::int64_t>(foregone::final_value(rules, p)) * (has_scores ? 1 : top);
  }

  for (std::vector<std::int64_t> before; before != ratings;) {
    before = ratings;
    for (std::size_t at = 0; at < arrows.size(); ++at) {
      if (!arrows[at].empty()) ratings[at] = std::numeric_limits<std::int64_t>::min();
      for (const arrow& each : arrows[at]) {
        std::int64_t gain = each.reward + each.sign * before[each.to];
        if (!has_scores && gain != 0) gain += gain > 0 ? -1 : 1;
        if (gain > ratings[at]) ratings[at] = gain;
      }
    }
  }

  std::vector<table_row> rows;
  for (const int p : positions) {
    const std::int64_t rating = ratings[static_cast<std::size_t>(p)];
    rows.push_back({p, rating});
    if (has_scores || rating == 0) continue;
    rows.back().value = rating > 0 ? 1 : -1;
    rows.back().plies = static_cast<int>(top - rating * rows.back().value);
  }
  return rows;
}

/// What a table of such a game holds, in its own order.
std::vector<table_row> rows_of(const auto& table) {
  std::vector<table_row> rows;
  table.for_each([&rows](int p, auto value, std::optional<int> plies) {
    rows.push_back({p, static_cast<std::int64_t>(value), plies});
  });
  return rows;
}

/// Calls `check(rules)` on games of so many positions: sparse and dense, with and without cycles,
/// short and long, and with each kind of value.
void for_each_kind_of_table(std::uint64_t seed, int size, auto&& check) {
  using plain = random_game<ending::last_move, turns::alternate>;
  using draws = random_game<ending::outcomes, turns::extra>;
  check(plain{seed, size, 4, 0, true});
  check(plain{seed, size / 2, 9, 40, false});
  check(draws{seed, size, 3, 0, true});
  check(draws{seed, size / 3, 30, 0, true});
  check(random_game<ending::scores, turns::extra>{seed, size, 6, size / 8});
  check(random_game<ending::wide_rewards, turns::extra>{seed, size, 6, size / 8});
}

}  // namespace support
