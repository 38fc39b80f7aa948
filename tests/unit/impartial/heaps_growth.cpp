// Values that grow: arithmetic periods, the moves of huge heaps, and codes with a tail.
#include <foregone/foregone.hpp>
#include <foregone/io/heap_rules_text.hpp>

#include <cstddef>
#include <functional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "support/catch.hpp"
#include "support/heap_oracle.hpp"
#include "support/tables.hpp"
#include "test_rules.hpp"

namespace fg = foregone;
using fg::heap;
using test_rules::any_code;
using moves = std::vector<fg::heap_move>;

using support::huge;

static_assert(fg::find_arithmetic_period(fg::all_but{2, 3, 7}, 100) ==
              fg::arithmetic_period{0, 4, 2, 18});
static_assert(fg::find_arithmetic_period(fg::kayles{}, 200) ==
              fg::arithmetic_period{71, 12, 0, 166});
static_assert(fg::grundy(fg::hexadecimal{"0.AB"}, huge) == huge - 1);
static_assert(fg::winning_move(fg::laskers_nim{}, {huge})->into[0] == huge / 2);
static_assert(fg::grundy_table<fg::take_and_break{"4!.0"}, 19>[18] == 4);
static_assert(fg::grundy_table<fg::all_but{2, 3, 7}, 20>[19] == 9);

namespace {

/// Take any amount but 2 or 5, as a user would write it.
test_rules::by_amounts own_all_but(heap last_refused) {
  return {test_rules::moves_of(fg::all_but{std::vector{2, 5}}),
          [](heap taken) { return taken != 2 && taken != 5; }, last_refused};
}

/// Holds a proved period, and the values and moves that follow from it, against the definition.
template <class Rules>
void check_far_past_proof(const Rules& rules, const fg::arithmetic_period& proved, heap count,
                          fg::random_source& random) {
  const std::vector<heap> values = support::values_by_definition(rules, count);
  const auto holds_at = [&](heap n) {
    return values[n + proved.length] == values[n] + proved.saltus;
  };
  CHECK((proved.start == 0 || !holds_at(proved.start - 1)));
  fg::grundy_solver solver(rules);
  static_cast<void>(solver.grundy({huge}));  // So that it has the proof, and a short table.
  bool same = true;
  for (heap n = 0; n < count; ++n) same = same && solver.grundy({n}) == values[n];
  REQUIRE(same);
  const auto any_heap = [&] { return heap{random.below(static_cast<std::uint32_t>(count))}; };
  for (int round = 0; round < 4; ++round) {
    const fg::heap_list heaps{any_heap(), any_heap() >> random.below(8)};
    CAPTURE(heaps[0], heaps.size());
    REQUIRE(solver.winning_moves(heaps) == support::moves_by_definition(rules, values, heaps));
  }
}

void check_growing_codes(int rounds, heap limit, heap count, int least_growing) {
  fg::random_source random(15);
  int growing = 0;
  for (int round = 0; round < rounds; ++round) {
    const any_code rules = test_rules::code_of(support::random_code(random, 16));
    CAPTURE(fg::to_string(fg::any_heap_rules(rules)));
    const auto proved = fg::find_arithmetic_period(rules, limit);
    if (!proved || proved->saltus == 0) continue;
    ++growing;
    CHECK(!fg::find_period(rules, limit));
    CHECK(fg::find_arithmetic_period(rules, proved->checked) == proved);
    CHECK(!fg::find_arithmetic_period(rules, proved->checked - 1));
    check_far_past_proof(rules, *proved, count, random);
  }
  CHECK(growing >= least_growing);
}

/// Each of the first moves is legal by `digit`, is listed once, and leaves a loss.
template <class Rules>
void check_huge_moves(const Rules& rules, const fg::heap_list& heaps,
                      const std::function<unsigned(heap)>& digit) {
  fg::grundy_solver solver(rules, {.first = 40});
  const moves found = solver.winning_moves(heaps);
  REQUIRE(found.empty() == (solver.grundy(heaps) == 0));
  std::set<std::string> distinct;
  for (const fg::heap_move& each : found) {
    heap taken = each.from;
    for (const heap part : each.into) taken -= part;
    REQUIRE((digit(taken) >> each.into.size() & 1U) == 1);
    REQUIRE(solver.grundy(heaps.after(each)) == 0);
    REQUIRE(distinct.insert(fg::to_string(each)).second);
  }
}

}  // namespace

TEST_CASE("the known arithmetic periods are proved, and the false one is not") {
  auto table = support::open_table("arithmetic_periods.tsv");
  std::string game;
  std::string proof;
  fg::arithmetic_period known;
  heap last = 0;
  heap g1000 = 0;
  int rows = 0;
  for (; table >> game >> known.length >> known.saltus >> known.start >> proof >> last >> g1000;
       ++rows) {
    CAPTURE(game);
    const auto check = [&](const auto& rules) {
      const auto found = fg::find_arithmetic_period(rules, proof == "observed" ? 500 : last + 2);
      CHECK(fg::grundy(rules, 1000) == g1000);
      // The saltus of 0.3F is 3, and the theorem needs a power of 2.
      REQUIRE(found.has_value() == (proof != "false" && game != "0.3F"));
      if (!found) return;
      known.checked = proof == "window" ? last : found->checked;
      CHECK(*found == known);
    };
    const fg::any_heap_rules rules = fg::parse_rules(game);
    if (std::holds_alternative<fg::hexadecimal>(rules)) {
      check(any_code{game});
    } else if (const auto* set = std::get_if<fg::all_but<>>(&rules)) {
      check(*set);
    } else {
      check(std::get<fg::laskers_nim>(rules));
    }
  }
  CHECK(rows == 62);
  CHECK(!fg::find_arithmetic_period(any_code{"0.F6"}, 1928));
  CHECK(fg::grundy(any_code{"0.F6"}, 1929) == 326);
}

TEST_CASE("random codes follow the definition far past an arithmetic period") {
  check_growing_codes(40, 70, 210, 4);
}

TEST_CASE("many random codes follow the definition far past an arithmetic period", "[.slow]") {
  check_growing_codes(600, 250, 750, 90);
}

TEST_CASE("all-but games follow the definition far past their period") {
  fg::random_source random(7);
  for (int round = 0; round < 30; ++round) {
    std::vector<unsigned> refused(random.below(5));
    for (unsigned& amount : refused) amount = 1 + random.below(12);
    CAPTURE(refused);
    const fg::all_but rules{refused};
    const fg::arithmetic_period proved = fg::find_arithmetic_period(rules, 1000).value();
    check_far_past_proof(rules, proved, 3 * proved.checked + 200, random);
  }
  check_far_past_proof(own_all_but(5), fg::find_arithmetic_period(own_all_but(5), 99).value(), 300,
                       random);
  CHECK_THROWS_WITH(fg::grundy(own_all_but(2), huge), ContainsSubstring("`takes_all_above`"));
  CHECK_THROWS_WITH(fg::all_but(0), ContainsSubstring("must be positive"));
}

TEST_CASE("Lasker's Nim has the moves of the definition") {
  fg::random_source random(3);
  for (int round = 0; round < 15; ++round) {
    check_far_past_proof(fg::laskers_nim{}, {1, 4, 4}, 300, random);
  }
}

TEST_CASE("any 64-bit heap has its winning moves where values grow") {
  fg::random_source random(11);
  const auto any_heap = [&] { return heap{random.below(~0U)} << 32U | random.below(~0U); };
  const fg::all_but set{std::vector{2, 3, 7}};
  std::vector<heap> sizes{~heap{1}, huge};
  while (sizes.size() < 8) sizes.push_back(any_heap());
  for (std::size_t round = 0; round < sizes.size(); ++round) {
    const heap size = sizes[round];
    const fg::heap_list heaps{size, round % 2 == 0 ? any_heap() : size - random.below(9)};
    CAPTURE(size);
    check_huge_moves(fg::laskers_nim{}, heaps, [](heap taken) { return taken == 0 ? 4U : 3U; });
    check_huge_moves(set, heaps, [&](heap taken) { return set.takes(taken) ? 3U : 0U; });
    for (const char* text : {"0.FF", "0.8B", "0.9E", "0.84"}) {
      const any_code rules{text};
      check_huge_moves(rules, heaps, [&](heap taken) { return rules.digit(taken); });
    }
  }
  CHECK(fg::grundy(any_code{"0.FF"}, ~heap{0}) == ~heap{0});
  CHECK(fg::winning_moves(fg::laskers_nim{}, {huge}) ==
        moves{{huge, {huge / 2, huge / 2}}, {huge, {}}});
  CHECK_THROWS_WITH(fg::winning_moves(any_code{"0.FF"}, {~heap{0} / 3 * 2 + 1, 1}),
                    ContainsSubstring("too many"));
}

TEST_CASE("a code with a tail or unequal parts plays as it reads") {
  const auto values = [](const auto& rules) { return support::values_by_definition(rules, 90); };
  CHECK(values(any_code{"0.[3]"}) == values(fg::nim{}));
  CHECK(values(any_code{"4.[3]"}) == values(fg::laskers_nim{}));
  CHECK(values(any_code{"4!.0"}) == values(any_code{"4!.0"}));
  support::coded_rules spelt_out{std::vector<unsigned>(90, 7)};
  spelt_out.digits[0] = spelt_out.digits[1] = 0;
  CHECK(values(any_code{"0.0[7]"}) == values(spelt_out));

  moves offered;
  any_code{"8!.0"}.options(9, [&](auto... left) { offered.push_back({9, {left...}}); });
  CHECK(offered == moves{{9, {1, 2, 6}}, {9, {1, 3, 5}}, {9, {2, 3, 4}}});

  for (const char* text :
       {"0.0[7]", "0.[37]", "0.1[030]", "0.[7!0]", "0.7!7!", "C!.3", "0.2[08]"}) {
    CAPTURE(text);
    const any_code rules{text};
    const std::vector<heap> known = values(rules);
    const std::vector<fg::nimber> fast = fg::grundy_values(rules, 90);
    CHECK(std::vector<heap>(fast.begin(), fast.end()) == known);
    CHECK(fg::winning_moves(rules, {31, 89}, {}).size() ==
          support::moves_by_definition(rules, known, {31, 89}).size());
    CHECK(fg::to_string(fg::parse_rules(text)) == text);
  }
  CHECK(fg::value_stream(any_code{"0.0[7]"}, 1'000'000).try_next().error().kind() ==
        fg::error_kind::too_large);
  CHECK(!fg::find_arithmetic_period(any_code{"0.0[7]"}, 100'000));
  CHECK(fg::try_grundy_values(any_code{"0.0[7]"}, 1'000'000).error().kind() ==
        fg::error_kind::too_large);
}

TEST_CASE("a code is read as the game that it is, or refused with the cause") {
  const auto name = [](const char* text) { return fg::to_string(fg::parse_rules(text)); };
  CHECK(name("0.[3]") == "nim");
  CHECK(name(".3[33]") == "nim");
  CHECK(name("4!.0") == "grundy");
  CHECK(name("4.[3]") == "laskers-nim");
  CHECK(name("0.3003330[3]") == "allbut:2,3,7");
  CHECK(name("All-but (7, 3, 2)") == "allbut:2,3,7");
  CHECK(name("0.77[0]") == "0.77");
  for (const char* text : {"0.[3", "0.3]", "0.[]", "0.[3]3", "0.[3][3]", "0[.3]"}) {
    CHECK_THROWS_WITH(name(text), ContainsSubstring("one pair of brackets"));
  }
  CHECK_THROWS_WITH(any_code{"0.4!4"}, ContainsSubstring("use general_code"));
  CHECK_THROWS_WITH(name("0.x[3]"), ContainsSubstring("\"0.x[3]\" has no octal"));
  CHECK_THROWS_WITH(name(("0.[" + std::string(64, '3') + "]").c_str()), ContainsSubstring("63"));
  CHECK_THROWS_WITH(name("allbut:0"), ContainsSubstring("must be positive"));
}
