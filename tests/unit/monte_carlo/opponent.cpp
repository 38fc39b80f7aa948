// The opponent's choices, judged by oracles: at full strength, at lesser ones, and by each method.
#include <foregone/foregone.hpp>
#include <foregone/play.hpp>

#include <cstdint>
#include <set>
#include <vector>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/random_games.hpp"

namespace fg = foregone;
using fg::outcome;
using fg::play_method;
using support::ending;
using support::turns;
using board = fg::tic_tac_toe;

namespace {

using extra_turns = support::random_game<ending::outcomes, turns::extra>;
using scores = support::random_game<ending::scores>;
using rewards = support::random_game<ending::wide_rewards, turns::extra>;

/// Whatever `made` calls proved is true, and it rates each legal move once, the chosen one first.
template <class Game>
void check_decision(const Game& rules, int p, const fg::decision<Game>& made) {
  support::distance_oracle<Game> oracle(rules);
  if (made.value) CHECK(static_cast<std::int64_t>(*made.value) == oracle.of(p).score);
  std::vector<int> rated;
  for (const auto& each : made.moves) {
    rated.push_back(each.move);
    const auto truth = oracle.after(p, each.move);
    if (each.value) CHECK(static_cast<std::int64_t>(*each.value) == truth.score);
    if (each.plies) CHECK(*each.plies == truth.plies);
    CHECK_FALSE((each.value && each.guess));
  }
  CHECK_THAT(rated, UnorderedEquals(fg::legal_moves(rules, p)));
  CHECK(made.best.has_value() != fg::is_over(rules, p));
  if (made.best) CHECK(*made.best == rated.front());
}

}  // namespace

TEMPLATE_TEST_CASE("at full strength a small game is played perfectly", "", extra_turns, scores,
                   rewards) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const TestType rules{seed};
    support::distance_oracle<TestType> oracle(rules);
    fg::opponent player(rules, {.seed = seed});
    for (int p = 0; p < rules.size; ++p) {
      const auto made = player.think(p);
      REQUIRE(made.value);
      check_decision(rules, p, made);
      if (made.best) CHECK(oracle.after(p, *made.best) == oracle.of(p));
    }
  }
}

TEMPLATE_TEST_CASE("no method, strength or budget passes a guess for a proof", "", extra_turns,
                   scores, rewards) {
  const fg::opponent_options settings[] = {{.nodes = 1},
                                           {.nodes = 30},
                                           {.nodes = 150},
                                           {.nodes = 500, .strength = 0.25},
                                           {.nodes = 40, .strength = 0.9},
                                           {.nodes = 100, .method = play_method::tree_search},
                                           {.nodes = 100, .method = play_method::playouts},
                                           {.nodes = 25, .method = play_method::look_ahead},
                                           {.depth = 3, .method = play_method::look_ahead}};
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const TestType rules{seed, 40};
    for (const fg::opponent_options& options : settings) {
      fg::opponent player(rules, options);
      for (int p = 0; p < rules.size; ++p) check_decision(rules, p, player.think(p));
    }
  }
}

TEMPLATE_TEST_CASE("looking ahead agrees with the textbook search", "", extra_turns, rewards) {
  const auto hunch = [](int p) { return p * 7 % 11 - 5; };
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const TestType rules{seed, 60};
    for (int depth = 1; depth <= 4; ++depth) {
      fg::opponent player(rules, {.depth = depth, .method = play_method::look_ahead}, hunch);
      for (int p = 0; p < rules.size; ++p) {
        for (const auto& each : player.think(p).moves) {
          const int next = rules.play(p, each.move);
          std::int64_t score = fg::minimax_depth_limited(rules, next, depth - 1, hunch).value;
          if (!fg::same_mover(rules, p, next)) score = -score;
          score += fg::detail::move_score(rules, p, each.move);
          if (each.value) {
            const std::int64_t unit = fg::scored_game<TestType> ? 1 : fg::proved_win;
            CHECK(static_cast<std::int64_t>(*each.value) * unit == score);
          } else {
            CHECK(each.guess == static_cast<double>(score));
          }
        }
      }
    }
  }
}

TEST_CASE("a heuristic takes over where no proof comes, and its proofs are true") {
  const auto wild = [](int p) { return p % 2 == 0 ? 1'000 : -1'000; };
  int estimates = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const scores rules{seed, 60};
    for (const double strength : {0.3, 1.0}) {
      fg::opponent player(rules, {.nodes = 40, .strength = strength}, wild);
      for (int p = 0; p < rules.size; ++p) {
        const auto made = player.think(p);
        check_decision(rules, p, made);
        CHECK(made.method != play_method::tree_search);
        estimates += strength == 1 && made.method == play_method::look_ahead && !made.value;
      }
    }
  }
  CHECK(estimates > 20);
}

TEST_CASE("a game with cycles is won as fast as retrograde analysis wins it") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const extra_turns rules{.seed = seed, .cyclic = true};
    fg::opponent player(rules, {.seed = seed});
    for (int p = 0; p < rules.size; ++p) {
      const auto table = fg::retrograde(rules, p);
      const auto made = player.think(p);
      REQUIRE(made.value == table.value(p));
      if (!made.best) continue;
      const int next = rules.play(p, *made.best);
      CHECK(made.value ==
            (fg::same_mover(rules, p, next) ? table.value(next) : -table.value(next)));
      if (made.value != outcome::draw) CHECK(table.plies(next) == *table.plies(p) - 1);
    }
  }
}

TEST_CASE("a game with cycles and scores still gets a move") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const scores rules{.seed = seed, .cyclic = true};
    CHECK(fg::opponent(rules, {.nodes = 5'000}).choose(0).has_value());
  }
}

TEST_CASE("heaps are played by their Grundy values, and in misere play by Bouton's rule") {
  // 1000 xor 2000 is 1080.
  const auto made = fg::opponent(fg::heaps(fg::nim{})).think({1000, 2000, 3000});
  CHECK(made.best == fg::heap_move{3000, {1080}});
  CHECK(made.method == play_method::proof);
  CHECK(made.moves.front().grundy == 0U);
  CHECK(fg::opponent(fg::misere(fg::nim{})).choose({1, 1, 900}) == fg::heap_move{900, {1}});
}

TEST_CASE("a weaker opponent sees ten plies for each unit of strength, and no further") {
  // From 4n + 1 the one winning move takes 1, and wins in 2n + 1 plies.
  const fg::take_away rules{3};
  for (int rounds = 0; rounds < 4; ++rounds) {
    const int plies = 2 * rounds + 1;
    fg::opponent keen(rules, {.strength = plies / 10.0});
    fg::opponent dim(rules, {.strength = (plies - 1) / 10.0});
    for (int game = 0; game < 5; ++game) {
      const auto made = keen.think(4 * rounds + 1);
      CHECK(made.best == 1);
      CHECK(made.moves.front().plies == plies);
      CHECK_FALSE(dim.think(4 * rounds + 1).value);
    }
  }
}

TEST_CASE("a beginner blocks a line, but may walk into a fork") {
  fg::opponent beginner(board{}, {.seed = 1, .strength = 0.2});
  std::set<int> replies;
  for (int game = 0; game < 30; ++game) {
    CHECK(beginner.choose(board::parse("XX./.O./...")) == 2);
    replies.insert(*beginner.choose(board::parse("X../.../...")));
  }
  CHECK(replies.size() > 2);  // only the centre holds
}

TEST_CASE("at strength 0 every move is as likely, even beside a win") {
  fg::opponent player(board{}, {.strength = 0});
  int counts[9] = {};
  for (int game = 0; game < 2'000; ++game) ++counts[*player.choose(board::parse("XX./OO./..."))];
  for (const int cell : {2, 5, 6, 7, 8}) CHECK(counts[cell] == Approx(400).margin(70));
  CHECK(player.think(board::start()).reason == "by chance");
}

TEST_CASE("a finished position has a value and no move") {
  const auto made = fg::opponent<board>({}).think(board::parse("XXX/OO./..."));
  CHECK_FALSE(made.best);
  CHECK(made.value == outcome::loss);
}
