// solve, best_moves and the solver object, against the bare definition.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/random_games.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::outcome;
using support::distance_oracle;

namespace {

/// Checks the value, the distance and the move of `found`.
template <class Game>
bool agrees(distance_oracle<Game>& oracle, const Game& rules, const fg::position_of<Game>& p,
            const fg::solution<Game>& found) {
  if (oracle.reported(found) != oracle.of(p)) return false;
  if (!found.best) return fg::is_over(rules, p);
  return oracle.after(p, *found.best) == oracle.of(p);
}

/// Checks every position from `start` with a table that is kept, tiny, or asked only who wins.
template <class Game>
void check_everywhere(const Game& rules, const fg::position_of<Game>& start,
                      std::size_t stride = 1) {
  distance_oracle<Game> oracle(rules);
  fg::solver<Game> roomy(rules);
  fg::solver<Game> cramped(rules, {.memory = 0});
  fg::solver<Game> hasty(rules, {.distance = false});
  const auto positions = support::reachable_positions(rules, start);
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < positions.size(); i += stride) {
    const auto& p = positions[i];
    const auto winner = hasty.solve(p);
    const bool right = agrees(oracle, rules, p, roomy.solve(p)) &&
                       agrees(oracle, rules, p, cramped.solve(p)) &&
                       static_cast<int>(winner.value) == oracle.of(p).score && !winner.plies &&
                       (!winner.best || oracle.after(p, *winner.best).score == oracle.of(p).score);
    wrong += right ? 0 : 1;
  }
  CHECK(wrong == 0);
}

/// A random game with every search hook, each as loose or as odd as its law allows.
template <class Game>
struct with_hooks : Game {
  distance_oracle<Game>* oracle = nullptr;

  [[nodiscard]] fg::value_bounds<fg::rating_of<Game>> bounds(int p) const {
    const auto [score, plies] = oracle->of(p);
    const int rated = fg::scored_game<Game> ? score : score * static_cast<int>(fg::win_in(plies));
    const auto widened = [&](int by) {
      const int most = static_cast<int>(fg::win_in(0));
      const int far = by == 2 || by == -2 ? by * most : rated + by;
      return static_cast<fg::rating_of<Game>>(std::clamp(far, -most, most));
    };
    return {widened(-(p % 4)), widened(p / 4 % 4)};
  }
  void promising_moves(int p, auto&& offer) const {
    Game::moves(p, [&](int made) {
      if ((p + made) % 2 == 0 || oracle->after(p, made) == oracle->of(p)) offer(made);
    });
  }
  [[nodiscard]] int priority(int p, int made) const { return (p * 7 + made * 5) % 3; }
  [[nodiscard]] int plies_left(int p) const { return Game::size - 1 - p; }
};

/// Take 1 to 3, with the largest move offered first, so that a heap is met at many depths.
struct greedy_stones {
  using position = int;
  using move = int;
  static constexpr void moves(int n, auto&& offer) {
    for (int k = n < 3 ? n : 3; k >= 1; --k) offer(k);
  }
  static constexpr int play(int n, int k) { return n - k; }
};

template <class Position>
struct two_heaps {
  using position = Position;
  using move = Position;
  static void moves(const position& p, auto&& offer) {
    for (const std::size_t heap : {0U, 1U}) {
      for (position next = p; next[heap]-- > 0;) offer(next);
    }
  }
  static position play(const position& /*p*/, const move& next) { return next; }
};

struct bare_connect_four {
  using full = fg::connect_four<>;
  using position = full::position;
  using move = int;
  static void moves(const position& p, auto&& offer) { full::moves(p, offer); }
  static position play(const position& p, int column) { return full::play(p, column); }
  static outcome payoff(const position& p) { return full::payoff(p); }
  static std::uint64_t key(const position& p) { return full::key(p); }
};

struct ring {
  using position = int;
  using move = int;
  int length = 2;
  static constexpr void moves(int /*at*/, auto&& offer) { offer(1); }
  [[nodiscard]] constexpr int play(int at, int step) const { return (at + step) % length; }
};

fg::error_kind kind_of(const auto& attempt) {
  REQUIRE_FALSE(attempt.has_value());
  return attempt.error().kind();
}

std::size_t largest_allocation = SIZE_MAX;

}  // namespace

// The library asks for its tables in this form, so replacing it plays a system short of memory.
void* operator new[](std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return bytes > largest_allocation ? nullptr : ::operator new[](bytes);
}
void operator delete[](void* memory, const std::nothrow_t& /*tag*/) noexcept {
  ::operator delete[](memory);
}

TEST_CASE("solve is right in all 5,478 tic-tac-toe positions") {
  const fg::tic_tac_toe game;
  const auto positions = support::reachable_positions(game, game.start());
  REQUIRE(positions.size() == 5478);
  check_everywhere(game, game.start());

  distance_oracle oracle(game);
  std::size_t wrong = 0;
  for (const auto& p : positions) {
    std::vector<int> keeping;
    for (const int cell : fg::legal_moves(game, p)) {
      if (oracle.after(p, cell).score == oracle.of(p).score) keeping.push_back(cell);
    }
    const auto fresh = fg::solve(game, p);
    const bool right = agrees(oracle, game, p, fresh) &&
                       fresh.value == fg::minimax(game, p).value &&
                       fg::best_moves(game, p) == keeping;
    wrong += right ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("solve is right on random games, with hooks and without") {
  support::for_each_random_game(40, []<class Game>(const Game& rules) {
    CAPTURE(rules.seed);
    CHECK(fg::solve(rules, 0).value == fg::minimax(rules, 0).value);
    check_everywhere(rules, 0);
    distance_oracle<Game> oracle(rules);
    check_everywhere(with_hooks<Game>{rules, &oracle}, 0);
  });
}

TEST_CASE("a search that unwinds and resumes is as right as one that does not") {
  // These games are hundreds of plies deep, and a limit of a few nodes pauses at every level.
  support::for_each_random_game(
      4,
      []<class Game>(Game rules) {
        rules.reach = 3;
        distance_oracle<Game> oracle(rules);
        const auto check = [&](const auto& played) {
          fg::detail::transposition_table<std::uint64_t> table(1U << 20U);
          fg::detail::window_search search(played, table);
          for (int p = 0; p < rules.size; p += 37) {
            fg::detail::buffer<fg::detail::search_frame<int>> stack;
            const auto plan =
                p % 2 == 0 ? fg::detail::proof_plan::distance : fg::detail::proof_plan::scout;
            fg::detail::proof proof(played, p, plan);
            for (std::uint64_t step = 0; proof.status() == fg::detail::proof_status::open; ++step) {
              REQUIRE(table.make_room() >= 3);
              proof.advance(played, search, stack, 1 + step % 3);
            }
            CHECK(oracle.reported(proof.result()) == oracle.of(p));
            CHECK(oracle.reported(fg::solve(played, p)) == oracle.of(p));
          }
        };
        check(rules);
        check(with_hooks<Game>{rules, &oracle});
      },
      400);
}

TEST_CASE("the hooks of the shipped boards change no value") {
  check_everywhere(fg::mnk<3, 4, 3>{}, {}, 23);
  check_everywhere(fg::mnk<2, 5, 3>{}, {}, 3);
  check_everywhere(fg::connect_four<4, 4>{}, {}, 29);
  check_everywhere(fg::connect_four<5, 3>{}, {}, 29);
  check_everywhere(fg::connect_four<2, 5>{}, {});
}

TEST_CASE("the winner hurries and the loser holds out") {
  const fg::tic_tac_toe game;
  const auto winning = fg::solve(game, game.parse(".../.OO/X.X"));
  CHECK(winning.best == 7);
  CHECK(winning.plies == 1);
  const auto losing = fg::solve(game, game.parse(".../..O/.XX"));
  CHECK(losing.value == outcome::loss);
  CHECK(losing.best == 6);
  CHECK(losing.plies == 4);
  CHECK(fg::solve(game).nodes == fg::solve(game, game.start()).nodes);
  CHECK(fg::retrograde(game).size() == 765);
  CHECK(fg::solve(game, game.parse(".../.X./O..")).value == outcome::draw);
  CHECK(fg::solve(game, game.parse(".OO/OXX/OXX")).value == outcome::win);
  CHECK(fg::best_moves(game, game.parse(".../.../..X")) == std::vector{4});
}

TEST_CASE("a finished game has a value and no move") {
  const fg::tic_tac_toe game;
  const auto lost = fg::solve(game, game.parse("XXX/OO./..."));
  CHECK(lost.value == outcome::loss);
  CHECK(lost.plies == 0);
  CHECK_FALSE(lost.best);
  const auto drawn = fg::solve(game, game.parse("XOX/XOO/OXX"));
  CHECK(drawn.value == outcome::draw);
  CHECK_FALSE(drawn.best);
  CHECK(fg::best_moves(game, game.parse("XXX/OO./...")).empty());
}

TEST_CASE("a long game takes no stack, and work in proportion to its length") {
  const auto lost = fg::solve(fg::take_away{3}, 1'000'000);
  CHECK(lost.value == outcome::loss);
  CHECK(lost.plies == 500'000);
  CHECK(lost.nodes <= 3'500'000);
  CHECK(fg::solve(fg::take_away{3}, 100'001).best == 1);
  for (const int heap : {1'000, 10'001, 100'002}) {
    const auto found = fg::solve(greedy_stones{}, heap);
    CHECK(found.plies == heap / 4 * 2 + (heap % 4 == 0 ? 0 : 1));
    CHECK(found.nodes <= 14U * static_cast<unsigned>(heap));
  }
}

TEST_CASE("a quick win in a huge game is found without hooks") {
  const bare_connect_four rules;
  const auto won = fg::solve(rules, fg::connect_four<>::parse("4455"), {.nodes = 200'000});
  CHECK(won.plies == 3);
  CHECK((won.best == 2 || won.best == 5));
  const auto lost = fg::solve(rules, fg::connect_four<>::parse("44553"), {.nodes = 200'000});
  CHECK(lost.value == outcome::loss);
  CHECK(lost.plies == 2);
}

TEST_CASE("positions need no hash of their own") {
  // Two heaps of Nim: by Bouton's theorem the mover loses exactly when they are equal.
  const auto check = []<class Position>(const Position& /*kind*/) {
    const two_heaps<Position> rules;
    CHECK(fg::solve(rules, Position{9, 9}).value == outcome::loss);
    CHECK(fg::solve(rules, Position{9, 8}).value == outcome::win);
  };
  check(std::vector<int>{});
  check(std::string{});
  check(std::array<std::int64_t, 2>{});
  check(std::array<char, 3>{});
}

TEST_CASE("each move's value, and the line of best play") {
  support::for_each_random_game(10, []<class Game>(const Game& rules) {
    distance_oracle<Game> oracle(rules);
    fg::solver<Game> solver(rules);
    const auto values = solver.move_values(0);
    CHECK(values.size() == fg::legal_moves(rules, 0).size());
    for (const auto& each : values) CHECK(oracle.reported(each) == oracle.after(0, each.move));
    int p = 0;
    for (const int made : solver.principal_variation(p)) {
      CHECK(oracle.after(p, made) == oracle.of(p));
      p = rules.play(p, made);
    }
    CHECK(fg::is_over(rules, p));
  });
}

TEST_CASE("with a cycle, solve is right or says so") {
  int solved = 0;
  int refused = 0;
  support::for_each_random_graph(60, [&](const auto& rules) {
    const auto truth = fg::retrograde(rules, 0);
    fg::solver solver(rules);
    for (const int p : support::reachable_positions(rules, 0)) {
      if (const auto found = solver.try_solve(p)) {
        ++solved;
        CHECK((found->value == truth.value(p) && found->plies == truth.plies(p)));
      } else {
        ++refused;
        CHECK(found.error().kind() == fg::error_kind::cycle);
      }
    }
  });
  CHECK(solved > 100);
  CHECK(refused > 100);
  for (const int length : {1, 2, 97, 100'003}) {
    CHECK_THROWS_WITH(fg::solve(ring{length}, 0), ContainsSubstring("retrograde"));
  }
}

TEST_CASE("a limit ends the search with an error, and the solver stays good") {
  using game = fg::connect_four<7, 6>;
  fg::solver<game> solver({}, {.nodes = 5'000});
  CHECK(kind_of(solver.try_solve(game::start())) == fg::error_kind::budget_spent);
  CHECK((solver.nodes() >= 5'000 && solver.nodes() < 5'100));

  solver.set_options({.seconds = 0.01});
  CHECK(kind_of(solver.try_move_values(game::start())) == fg::error_kind::budget_spent);

  fg::cancellation request;
  request.cancel();
  solver.set_options({.cancel = &request});
  CHECK(kind_of(solver.try_principal_variation(game::start())) == fg::error_kind::cancelled);

  request.reset();
  CHECK(solver.solve(game::parse("4455")).plies == 3);
}

TEST_CASE("running out of memory is an error, and the cap is never passed") {
  using game = fg::connect_four<5, 5>;
  largest_allocation = 100'000;
  fg::solver<game> greedy;
  const auto no_table = greedy.try_solve(game::start());
  const auto no_stack = fg::try_solve(fg::take_away{3}, 100'000, {.memory = 10'000});
  const auto modest = fg::try_solve(game{}, game::start(), {.memory = 125'000});
  largest_allocation = SIZE_MAX;
  CHECK(kind_of(no_table) == fg::error_kind::out_of_memory);
  CHECK(kind_of(no_stack) == fg::error_kind::out_of_memory);
  CHECK_THROWS_WITH(no_table.value(), StartsWith("out of memory"));
  CHECK(modest.value().value == outcome::draw);
  CHECK(greedy.solve(game::start()).value == outcome::draw);
}

TEST_CASE("bad input is an error that names the cause") {
  CHECK_THROWS_WITH(fg::solve(fg::take_away{3}, -1), ContainsSubstring("negative"));
  CHECK_THROWS_WITH(fg::solve(fg::take_away{0}, 5), ContainsSubstring("at least 1"));
  struct jackpot : fg::take_away {
    static constexpr int payoff(int /*left*/) { return INT_MIN; }
  };
  CHECK_THROWS_WITH(fg::solve(jackpot{}, 5), ContainsSubstring("payoff"));
}

TEST_CASE("bounds on a score may be any int") {
  struct vague : fg::take_away {
    int prize = 7;
    [[nodiscard]] int payoff(int /*left*/) const { return prize; }
    [[nodiscard]] fg::value_bounds<int> bounds(int left) const {
      return {left == 0 ? prize : INT_MIN, left == 0 ? prize : INT_MAX};
    }
    static int priority(int /*left*/, int taken) { return taken; }
  };
  CHECK(fg::solve(vague{}, 10).value == fg::minimax(vague{}, 10).value);
  CHECK_THROWS_WITH(fg::solve(vague{{3}, INT_MAX}, 10), ContainsSubstring("payoff"));
}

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
