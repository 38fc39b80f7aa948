// The searches that estimate, on games with dice, against `retrograde` and plain definitions.
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include "support/catch.hpp"
#include "support/dice_play.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

namespace with_dice {

namespace fg = foregone;
using chart = support::dice_chart;
using fg::error_kind;
using support::dice_graph;
using support::dice_race;
using support::overlap;

constexpr int won = chart::won;
constexpr int lost = chart::lost;

/// The first move wins 3 times in 4. The second leads to a choice of a sure win and two losses.
chart gamble_or_think() {
  return {{{{{won, 3}, {lost, 1}}, {{1, 1}}}, {{{lost, 1}}, {{won, 2}, {won, 5}}, {{lost, 1}}}}};
}

/// A guess at a share of the point, which is `number` tenths and more in later positions.
struct share_guess {
  double number = 1;
  constexpr double operator()(int p) const { return (number + p % 7) / 10; }
};

struct lead_guess {
  constexpr int operator()(int p) const { return 40 * (p % 7) - 100; }
};

template <class Game>
void check_tree(const Game& rules, int& proofs) {
  CAPTURE(rules.seed);
  const auto table = fg::retrograde(rules);
  const auto truth = table.move_values(0);
  const auto found = fg::mcts(
      rules, 0,
      {.simulations = 1'500, .seed = rules.seed, .max_plies = 40, .rave = rules.seed % 4 == 0});
  if (found.value) CHECK(overlap(*found.value, table.value(0)));
  for (std::size_t i = 0; i < truth.size(); ++i) {
    if (!found.moves[i].value) continue;
    CHECK(overlap(*found.moves[i].value, truth[i].value));
    ++proofs;
  }
  const auto chosen = truth[static_cast<std::size_t>(*found.best)].value;
  if (found.value) CHECK(overlap(chosen, table.value(0)));
  CHECK(table.value(0).at_least - chosen.at_most < (Game::has_scores ? 100 : 0.1));
}

constexpr fg::pig piglet{3, 2};
static_assert(fg::mcts(piglet, {0, 0, 2}, {.simulations = 20}).simulations == 20);
static_assert(fg::monte_carlo(piglet, {}, {.playouts = 5}).best == fg::pig::move::roll);

}  // namespace with_dice

TEST_CASE("expectimax gives the value that retrograde proves, and a move that gets it") {
  using namespace with_dice;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const dice_race rules{seed, 9};
    const auto table = fg::retrograde(rules);
    const auto found = fg::expectimax(rules, 0);
    const fg::value_bounds<double> about{found.value - 1e-10, found.value + 1e-10};
    CHECK(overlap(about, table.value(0)));
    CHECK(overlap(about, table.move_values(0)[static_cast<std::size_t>(*found.best)].value));
  }
  const auto found = fg::expectimax(gamble_or_think(), 0);
  CHECK((found.value == 1 && found.best == 1 && found.nodes == 8));
  CHECK(fg::expectimax(chart{{{{{won, 3}, {lost, 1}}}}}, 0).value == 0.75);
  CHECK(!fg::expectimax(chart{}, lost).best);
}

TEST_CASE("expectimax refuses a cycle, and a line that would overflow the stack") {
  using namespace with_dice;
  CHECK_THROWS_WITH(fg::expectimax(chart{{{{{won, 1}, {0, 1}}}}}, 0), ContainsSubstring("cycle"));
  chart line;
  for (int p = 1; p < 3'000; ++p) line.rows.push_back({{{p, 1}}});
  CHECK_THROWS_WITH(fg::expectimax(line, 0), ContainsSubstring("too deep"));

  // With no table to cut it short, iterative deepening holds the whole of such a line.
  line.rows.resize(400);
  const auto deep = fg::iterative_deepening(line, 0, share_guess{}, {.depth = 500, .memory = 0});
  CHECK((deep.depth == 400 && deep.value && deep.value->at_least == 1));
}

TEST_CASE("playouts throw the dice by their weights") {
  using namespace with_dice;
  const auto flat = fg::monte_carlo(gamble_or_think(), 0, {.playouts = 4'000, .seed = 1});
  CHECK((flat.best == 0 && !flat.value));
  CHECK(flat.moves[0].mean == Approx(0.75).margin(0.03));
  CHECK(flat.moves[1].mean == Approx(1.0 / 3).margin(0.03));
  // A move that ends the game is certain only if every landing ends it alike.
  CHECK(flat.moves[0].confidence.low < flat.moves[0].confidence.high);
  CHECK(fg::monte_carlo(gamble_or_think(), 1).moves[1].confidence == fg::interval{1, 1});
  CHECK(fg::monte_carlo(gamble_or_think(), lost).value->at_most == 0);

  const auto middle = [](int /*p*/, std::span<const int> moves, fg::random_source& /*random*/) {
    return moves[moves.size() / 2];
  };
  CHECK(fg::monte_carlo(gamble_or_think(), 0, {.playouts = 50}, middle).moves[1].mean == 1);

  const chart endless{{{{{0, 1}, {0, 2}}}}};
  CHECK(fg::monte_carlo(endless, 0, {.playouts = 3}).moves[0].unfinished == 3);
  CHECK(!fg::mcts(endless, 0, {.simulations = 100, .max_plies = 5}).value);
}

TEST_CASE("tree search proves of dice only what every landing bears out") {
  using namespace with_dice;
  const auto found = fg::mcts(gamble_or_think(), 0);
  CHECK((found.best == 1 && found.value && found.value->at_least == 1 && !found.moves[0].value));
  const auto nearly = fg::mcts(chart{{{{{won, 999'999}, {lost, 1}}}}}, 0, {.simulations = 200});
  CHECK((!nearly.value && !nearly.moves[0].value && nearly.moves[0].mean > 0.99));

  int proofs = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    check_tree(dice_graph{seed}, proofs);
    check_tree(dice_race{seed}, proofs);
  }
  CHECK(proofs > 20);
}

TEST_CASE("tree search with dice goes on when memory is full, on threads, and after a move") {
  using namespace with_dice;
  const chart odds{{{{{1, 1}, {lost, 1}}}, {{{won, 3}, {lost, 1}}, {{won, 1}, {lost, 3}}}}};
  const auto full = fg::mcts(odds, 0, {.simulations = 3'000, .memory = 100});
  CHECK((full.tree_full && full.moves[0].mean == Approx(0.25).margin(0.03)));

  fg::mcts_tree tree(odds, 0, {.simulations = 3'000, .threads = fg::threads(2)});
  CHECK(tree.search().moves[0].mean == Approx(0.375).margin(0.02));
  CHECK_THROWS_WITH(tree.play(0, won), ContainsSubstring("cannot land"));
  CHECK_THROWS_WITH(tree.play(1, 1), ContainsSubstring("not legal"));
  tree.play(0, 1);
  const auto later = tree.search();
  CHECK((tree.position() == 1 && later.best == 0 && later.moves[0].visits > 4'000));
}

TEST_CASE("every search reports broken weights") {
  using namespace with_dice;
  for (const int weight : {0, -1}) {
    const chart rules{{{{{1, 1}}}, {{{2, 1}}}, {{{won, weight}}}}};
    CHECK(fg::try_monte_carlo(rules, 0).error().kind() == error_kind::broken_rules);
    CHECK(fg::try_mcts(rules, 0).error().kind() == error_kind::broken_rules);
    CHECK(fg::try_mcts(rules, 2).error().kind() == error_kind::broken_rules);
    CHECK(fg::try_iterative_deepening(rules, 0, share_guess{}, {.depth = 5}).error().kind() ==
          error_kind::broken_rules);
    CHECK_THROWS_WITH(fg::expectimax(rules, 0), ContainsSubstring("weight"));
  }
}

TEST_CASE("iterative deepening with dice is expectimax to a horizon, whatever its memory") {
  using namespace with_dice;
  const auto margin = [](int p) { return 2 * share_guess{}(p)-1; };
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const fg::deepening_options options{.depth = 4, .memory = 900 * (seed % 8)};
    const dice_graph graph{seed, 30};
    const auto share = fg::iterative_deepening(graph, 0, share_guess{}, options);
    CHECK(2 * share.guess - 1 ==
          Approx(support::margin_within(graph, 0, share.depth, margin)).margin(1e-12));
    const dice_race race{seed, 60};
    const auto score = fg::iterative_deepening(race, 0, lead_guess{}, options);
    CHECK(score.guess ==
          Approx(support::margin_within(race, 0, score.depth, lead_guess{})).margin(1e-9));
  }
}

TEST_CASE("what iterative deepening proves of dice is true, cycles included") {
  using namespace with_dice;
  const auto check = [](const auto& rules, const auto& heuristic) {
    CAPTURE(rules.seed);
    const auto table = fg::retrograde(rules);
    const auto found = fg::iterative_deepening(rules, 0, heuristic, {.depth = 150});
    if (!found.value) return 0;
    CHECK(overlap(*found.value, table.value(0)));
    CHECK(found.value->at_most - found.value->at_least <= 1e-9);
    CHECK(table.move_values(0)[static_cast<std::size_t>(*found.best)].value.at_most >=
          found.value->at_least);
    return 1;
  };
  int proofs = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    proofs += check(dice_graph{seed}, share_guess{});
    CHECK(check(dice_race{seed, 12}, lead_guess{}) == 1);
  }
  CHECK(proofs > 20);
}

TEST_CASE("with dice a fraction is a share, and a real win outranks any lead") {
  using namespace with_dice;
  const chart rules{
      {{{{6, 1}}, {{won, 1}, {6, 1}}, {{1, 1}}}, {{{1, 1}}}, {}, {}, {}, {}, {{{6, 1}}}}};
  const auto found = fg::iterative_deepening(rules, 0, lead_guess{}, {.depth = 3});
  CHECK((found.best == 1 && !found.value && found.guess > lead_guess{}(6)));

  CHECK_THROWS_WITH(fg::iterative_deepening(rules, 0, share_guess{50}, {.depth = 3}),
                    ContainsSubstring("from 0 to 1"));
  CHECK_THROWS_WITH(
      fg::iterative_deepening(rules, 0, lead_guess{}, {.depth = 3, .wins_first = true}),
      ContainsSubstring("wins_first"));

  const auto hurried = fg::iterative_deepening(rules, 0, lead_guess{}, {.nodes = 1});
  CHECK((hurried.best == 1 && hurried.depth == 1));
  CHECK(fg::iterative_deepening(rules, 0, lead_guess{}, {.nodes = 500}).nodes <= 501);
}
