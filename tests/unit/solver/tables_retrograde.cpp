// `retrograde` with scores, several starts and many moves, and the claims that rest on it.
#include <foregone/foregone.hpp>

#include "support/berzerk.hpp"
#include "support/catch.hpp"
#include "support/guarded_stones.hpp"
#include "support/table_checks.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace fg = foregone;
using fg::outcome;
using support::ending;
using support::turns;

TEST_CASE("retrograde gives scores, and refuses a cycle among them") {
  support::for_each_kind_of_value(
      30, [](const auto& rules) { support::check_table(fg::retrograde(rules), rules, 0); });
  const fg::kalah<3, 2> kalah;
  support::check_table(fg::retrograde(kalah), kalah, kalah.start());

  const support::random_graph<ending::scores, turns::extra> endless{1, 30, 6};
  CHECK(fg::try_retrograde(endless, 0).error().kind() == fg::error_kind::cycle);
}

TEST_CASE("positions with hundreds of moves, many of them alike, are solved as any other") {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const support::random_game<ending::outcomes, turns::extra> draws{seed, 300, 150, 100};
    support::check_table(fg::retrograde(draws), draws, 0);
    const support::random_game<ending::scores, turns::extra> scores{seed, 300, 150, 100};
    support::check_table(fg::retrograde(scores), scores, 0);
  }
}

TEST_CASE("retrograde takes several starts") {
  // The first sample of the problem, whose answer is "Lose Win Win Loop" and "Loop Win Win Win".
  const support::berzerk sample{5, {{{3, 2}, {1, 2, 3}}}};
  const auto table = fg::retrograde(sample, sample.every_position());
  std::vector<int> values;
  for (const auto p : sample.every_position()) values.push_back(static_cast<int>(table.value(p)));
  CHECK(values == std::vector{-1, -1, 1, 1, 0, -1, 0, 1, 1, 1});

  CHECK(fg::retrograde(fg::take_away{3}, std::vector{5, 9, 5}).size() == 10);
  CHECK(fg::retrograde(fg::take_away{3}, std::vector<int>{}).size() == 0);
  CHECK_FALSE(fg::retrograde(fg::take_away{3}, 5).find(6).has_value());
}

TEST_CASE("dense games with cycles match a loop written for them, in little memory") {
  fg::random_source random(1);
  for (const unsigned percent : {1U, 20U, 50U, 99U}) {
    support::berzerk rules{500, {{{1}, {2}}}};
    for (auto& steps : rules.steps) {
      for (int step = 3; step < rules.cells; ++step) {
        if (random.below(100) < percent) steps.push_back(step);
      }
    }
    const auto starts = rules.every_position();
    const auto table = fg::retrograde(rules, starts, {.memory = 500'000});
    std::vector<int> values;
    for (const auto p : starts) values.push_back(static_cast<int>(table.value(p)));
    CHECK(values == rules.by_hand());
  }
}

TEST_CASE("for_each_position visits each position once, nearest first") {
  support::for_each_kind_of_value(10, [](const auto& rules) {
    support::distance_oracle oracle(rules);
    std::vector<int> visited;
    const auto visit = [&](int p, auto value, std::optional<int> plies) {
      visited.push_back(p);
      REQUIRE(static_cast<std::int64_t>(value) == oracle.of(p).score);
      REQUIRE(plies.value_or(0) == oracle.of(p).plies);
    };
    const std::size_t count = fg::for_each_position(rules, 0, visit);
    CHECK(visited == support::reachable_positions(rules, 0));
    CHECK(count == visited.size());
  });
  // The well-known count of tic-tac-toe's positions, which make 765 classes.
  CHECK(fg::for_each_position(fg::tic_tac_toe{}, {}, [](const auto&, outcome) {}) == 5478);
}

TEST_CASE("a counterexample is the nearest, and its moves lead to it") {
  const auto check = [](const auto& rules, const auto& start, std::size_t stride) {
    const auto all = support::reachable_positions(rules, start);
    for (std::size_t first = 0; first < all.size(); first += stride) {
      std::size_t asked = 0;
      const auto claim = [&](const auto& /*p*/, outcome /*value*/) { return asked++ < first; };
      const auto found = fg::find_counterexample(rules, start, claim);
      REQUIRE((found && found->position == all[first]));
      std::vector<std::remove_cvref_t<decltype(start)>> layer{start};
      auto p = start;
      for (const auto& made : found->moves) {
        p = rules.play(p, made);
        // No shorter way leads there.
        for (const auto& each : std::exchange(layer, {})) {
          REQUIRE_FALSE(each == found->position);
          rules.moves(each, [&](const auto& m) { layer.push_back(rules.play(each, m)); });
        }
      }
      CHECK(p == found->position);
    }
  };
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    check(support::random_graph<ending::outcomes, turns::extra>{seed}, 0, 1);
  }
  check(fg::tic_tac_toe{}, fg::tic_tac_toe::parse("X../.O./..."), 41);
}

TEST_CASE("a claim may take its distance as an int, and holds past the caches") {
  const auto by_rounds = [](int left, outcome value, int plies) {
    return plies == left / 4 * 2 + (value == outcome::win ? 1 : 0);
  };
  CHECK_FALSE(fg::find_counterexample(fg::take_away{3}, 70'000, by_rounds));
  const auto found = fg::find_counterexample(fg::take_away{3}, 69'999,
                                             [](int left, outcome /*value*/) { return left > 0; });
  CHECK((found->position == 0 && found->moves.size() == 23'333 && found->plies == 0));
}

TEST_CASE("a claim is asked of each position that a key merges, and never from inside `moves`") {
  const auto check = []<class Rules>(Rules rules) {
    int offering = 0;
    rules.offering = &offering;
    const auto idle = [&](const auto& /*p*/, outcome /*value*/) { rules.check_idle(); };
    // The start, 8 left after taking 1, 7 after 1 or 2, and each of 0 to 6 after 1, 2 or 3.
    CHECK(fg::for_each_position(rules, {9}, idle) == 1 + 1 + 2 + 7 * 3);
    const auto found = fg::find_counterexample(
        rules, {9}, [](const auto& p, outcome /*value*/) { return p.left != 0 || p.last > 1; });
    CHECK(found.value().moves == std::vector{2, 3, 3, 1});
  };
  check(support::guarded_stones<int>{});
  check(support::guarded_stones<double>{});
}

TEST_CASE("a table is built and read without a call of the rules from inside `moves`") {
  int offering = 0;
  const support::guarded_stones<int> rules{3, &offering};
  CHECK(fg::retrograde(rules, {70'002}).best({70'002}) == 2);
}

namespace {

struct weighed {
  double weight = 0;
  [[maybe_unused]] friend bool operator==(const weighed&, const weighed&) = default;
};
struct weighed_and_more : weighed {
  int last = 0;
};
struct weighed_anew : weighed_and_more {
  [[maybe_unused]] friend bool operator==(const weighed_anew& a, const weighed_anew& b) {
    return a.last == b.last;
  }
};
template <class Position>
struct rules_on {
  using position = Position;
};
static_assert(fg::detail::has_distinct_positions<rules_on<weighed>> &&
              !fg::detail::has_distinct_positions<rules_on<weighed_and_more>> &&
              fg::detail::has_distinct_positions<rules_on<weighed_anew>>);

/// It can be given a third player, a hidden die, or a key that forgets too much.
struct flawed_stones {
  struct position {
    int left = 0;
    int player = 0;
  };
  using move = int;

  int players = 2;
  int* die = nullptr;
  int counted = 1000;

  static void moves(position p, auto&& offer) { fg::take_away{2}.moves(p.left, offer); }
  [[nodiscard]] position play(position p, move taken) const {
    if (die != nullptr && p.left > taken) taken += ++*die % 2;
    return {p.left - taken, (p.player + 1) % players};
  }
  static int to_move(position p) { return p.player; }
  [[nodiscard]] int key(position p) const { return p.left % counted; }
};

}  // namespace

TEST_CASE("tables and claims refuse rules that break a law") {
  const auto nothing = [](const auto& /*p*/, outcome /*value*/) {};
  CHECK(fg::retrograde(flawed_stones{}, {30}).value({30}) == outcome::loss);
  int die = 0;
  for (const flawed_stones rules : {flawed_stones{.players = 3}, {.die = &die}, {.counted = 7}}) {
    CHECK(fg::try_retrograde(rules, {30}).error().kind() == fg::error_kind::broken_rules);
    CHECK(fg::try_for_each_position(rules, {30}, nothing).error().kind() ==
          fg::error_kind::broken_rules);
  }
}
