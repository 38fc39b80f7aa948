// The opponent on games too large to solve: its limits, its seed, the work it keeps, and its
// errors.
#include <foregone/foregone.hpp>
#include <foregone/play.hpp>

#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/plain_games.hpp"

namespace fg = foregone;
using fg::error_kind;
using fg::play_method;

namespace {

/// Dots and Boxes, which counts the positions that it makes.
struct counted_dots : plain::dots<3, 3> {
  std::uint64_t* made = nullptr;

  [[nodiscard]] position play(const position& p, move line) const {
    if (made != nullptr) ++*made;
    return dots::play(p, line);
  }
};

std::vector<int> opening(const fg::opponent_options& options) {
  const counted_dots rules;
  fg::opponent player(rules, options);
  std::vector<int> moves;
  for (auto p = rules.start(); moves.size() < 8; p = rules.play(p, moves.back())) {
    moves.push_back(*player.choose(p));
  }
  return moves;
}

std::int64_t simulations_in(const fg::decision<counted_dots>& made) {
  std::int64_t sum = 0;
  for (const auto& each : made.moves) sum += each.simulations;
  return sum;
}

/// Take 1 or 2 from a heap. Neither a position nor a move can be compared or kept in a table.
struct opaque {
  struct position {
    double left = 0;
  };
  struct move {
    double taken = 0;
  };
  static void moves(position p, auto&& offer) {
    if (p.left >= 1) offer(move{1});
    if (p.left >= 2) offer(move{2});
  }
  static position play(position p, move m) { return {p.left - m.taken}; }
};

/// Every game ends in a payoff past the limit.
struct overpaid : fg::take_away {
  static int payoff(int /*left*/) { return 2'000'000'000; }
};

}  // namespace

TEST_CASE("one seed gives one game, and another seed another") {
  for (const double strength : {0.0, 0.45, 1.0}) {
    const auto game = opening({.seed = 7, .nodes = 3'000, .strength = strength});
    CHECK(game == opening({.seed = 7, .nodes = 3'000, .strength = strength}));
    CHECK(game != opening({.seed = 8, .nodes = 3'000, .strength = strength}));
  }
}

TEST_CASE("reseeding repeats a choice") {
  fg::opponent player(counted_dots{}, {.simulations = 200, .method = play_method::tree_search});
  const auto first = player.think({});
  static_cast<void>(player.think({}));
  player.reseed(0);
  const auto again = player.think({});
  CHECK(again.best == first.best);
  CHECK(again.moves.front().guess == first.moves.front().guess);
}

TEST_CASE("the limit on nodes holds for the whole move") {
  for (const play_method method : {play_method::automatic, play_method::tree_search,
                                   play_method::playouts, play_method::look_ahead}) {
    std::uint64_t made = 0;
    fg::opponent player(counted_dots{{}, &made}, {.nodes = 20'000, .method = method});
    CHECK_FALSE(player.think({}).value);
    // A node of the solver makes each of its children.
    CHECK(made < (method == play_method::automatic ? 80'000U : 24'000U));
    CHECK(made > 10'000U);
  }
}

TEST_CASE("a move is given when there is no time, or after a cancellation") {
  fg::cancellation stop;
  stop.cancel();
  for (const double strength : {0.5, 1.0}) {
    std::uint64_t made = 0;
    const counted_dots rules{{}, &made};
    CHECK(fg::opponent(rules, {.seconds = 1e-9, .strength = strength}).choose({}));
    CHECK(fg::opponent(rules, {.seconds = 1e6, .cancel = &stop, .strength = strength}).choose({}));
    CHECK(made < 1'000U);
  }
}

TEST_CASE("the tree is kept through a reply, even one with extra turns") {
  const counted_dots rules;
  fg::opponent player(rules, {.simulations = 3'000, .method = play_method::tree_search});
  // The top left box lacks one side, and the rest of the board is open.
  const counted_dots::position p{1U << 0U | 1U << 3U | 1U << 12U | 0xf00000U};
  REQUIRE(simulations_in(player.think(p)) == 3'000);
  const auto made = player.think(p);
  CHECK(simulations_in(made) == 6'000);

  const counted_dots::position taken = rules.play(p, 13);
  REQUIRE(fg::same_mover(rules, p, taken));
  player.set_options({.simulations = 1, .method = play_method::tree_search});
  CHECK(simulations_in(player.think(rules.play(taken, 8))) > 1);
  CHECK(simulations_in(player.think(rules.start())) == 1);
}

TEST_CASE("a proof that is too long for one move comes after several") {
  const plain::dots<3, 3>::position p{0xfff};
  fg::opponent player(counted_dots{}, {.nodes = 400, .method = play_method::proof});
  CHECK(player.try_think(p).error().kind() == error_kind::budget_spent);
  int tries = 0;
  while (tries < 1'000 && !player.try_think(p)) ++tries;
  CHECK(player.think(p).value == fg::solve(counted_dots{}, p).value);
}

TEST_CASE("a line of play that the memory cannot hold ends a proof, and not the move") {
  const fg::take_away rules{3};
  fg::opponent_options options{.simulations = 5, .memory = 1U << 20U, .seconds = 1e3};
  CHECK(fg::opponent(rules, options).think(1'000'000).method == play_method::tree_search);
  options.method = play_method::proof;
  CHECK(fg::opponent(rules, options).try_think(1'000'000).error().kind() ==
        error_kind::out_of_memory);
}

TEST_CASE("rules with no key and no equality are played too") {
  const auto lost_on_threes = [](opaque::position p) { return static_cast<int>(p.left) % 3 - 1; };
  CHECK(fg::opponent(opaque{}).choose({11})->taken == 2);
  CHECK(fg::opponent(opaque{}, {.strength = 0.5}).choose({7})->taken == 1);
  CHECK(fg::opponent(opaque{}, {.depth = 1}, lost_on_threes).choose({100})->taken == 1);
  CHECK_THROWS_WITH(fg::opponent(opaque{}, {.method = play_method::proof}).choose({5}),
                    ContainsSubstring("key(position)"));
}

TEST_CASE("bad options and broken rules are errors") {
  const auto refusal = [](const fg::opponent_options& options) {
    const auto made = fg::opponent(counted_dots{}, options).try_choose({});
    REQUIRE_FALSE(made);
    return std::string(made.error().message());
  };
  for (const double strength : {-0.1, 1.5, std::numeric_limits<double>::quiet_NaN()}) {
    CHECK_THAT(refusal({.strength = strength}), ContainsSubstring("from 0 to 1"));
  }
  CHECK_THAT(refusal({.seconds = -1}), ContainsSubstring("seconds"));
  CHECK_THAT(refusal({.depth = -1}), ContainsSubstring("depth"));
  CHECK_THAT(refusal({.simulations = -1}), ContainsSubstring("simulations"));
  CHECK_THAT(refusal({.memory = 100}), ContainsSubstring("out of memory"));
  CHECK_THAT(refusal({.strength = 0.5, .method = play_method::proof}),
             ContainsSubstring("automatic"));
  for (const double strength : {0.2, 1.0}) {
    for (const int left : {0, 2, 30}) {
      const auto made = fg::opponent(overpaid{}, {.strength = strength}).try_think(left);
      REQUIRE_FALSE(made);
      CHECK(made.error().kind() == error_kind::broken_rules);
    }
  }
}
