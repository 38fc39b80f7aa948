// The solver on rules that score move by move, against the bare definition.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/erased_game.hpp"
#include "support/more_plain_games.hpp"
#include "support/solver_checks.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace fg = foregone;

namespace {

/// The margin in a row of coins, from those of its shorter stretches.
std::int64_t margin_by_table(const std::vector<std::int64_t>& coins) {
  std::vector<std::int64_t> from(coins.size() + 1);
  for (std::size_t length = 1; length <= coins.size(); ++length) {
    for (std::size_t i = 0; i + length <= coins.size(); ++i) {
      from[i] = std::max(coins[i] - from[i + 1], coins[i + length - 1] - from[i]);
    }
  }
  return from[0];
}

}  // namespace

TEST_CASE("solve is right on random games with rewards, with hooks and without") {
  support::for_each_reward_game(50, []<class Game>(const Game& rules) {
    CAPTURE(rules.seed);
    CHECK(fg::solve(rules, 0).value == fg::minimax(rules, 0).value);
    support::check_everywhere(rules, 0);
    support::distance_oracle<Game> oracle(rules);
    support::check_everywhere(support::with_hooks<Game>{rules, &oracle}, 0);
  });
}

TEST_CASE("a move's value includes its reward") {
  support::for_each_reward_game(10, []<class Game>(const Game& rules) {
    support::distance_oracle<Game> oracle(rules);
    std::vector<int> keeping;
    for (const auto& each : fg::solver<Game>(rules).move_values(0)) {
      CHECK(each.value == oracle.after(0, each.move).score);
      if (each.value == oracle.of(0).score) keeping.push_back(each.move);
    }
    CHECK(fg::best_moves(rules, 0) == keeping);
  });
}

TEST_CASE("wide scores do not cost a search for each bit") {
  fg::random_source random(1);
  for (const std::size_t count : {1U, 20U, 150U, 400U}) {
    plain::coin_row row;
    while (row.coins.size() < count) row.coins.push_back(1 + random.below(1'000'000'000));
    const auto found = fg::solve(row);
    CHECK(found.value == margin_by_table(row.coins));
    // There are count^2 / 2 positions, with two moves each.
    CHECK(found.nodes <= (count > 200 ? 3 : 13) * count * count + 10);
  }
}

TEST_CASE("rewards give the margin that a running score does, in fewer nodes") {
  const auto running = fg::solve(support::erased(plain::dots<2, 3>{}));
  const auto rewarded = fg::solve(plain::dots_with_rewards<2, 3>{});
  CHECK(rewarded.value == running.value);
  CHECK(rewarded.best == support::from_bytes<int>(running.best.value()));
  CHECK(rewarded.nodes < running.nodes);
}

TEST_CASE("a total may reach the limit on scores, but not pass it") {
  constexpr std::int64_t most = 4'000'000'000'000'000'000;
  CHECK(fg::solve(plain::coin_row{{most}}).value == most);
  CHECK(fg::solve(plain::coin_row{{-most}}).value == -most);
  CHECK(fg::solve(plain::coin_row{{most, most, most}}).value == most);
  CHECK_THROWS_WITH(fg::solve(plain::coin_row{{most, -1}}), ContainsSubstring("past the limit"));
  CHECK_THROWS_WITH(fg::solve(plain::coin_row{{INT64_MIN}}), ContainsSubstring("past the limit"));
}
