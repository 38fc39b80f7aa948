// The m,n,k games and Connect Four: their rules, their text, and their published values.
#include <foregone/games/any_connect_four.hpp>
#include <foregone/games/any_mnk.hpp>
#include <foregone/search/check_rules.hpp>
#include <foregone/search/solve.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/random_games.hpp"

#include <foregone/core/random.hpp>

#include <cstdint>
#include <string>

namespace fg = foregone;
using fg::outcome;

namespace {

/// Whether `mark` has `length` in a line, by looking at every cell in every direction.
template <class Game>
bool has_line(const Game& rules, const fg::position_of<Game>& p, char mark, int length) {
  const int rows = rules.rows();
  const int columns = rules.columns();
  const auto holds = [&](int row, int column) {
    return row < rows && column >= 0 && column < columns &&
           rules.mark_at(p, row * columns + column) == mark;
  };
  for (int cell = 0; cell < rows * columns; ++cell) {
    for (const auto& [down, right] : {std::pair{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      int run = 0;
      while (holds(cell / columns + run * down, cell % columns + run * right)) ++run;
      if (run >= length) return true;
    }
  }
  return false;
}

/// Plays seeded games. Each must end exactly at a line or a full board. Near the end, `solve` with
/// all its hooks must agree with the bare definition.
template <class Game>
void check_by_play(const fg::expected<Game>& made, int length, int games, int solved_plies) {
  const Game& rules = made.value();
  fg::random_source random(11);
  int wrong = 0;
  for (int game = 0; game < games; ++game) {
    support::distance_oracle<Game> oracle(rules);
    auto p = rules.start();
    for (int left = rules.rows() * rules.columns();; --left) {
      const bool lost = has_line(rules, p, Game::mark_to_move(p) == 'X' ? 'O' : 'X', length);
      auto moves = fg::legal_moves(rules, p);
      if (moves.empty() != (lost || left == 0)) ++wrong;
      if (left <= solved_plies && oracle.reported(fg::solve(rules, p)) != oracle.of(p)) ++wrong;
      if (moves.empty()) {
        if (rules.payoff(p) != (lost ? outcome::loss : outcome::draw)) ++wrong;
        break;
      }
      // Two games in three avoid ending, so that they come near a full board.
      auto next = p;
      for (int tries = game % 3 == 0 ? 1 : 20; tries > 0; --tries) {
        next = rules.play(p, moves[random.below(static_cast<std::uint32_t>(moves.size()))]);
        if (const auto bounds = rules.bounds(next); bounds.at_least != bounds.at_most) break;
      }
      p = next;
    }
  }
  CAPTURE(rules.rows(), rules.columns());
  CHECK(wrong == 0);
}

template <class Game>
outcome value_of_start(const fg::expected<Game>& made) {
  return fg::solve(made.value(), Game::start()).value;
}

}  // namespace

TEST_CASE("the bitboards and their hooks agree with a plain scan and a plain search") {
  check_by_play(fg::any_mnk::try_make(8, 8, 5), 5, 12, 6);
  check_by_play(fg::any_mnk::try_make(1, 7, 2), 2, 12, 7);
  check_by_play(fg::any_mnk::try_make(5, 2, 4), 4, 12, 7);
  check_by_play(fg::any_connect_four::try_make(7, 6), 4, 150, 11);
  check_by_play(fg::any_connect_four::try_make(8, 7), 4, 30, 10);
  check_by_play(fg::any_connect_four::try_make(7, 5), 4, 60, 11);
  check_by_play(fg::any_connect_four::try_make(12, 4), 4, 30, 9);
  check_by_play(fg::any_connect_four::try_make(3, 20), 4, 12, 12);
}

TEST_CASE("a board that is checked from its opening keeps every law") {
  CHECK(fg::check_rules(fg::mnk<2, 2, 2>{}).solved > 0);
}

TEST_CASE("m,n,k games have the values found by exhaustive search") {
  CHECK(value_of_start(fg::any_mnk::try_make(2, 2, 2)) == outcome::win);
  CHECK(value_of_start(fg::any_mnk::try_make(3, 3, 2)) == outcome::win);
  CHECK(value_of_start(fg::any_mnk::try_make(3, 2, 3)) == outcome::draw);
  CHECK(value_of_start(fg::any_mnk::try_make(3, 3, 3)) == outcome::draw);
  CHECK(value_of_start(fg::any_mnk::try_make(4, 3, 3)) == outcome::win);
  CHECK(value_of_start(fg::any_mnk::try_make(4, 4, 3)) == outcome::win);
  CHECK(value_of_start(fg::any_mnk::try_make(5, 5, 3)) == outcome::win);
  CHECK(value_of_start(fg::any_mnk::try_make(4, 3, 4)) == outcome::draw);
  CHECK(value_of_start(fg::any_mnk::try_make(4, 4, 4)) == outcome::draw);
  CHECK(fg::solve(fg::mnk<5, 4, 4>{}).value == outcome::draw);
}

TEST_CASE("small Connect Four boards have the values in John Tromp's table") {
  CHECK(value_of_start(fg::any_connect_four::try_make(4, 4)) == outcome::draw);
  CHECK(value_of_start(fg::any_connect_four::try_make(5, 4)) == outcome::draw);
  const auto second_wins = fg::solve(fg::connect_four<6, 4>{}, {});
  CHECK(second_wins.value == outcome::loss);
  CHECK(second_wins.plies == 24);
}

TEST_CASE("a board is read as people type it") {
  const auto board = fg::tic_tac_toe::parse(".../.OO/X.X");
  for (const char* text :
       {"---|-oo|x-x", "____00X_X", "...\r\n.OO\r\nX.X\r\n", " . . . / . O O / X . X "}) {
    CHECK(fg::tic_tac_toe::parse(text) == board);
  }
}

TEST_CASE("the boards that are accepted are exactly those that play can reach") {
  const fg::tic_tac_toe game;
  int accepted = 0;
  for (int code = 0; code < 19'683; ++code) {
    std::string text;
    for (int rest = code; text.size() < 9; rest /= 3) text += ".XO"[rest % 3];
    accepted += game.try_parse(text) ? 1 : 0;
  }
  CHECK(accepted == 5478);
  int wrong = 0;
  for (const auto& p : support::reachable_positions(game, game.start())) {
    std::string text;
    for (int cell = 0; cell < 9; ++cell) text += game.mark_at(p, cell);
    wrong += game.parse(text) == p ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEST_CASE("a bad board is an error that names the cause") {
  using game = fg::tic_tac_toe;
  CHECK_THROWS_WITH(game::parse("XXX/OOO/..."), ContainsSubstring("both have a winning line"));
  CHECK_THROWS_WITH(game::parse("XX./.../..."), ContainsSubstring("2 X and 0 O"));
  CHECK_THROWS_WITH(game::parse("XXX/OO./O.."), ContainsSubstring("after X had won"));
  CHECK_THROWS_WITH(game::parse(".../..."), ContainsSubstring("6 cells"));
  CHECK_THROWS_WITH(game::parse("..../../..."), ContainsSubstring("each row needs 3"));
  CHECK_THROWS_WITH(game::parse(std::string(99, 'X')), ContainsSubstring("99 cells"));
  CHECK_THROWS_WITH(game::parse("..?/.../..."), ContainsSubstring("not X, O or a blank"));
}

TEST_CASE("Connect Four reads the columns played") {
  using game = fg::connect_four<7, 6>;
  CHECK(game::parse("4, 4 5") == game::play(game::play(game::play(game::start(), 3), 3), 4));
  CHECK(fg::connect_four<10, 4>::mark_at(fg::connect_four<10, 4>::parse("a"), 39) == 'X');
  CHECK_THROWS_WITH(game::parse("448"), ContainsSubstring("move 3"));
  CHECK_THROWS_WITH(game::parse("0"), ContainsSubstring("from 1 to 7"));
  CHECK_THROWS_WITH(game::parse("4444444"), ContainsSubstring("full"));
  CHECK_THROWS_WITH(game::parse("12121212"), ContainsSubstring("after the game was won"));
}
