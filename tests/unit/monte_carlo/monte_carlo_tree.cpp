// Tree search against minimax by its definition, and against the faults of other searchers.
#include <foregone/games/connect_four.hpp>
#include <foregone/games/gomoku.hpp>
#include <foregone/games/kalah.hpp>
#include <foregone/games/mnk.hpp>
#include <foregone/games/take_away.hpp>
#include <foregone/monte_carlo/mcts.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <string>

#include "support/catch.hpp"
#include "support/playout_games.hpp"

namespace fg = foregone;
using fg::outcome;
using fg::tic_tac_toe;
using gomoku = fg::gomoku<>;
using playout_games::chance_tree;
using playout_games::plain_tic_tac_toe;
using playout_games::token;
using playout_games::value_by_definition;

static_assert(
    fg::mcts(tic_tac_toe{}, tic_tac_toe::parse(".../.X./.XO"), {.simulations = 200}).best == 1);
static_assert(fg::mcts(fg::take_away{3}, 10, {.simulations = 200}).value == outcome::win);
static_assert(fg::mcts(gomoku{}, gomoku::parse("h8 g8 i8 a1 j8 a15 k8"), {.simulations = 1}).best ==
              116);
static_assert(!fg::try_mcts(fg::take_away{3}, 10, {.simulations = 0}));

namespace {

/// A number that depends on every count in `found`.
template <class Game>
constexpr std::uint64_t signature(const fg::mcts_result<Game>& found) {
  std::uint64_t sum = found.tree_size;
  for (const auto& each : found.moves)
    sum = sum * 1'000'003 + static_cast<std::uint64_t>(each.visits);
  return sum;
}

/// Whatever `found` calls proved must be true, and a proved value must be kept by the best move.
template <class Game>
bool is_sound(const Game& rules, const fg::position_of<Game>& p,
              const fg::mcts_result<Game>& found) {
  for (const auto& each : found.moves) {
    if (each.value &&
        static_cast<int>(*each.value) != value_by_definition(rules, p, each.move, true)) {
      return false;
    }
  }
  if (!found.value || !found.best) return true;
  const int value = static_cast<int>(*found.value);
  return value == value_by_definition(rules, p, true) &&
         value == value_by_definition(rules, p, *found.best, true);
}

/// Take 1 or 2, with moves that can be neither compared nor hashed.
struct opaque_moves {
  using position = int;
  struct move {
    double taken = 0;
  };
  static void moves(position n, auto&& offer) {
    for (int k = 1; k <= 2 && k <= n; ++k) offer(move{static_cast<double>(k)});
  }
  static position play(position n, move m) { return n - static_cast<int>(m.taken); }
};

/// Take 1 to `most`, with a `priority` that puts the winning move last.
struct misleading_priority : fg::take_away {
  static int priority(position /*left*/, move taken) { return -taken; }
};

/// One choice among `width` moves, of which the later have the higher priority.
struct ranked_fan {
  static constexpr int width = 5'000;
  static inline std::uint64_t comparisons = 0;
  using position = bool;
  struct move {
    int number;
    bool operator==(const move& other) const {
      comparisons += 1;
      return number == other.number;
    }
  };
  static void moves(position over, auto&& offer) {
    for (int number = 0; number < width && !over; ++number) offer(move{number});
  }
  static position play(position /*over*/, move /*made*/) { return true; }
  static int priority(position /*over*/, move made) { return made.number; }
};

}  // namespace

TEMPLATE_TEST_CASE("tree search keeps the value of every position of tic-tac-toe", "",
                   plain_tic_tac_toe, tic_tac_toe) {
  const TestType rules;
  const auto positions = playout_games::open_positions(rules);
  REQUIRE(positions.size() == 4'520);
  std::uint64_t seed = 0;
  for (const auto& p : positions) {
    const auto found = fg::mcts(rules, p, {.simulations = 20'000, .seed = ++seed});
    REQUIRE(found.value);
    REQUIRE(is_sound(rules, p, found));
  }
}

TEST_CASE("tree search has none of the known faults") {
  const fg::mcts_options options{.seed = GENERATE(1U, 2U, 3U), .guided = GENERATE(false, true)};
  const auto run = [&](const char* board) {
    return fg::mcts(tic_tac_toe{}, tic_tac_toe::parse(board), options);
  };
  CHECK(run(".../.X./.XO").best == 1);  // it does not expect a helpful opponent
  CHECK(run(".../.OO/X.X").best == 7);  // it takes the fast win
  CHECK(run(".../..O/.XX").best == 6);  // it holds out when lost
  CHECK(run(".../..O/.XX").value == outcome::loss);
  CHECK(run("..O/.OX/X.X").best == 7);
  CHECK(run(".OO/OXX/OXX").value == outcome::win);
  CHECK(run("XXX/OO./...").value == outcome::loss);
  CHECK(run("XOX/XOO/OXX").value == outcome::draw);
  CHECK(!run("XOX/XOO/OXX").best);
}

TEST_CASE("proofs are sound with scores and extra turns, whenever the search stops") {
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const chance_tree rules{.height = 6, .stake = seed % 2 == 0 ? 2 : 100'000'000};
    const chance_tree::position root{fg::random_source(seed)()};
    fg::mcts_tree tree(rules, root, {.simulations = 20, .exploration = 5, .rave = seed % 3 == 0});
    for (auto found = tree.search();; found = tree.search()) {
      REQUIRE(is_sound(rules, root, found));
      if (found.value) break;
    }
  }
}

TEST_CASE("the game's bounds and an extra turn do not mislead a proof") {
  // The margins of the three pits are 0, -4 and 0, by brute force.
  const fg::kalah<3, 1> small;
  const auto found = fg::mcts(small, small.start(), {.guided = GENERATE(false, true)});
  CHECK(found.value == 0);
  CHECK(found.best != 1);
  CHECK(is_sound(small, small.start(), found));
  const fg::kalah<3, 2> larger;
  CHECK(fg::mcts(larger, larger.start(), {.simulations = 1'000'000}).value == 4);
}

TEST_CASE("without proofs, the means alone find good moves") {
  const bool rave = GENERATE(false, true);
  const fg::mcts_options options{.simulations = 3'000, .rave = rave, .prove = false};
  const auto block = fg::mcts(tic_tac_toe{}, tic_tac_toe::parse(".../.X./.XO"), options);
  CHECK(block.best == 1);
  CHECK(block.simulations == 3'000);
  CHECK(!block.value);
  if (rave) return;  // in a tree drawn by chance, a move made later is another move
  int kept = 0;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const chance_tree rules{.height = 4};
    const chance_tree::position root{fg::random_source(seed)()};
    const int best = fg::mcts(rules, root, options).best.value_or(0);
    kept += value_by_definition(rules, root, best, true) == value_by_definition(rules, root, true)
                ? 1
                : 0;
  }
  CHECK(kept >= 47);
}

TEST_CASE("RAVE finds a move that is good whenever it is made, before visits alone can") {
  // X has a four with one gap, h8, which O must fill.
  const auto p = gomoku::parse("f8 a1 g8 a15 i8 o1 j8");
  int found[2] = {0, 0};
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    for (const bool rave : {false, true}) {
      const fg::mcts_options options{.simulations = 3'000,
                                     .seed = seed,
                                     .exploration = 0.2,
                                     .rave = rave,
                                     .prove = false,
                                     .guided = false};
      found[rave ? 1 : 0] +=
          fg::mcts(gomoku{}, p, options, fg::uniform_policy{}).best == 112 ? 1 : 0;
    }
  }
  CHECK(found[1] >= 4);
  CHECK(found[1] > found[0]);
}

TEST_CASE("widening reaches every move before it calls a position lost") {
  const auto found = fg::mcts(misleading_priority{{14}}, 15, {.simulations = 100'000});
  CHECK(found.value == outcome::loss);
  CHECK(found.moves[0].value == outcome::loss);  // to the last of the 14 replies
}

TEST_CASE("thousands of moves with a priority are not each compared with all the others") {
  const auto found = fg::mcts(ranked_fan{}, false, {.simulations = 10});
  CHECK(found.best.value().number == ranked_fan::width - 1);
  CHECK(found.moves.size() == ranked_fan::width);
  CHECK(ranked_fan::comparisons < 20 * ranked_fan::width);
}

TEST_CASE("gomoku wins in one, blocks a four and answers an open three") {
  const fg::mcts_options options{.simulations = GENERATE(1, 300), .seed = GENERATE(1U, 2U)};
  const auto best = [&](const char* moves) {
    const int cell = fg::mcts(gomoku{}, gomoku::parse(moves), options).best.value_or(0);
    return static_cast<char>('a' + cell % 15) + std::to_string(15 - cell / 15);
  };
  CHECK(best("a1 h8 a2 h9 a4 h10 a5 h11") == "a3");
  CHECK(best("o15 h8 n14 h9 m13 h10 l12") == "k11");
  const std::string answer = best("h8 a1 i9 a15 j10");
  CHECK((answer == "g7" || answer == "k11"));

  using five_only = fg::gomoku<15, fg::gomoku_rule::exact_five>;
  const char* const six = "c8 a1 d8 a3 e8 b8 g8 a7 h8 a9";
  CHECK(fg::mcts(gomoku{}, gomoku::parse(six), options).moves[105].value == outcome::win);
  CHECK(fg::mcts(five_only{}, five_only::parse(six), options).moves[105].value != outcome::win);
}

TEST_CASE("a search on a graph with cycles ends, and proves only what is forced") {
  CHECK(fg::mcts(token{}, 0).best == 2);
  CHECK(fg::mcts(token{}, 1).value == outcome::loss);
  const auto endless = fg::mcts(token{}, 4, {.simulations = 500, .max_plies = 50});
  CHECK(endless.best == 3);
  CHECK(!endless.value);
  CHECK(fg::mcts(token{}, 5, {.simulations = 500, .max_plies = 50}).tree_size == 51);
}

TEST_CASE("a tree is kept from move to move") {
  const fg::connect_four<> rules;
  fg::mcts_tree tree(rules, rules.start(), {.simulations = 5'000, .guided = false});
  const auto first = tree.search();
  tree.play(3);
  CHECK(tree.position() == rules.parse("4"));
  const auto second = tree.search();
  std::int64_t visits = 0;
  for (const auto& each : second.moves) visits += each.visits;
  CHECK(visits == 5'000 + first.moves[3].visits - 1);
  CHECK_THROWS_WITH(tree.play(7), ContainsSubstring("not legal"));

  // Proofs stay sound down a whole game, with moves that the search did not expect.
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    fg::random_source random(seed);
    fg::mcts_tree game(chance_tree{}, {random()}, {.simulations = 15, .memory = 3'000});
    for (auto found = game.search(); found.best; found = game.search()) {
      REQUIRE(is_sound(chance_tree{}, game.position(), found));
      game.play(found.moves[random() % found.moves.size()].move);
    }
  }
}

TEST_CASE("tree search stops at each of its limits") {
  const gomoku rules;
  const auto small = fg::mcts(rules, rules.start(), {.simulations = 2'000, .memory = 20'000});
  CHECK(small.tree_full);
  CHECK(small.simulations == 2'000);
  CHECK(small.tree_size * sizeof(fg::detail::tree_node<gomoku>) <= 20'100);
  CHECK(fg::mcts(rules, rules.start(), {.seconds = 0.01}).best);
  fg::cancellation request;
  request.cancel();
  const auto cancelled = fg::mcts(rules, rules.start(), {.cancel = &request});
  CHECK(cancelled.simulations == 1);
  CHECK(cancelled.best);
}

TEST_CASE("tree search takes any policy and any kind of move") {
  int calls = 0;
  const auto first = [&](int /*left*/, std::span<const opaque_moves::move> moves,
                         fg::random_source&) {
    ++calls;
    return moves.front();
  };
  const auto found = fg::mcts(opaque_moves{}, 11, {}, first);
  CHECK(found.best.value_or(opaque_moves::move{}).taken == 2);
  CHECK(calls > 0);
  CHECK_THROWS_WITH(fg::mcts(opaque_moves{}, 11, {.rave = true}, first), ContainsSubstring("RAVE"));
}

TEST_CASE("bad input to tree search names its cause") {
  const fg::take_away game{3};
  CHECK_THROWS_WITH(fg::mcts(game, 9, {.simulations = 0}),
                    "the number of simulations must be at least 1, but it is 0");
  CHECK_THROWS_WITH(fg::mcts(game, 9, {.simulations = 3'000'000'000}),
                    ContainsSubstring("at most"));
  CHECK_THROWS_WITH(fg::mcts(game, 9, {.memory = 10}), ContainsSubstring("out of memory"));
  CHECK_THROWS_WITH(fg::mcts(game, 9, {.exploration = NAN}), ContainsSubstring("exploration"));
  CHECK_THROWS_WITH(fg::mcts(game, -9), ContainsSubstring("negative"));
}

TEST_CASE("the fixed-point tables are near the real functions") {
  using tables = fg::detail::tree_node<tic_tac_toe>::tables;
  for (std::uint32_t n = 1; n < 2'000'000'000; n += n / 7 + 1) {
    REQUIRE_THAT(tables::inverse_root(n),
                 WithinAbs((1 << 20) / std::sqrt(n), 1 + 4'200 / std::sqrt(n)));
    REQUIRE_THAT(tables::root_of_log(n), WithinAbs(1024 * std::sqrt(std::log(n)), 40));
  }
}

// The numbers mean nothing in themselves. They hold every compiler and standard library to the same
// games, and change only with the search.
TEST_CASE("one seed gives the same counts everywhere") {
  constexpr fg::mcts_options small{.simulations = 60, .seed = 7, .rave = true};
  constexpr std::uint64_t at_compile_time = signature(fg::mcts(plain_tic_tac_toe{}, {}, small));
  fg::mcts_options options = small;
  CHECK(signature(fg::mcts(plain_tic_tac_toe{}, {}, options)) == at_compile_time);

  options.simulations = 2'000;
  CHECK(signature(fg::mcts(gomoku{}, gomoku::parse("h8 i9"), options)) == 10487736483124279087U);
  options.rave = false;
  CHECK(signature(fg::mcts(chance_tree{.height = 30}, {1}, options)) == 2664009992U);
  options.guided = false;
  CHECK(signature(fg::mcts(tic_tac_toe{}, {}, options)) == 6773214144712402778U);
}
