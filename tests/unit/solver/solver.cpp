// solve, best_moves and the solver object, against the bare definition.
#include <foregone/foregone.hpp>
#include <foregone/games/any_connect_four.hpp>
#include <foregone/games/any_mnk.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/erased_game.hpp"
#include "support/plain_games.hpp"
#include "support/random_games.hpp"
#include "support/solver_checks.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::outcome;
using support::agrees;
using support::check_everywhere;
using support::distance_oracle;
using support::with_hooks;

namespace {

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

}  // namespace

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
  support::for_each_random_game(60, []<class Game>(const Game& rules) {
    CAPTURE(rules.seed);
    CHECK(fg::solve(rules, 0).value == fg::minimax(rules, 0).value);
    check_everywhere(rules, 0);
    distance_oracle<Game> oracle(rules);
    check_everywhere(with_hooks<Game>{rules, &oracle}, 0);
  });
}

TEST_CASE("solve is right on games that are hundreds of plies deep") {
  support::for_each_random_game(
      4,
      []<class Game>(Game rules) {
        rules.reach = 3;
        distance_oracle<Game> oracle(rules);
        for (int p = 0; p < rules.size; p += 137) {
          CHECK(agrees(oracle, rules, p, fg::solve(rules, p)));
          CHECK(oracle.reported(fg::solve(with_hooks<Game>{rules, &oracle}, p)) == oracle.of(p));
        }
      },
      1'500);
}

TEST_CASE("the hooks of the shipped boards change no value") {
  const auto check = [](const auto& made, std::size_t stride) {
    check_everywhere(made.value(), made->start(), stride);
  };
  check(fg::any_mnk::try_make(3, 4, 3), 23);
  check(fg::any_mnk::try_make(2, 5, 3), 3);
  check(fg::any_connect_four::try_make(4, 4), 29);
  check(fg::any_connect_four::try_make(5, 3), 29);
  check(fg::any_connect_four::try_make(2, 5), 1);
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
  CHECK(lost.nodes <= 4'500'000);
  CHECK(fg::solve(fg::take_away{3}, 100'001).best == 1);
  for (const int heap : {1'000, 10'001, 100'002}) {
    const auto found = fg::solve(support::erased(greedy_stones{}, heap));
    CHECK(found.plies == heap / 4 * 2 + (heap % 4 == 0 ? 0 : 1));
    CHECK(found.nodes <= 14U * static_cast<unsigned>(heap));
  }
}

TEST_CASE("a quick win in a huge game is found without hooks") {
  const auto after = [](const std::vector<int>& columns) {
    const plain::four<7, 6> rules;
    auto p = rules.start();
    for (const int column : columns) p = rules.play(p, column);
    return fg::solve(support::erased(rules, p), support::bytes_of(p), {.nodes = 200'000});
  };
  const auto won = after({3, 3, 4, 4});
  CHECK(won.plies == 3);
  const int column = support::from_bytes<int>(won.best.value());
  CHECK((column == 2 || column == 5));
  const auto lost = after({3, 3, 4, 4, 2});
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
