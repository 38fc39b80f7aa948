// iterative_deepening, against depth-limited minimax and the bare definition.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/random_games.hpp"
#include "support/ring.hpp"

#include <climits>

namespace fg = foregone;
using fg::outcome;
using support::distance_oracle;
using support::ring;

TEST_CASE("iterative deepening finds what depth-limited minimax finds") {
  const auto heuristic = [](int p) { return p * 7 % 11 - 5; };
  support::for_each_random_game(15, [&]<class Game>(const Game& rules) {
    distance_oracle<Game> oracle(rules);
    for (const int depth : {1, 2, 3, 5, 40}) {
      const auto found = fg::iterative_deepening(rules, 0, heuristic, {.depth = depth});
      REQUIRE(found.best);
      if (found.value) {
        CHECK(static_cast<int>(*found.value) == oracle.of(0).score);
        CHECK(found.plies.value_or(0) == oracle.of(0).plies);
        CHECK(oracle.after(0, *found.best) == oracle.of(0));
      } else {
        CHECK(found.depth == depth);
        CHECK(depth < 40);
        CHECK(found.guess == fg::minimax_depth_limited(rules, 0, depth, heuristic).value);
      }
    }
  });
}

TEST_CASE("iterative deepening gives a move under any limit, and no guess as a proof") {
  const fg::connect_four<7, 6> game;
  const auto hopeful = [](const auto& /*p*/) { return INT_MAX; };
  for (const fg::deepening_options& limit :
       {fg::deepening_options{.nodes = 1}, {.nodes = 20'000}, {.seconds = 0.01}}) {
    const auto found = fg::iterative_deepening(game, game.start(), hopeful, limit);
    CHECK(found.best);
    CHECK(found.depth >= 1);
    CHECK_FALSE(found.value);
  }
  CHECK(fg::iterative_deepening(game, game.parse("4455"), hopeful, {.depth = 9}).plies == 3);
  CHECK_FALSE(
      fg::iterative_deepening(ring{}, 0, [](int) { return outcome::draw; }, {.depth = 9}).value);
  CHECK_THROWS_WITH(fg::iterative_deepening(game, game.start(), hopeful, {}),
                    ContainsSubstring("limit"));
}
