// A position whose cells have a default, which GCC's evaluator can corrupt even for run time.
#include <foregone/foregone.hpp>
#include <foregone/partizan.hpp>

#include "support/catch.hpp"

#include <optional>
#include <type_traits>

namespace fg = foregone;

namespace {

struct marked_cell {
  char mark = '.';
};
struct plain_cells {
  marked_cell at[3]{};
  int padding = 0;  ///< It leaves a gap before it.
};
struct cells_with_base : plain_cells {
  int more = 0;
};
struct cells_with_optional {
  marked_cell at[3]{};
  std::optional<int> last{};
};
struct cells_with_bit_field {
  marked_cell at[3]{};
  unsigned turn : 1 = 0;
};

/// Each move marks a cell.
template <class Position>
struct cells_in {
  using position = Position;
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

using three_cells = cells_in<plain_cells>;

struct three_cells_by_dice : three_cells {
  static constexpr void play(const position& p, move i, auto&& land) {
    land(three_cells::play(p, i), 1);
  }
};

template <class Game>
concept is_searched_in_compiler =
    requires { typename std::bool_constant<(fg::minimax(Game{}, Game::start()).nodes > 0)>; };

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

TEST_CASE(
    "a position that cannot be made safe is refused in a constant expression, and left whole") {
  const auto check = []<class Game>(const Game& game, bool is_taken) {
    CHECK(is_searched_in_compiler<Game> == is_taken);
    CHECK(fg::legal_moves(game, Game::start()).size() == 3);
  };
  constexpr bool is_gcc = !fg::detail::short_evaluations;
  check(cells_in<cells_with_base>{}, true);
  check(cells_in<cells_with_optional>{}, !is_gcc);
  check(cells_in<cells_with_bit_field>{}, !is_gcc);
}
