// The tables that the compiler fills: `grundy_table`, `grundy_lookup` and `perfect_player`.
//
// Their jobs are ordinary classes, so most of the checking is done at run time, where it is cheap.
// The oracles are the definition of a Grundy value, `support::distance_oracle` and `retrograde`.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/coded_rules.hpp"
#include "support/distance_oracle.hpp"
#include "support/heap_oracle.hpp"
#include "support/random_games.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace {

namespace fg = foregone;
using fg::heap;
using fg::nimber;
using fg::outcome;

template <auto Rules, std::size_t Count>
bool table_is_right() {
  const auto& table = fg::grundy_table<Rules, Count>;
  return std::vector(table.begin(), table.end()) == support::table_by_definition(Rules, Count);
}

/// Runs the job in many short pieces, so that it is interrupted everywhere.
template <std::size_t Count, class Bitmaps>
std::vector<nimber> by_bitmaps(const support::coded_rules& rules, std::int64_t fuel) {
  const auto job =
      std::make_unique<fg::detail::table_job<support::coded_rules, Count, Bitmaps>>(rules);
  while (!job->done()) job->run(fuel);
  const auto values = job->values();
  return {values.begin(), values.end()};
}

template <std::size_t Count>
void check_filled_tables(std::uint64_t codes, std::int64_t least_fuel) {
  using narrow = fg::detail::bitmap_layout<std::uint64_t, 64, 16>;
  for (std::uint64_t seed = 0; seed < codes; ++seed) {
    fg::random_source random(seed);
    support::coded_rules rules{{4 * random.below(2)}, random.below(3) == 0};
    for (auto digits = seed % 16 == 0 ? 63 : 1 + random.below(4); digits > 0; --digits) {
      rules.digits.push_back(random.below(8));
    }
    rules.digits[random.below(static_cast<std::uint32_t>(rules.digits.size()))] |= 4U;
    const std::int64_t fuel = least_fuel + (seed % 32 == 0 ? 0 : random.below(200));
    const std::vector<nimber> wanted = support::table_by_definition(rules, Count);
    CAPTURE(rules.digits, rules.unequal, fuel);
    CHECK(by_bitmaps<Count, fg::detail::split_bitmaps<Count, narrow>>(rules, fuel) == wanted);
    // Values outgrow these bitmaps, and the job goes on without them.
    CHECK(by_bitmaps<Count, fg::detail::split_bitmaps<Count, narrow, 16>>(rules, fuel) == wanted);
  }
}

/// A user's rules, with no code and no formula: take a proper divisor, or split off one counter.
struct divisors {
  static constexpr void options(heap n, auto&& leave) {
    for (heap taken = 1; 2 * taken <= n; ++taken) {
      if (n % taken == 0) leave(n - taken);
    }
    if (n > 2) leave(heap{1}, n - 1);
  }
};

constexpr auto is_square = [](heap n) {
  heap root = 1;
  while (root * root < n) ++root;
  return root * root == n;
};

TEST_CASE("grundy_table agrees with the definition, by each of its methods") {
  CHECK(table_is_right<fg::grundys_game{}, 1300>());  // several evaluations, with bitmaps
  CHECK(table_is_right<fg::grundys_game{}, 21>());
  CHECK(table_is_right<fg::kayles{}, 1000>());  // a proved period
  CHECK(table_is_right<fg::hexadecimal{"0.8F"}, 30>());
  CHECK(table_is_right<fg::laskers_nim{}, 100>());
  CHECK(table_is_right<fg::subtraction{1, 3, 4}, 300>());
  CHECK(table_is_right<fg::subtraction{is_square}, 100>());
  CHECK(table_is_right<divisors{}, 200>());
  CHECK(table_is_right<divisors{}, 1>());
  STATIC_REQUIRE(fg::grundy_table<divisors{}, 0>.empty());
}

TEST_CASE("the bitmaps agree with the definition on random codes") {
  check_filled_tables<300>(33, 1);
}

TEST_CASE("the compiler's widest words agree with the definition, past the first block") {
  constexpr std::size_t count = 4200;
  using widest = fg::detail::split_bitmaps<count, fg::detail::widest_layout, 128>;
  for (const support::coded_rules& rules : {support::coded_rules{{4}, true}, {{0, 3, 6, 4}}}) {
    CHECK(by_bitmaps<count, widest>(rules, 1000) == support::table_by_definition(rules, count));
  }
}

TEST_CASE("the bitmaps agree with the definition on many long tables", "[.slow]") {
  check_filled_tables<1500>(400, 1000);
}

TEST_CASE("grundy_lookup gives the same values on both sides of its boundary") {
  const std::vector<nimber> wanted = support::table_by_definition(fg::grundys_game{}, 200);
  constexpr fg::take_and_break rules{"4!.0"};
  fg::grundy_lookup<rules, 21> values;
  for (const heap n : {20U, 21U, 199U, 0U, 22U, 19U}) CHECK(values[n] == wanted[n]);
  CHECK_THROWS_WITH(values[-1], ContainsSubstring("negative"));
  STATIC_REQUIRE(fg::grundy_lookup<rules, 21>{}[18] == 4);

  // With no room to compute anything, exactly the static heaps are answered.
  fg::grundy_lookup<rules, 21> confined({.limit = 1});
  CHECK(confined.try_grundy(20).value() == 0);
  CHECK(confined.try_grundy(21).error().kind() == fg::error_kind::too_large);
}

constexpr fg::tic_tac_toe noughts;
constexpr const auto& player = fg::perfect_player<noughts>;
static_assert(sizeof(player) <= 20'000);
static_assert(player.size() == 765);
static_assert(player.best(fg::tic_tac_toe::parse(".../.OO/X.X")) == 7);  // the fastest win
static_assert(player.best(fg::tic_tac_toe::parse(".../..O/.XX")) == 6);  // the slowest loss
static_assert(!player.best(fg::tic_tac_toe::parse("XXX/OO./...")));

/// The worst that the table's player can get, over every choice of the opponent.
outcome worst_result(fg::tic_tac_toe::position p, bool our_turn) {
  if (fg::is_over(noughts, p)) return our_turn ? noughts.payoff(p) : -noughts.payoff(p);
  if (our_turn) return worst_result(noughts.play(p, player.best(p).value()), false);
  outcome worst = outcome::win;
  noughts.moves(p, [&](int m) { worst = std::min(worst, worst_result(noughts.play(p, m), true)); });
  return worst;
}

TEST_CASE("perfect_player loses to no opponent, from either side") {
  CHECK(worst_result(noughts.start(), true) == outcome::draw);
  CHECK(worst_result(noughts.start(), false) == outcome::draw);
}

template <auto Rules, auto... Start>
void check_player(const fg::position_of<decltype(Rules)>& start) {
  const auto& table = fg::perfect_player<Rules, Start...>;
  support::distance_oracle oracle(Rules);
  for (const auto& p : support::reachable_positions(Rules, start)) {
    const auto wanted = oracle.of(p);
    REQUIRE(static_cast<int>(table.value(p).value()) == wanted.score);
    REQUIRE(table.plies(p).value_or(0) == wanted.plies);
    REQUIRE((fg::is_over(Rules, p) ? !table.best(p)
                                   : oracle.after(p, table.best(p).value()) == wanted));
  }
}

/// Positions that are not words, and cannot be copied as bytes.
struct two_heaps {
  using position = std::pair<int, char>;
  using move = bool;
  static constexpr position start() { return {3, 2}; }
  static constexpr void moves(position p, auto&& offer) {
    if (p.first > 0) offer(true);
    if (p.second > 0) offer(false);
  }
  static constexpr position play(position p, move first) {
    return {p.first - (first ? 1 : 0), static_cast<char>(p.second - (first ? 0 : 1))};
  }
};

TEST_CASE("perfect_player has the value, the distance and a best move of every position") {
  check_player<noughts>(noughts.start());
  check_player<fg::kalah<2, 2>{}>(fg::kalah<2, 2>::start());  // scores and extra turns
  check_player<fg::take_away{3}, 1000>(1000);                 // several evaluations, 500 plies
  check_player<two_heaps{}>(two_heaps::start());
}

TEST_CASE("perfect_player has no answer for a position that play cannot reach") {
  const auto& table = fg::perfect_player<fg::take_away{3}, 1000>;
  for (const int heap_size : {1001, 65'536 + 5, -1}) {
    CHECK_FALSE(table.contains(heap_size));
    CHECK_FALSE(table.value(heap_size));
    CHECK_FALSE(table.plies(heap_size));
    CHECK_FALSE(table.best(heap_size));
  }
}

}  // namespace
