// Games with dice in the compiler, in files and in baked headers. Each must give the very bounds
// and moves of `retrograde`.
#include <foregone/foregone.hpp>
#include <foregone/io/table_file.hpp>

#include "data/piglet_2.hpp"
#include "support/catch.hpp"
#include "support/dice_games.hpp"
#include "support/scratch_file.hpp"

namespace fg = foregone;

namespace {

using interval = fg::value_bounds<double>;

template <class Game>
void check_same_dice(const auto& kept, const Game& rules) {
  const auto table = fg::retrograde(rules);
  REQUIRE(kept.size() == table.size());
  for (const auto& [p, wanted] : table) {
    const auto found = kept.find(p).value_or(fg::solution<Game>{});
    REQUIRE(found.value.at_least == wanted.value.at_least);
    REQUIRE(found.value.at_most == wanted.value.at_most);
    REQUIRE(found.best == wanted.best);
    REQUIRE(kept.move_values(p).size() == fg::legal_moves(rules, p).size());
  }
}

template <auto Rules>
void check_dice_constants() {
  check_same_dice(fg::perfect_player<Rules>, Rules);
  CHECK(fg::solved<Rules>.value.at_least == fg::solve(Rules).value.at_least);
  CHECK(fg::solved<Rules>.best == fg::solve(Rules).best);
}

/// A stored table of Piglet need not have today's bounds, but they must hold the same values.
void check_stored_piglet(const auto& kept) {
  const auto table = fg::retrograde(support::pig{3, 2});
  REQUIRE(kept.size() == table.size());
  for (const auto& [p, wanted] : table) {
    const auto found = kept.find(p).value_or(fg::solution<support::pig>{});
    CHECK(found.value.at_least <= wanted.value.at_most);
    CHECK(found.value.at_most >= wanted.value.at_least);
    CHECK(found.value.at_most - found.value.at_least <= 1e-9);
    CHECK(found.best == wanted.best);
  }
}

/// Piglet, in which a throw that keeps the turn has this weight.
template <int Weight>
struct loaded_piglet : support::pig {
  constexpr void play(position p, move m, auto&& land) const {
    pig::play(p, m, [&, &land = land](position next, int weight) {
      land(next, next.player == p.player ? Weight : weight);
    });
  }
};

template <int Weight>
struct record_with_weight : piglet_2_foregone_record {
  static constexpr loaded_piglet<Weight> foregone_rules() { return {{3, 2}}; }
};

}  // namespace

// 6/11 is from exact arithmetic. The second claim is too narrow for the usual bounds.
static_assert(fg::verified<support::pig{3, 2}, interval{0.5454, 0.5455}>);
static_assert(fg::verified<support::pig{3, 2}, interval{0.545454545454, 0.545454545455}>);
static_assert(fg::verified<support::one_throw{1, 3}, 0, interval{0.25, 0.25}>);
static_assert(fg::solved_moves<support::one_throw{1, 3}>[0].value.at_most == 0.25);
static_assert(fg::verified_everywhere<support::pig{3, 2}, [](auto p, interval value) {
  return (value.at_most > 0) == (p.theirs < 3);
}>);
static_assert(fg::final_value(support::one_throw{}, 1).at_least == 1);
static_assert(piglet_2.value({})->at_least > 0.5454 && piglet_2.best({}).has_value());

TEST_CASE("the compiler comes to the same bounds and moves as a program") {
  check_dice_constants<support::pig{6}>();
  check_dice_constants<support::random_dice<int>{5, 12}>();
  // The players can stall in this one, and the start has a choice on a cycle.
  check_dice_constants<support::mirrored_dice{{32, 9}}>();
}

TEST_CASE("a table of a game with dice is saved and loaded whole, and only for its own rules") {
  const support::scratch_file file;
  const auto round_trip = [&](const auto& rules) {
    fg::save_table(fg::retrograde(rules), file.path);
    check_same_dice(fg::load_table(rules, file.path), rules);
  };
  round_trip(support::random_dice<int>{5, 12});
  round_trip(support::mirrored_dice{{3, 40}});
  round_trip(support::pig{10});
  CHECK(fg::try_load_table(support::pig{10, 5}, file.path).error().kind() ==
        fg::error_kind::bad_input);
  check_stored_piglet(
      fg::load_table(support::pig{3, 2}, FOREGONE_TESTS_DIR "/data/piglet-1.table"));
}

TEST_CASE("a game with dice is baked, and its header notices other weights") {
  check_stored_piglet(piglet_2);
  CHECK(fg::detail::may_be_unchanged<record_with_weight<1>>);
  CHECK_FALSE(fg::detail::may_be_unchanged<record_with_weight<2>>);
}
