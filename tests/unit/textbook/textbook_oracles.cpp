// Each tuned method against its textbook form, which the course shows.
#include <foregone/foregone.hpp>
#include <foregone/partizan.hpp>

#include "../../../examples/course/textbook/alpha_beta.hpp"
#include "../../../examples/course/textbook/grundy.hpp"
#include "../../../examples/course/textbook/partizan.hpp"
#include "../../../examples/course/textbook/retrograde.hpp"
#include "../../../examples/course/textbook/uct.hpp"
#include "support/catch.hpp"
#include "support/random_games.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

namespace fg = foregone;
using drawn_game = support::random_game<support::ending::outcomes>;

namespace {

textbook::game tree_of(const fg::short_game& value) {
  textbook::game tree;
  for (const auto& option : value.options(fg::side::left)) tree.left.push_back(tree_of(option));
  for (const auto& option : value.options(fg::side::right)) tree.right.push_back(tree_of(option));
  return tree;
}

textbook::game random_tree(fg::random_source& random, int days) {
  textbook::game tree;
  for (auto* options : {&tree.left, &tree.right}) {
    for (auto count = days > 0 ? random.below(3) : 0; count > 0; --count) {
      options->push_back(random_tree(random, days - 1));
    }
  }
  return tree;
}

fg::short_game value_of(const textbook::game& tree) {
  std::vector<fg::short_game> left(tree.left.size());
  std::vector<fg::short_game> right(tree.right.size());
  std::ranges::transform(tree.left, left.begin(), value_of);
  std::ranges::transform(tree.right, right.begin(), value_of);
  return fg::short_game::of(left, right);
}

}  // namespace

TEST_CASE("the searches give the textbook's values") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const drawn_game rules{seed};
    const int value = textbook::negamax(rules, 0);
    std::map<int, int> table;
    CHECK(std::vector{textbook::max_min(rules, 0, true), -textbook::max_min(rules, 0, false),
                      textbook::early_stop(rules, 0), textbook::memoized(rules, 0, table),
                      textbook::alpha_beta(rules, 0, -2, 2)} == std::vector(5, value));
    CHECK(std::vector{fg::minimax(rules, 0).value, fg::minimax_early_stop(rules, 0).value,
                      fg::minimax_memoized(rules, 0).value, fg::alpha_beta(rules, 0).value,
                      fg::solve(rules).value} == std::vector(5, static_cast<fg::outcome>(value)));

    const auto guess = [](int p) { return p % 7 - 3; };
    CHECK(std::clamp(fg::minimax_depth_limited(rules, 0, 3, guess).value, -textbook::sure_win,
                     textbook::sure_win) == textbook::depth_limited(rules, 0, 3, guess));
  }
}

TEST_CASE("retrograde gives the textbook's values") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const drawn_game rules{.seed = seed, .cyclic = true};
    const auto table = fg::retrograde(rules);
    const auto values = textbook::retrograde(rules, 0);
    REQUIRE(table.size() == values.size());
    for (const auto& [p, value] : values) REQUIRE(static_cast<int>(table.value(p)) == value);
  }
}

TEST_CASE("Grundy values are the textbook's") {
  for (const char* code : {"0.77", "0.137", "0.6", "4.07", "0.0303"}) {
    CHECK(fg::grundy_values(fg::octal{code}, 200) == textbook::grundy_values(fg::octal{code}, 200));
  }
}

TEST_CASE("playouts have the textbook's means, and tree search its choices") {
  fg::random_source random(1);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const drawn_game rules{seed, 14};
    const auto means = textbook::flat_monte_carlo(rules, 0, 2000, random);
    const auto flat = fg::monte_carlo(rules, 0, {.playouts = 2000});
    // The difference of two such means has a deviation of at most 0.016.
    for (std::size_t i = 0; i < means.size(); ++i) {
      CHECK(std::abs(flat.moves.at(i).mean - means[i]) < 0.07);
    }

    textbook::node<drawn_game> root{0};
    while (root.visits < 2000) textbook::simulate(rules, root, random);
    const auto chosen =
        std::ranges::max_element(root.children, {}, [](const auto& child) { return child.visits; });
    const int tuned = fg::mcts(rules, 0, {.simulations = 2000}).best.value();
    CHECK(textbook::negamax(rules, rules.play(0, tuned)) == textbook::negamax(rules, chosen->at));
    CHECK(textbook::negamax(rules, chosen->at) == -textbook::negamax(rules, 0));
  }
}

TEST_CASE("partizan values add and compare as the textbook's do") {
  fg::random_source random(1);
  for (int round = 0; round < 150; ++round) {
    const textbook::game g = random_tree(random, 3);
    const textbook::game h = random_tree(random, 2);
    CHECK((value_of(g) <= value_of(h)) == (g <= h));
    const textbook::game plain = g + -h;
    const textbook::game tuned = tree_of(value_of(g) - value_of(h));
    CHECK((plain <= tuned && tuned <= plain));
  }
}
