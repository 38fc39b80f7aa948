// An opponent keeps what it has: it converts its wins, avoids repeats, and uses stored results.
#include <foregone/foregone.hpp>
#include <foregone/play.hpp>

#include "support/catch.hpp"
#include "support/random_games.hpp"

#include <cstdint>
#include <limits>
#include <set>

namespace keeping {

namespace fg = foregone;
using fg::outcome;
using graph = support::random_graph<support::ending::outcomes, support::turns::extra>;

/// The first player walks along a line that has no end, and the second can only watch.
struct stroll {
  struct position {
    int at = 0;
    bool walker = true;
  };
  using move = int;
  static void moves(position p, auto&& offer) {
    offer(0);
    if (!p.walker) return;
    offer(-1);
    offer(1);
  }
  static position play(position p, int step) { return {p.at + step, !p.walker}; }
};

/// The walker always stands better, and best at 0.
double near_home(stroll::position p) {
  const double lead = 0.5 / (1 + (p.at < 0 ? -p.at : p.at));
  return p.walker ? lead : -lead;
}

}  // namespace keeping

TEST_CASE("an opponent converts every win that it has proved, against the best defence") {
  using namespace keeping;
  int converted = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const graph rules{seed, 300};
    const auto truth = fg::retrograde(rules, 0);
    fg::opponent player(rules, {.seed = seed, .nodes = 1'000 + 200 * seed});
    if (player.think(0).value != outcome::win) continue;
    int p = 0;
    for (int ply = 0; ply < rules.size && !fg::is_over(rules, p); ++ply) {
      p = rules.play(p, (fg::same_mover(rules, 0, p) ? player.choose(p) : truth.best(p)).value());
    }
    REQUIRE(fg::is_over(rules, p));
    CHECK(rules.payoff(p) == (fg::same_mover(rules, 0, p) ? outcome::win : outcome::loss));
    ++converted;
  }
  CHECK(converted > 10);
}

TEST_CASE("an opponent that stands better does not walk into a position that it has seen") {
  using namespace keeping;
  fg::opponent walker(stroll{}, {.depth = 2, .nodes = 400}, near_home);
  std::set<int> visited;
  stroll::position p;
  for (int turn = 0; turn < 8; ++turn) {
    p = stroll::play(stroll::play(p, walker.choose(p).value()), 0);
    CHECK(visited.insert(p.at).second);
  }
  // In another game it starts afresh.
  CHECK(walker.choose({}) == 0);

  // It can be told of a game that it has not followed.
  walker.recall({0, false});
  walker.recall({1, false});
  CHECK(walker.choose({}) == -1);
}

TEST_CASE("a heuristic may give fractions") {
  using namespace keeping;
  const auto found = fg::iterative_deepening(stroll{}, {5}, near_home, {.depth = 4});
  CHECK((found.best == -1 && found.guess == 0.125 && !found.value));

  fg::opponent walker(stroll{}, {.depth = 1, .method = fg::play_method::look_ahead}, near_home);
  const auto made = walker.think({2});
  CHECK((made.best == -1 && made.moves[0].guess == 0.25 && made.moves[2].guess == 0.125));

  using limits = std::numeric_limits<double>;
  for (const double odd : {limits::quiet_NaN(), limits::infinity(), -limits::infinity()}) {
    const auto wild = [odd](stroll::position /*p*/) { return odd; };
    CHECK(!fg::iterative_deepening(stroll{}, {}, wild, {.depth = 2}).value);
  }
}

TEST_CASE("an opponent answers from a table or a book, if that is for its rules") {
  using namespace keeping;
  const graph rules{7, 300};
  const auto table = fg::retrograde(rules, 0);
  const auto book = fg::make_book(rules, 0, {.plies = 0});
  fg::opponent player(rules, {.nodes = 1});
  CHECK(!player.think(0).value);

  player.use(book);
  CHECK(player.think(0).value == table.value(0));
  player.use(table);
  for (const int p : support::reachable_positions(rules, 0)) {
    const auto made = player.think(p);
    CHECK(made.value == table.value(p));
    if (made.best) CHECK(made.moves[0].plies == table.plies(p));
  }

  fg::opponent stranger(graph{8, 300});
  stranger.use(table);
  CHECK(stranger.try_choose(0).error().kind() == fg::error_kind::bad_input);
}
