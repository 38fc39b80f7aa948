// The search for Grundy values against the mex rule, and the table that it keeps.
#include <foregone/foregone.hpp>

#include <cstdint>
#include <stdexcept>
#include <utility>
#include <vector>

#include "graph_game.hpp"
#include "support/catch.hpp"

namespace fg = foregone;
using fg::heap;
using test_rules::graph_game;
using test_rules::ladder;

static_assert(fg::grundy(fg::take_away{100}, 100) == 100);
static_assert(fg::grundy(fg::take_away{2}, 601) == 1);  // Deeper than a compiler lets calls nest.
static_assert(fg::grundy(fg::cram<3, 4>{}, fg::cram<3, 4>::start()) == 1);
static_assert(fg::winning_move(fg::wythoff{}, {4, 5}) == fg::wythoff::move{1, 0});
static_assert(fg::grundy_solver(fg::wythoff{}).grundy({3, 5}) == 0);
static_assert(fg::grundy_solver(fg::heaps(fg::kayles{})).grundy({1, 11}) == 7);

TEST_CASE("the search follows the mex rule on random games") {
  fg::random_source random(2);
  // From narrow games, through values past those that it keeps as bits, to options that it does not
  // sort.
  for (const std::uint32_t width : {3U, 5U, 8U, 12U, 20U, 40U, 80U, 400U}) {
    for (std::uint32_t most_parts = 1; most_parts <= 3; ++most_parts) {
      CAPTURE(width, most_parts);
      const std::uint32_t nodes = width < 80 ? 120 : 50;
      const graph_game game(random, nodes, width, most_parts);
      fg::grundy_solver solver(game);
      for (int round = 0; round < 2; ++round) {
        const graph_game::position p{static_cast<int>(random.below(nodes)),
                                     static_cast<int>(nodes) - 1 - round};
        std::vector<graph_game::move> winning;
        for (const graph_game::move& m : fg::legal_moves(game, p)) {
          if (game.value(game.play(p, m)) == 0) winning.push_back(m);
        }
        REQUIRE(solver.winning_moves(p) == winning);
        REQUIRE(solver.grundy(p) == game.value(p));
      }
      const graph_game::position top{static_cast<int>(nodes) - 1};
      REQUIRE(fg::grundy(game, top) == game.value(top));
    }
  }
}

TEST_CASE("a Grundy solver makes its own rules, if it is given none") {
  fg::grundy_solver<fg::wythoff> unsaid;
  fg::grundy_solver<fg::wythoff> braced({});
  CHECK(unsaid.grundy({3, 5}) == 0);  // One of Wythoff's pairs.
  CHECK(braced.grundy({3, 5}) == 0);
}

TEST_CASE("a deep game does not overflow the stack, and each limit holds") {
  const auto kind = [](const auto& result) { return result.error().kind(); };
  const fg::wythoff rules;
  CHECK(fg::grundy(ladder(30'002, 1), {30'001}) == 1);
  CHECK(kind(fg::try_grundy(ladder(9000, 3), {8999}, {.memory = 100'000})) ==
        fg::error_kind::out_of_memory);
  CHECK_THROWS_WITH(fg::grundy(rules, {0, 1'000'000}, {.memory = 100'000}),
                    ContainsSubstring("needs more than the 100000 bytes"));
  CHECK(kind(fg::try_winning_moves(rules, {0, 1'000'000}, {.memory = 100'000})) ==
        fg::error_kind::out_of_memory);
  CHECK(kind(fg::try_winning_moves(rules, {900, 900}, {.seconds = 0.001})) ==
        fg::error_kind::budget_spent);
  fg::cancellation stop;
  stop.cancel();
  CHECK(kind(fg::try_grundy(rules, {9, 9}, {.cancel = &stop})) == fg::error_kind::cancelled);
}

TEST_CASE("a solver keeps its table, also when it is moved or a call fails") {
  int plays = 0;
  graph_game game = ladder(1003, 3);
  game.after_play = [&plays](graph_game::position& /*p*/) {
    if (++plays == 3000) throw std::runtime_error("from the rules");
  };
  fg::grundy_solver first(game);
  CHECK_THROWS_WITH(first.grundy({1002}), "from the rules");
  CHECK(first.grundy({1002}) == 2);
  fg::grundy_solver second = std::move(first);
  plays = 0;
  CHECK(second.grundy({1002}) == 2);
  CHECK(second.value({1000}) == fg::outcome::loss);
  CHECK(plays == 0);
}

TEST_CASE("a solver's memory counts what earlier calls have left") {
  fg::random_source random(1);
  const graph_game game(random, 3000, 2, 1);
  fg::grundy_solver solver(game, {.memory = 50'000});
  int refused = 0;
  for (int node = 0; node < 3000; ++node) {
    const auto found = solver.try_grundy({node});
    if (found) REQUIRE(*found == game.value({node}));
    if (!found) REQUIRE(found.error().kind() == fg::error_kind::out_of_memory);
    refused += found ? 0 : 1;
  }
  // Each key owns 28 bytes, so they cannot all be held. After a refusal it starts afresh.
  CHECK(refused > 2);
  CHECK(refused < 30);
}
