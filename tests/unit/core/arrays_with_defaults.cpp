// A position whose cells have a default, which GCC's evaluator can corrupt even for run time.
#include <foregone/foregone.hpp>
#include <foregone/partizan.hpp>

#include "support/catch.hpp"

namespace fg = foregone;

namespace {

/// Each move marks a cell. `padding` leaves a gap in the position.
struct three_cells {
  struct cell {
    char mark = '.';
  };
  struct position {
    cell at[3]{};
    int padding = 0;
  };
  using move = int;
  static constexpr bool impartial = true;

  static constexpr position start() { return {}; }
  static constexpr void moves(const position& p, auto&& offer) {
    for (int i = 2; i >= 0; --i) {
      if (p.at[i].mark == '.') offer(i);
    }
  }
  static constexpr position play(position p, move i) {
    p.at[i].mark = 'X';
    return p;
  }
};

struct three_cells_by_dice : three_cells {
  static constexpr void play(const position& p, move i, auto&& land) {
    land(three_cells::play(p, i), 1);
  }
};

}  // namespace

TEST_CASE("a call in a constant expression leaves the start of a game whole") {
  constexpr three_cells game;
  constexpr auto start = three_cells::start();
  STATIC_REQUIRE(fg::solved<game>.plies == 3);
  STATIC_REQUIRE(fg::perfect_player<game>.best(start) == 2);
  STATIC_REQUIRE(fg::solve(game).plies == 3);
  STATIC_REQUIRE(fg::minimax(game, start).nodes == 1 + 3 + 6 + 6);
  STATIC_REQUIRE(fg::alpha_beta(game, start).value == fg::outcome::win);
  STATIC_REQUIRE(fg::grundy(game, start) == 1);
  STATIC_REQUIRE(fg::canonical_form(game) == fg::short_game::star());
  STATIC_REQUIRE(fg::mcts(game, start, {.simulations = 5}).best.has_value());
  STATIC_REQUIRE(fg::expectimax(three_cells_by_dice{}, start).value == 1);
  CHECK(fg::legal_moves(game, three_cells::start()).size() == 3);
}
