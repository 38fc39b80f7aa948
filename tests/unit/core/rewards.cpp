// Points scored move by move, in the textbook searches, `perfect_player` and `check_rules`.
//
// The oracles are the definition, and plain minimax on the same game with a running score.
#include <foregone/io/search_tree.hpp>
#include <foregone/search/alpha_beta.hpp>
#include <foregone/search/check_rules.hpp>
#include <foregone/search/minimax.hpp>
#include <foregone/search/minimax_depth_limited.hpp>
#include <foregone/search/minimax_early_stop.hpp>
#include <foregone/search/minimax_memoized.hpp>
#include <foregone/search/perfect_player.hpp>

#include "support/catch.hpp"
#include "support/coin_row.hpp"
#include "support/distance_oracle.hpp"
#include "support/random_games.hpp"

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace fg = foregone;
using Catch::Matchers::Contains;
using support::coin_row;
using support::ending;
using support::turns;

namespace {

using row = coin_row<std::int64_t>;
constexpr std::int64_t billion = 1'000'000'000;

static_assert(fg::alpha_beta(row{{10, 100, 10}}, {0, 3}).value == -80);
static_assert(fg::perfect_player<row{{1, billion, 1, billion, 1, billion, 1, billion, 1, billion}},
                                 row::position{0, 10}>
                  .value({0, 10}) == 4'999'999'995);

struct reward_not_const : row {
  score reward(position /*p*/, move /*m*/) { return ++coins[0]; }
};
struct kept_back : row {
 protected:
  using row::reward;
};
struct without_a_sign : row {
  static unsigned reward(position /*p*/, move /*m*/) { return 1; }
};
struct another_meaning : row {
  static int reward(position /*p*/) { return 1; }
};
static_assert(!fg::game<reward_not_const> && !fg::game<kept_back> && !fg::game<without_a_sign>);
static_assert(!fg::game<another_meaning>);

template <auto Rules>
void check_player() {
  constexpr auto& player = fg::perfect_player<Rules>;
  support::distance_oracle oracle(Rules);
  for (const int p : support::reachable_positions(Rules, 0)) {
    CHECK(player.value(p) == oracle.of(p).score);
    CHECK(player.best(p) == fg::minimax(Rules, p).best);
  }
}

/// The message with which `check_rules` refuses `rules`.
std::string complaint(const auto& rules) {
  const auto found = fg::try_check_rules(rules, {0, 6}, {.nodes = 5000, .expect = "reward"});
  return found ? "" : std::string(found.error().message());
}

}  // namespace

TEST_CASE("the textbook searches add up rewards") {
  support::for_each_reward_game(25, []<class Game>(const Game& rules) {
    const support::running_score<Game> kept{rules};
    const auto wanted = fg::minimax(kept, kept.start());
    REQUIRE(wanted.value == support::distance_oracle(rules).of(0).score);
    const auto agrees = [&](const auto& found) {
      return found.value == wanted.value && found.best == wanted.best;
    };
    CHECK(agrees(fg::minimax(rules, 0)));
    CHECK(agrees(fg::minimax_early_stop(rules, 0)));
    CHECK(agrees(fg::minimax_memoized(rules, 0)));
    CHECK(agrees(fg::alpha_beta(rules, 0)));
    CHECK(fg::alpha_beta(rules, 0).nodes == fg::alpha_beta(kept, kept.start()).nodes);
    for (const int depth : {0, 1, 3, 40}) {
      const auto found = fg::minimax_depth_limited(rules, 0, depth, [](int p) { return p; });
      const auto same = fg::minimax_depth_limited(kept, kept.start(), depth,
                                                  [](const auto& p) { return p.lead + p.board; });
      CHECK((found.value == same.value && found.best == same.best && found.exact == same.exact));
    }
  });
}

TEST_CASE("a tracer sees the margin still to be won") {
  const row rules{{5 * billion, 1}};
  fg::search_tree tree(rules);
  fg::minimax(rules, {0, 2}, tree);
  std::vector<std::string> values;
  tree.for_each_node([&](const auto& shown, auto, auto) { values.push_back(shown.value); });
  CHECK(values == std::vector<std::string>{"+4999999999", "+1", "0", "0", "+5000000000", "0", "0"});
}

TEMPLATE_TEST_CASE("a reward or total past the limit is an error", "", int, std::int64_t) {
  using rules = coin_row<TestType>;
  constexpr auto most =
      static_cast<TestType>(sizeof(TestType) > 4 ? 4 * billion * billion : 2 * billion);
  CHECK(fg::alpha_beta(rules{{most, most, most}}, {0, 3}).value == most);
  CHECK(fg::alpha_beta(rules{{-most, -most, -most}}, {0, 3}).value == -most);
  const auto wild = [](auto /*p*/) { return std::numeric_limits<std::int64_t>::min(); };
  CHECK(fg::minimax_depth_limited(rules{{7, 7}}, {0, 2}, 1, wild).value == 7 + most / 2);

  for (const rules& each : {rules{{most, -1}}, rules{{1, most + 1}},
                            rules{{std::numeric_limits<TestType>::min(), 0}}}) {
    const auto limit = Contains("past the limit of " + std::to_string(most));
    CHECK_THROWS_WITH(fg::minimax(each, {0, 2}), limit);
    CHECK_THROWS_WITH(fg::minimax_early_stop(each, {0, 2}), limit);
    CHECK_THROWS_WITH(fg::minimax_memoized(each, {0, 2}), limit);
    CHECK_THROWS_WITH(fg::alpha_beta(each, {0, 2}), limit);
    CHECK_THROWS_WITH(fg::minimax_depth_limited(each, {0, 2}, 2, wild), limit);
    CHECK_THROWS_WITH(fg::check_rules(each, {0, 2}), Contains("running total"));
  }
}

TEST_CASE("perfect_player adds up rewards") {
  check_player<support::random_game<ending::rewards, turns::alternate>{1}>();
  check_player<support::random_game<ending::wide_rewards, turns::extra>{2}>();
}

TEST_CASE("check_rules holds rewards to their laws") {
  struct fickle : row {
    mutable score calls = 0;
    score reward(position /*p*/, move /*m*/) const { return ++calls; }
  };
  struct by_length : row {
    static int key(position p) { return p.end - p.first; }
  };
  struct mirrored : row {
    static position representative(position p) {
      return p.first <= 6 - p.end ? p : position{6 - p.end, 6 - p.first};
    }
  };
  struct bounded : row {
    score slack;
    [[nodiscard]] fg::value_bounds<score> bounds(position p) const {
      const score truth = fg::minimax<row>(*this, p).value;
      return {truth - slack, slack < 0 ? std::numeric_limits<score>::max() : truth};
    }
  };
  const row uneven{{4, 2, 9 * billion, 7, 1, 5}};
  const row even{{4, 9 * billion, 1, 1, 9 * billion, 4}};
  CHECK_THAT(complaint(fickle{uneven}), StartsWith("`reward` must be the same"));
  CHECK_THAT(complaint(by_length{uneven}), Contains("differ in their rewards"));
  CHECK_THAT(complaint(mirrored{uneven}), Contains("differ in their rewards"));
  CHECK_THAT(complaint(bounded{uneven, -1}), StartsWith("`bounds` must hold"));
  CHECK(complaint(by_length{{{3, 3, 3, 3, 3, 3}}}).empty());
  CHECK(complaint(mirrored{even}).empty());
  CHECK(complaint(bounded{uneven, 0}).empty());
}
