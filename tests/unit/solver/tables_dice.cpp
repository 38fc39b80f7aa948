// Games with dice at run time, against exact fractions.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/dice_games.hpp"
#include "support/dice_oracle.hpp"
#include "support/ur_in_bits.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace fg = foregone;

namespace {

using support::one_throw;

/// The moves that `choose(p)` gives, for the positions that the table has.
support::dice_plan plan_of(const auto& rules, const auto& table, const auto& choose) {
  support::dice_plan plan(static_cast<std::size_t>(rules.size));
  for (int p = 0; p < rules.size - 2; ++p) {
    if (table.contains(p)) plan[static_cast<std::size_t>(p)] = choose(p).value_or(-1);
  }
  return plan;
}

template <class Game>
void check_dice(const Game& rules) {
  CAPTURE(rules.seed);
  const support::fraction value = support::exact_value(rules);
  const auto table = fg::retrograde(rules);
  const double at_least = table.value(0).at_least;
  const double at_most = table.value(0).at_most;
  REQUIRE(std::is_lteq(compare(at_least, value)));
  REQUIRE(std::is_gteq(compare(at_most, value)));
  REQUIRE(at_most - at_least <= 1e-9);

  const auto attains = [&](double least, const auto& choose) {
    return std::is_lteq(compare(least, guarantee_of(rules, plan_of(rules, table, choose))));
  };
  REQUIRE(attains(at_least, [&](int p) { return table.best(p); }));
  // Each of these calls makes a table of its own, from another start.
  REQUIRE(attains(at_least - 1e-8, [&](int p) { return fg::solve(rules, p).best; }));
  if constexpr (!Game::has_scores) {
    const auto mirrored = fg::retrograde(support::mirrored_dice{rules});
    REQUIRE(mirrored.size() == table.size());
    REQUIRE(attains(at_least - 1e-9, [&](int p) { return mirrored.best({p, p % 2 == 0, true}); }));
  }

  double highest = -1e9;
  for (const auto& each : table.move_values(0)) highest = std::max(highest, each.value.at_least);
  REQUIRE(std::abs(highest - at_least) <= 1e-9);
}

bool pins(fg::value_bounds<double> value, double truth, double width = 1e-9) {
  return value.at_least <= truth && truth <= value.at_most &&
         value.at_most - value.at_least <= width;
}

/// In each of two rooms the player may walk to the other, or take a throw that wins 3 times in 4.
struct two_rooms : one_throw {
  static constexpr move walk = 0;
  static constexpr move gamble = 1;

  static constexpr void moves(position room, auto&& offer) {
    if (room != 0 && room != 3) return;
    offer(walk);
    offer(gamble);
  }
  static constexpr void play(position room, move m, auto&& land) {
    if (m == walk) return land(3 - room, 1);
    land(1, 3);
    land(2, 1);
  }
};

/// Each throw scores a point, and a failure is thrown again.
struct until_success : one_throw {
  using score = int;

  constexpr void play(position /*p*/, move /*m*/, auto&& land) const {
    land(1, first);
    land(0, second);
  }
  static constexpr score reward(position /*p*/, move /*m*/) { return 1; }
  static constexpr score payoff(position /*p*/) { return 0; }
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
                                                 seed % 5 == 0 ? 100'003 : 1});
    if (seed % 5 == 0) check_dice(support::random_dice<int>{seed});
  }
}

TEST_CASE("a game with scores may have cycles, unless the players can keep it going for ever") {
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const support::random_dice<int> rules{.seed = seed, .size = 5, .has_cycles = true};
    if (support::can_last_for_ever(rules)) {
      REQUIRE(fg::try_solve(rules).error().kind() == fg::error_kind::cycle);
    } else {
      check_dice(rules);
      solved += 1;
    }
  }
  CHECK(solved > 50);
}

TEST_CASE("the expected number of throws is found, however far it is beyond the rewards") {
  // The first success comes after 1/p throws, on average.
  CHECK(pins(fg::solve(until_success{{1, 5}}).value, 6));
  CHECK(pins(fg::solve(until_success{{1, 299}}).value, 300));
  const auto stopped = fg::try_solve(until_success{{1, 299}}, 0, {.nodes = 50});
  CHECK(stopped.error().message().find("worth") == std::string::npos);

  std::ostringstream text;
  text << fg::solve(one_throw{1, 3}).value;
  CHECK(text.str() == "0.25 to 0.25");
}

TEST_CASE("a player who calls solve afresh at each turn does not go round in circles") {
  CHECK((fg::solve(two_rooms{}, 0).best == two_rooms::gamble ||
         fg::solve(two_rooms{}, 3).best == two_rooms::gamble));
}

TEST_CASE("a solver of a game with dice keeps its table while that has the position") {
  fg::solver solver(support::pig{10});
  const support::pig::position late{8, 8, 0, 0};
  const auto found = solver.solve(late);
  CHECK(pins(found.value, 6.0 / 7));  // It is 5/6, and a sixth of what the other then leaves.
  CHECK(solver.solve({8, 8, 0, 1}).nodes == 1);
  CHECK(solver.solve({}).nodes > 702);
  CHECK(solver.move_values({0, 0, 2, 0}).size() == 2);
  CHECK(solver.nodes() == 1);

  solver.set_options({.nodes = 10, .tolerance = 1e-12});
  CHECK(solver.try_solve({}).error().kind() == fg::error_kind::budget_spent);
  solver.set_options({.tolerance = 1e-12});
  CHECK(pins(solver.solve({}).value, 7776.0 / 10961, 1e-12));
}

TEST_CASE("the table of a game with dice is read as any other") {
  static std::uint64_t solved = 0;
  const auto note = [](const fg::retrograde_progress& so_far) { solved = so_far.solved; };
  const support::pig piglet{3, 2};
  const auto table = fg::retrograde(piglet, {}, {.progress = note});
  CHECK(solved == 42);
  std::size_t over = 0;
  for (const auto& [p, found] : table) {
    CHECK(found.best == table.best(p));
    CHECK(found.best.has_value() != fg::is_over(piglet, p));
    over += found.best ? 0U : 1U;
  }
  std::size_t lost = 0;
  table.for_each(
      [&](auto /*p*/, fg::value_bounds<double> value) { lost += value.at_most > 0 ? 0U : 1U; });
  CHECK(over == 6);  // Either player, with 0, 1 or 2 points.
  CHECK(lost == over);
  CHECK_FALSE(table.find({7, 0, 0, 0}));
  CHECK_THROWS_AS(table.value({7, 0, 0, 0}), fg::error);

  const std::vector<int> rooms{1, 3};
  CHECK(pins(fg::retrograde(two_rooms{}, rooms).value(0), 0.75));
  CHECK(fg::retrograde(two_rooms{}, std::vector<int>()).size() == 0);
}

TEST_CASE("a claim about a game with dice is asked of every position, symmetric or not") {
  const auto is_not_won = [](support::pig::position p, fg::value_bounds<double> value) {
    return p.player == 0 || value.at_most > 0;
  };
  const derived_pig piglet{{{3, 2}}};
  const auto found = fg::find_counterexample(piglet, {}, is_not_won);
  CHECK((found && found->position.theirs == 3));
  CHECK((found && found->moves == std::vector(3, support::pig::move::roll)));
  CHECK(fg::for_each_position(piglet, {}, is_not_won) == 42);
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

TEST_CASE("Ur with one man has the value that plain iteration gives") {
  const auto table = fg::retrograde(support::ur_in_bits{1});
  CHECK(table.size() == 2634);
  CHECK(pins(table.value(support::ur_in_bits{1}.start()), 0.53004983952486));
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
