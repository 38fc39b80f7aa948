// The textbook searches, Grundy's game and flat Monte Carlo.
#undef NDEBUG
#include <foregone/foregone.hpp>

#include <cassert>

namespace fg = foregone;
using fg::outcome;

struct stones {
  using position = int;
  using move = int;
  static constexpr bool impartial = true;
  int most = 3;
  constexpr void moves(position n, auto&& offer) const {
    for (move k = 1; k <= most && k <= n; ++k) offer(k);
  }
  constexpr position play(position n, move k) const { return n - k; }
};

constexpr auto multiple_of_four_loses = [](int n) {
  return n % 4 == 0 ? outcome::loss : outcome::win;
};

static_assert(fg::minimax(stones{}, 8).value == outcome::loss);
static_assert(fg::minimax(stones{}, 8).nodes == 177);
static_assert(fg::minimax(stones{}, 7).best == 3);
static_assert(!fg::minimax(stones{}, 0).best);
static_assert(fg::minimax_early_stop(stones{}, 8).nodes == 113);
static_assert(fg::minimax_memoized(stones{}, 64).value == outcome::loss);
static_assert(fg::minimax_depth_limited(stones{}, 1001, 3, multiple_of_four_loses).value ==
              outcome::win);
static_assert(!fg::minimax_depth_limited(stones{}, 1001, 3, multiple_of_four_loses).exact);
static_assert(fg::solve(fg::take_away{3}, 10).best == 2);
static_assert(fg::solve(fg::take_away{3}, 1000).plies == 500);
static_assert(fg::grundy(stones{}, 99) == 3);

static_assert(fg::solve(fg::tic_tac_toe{}, fg::tic_tac_toe{}.start()).value == outcome::draw);
static_assert(fg::solve(fg::tic_tac_toe{}, fg::tic_tac_toe::parse(".../.OO/X.X")).best == 7);

static_assert(fg::grundy_table<fg::grundys_game{}, 21>[18] == 4);
static_assert(fg::winning_move(fg::grundys_game{}, {8})->into[1] == 7);
static_assert(!fg::winning_move(fg::grundys_game{}, {4, 2, 1, 1}));

int main() {
  assert(fg::solve(stones{.most = 4}, 1'000'000).value == outcome::loss);
  assert(fg::grundy_values(fg::grundys_game{}, 100'001)[100'000] == 101);

  const fg::tic_tac_toe game;
  assert(fg::minimax(game, game.start()).nodes == 549'946);
  assert(fg::minimax_early_stop(game, game.start()).nodes == 94'978);
  assert(fg::alpha_beta(game, game.start()).nodes == 18'297);
  assert(fg::best_moves(game, fg::tic_tac_toe::parse(".../.../..X")).size() == 1);

  const auto choice = fg::monte_carlo(game, game.start(), {.playouts = 10'000, .seed = 1});
  assert(choice.best == 4);
  for (const auto& tried : choice.moves) {
    assert(tried.wins + tried.draws + tried.losses == 10'000);
    if (tried.move == 4) assert(tried.wins > 6'700 && tried.wins < 7'150);  // exactly 97/140
  }
}
