// The search for Grundy values on games with cycles, and on rules that break a law.
#include <foregone/foregone.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "graph_game.hpp"
#include "support/catch.hpp"

namespace fg = foregone;
using fg::heap;
using test_rules::graph_game;
using test_rules::ladder;

namespace {

/// Who wins two tokens beside a Nim heap, at `a + 6 * b + 36 * heap`. The graph has 6 nodes, each
/// edge leads to one, and play that goes on for ever is a draw.
std::vector<heap> outcomes_with_cycles(const graph_game& game, heap lost, heap won) {
  constexpr heap count = heap{36} * 4;
  std::vector<heap> found(count);
  for (bool changed = true; changed;) {
    changed = false;
    for (heap p = 0; p < count; ++p) {
      if (found[p] != 0) continue;
      std::vector<heap> replies;
      for (const auto& to : game.edges[p % 6])
        replies.push_back(found[p - p % 6 + static_cast<heap>(to[0])]);
      for (const auto& to : game.edges[p / 6 % 6]) {
        replies.push_back(found[p - p / 6 % 6 * 6 + 6 * static_cast<heap>(to[0])]);
      }
      for (heap left = p % 36; left < p; left += 36) replies.push_back(found[left]);
      if (std::count(replies.begin(), replies.end(), won) == std::ssize(replies)) found[p] = lost;
      if (std::count(replies.begin(), replies.end(), lost) > 0) found[p] = won;
      changed = changed || found[p] != 0;
    }
  }
  return found;
}

}  // namespace

TEST_CASE("a cycle that the search meets is an error") {
  const graph_game loop({{{1}}, {{2}}, {{3}}, {{1}}, {{5}}, {}});
  CHECK(fg::grundy(loop, {4}) == 1);
  CHECK(fg::try_grundy(loop, {0}).error().kind() == fg::error_kind::cycle);
  CHECK(fg::try_winning_moves(loop, {2}).error().kind() == fg::error_kind::cycle);
  CHECK(fg::try_winning_move(loop, {2}).error().kind() == fg::error_kind::cycle);
  // Node 2 has too few moves to have the value 2, but it loops, so these tokens are a draw.
  const graph_game drawn({{}, {{0}}, {{2}}, {{0}, {1}, {2}}, {{0}, {1}}});
  CHECK(fg::try_grundy(drawn, {3, 4}).error().kind() == fg::error_kind::cycle);
  graph_game ring = ladder(200, 1);  // Longer than the recursion goes before it pauses.
  ring.edges[0].push_back({199});
  CHECK(fg::try_grundy(ring, {199}).error().kind() == fg::error_kind::cycle);
}

TEST_CASE("a value is right even if a cycle lies behind an option that was passed over") {
  fg::random_source random(9);
  int valued = 0;
  int refused = 0;
  for (int round = 0; round < 25; ++round) {
    graph_game game = ladder(6, 0);
    for (std::uint32_t node = 1; node < 6; ++node) {
      for (auto edges = 1 + random.below(3); edges > 0; --edges) {
        game.edges[node].push_back(
            {static_cast<int>(random.below(random.below(5) == 0 ? 6 : node))});
      }
    }
    constexpr heap lost = 1;
    const std::vector<heap> outcomes = outcomes_with_cycles(game, lost, 2);
    for (int node = 0; node < 6; ++node) {
      const auto found = fg::try_grundy(game, {node, 5});
      CAPTURE(round, node);
      if (found) CHECK(outcomes.at(static_cast<heap>(node) + 30 + 36 * *found) == lost);
      if (!found) CHECK(found.error().kind() == fg::error_kind::cycle);
      ++(found ? valued : refused);
    }
  }
  CHECK((valued > 30 && refused > 30));
}

TEST_CASE("a split that breaks its law is refused, though it leaves the search no work") {
  const auto broken = ContainsSubstring("`split` must offer independent parts");
  graph_game game = ladder(40, 3);
  game.before_split = [](graph_game::position& p) { p.clear(); };
  CHECK_THROWS_WITH(fg::grundy(game, {39}), broken);
  CHECK_THROWS_WITH(fg::winning_moves(game, {39}), broken);
  game.before_split = [](graph_game::position& p) { p.resize(std::min<std::size_t>(p.size(), 1)); };
  fg::grundy_solver solver(game);
  CHECK(solver.grundy({0}) == 0);  // This is too small to show the fault.
  CHECK_THROWS_WITH(solver.grundy({9, 14}), broken);
  CHECK_THROWS_WITH(solver.grundy({1}), broken);  // Its table may hold wrong values.
}

TEST_CASE("the law of split is tested near the end of a long game") {
  graph_game game = ladder(3000, 2);  // The first test cannot reach the end from the top.
  game.before_split = [](graph_game::position& p) { std::erase(p, 20); };
  fg::grundy_solver solver(game);
  CHECK_THROWS_WITH(solver.grundy({2999}), ContainsSubstring("`split`"));
}

TEST_CASE("solving by parts tests the law of split too, and agrees with the mex rule") {
  fg::random_source random(3);
  graph_game game(random, 14, 4, 2);
  for (int node = 0; node < 14; ++node) {
    const fg::outcome found = fg::solve(game, {node, 13}, {.distance = false}).value;
    CHECK((found == fg::outcome::loss) == (game.value({node, 13}) == 0));
  }
  game = ladder(9, 3);
  game.before_split = [](graph_game::position& p) { p.clear(); };
  const auto found = fg::try_solve(game, {8}, {.distance = false});
  CHECK((found ? found->value == fg::outcome::loss
               : found.error().kind() == fg::error_kind::broken_rules));
}

TEST_CASE("a game whose play does not repeat itself has no Grundy values") {
  graph_game game = ladder(40, 3);
  game.after_play = [calls = 0](graph_game::position& p) mutable {
    if (++calls % 2 == 0) p.push_back(0);
  };
  CHECK_THROWS_WITH(fg::grundy(game, {39}), ContainsSubstring("every time"));
  CHECK_THROWS_WITH(fg::winning_moves(game, {39}), ContainsSubstring("every time"));
}
