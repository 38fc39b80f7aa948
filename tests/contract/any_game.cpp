// `solve` takes any game, with cycles or without, and the opponent keeps what can be won.
#undef NDEBUG
#include <foregone/foregone.hpp>
#include <foregone/play.hpp>

#include "../support/small_games.hpp"

#include <cassert>

namespace fg = foregone;
using fg::outcome;

// The moves that force a win in at most so many plies, in the order offered.
static_assert(fg::wins_within(fg::take_away{3}, 7, 3).size() == 1);
static_assert(fg::wins_within(fg::take_away{3}, 7, 2).empty());

// A move goes one step up or down a line that has no top. Whoever is at 0 cannot move.
struct endless_line {
  using position = long long;
  using move = int;
  static constexpr void moves(position at, auto&& offer) {
    if (at == 0) return;
    offer(1);
    offer(-1);
  }
  static constexpr position play(position at, move step) { return at + step; }
};

int main() {
  const support::mu_torere ring;
  assert(fg::solve(ring).value == outcome::draw);
  assert(fg::try_solve(ring) && fg::try_retrograde(ring) && fg::try_check_rules(ring));
  assert(fg::make_book(ring, ring.start(), {.plies = 2}).is_complete());

  // A short win is proved in a game that cannot be listed.
  assert(fg::solve(endless_line{}, 1, {.nodes = 20'000}).plies == 1);

  // With its default options, the opponent wins a won game against the best defence.
  const fg::three_mens_morris morris;
  const auto table = fg::retrograde(morris);
  assert(table.value(morris.start()) == outcome::win);
  fg::opponent first(morris, {.seed = 1});
  auto p = morris.start();
  int plies = 0;
  for (; plies < 60 && !fg::is_over(morris, p); ++plies) {
    p = morris.play(p, (plies % 2 == 0 ? first.choose(p) : table.best(p)).value());
  }
  assert(fg::is_over(morris, p) && plies % 2 == 1);

  // Given a table, or a book, it needs no search.
  fg::opponent perfect(morris, {.seed = 1, .nodes = 100});
  perfect.use(table);
  const auto next = morris.play(morris.start(), perfect.choose(morris.start()).value());
  assert(table.plies(next) == table.plies(morris.start()).value() - 1);
}
