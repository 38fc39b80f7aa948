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

TEST_CASE("iterative deepening adds up rewards") {
  const auto heuristic = [](int p) { return p * 7 % 11 - 5; };
  support::for_each_reward_game(8, [&]<class Game>(const Game& rules) {
    for (const int depth : {1, 3, 5}) {
      CHECK(fg::iterative_deepening(rules, 0, heuristic, {.depth = depth}).guess ==
            fg::minimax_depth_limited(rules, 0, depth, heuristic).value);
    }
    CHECK(fg::iterative_deepening(rules, 0, heuristic, {.depth = 40}).value ==
          fg::minimax(rules, 0).value);
    CHECK_THROWS_WITH(
        fg::iterative_deepening(rules, 0, heuristic, {.depth = 2, .wins_first = true}),
        ContainsSubstring("reward"));
  });
}

TEST_CASE("a finished win can outrank every guess") {
  // Taking all 3 ends the game and wins by a point. Any other move is guessed to win by a million.
  struct by_a_point : fg::take_away {
    int last = -1;
    [[nodiscard]] int payoff(int /*left*/) const { return last; }
  };
  const auto always = [](int guess) { return [guess](int /*left*/) { return guess; }; };
  const auto gloomy = always(-1'000'000);
  CHECK(fg::iterative_deepening(by_a_point{}, 3, gloomy, {.depth = 1}).best == 1);
  const auto won =
      fg::iterative_deepening(by_a_point{}, 3, gloomy, {.depth = 1, .wins_first = true});
  CHECK(won.best == 3);
  CHECK(won.guess == 1);
  CHECK_FALSE(won.value);

  // If it loses by a point, the gravest guess is better.
  const auto sunny = always(INT_MAX);
  const by_a_point losing{{3}, 1};
  CHECK(fg::iterative_deepening(losing, 3, sunny, {.depth = 1}).best == 3);
  CHECK(fg::iterative_deepening(losing, 3, sunny, {.depth = 1, .wins_first = true}).best != 3);
  CHECK(fg::iterative_deepening(losing, 3, sunny, {.depth = 9, .wins_first = true}).value ==
        fg::minimax(losing, 3).value);
}
