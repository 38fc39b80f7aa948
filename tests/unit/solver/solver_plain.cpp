// The solver on rules with no hooks: its values, and the node counts that pin its move order.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/erased_game.hpp"
#include "support/more_plain_games.hpp"
#include "support/solver_checks.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace fg = foregone;
using fg::outcome;
using support::erased;

namespace {

template <class Game>
std::uint64_t nodes_of(const Game& rules, bool distance) {
  const auto found = fg::solve(rules, rules.start(), {.distance = distance});
  support::distance_oracle oracle(rules);
  CHECK(static_cast<int>(found.value) == oracle.of(rules.start()).score);
  if (distance) CHECK(support::agrees(oracle, rules, rules.start(), found));
  return found.nodes;
}

/// So large that few fit on the line of a search.
template <class Game>
struct bulky {
  struct position {
    int node = 0;
    std::array<char, 300'000> ballast{};
  };
  using move = int;
  Game rules;
  void moves(const position& p, auto&& offer) const { rules.moves(p.node, offer); }
  [[nodiscard]] position play(const position& p, int m) const { return {rules.play(p.node, m)}; }
  [[nodiscard]] auto payoff(const position& p) const { return rules.payoff(p.node); }
  [[nodiscard]] int key(const position& p) const { return p.node; }
};

}  // namespace

// A change to the search may change these counts. Run `./dev bench plain` before accepting it.
TEST_CASE("plain rules are solved rightly, in a pinned number of nodes") {
  CHECK(nodes_of(erased(plain::four<4, 4>{}), true) == 15876);
  CHECK(nodes_of(erased(plain::hex<3>{}), true) == 1723);
  CHECK(nodes_of(erased(plain::domineering<4, 5>{}), false) == 920);
  CHECK(nodes_of(erased(plain::clobber<3, 4>{}), true) == 5959);
  CHECK(nodes_of(erased(plain::othello<4, 4>{}), true) == 1664);
  CHECK(nodes_of(erased(plain::dots<2, 2>{}), true) == 7589);
  CHECK(nodes_of(plain::amazons<3, 3>{}, true) == 3752);
}

TEST_CASE("solve is right throughout small plain games") {
  const auto check = [](const auto& rules, std::size_t stride) {
    support::check_everywhere(rules, rules.start(), stride);
  };
  check(erased(plain::hex<3>{}), 17);
  check(erased(plain::clobber<3, 3>{}), 7);
  check(erased(plain::dots<1, 3>{}), 17);
}

TEST_CASE("very large positions and very many moves change no value") {
  using support::ending;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const support::random_game<ending::scores> rules{seed, 300, 4, 8};
    support::distance_oracle oracle(rules);
    const auto found = fg::solve(bulky<decltype(rules)>{rules}, {});
    CHECK(found.value == oracle.of(0).score);
    CHECK(oracle.after(0, found.best.value()) == oracle.of(0));
  }
  const auto wide = fg::solve(fg::take_away{400}, 2'406);
  CHECK(wide.plies == 12);
  CHECK(wide.value == outcome::loss);
}

TEST_CASE("only the winner of a sum of parts is found without searching their product") {
  const auto kayles = fg::heaps(fg::kayles{});
  fg::solver solver(kayles, {.nodes = 2'000'000, .distance = false});
  fg::random_source random(3);
  for (int trial = 0; trial < 12; ++trial) {
    const fg::heap_list heaps{random.below(30), random.below(30), random.below(30),
                              random.below(9)};
    const auto found = solver.solve(heaps);
    CHECK((found.value == outcome::loss) == (fg::grundy(fg::kayles{}, heaps) == 0));
    if (found.value == outcome::win) CHECK(fg::grundy(fg::kayles{}, heaps.after(*found.best)) == 0);
  }
  CHECK(fg::best_moves(kayles, {11, 13}) == fg::winning_moves(fg::kayles{}, {11, 13}));
  support::check_everywhere(fg::cram<3, 4>{}, fg::cram<3, 4>::start());
  // With no room for the values of parts, it searches the whole.
  CHECK(fg::solve(kayles, {3, 3}, {.memory = 0, .distance = false}).value == outcome::loss);
}

TEST_CASE("progress tells of the nodes and the bounds so far") {
  static fg::cancellation enough;
  static fg::solve_progress last;
  const auto listen = [](const fg::solve_progress& so_far) {
    last = so_far;
    enough.cancel();
  };
  const auto hex = erased(plain::hex<5>{});
  CHECK_FALSE(fg::try_solve(hex, hex.start(), {.cancel = &enough, .progress = listen}));
  CHECK((last.nodes > 0 && last.at_least == -1 && last.at_most == 1 && last.most_plies == 0));
  enough.reset();
  const auto dots = erased(plain::dots<3, 3>{});
  CHECK_FALSE(fg::try_solve(dots, dots.start(), {.cancel = &enough, .progress = listen}));
  CHECK((last.at_least == INT64_MIN && last.at_most == INT64_MAX));
}
