// An opponent in games with dice, against the tables of `retrograde`.
#include <foregone/foregone.hpp>
#include <foregone/io/pig_notation.hpp>
#include <foregone/play.hpp>

#include "support/catch.hpp"
#include "support/dice_play.hpp"

#include <cstddef>
#include <cstdint>
#include <string>

namespace playing_dice {

namespace fg = foregone;
using chart = support::dice_chart;
using fg::pig;
using fg::play_method;
using support::overlap;

/// Whether all that `made` calls proved of the position 0 is true.
template <class Game>
bool is_sound(const fg::decision<Game>& made, const fg::retrograde_table<Game>& table) {
  const auto truth = table.move_values(0);
  bool sound = !made.value || overlap(*made.value, table.value(0));
  for (const auto& each : made.moves) {
    if (!each.value) continue;
    sound = sound && !each.guess &&
            overlap(*each.value, truth[static_cast<std::size_t>(each.move)].value);
  }
  if (made.value)
    sound = sound && overlap(*made.value, truth[static_cast<std::size_t>(*made.best)].value);
  return sound;
}

template <class Game>
void check_methods(const Game& rules) {
  CAPTURE(rules.seed);
  const auto table = fg::retrograde(rules);
  const auto exact = fg::opponent(rules, {.seed = rules.seed}).think(0);
  CHECK((exact.method == play_method::proof && exact.value && is_sound(exact, table)));
  CHECK(exact.best == table.best(0));
  for (const play_method method :
       {play_method::tree_search, play_method::playouts, play_method::look_ahead}) {
    CHECK(is_sound(fg::opponent(rules, {.nodes = 3'000, .method = method}).think(0), table));
  }

  if (rules.seed > 2) return;  // To tell that a table is for these rules takes a while.
  fg::opponent reader(rules, {.nodes = 1});
  reader.use(table);
  const auto read = reader.think(0);
  CHECK((read.value && read.best == table.best(0) && is_sound(read, table)));
  for (const auto& each : read.moves)
    CHECK((each.value && each.value->at_most - each.value->at_least < 2e-9));
}

int lead_in_pig(pig::position p) { return p.mine + p.total - p.theirs; }

}  // namespace playing_dice

TEST_CASE("an opponent solves a small game with dice, and no method proves what is false") {
  using namespace playing_dice;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    check_methods(support::dice_graph{seed});
    check_methods(support::dice_race{seed});
  }
}

TEST_CASE("an opponent does not stall in a game with dice that it has won") {
  using namespace playing_dice;
  const chart rules{{{{{0, 1}}, {{0, 1}, {chart::won, 1}}, {{0, 2}}}}};
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CHECK(fg::opponent(rules, {.seed = seed}).choose(0) == 1);
    CHECK(fg::opponent(rules, {.seed = seed, .method = play_method::look_ahead}).choose(0) == 1);
  }
  CHECK(fg::opponent(rules).think(chart::lost).value->at_most == 0);

  const chart broken{{{{{1, 1}}, {{1, 2}}}, {{{chart::won, -1}}}}};
  for (const play_method method :
       {play_method::automatic, play_method::tree_search, play_method::look_ahead}) {
    CHECK(fg::opponent(broken, {.method = method}).try_choose(0).error().kind() ==
          fg::error_kind::broken_rules);
  }
}

TEST_CASE("an opponent keeps its table of Pig, and estimates where it has none") {
  using namespace playing_dice;
  fg::opponent player(pig{10});
  CHECK(overlap(player.think({}).value.value(), {7776.0 / 10961, 7776.0 / 10961}));
  player.set_options({.nodes = 1});
  CHECK(player.think({2, 0, 4}).method == play_method::proof);

  const auto guessed = fg::opponent(pig{}, {.nodes = 30'000}).think({0, 0, 60});
  CHECK((guessed.best == pig::move::hold && guessed.method == play_method::tree_search));
  CHECK((!guessed.value && guessed.moves[0].guess > 0.9));
  const auto advised =
      fg::opponent(pig{}, {.depth = 3, .nodes = 5'000}, lead_in_pig).think({0, 0, 60});
  CHECK((advised.best == pig::move::hold && advised.reason == "by looking 3 plies ahead"));
  CHECK(!fg::opponent(pig{}, {.nodes = 1'000, .method = play_method::proof}).try_think({}));

  fg::opponent grower(pig{}, {.simulations = 300, .method = play_method::tree_search});
  REQUIRE(grower.think({}).best == pig::move::roll);
  const auto later = grower.think({0, 0, 6});
  CHECK(later.moves[0].simulations + later.moves[1].simulations > 300);

  const auto other = fg::retrograde(pig{8});
  player.use(other);
  CHECK(player.try_think({}).error().kind() == fg::error_kind::bad_input);
}

TEST_CASE("with dice, each step of strength gives away less than the one below") {
  using namespace playing_dice;
  const pig rules{12};
  const auto table = fg::retrograde(rules);
  fg::opponent player(rules);
  double before = 1e9;
  for (const double strength : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    CAPTURE(strength);
    player.set_options({.seed = 1, .strength = strength});
    double given_away = 0;
    for (int i = 0; i < 300; ++i) {
      const pig::position p{0, 2 + i % 10, 2 + i % 3};
      const auto chosen = static_cast<std::size_t>(*player.choose(p));
      given_away += table.value(p).at_least - table.move_values(p)[chosen].value.at_most;
    }
    CHECK(given_away < before - 0.5);
    before = given_away;
  }
  CHECK(before <= 0);
}

TEST_CASE("Pig has its known values, and a notation") {
  using namespace playing_dice;
  CHECK(overlap(fg::solve(pig{3, 2}).value, {6.0 / 11, 6.0 / 11}));
  CHECK(fg::check_rules(pig{}, {}, {.nodes = 5'000}));
  CHECK_THROWS_WITH(fg::solve(pig{0}), ContainsSubstring("goal from 1"));
  CHECK_THROWS_WITH(fg::solve(pig{10, 1}), ContainsSubstring("faces"));

  const pig rules;
  CHECK(fg::read_position(rules, "41 49") == pig::position{41, 49});
  CHECK(fg::read_position(rules, "(41, 49, 27) Second to move") == pig::position{41, 49, 27, 1});
  CHECK(fg::draw(rules, {41, 49, 27, 1}) ==
        "First   49 of 100\nSecond  41 of 100, and 27 this turn\n");
  for (const std::string text :
       {"41", "1 2 3 4", "-1 5", "1.5 2", "90 0 10", "0 100 2", "first", "a b"}) {
    CAPTURE(text);
    CHECK(!fg::try_read_position(rules, text));
  }
  CHECK(fg::read_move(rules, {0, 0, 2}, " HOLD") == pig::move::hold);
  CHECK_THROWS_WITH(fg::read_move(rules, {}, "hold"), ContainsSubstring("nothing to hold"));
}
