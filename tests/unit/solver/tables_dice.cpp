// Games with dice, against every pair of strategies, each valued by solving its linear equations.
#include <foregone/core/sample.hpp>
#include <foregone/search/check_rules.hpp>
#include <foregone/search/retrograde.hpp>
#include <foregone/search/solve.hpp>
#include <foregone/search/solve_with_dice.hpp>

#include "support/catch.hpp"
#include "support/dice_games.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace fg = foregone;

namespace {

using dice_row = std::vector<long double>;
using dice_plan = std::vector<int>;  // The move at each position.

/// The margin of player 0 from each position, when both follow `plan`. Endless play gives 0.
template <class Game>
dice_row margins_under(const Game& rules, const dice_plan& plan) {
  const auto size = static_cast<std::size_t>(rules.size);
  std::vector<dice_row> rows(size, dice_row(size + 1));
  std::vector<bool> can_end(size);
  for (int p = 0; p < rules.size; ++p) {
    dice_row& row = rows[static_cast<std::size_t>(p)];
    const int sign = rules.to_move(p) == 0 ? 1 : -1;
    if (p >= rules.size - 2) {
      row[static_cast<std::size_t>(p)] = 1;
      row[size] = sign * static_cast<int>(rules.payoff(p));
      can_end[static_cast<std::size_t>(p)] = true;
      continue;
    }
    const int m = plan[static_cast<std::size_t>(p)];
    rules.play(p, m, [&](int next, int weight) {
      row[static_cast<std::size_t>(p)] += weight;
      row[static_cast<std::size_t>(next)] -= weight;
      if constexpr (Game::has_scores) row[size] += weight * sign * rules.reward(p, m);
    });
  }
  for (std::size_t step = 0; step < size * size * size; ++step) {
    const std::size_t from = step / size % size;
    if (rows[from][step % size] < 0 && can_end[step % size]) can_end[from] = true;
  }
  for (std::size_t p = 0; p < size; ++p) {
    if (can_end[p]) continue;
    rows[p] = dice_row(size + 1);
    rows[p][p] = 1;
  }
  dice_row margins(size);
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t other = 0; other < size; ++other) {
      const long double factor = other == pivot ? 0 : rows[other][pivot] / rows[pivot][pivot];
      for (std::size_t i = 0; i <= size; ++i) rows[other][i] -= factor * rows[pivot][i];
    }
  }
  for (std::size_t p = 0; p < size; ++p) margins[p] = rows[p][size] / rows[p][p];
  return margins;
}

/// `plan`, with the moves of `player` chosen in every way.
template <class Game>
std::vector<dice_plan> plans_of(const Game& rules, int player, const dice_plan& plan) {
  std::vector<dice_plan> all{plan};
  for (int p = 0; p < rules.size - 2; ++p) {
    if (rules.to_move(p) != player) continue;
    std::vector<dice_plan> longer;
    for (dice_plan each : all) {
      rules.moves(p, [&](int m) {
        each[static_cast<std::size_t>(p)] = m;
        longer.push_back(each);
      });
    }
    all = longer;
  }
  return all;
}

/// The least that the first mover gets by `plan`, as a value.
template <class Game>
long double guarantee_of(const Game& rules, const dice_plan& plan) {
  long double least = 1e9L;
  for (const dice_plan& both : plans_of(rules, 1 - rules.to_move(0), plan)) {
    least = std::min(least, margins_under(rules, both)[0] * (rules.to_move(0) == 0 ? 1 : -1));
  }
  return Game::has_scores ? least : (least + 1) / 2;
}

template <class Game>
void check_dice(const Game& rules) {
  CAPTURE(rules.seed);
  dice_plan plan(static_cast<std::size_t>(rules.size));
  long double value = -1e9L;
  for (const dice_plan& each : plans_of(rules, rules.to_move(0), plan)) {
    value = std::max(value, guarantee_of(rules, each));
  }
  const auto table = fg::retrograde(rules);
  const auto [at_least, at_most] = table.value(0);
  const long double rounding = Game::has_scores ? 1e-11L : 1e-14L;  // That of the oracle.
  REQUIRE(
      (at_least <= value + rounding && value - rounding <= at_most && at_most - at_least <= 1e-9));

  for (int p = 0; p < rules.size - 2; ++p) {
    if (table.contains(p)) plan[static_cast<std::size_t>(p)] = table.best(p).value_or(-1);
  }
  REQUIRE(guarantee_of(rules, plan) >= at_least - rounding);
  double highest = -1e9;
  for (const auto& each : table.move_values(0)) highest = std::max(highest, each.value.at_least);
  REQUIRE(std::abs(highest - at_least) <= 1e-9);
}

bool pins(fg::value_bounds<double> value, double truth, double width = 1e-9) {
  return value.at_least <= truth && truth <= value.at_most &&
         value.at_most - value.at_least <= width;
}

/// One move, whose landings have these weights. The first wins, and the second loses.
struct one_throw {
  using position = int;
  using move = int;
  long long first = 1;
  long long second = 1;

  static constexpr position start() { return 0; }
  static constexpr int to_move(position /*p*/) { return 0; }
  static constexpr void moves(position p, auto&& offer) {
    if (p == 0) offer(0);
  }
  constexpr void play(position /*p*/, move /*m*/, auto&& land) const {
    land(1, first);
    land(2, second);
  }
  static constexpr fg::outcome payoff(position p) {
    return p == 1 ? fg::outcome::win : fg::outcome::loss;
  }
};

/// It nearly always falls back to its middle, after Haddad and Monmege, and is won 7 times in 10.
struct slow_walk : one_throw {
  int half = 12;

  constexpr void moves(position at, auto&& offer) const {
    if (at != half && at != -half) offer(0);
  }
  static constexpr void play(position at, move /*m*/, auto&& land) {
    land(at < 0 ? at - 1 : at + 1, at == 0 ? 7 : 1);
    land(at == 0 ? -1 : 0, at == 0 ? 3 : 1);
  }
  static constexpr fg::outcome payoff(position at) {
    return at > 0 ? fg::outcome::win : fg::outcome::loss;
  }
};

/// Whose turn it is makes no difference to the mover's chances.
struct symmetric_pig : support::pig {
  static constexpr position representative(position p) { return {p.mine, p.theirs, p.total, 0}; }
};

struct derived_pig : symmetric_pig {};

}  // namespace

static_assert(fg::chance_game<support::pig> && !fg::game<support::pig>);
static_assert(fg::solve(one_throw{1, 3}).value.at_least == 0.25);

TEST_CASE("the bounds of a game with dice hold its value, and best attains them") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    check_dice(support::random_dice<fg::outcome>{seed, 5 + static_cast<int>(seed % 3),
                                                 seed % 5 == 0 ? 200 : 3});
    if (seed % 5 == 0) check_dice(support::random_dice<int>{seed});
  }
}

TEST_CASE("Pig and Piglet have their known values") {
  // The fractions are from exact arithmetic.
  CHECK(pins(fg::solve(support::pig{3, 2}).value, 6.0 / 11));
  CHECK(pins(fg::solve(support::pig{10}, {}, {.tolerance = 1e-13}).value, 7776.0 / 10961, 1e-13));
  CHECK(fg::retrograde(support::pig{10}).size() == 702);

  const auto halved = fg::retrograde(derived_pig{{{10}}});
  CHECK(halved.size() < 400);
  CHECK(pins(halved.value({.player = 1}), 7776.0 / 10961));
  CHECK(fg::check_rules(derived_pig{{{10}}}, {}, {.nodes = 2000}).games > 0);
}

TEST_CASE("bounds that close slowly are still sound, and those that do not close are given") {
  CHECK(pins(fg::solve(slow_walk{{}, 8}).value, 0.7));
  const auto slow = fg::try_solve(slow_walk{{}, 30}, 0, {.nodes = 100'000});
  REQUIRE_FALSE(slow);
  CHECK(slow.error().kind() == fg::error_kind::budget_spent);
  CHECK(std::string(slow.error().message()).find("worth from 0.000") != std::string::npos);

  const auto fine = fg::try_solve(one_throw{1, 2}, 0, {.tolerance = 1e-20});
  REQUIRE_FALSE(fine);
  CHECK(fine.error().message().ends_with("from 0.333333333333 to 0.333333333334"));
  CHECK(fg::try_solve(one_throw{}, 0, {.tolerance = 0}).error().kind() ==
        fg::error_kind::bad_input);
  CHECK(fg::try_retrograde(support::pig{30}, {}, {.memory = 500'000}).error().kind() ==
        fg::error_kind::out_of_memory);
}

TEST_CASE("weights that break a law are an error in every call") {
  fg::random_source random(1);
  for (const one_throw rules : {one_throw{1, -1}, one_throw{0, 0}}) {
    CHECK(fg::try_solve(rules).error().kind() == fg::error_kind::broken_rules);
    CHECK(fg::try_check_rules(rules, 0, {.nodes = 100}).error().kind() ==
          fg::error_kind::broken_rules);
    CHECK(fg::try_sample(rules, 0, 0, random).error().kind() == fg::error_kind::broken_rules);
  }
  CHECK(fg::try_solve(one_throw{1, 1LL << 40}).error().kind() == fg::error_kind::too_large);
  CHECK(pins(fg::solve(one_throw{1, 999'999'999}).value, 1e-9, 1e-15));
  CHECK(fg::retrograde(one_throw{0, 5}).size() == 2);
}

TEST_CASE("sample lands in proportion to the weights") {
  fg::random_source random(1);
  int wins = 0;
  for (int i = 0; i < 10'000; ++i) wins += fg::sample(one_throw{1, 3}, 0, 0, random) == 1 ? 1 : 0;
  CHECK(std::abs(wins - 2500) < 200);  // Over four standard deviations.
}
