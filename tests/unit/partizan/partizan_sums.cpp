// Conway's sum of games of different types, against the sum played out as one bare tree.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/partizan.hpp>

#include "support/catch.hpp"
#include "support/partizan_games.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace sums {
namespace {

namespace fg = foregone;
namespace hana = boost::hana;
using fg::short_game;
using fg::side;
using support::game_trees;

constexpr std::array both_sides{side::left, side::right};

/// Every line of play from `p`, with nothing merged or simplified.
template <class Rules>
game_trees::position tree_from(game_trees& trees, const Rules& rules,
                               const fg::position_of<Rules>& p) {
  std::array<game_trees::list, 2> options;
  for (const side who : both_sides) {
    std::vector<fg::position_of<Rules>> next;
    if constexpr (fg::partizan_rules<Rules>) {
      rules.moves(p, who, [&](const auto& m) { next.push_back(rules.play(p, who, m)); });
    } else {
      rules.moves(p, [&](const auto& m) { next.push_back(rules.play(p, m)); });
    }
    for (const auto& each : next) {
      options[static_cast<std::size_t>(who)].push_back(tree_from(trees, rules, each));
    }
  }
  return trees.add(options[0], options[1]);
}

using dominoes = fg::domineering<2, 3>;
using mixed_sum = fg::sum_game<game_trees, dominoes, fg::take_away, fg::heap_game<fg::kayles>>;

static_assert(fg::partizan_rules<mixed_sum> && !fg::game<mixed_sum>);
static_assert(fg::has_representative<mixed_sum>);

/// It is not exactly a `sum_game`, so it is searched as one game.
struct as_one_game : mixed_sum {};

/// The games of `trees` begin with those of the first part.
game_trees::position tree_of_sum(game_trees& trees, const mixed_sum& rules,
                                 const mixed_sum::position& p) {
  const auto second = tree_from(trees, hana::at_c<1>(rules.parts), hana::at_c<1>(p));
  const auto third = tree_from(trees, hana::at_c<2>(rules.parts), hana::at_c<2>(p));
  const auto fourth = tree_from(trees, hana::at_c<3>(rules.parts), hana::at_c<3>(p));
  return trees.sum(trees.sum(hana::at_c<0>(p), second), trees.sum(third, fourth));
}

TEST_CASE("a sum of different games has the value and the winning moves of its whole tree") {
  std::size_t wins = 0;
  std::size_t losses = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    fg::random_source random(seed);
    game_trees trees(seed, 6, seed % 3 == 0);
    const mixed_sum rules = fg::sum(trees, dominoes{}, fg::take_away{2}, fg::kayles{});
    const mixed_sum::position p{std::size_t{3 + random.below(3)}, dominoes::board{random() % 64},
                                static_cast<int>(random.below(3)), fg::heap_list{random.below(3)}};

    const short_game value = fg::canonical_form(rules, p);
    const auto whole = tree_of_sum(trees, rules, p);
    const auto found = trees.tree_of(value);
    CHECK((trees.at_most(whole, found) && trees.at_most(found, whole)));
    CHECK(fg::canonical_form(as_one_game{rules}, p) == value);

    for (const side who : both_sides) {
      std::vector<mixed_sum::move> wanted;
      rules.moves(p, who, [&](const mixed_sum::move& m) { wanted.push_back(m); });
      losses += std::erase_if(wanted, [&](const mixed_sum::move& m) {
        const auto after = tree_of_sum(trees, rules, rules.play(p, who, m));
        return !(who == side::left ? trees.at_most(0, after) : trees.at_most(after, 0));
      });
      wins += wanted.size();
      CHECK((fg::winning_moves_in_sum(rules, p, who) == wanted));
    }
  }
  CHECK((wins > 40 && losses > 40));
}

TEST_CASE("a solver adds several positions of a sum, and keeps only its parts") {
  const mixed_sum rules = fg::sum(game_trees(1, 6), dominoes{}, fg::take_away{2}, fg::kayles{});
  const std::vector<mixed_sum::position> parts{
      {std::size_t{5}, dominoes::start(), 4, fg::heap_list{3}},
      {std::size_t{4}, dominoes::board{27}, 2, fg::heap_list{}}};
  fg::partizan_solver by_parts(rules);
  fg::partizan_solver whole(as_one_game{rules});
  for (const side who : both_sides) {
    const auto wanted = whole.winning_moves(parts, who, short_game("-1/2"));
    CHECK((by_parts.winning_moves(parts, who, short_game("-1/2")) == wanted));
  }
  CHECK(by_parts.positions() * 10 < whole.positions());
}

TEST_CASE("the parts of a sum may be huge, and share the limits of the call") {
  // Kayles is periodic, and this row has the value 7.
  const auto rules = fg::sum(game_trees(1, 1), dominoes{}, fg::take_away{2}, fg::kayles{});
  const mixed_sum::position huge{std::size_t{0}, dominoes::start(), 3001,
                                 fg::heap_list{1'000'000'002}};
  CHECK(fg::canonical_form(rules, huge) == short_game("{2|-1/2} + * + *7"));

  // A pile of n takes about 2 n nodes.
  const auto piles = fg::sum(fg::take_away{2}, fg::take_away{2});
  CHECK(fg::try_canonical_form(piles, {3000, 0}, {.nodes = 9000}));
  const auto stopped = fg::try_canonical_form(piles, {3000, 3000}, {.nodes = 9000});
  CHECK(stopped.error().kind() == fg::error_kind::budget_spent);

  const auto wide = fg::sum(dominoes{}, fg::nim{});
  const auto refused =
      fg::try_canonical_form(wide, {dominoes::board{}, fg::heap_list{1ULL << 32U}});
  CHECK(refused.error().kind() == fg::error_kind::too_large);
}

/// It claims that a board is worth nothing.
struct badly_split : dominoes {
  static constexpr void split(board /*free*/, auto&& /*offer*/) {}
};

TEST_CASE("each part of a sum is audited") {
  const auto found =
      fg::try_canonical_form(fg::sum(fg::take_away{2}, badly_split{}), {4, dominoes::start()});
  CHECK(found.error().kind() == fg::error_kind::broken_rules);
  CHECK(fg::try_canonical_form(badly_split{}).error().kind() == fg::error_kind::broken_rules);
  CHECK(fg::try_check_rules(badly_split{}).error().kind() == fg::error_kind::broken_rules);
}

constexpr auto three = fg::sum(dominoes{}, fg::clobber<1, 2>{}, fg::take_away{3});
constexpr auto opening = hana::make_tuple(dominoes::start(), fg::clobber<1, 2>::start(), 6);

static_assert(fg::canonical_form(three, opening) == short_game("{2|-1/2} + * + *2"));
static_assert(fg::verified<three, opening, short_game("{2*3|-1/2*3}")>);
static_assert(fg::winning_moves_in_sum(three, opening, side::left).size() == 1);

constexpr auto boards = fg::sum(dominoes{}, fg::domineering<3, 3>{}, fg::domineering<2, 4>{});
constexpr auto nested = fg::sum(boards, fg::clobber<1, 7>{});

// The last addition takes more than one link of its chain.
static_assert(fg::detail::forming_end<fg::detail::full_effort, nested>::state.before->all_parts >
              0);

// The form is too large to lie in a `short_game` itself.
static_assert(fg::valued<nested>.code.size > fg::detail::form_code::inner_words);

TEST_CASE("the compiler values a sum as a run does") {
  const short_game wanted =
      fg::canonical_form(dominoes{}) + fg::canonical_form(fg::domineering<3, 3>{}) +
      fg::canonical_form(fg::domineering<2, 4>{}) + fg::canonical_form(fg::clobber<1, 7>{});
  CHECK(fg::valued<nested> == wanted);
  CHECK(fg::canonical_form(nested) == wanted);
}

TEST_CASE("the sides can take turns in a sum") {
  const auto game = fg::alternating(three);
  for (int pile = 0; pile < 4; ++pile) {
    const decltype(three)::position p{dominoes::board{15}, fg::clobber<1, 2>::start(), pile};
    for (const side who : both_sides) {
      const bool wins = fg::minimax(game, {p, who}).value == fg::outcome::win;
      CHECK(wins == (fg::canonical_form(three, p).winner(who) == who));
    }
  }
}

}  // namespace
}  // namespace sums
