// Proved periods, and the values and winning moves of heaps that rest on them.
#include <foregone/foregone.hpp>
#include <foregone/io/heap_text.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/heap_oracle.hpp"
#include "support/tables.hpp"
#include "test_rules.hpp"

namespace fg = foregone;
using fg::heap;
using support::huge;
using test_rules::any_code;
using moves = std::vector<fg::heap_move>;

// At compile time, within every compiler's default budget.
static_assert(fg::find_period(fg::kayles{}, 1000) == fg::period{71, 12, 166});
static_assert(fg::find_period(fg::dawsons_chess{}, 1000).value().start == 52);
static_assert(fg::find_period(fg::hexadecimal{"0.B"}, 100).value().length == 2);
static_assert(!fg::find_period(fg::grundys_game{}, 124));
static_assert(fg::grundy(fg::subtraction{1, 3, 4}, ~heap{0}) == 1);  // 2^64 - 1 = 1 (mod 7)
static_assert(fg::grundy(fg::nim{}, {~heap{0}, 1}) == ~heap{1});
static_assert(fg::losing_heaps(fg::subtraction{1, 3, 4}, 15).size() == 5);
constexpr auto huge_move = fg::winning_move(fg::kayles{}, {1'000'000'000'000'000'002});
static_assert(fg::grundy(fg::kayles{}, huge_move.value().into) == 0);
static_assert(fg::try_grundy(fg::grundys_game{}, heap{1} << 60U).error().kind() ==
              fg::error_kind::too_large);
static_assert(!fg::try_grundy(fg::officers{}, heap{1} << 60U));
static_assert(!fg::try_grundy(fg::hexadecimal{"0.3F"}, heap{1} << 60U));

namespace {

/// Checks the rows of the table whose start is from `least` to `most`, and counts them.
int check_published_periods(heap least, heap most) {
  auto table = support::open_table("octal_periods.tsv");
  int rows = 0;
  std::string text;
  for (heap start = 0, length = 0; table >> text >> start >> length;) {
    if (start < least || start > most) continue;
    INFO(text);
    const fg::period found = fg::find_period(any_code{text}, 3 * (start + length) + 10).value();
    CHECK(found.start == start);
    CHECK(found.length == length);
    ++rows;
  }
  return rows;
}

/// The least period that meets the theorem's condition, by trying every length.
std::optional<fg::period> period_by_trial(const support::coded_rules& rules,
                                          const std::vector<heap>& values, heap limit) {
  const unsigned top = *std::max_element(rules.digits.begin(), rules.digits.end());
  const heap parts = 1U + static_cast<heap>(top >= 4) + static_cast<heap>(top >= 8);
  for (heap length = 1; length <= limit; ++length) {
    heap start = limit + 1 - length;
    while (start > 0 && values[start - 1] == values[start - 1 + length]) --start;
    const heap needed = parts * (std::max<heap>(start, 1) + length - 1) + rules.most_taken() +
                        (rules.unequal && parts == 2 ? length : 0);
    if (needed <= limit) return fg::period{start, length, needed};
  }
  return std::nullopt;
}

/// Proves periods from the first third of `count` heaps, and tests them on all. Says how many.
int check_random_codes(std::uint32_t base, bool unequal, int trials, heap count) {
  fg::random_source random(base + static_cast<std::uint32_t>(unequal));
  int proved = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const support::coded_rules rules = support::random_code(random, base, unequal);
    CAPTURE(rules.digits, unequal);
    const std::vector<heap> values = support::values_by_definition(rules, count);

    // A theorem that claims too much shows at the smallest limits, where little has been seen.
    for (const heap limit : {heap{random.below(12)}, heap{random.below(30)}, count / 3}) {
      REQUIRE(fg::find_period(test_rules::code_of(rules), limit) ==
              period_by_trial(rules, values, limit));
    }
    for (heap limit = 0; limit <= count / 3; limit += 1 + limit / 8) {
      const std::optional<fg::period> found = period_by_trial(rules, values, limit);
      if (!found) continue;
      const auto from = values.begin() + static_cast<std::ptrdiff_t>(found->start);
      REQUIRE(std::equal(from + static_cast<std::ptrdiff_t>(found->length), values.end(), from));
      ++proved;
      break;
    }

    fg::grundy_solver solver(test_rules::code_of(rules));
    for (int position = 0; position < 4; ++position) {
      const fg::heap_list heaps{random.below(static_cast<std::uint32_t>(count)), random.below(20),
                                random.below(20)};
      CAPTURE(fg::to_string(heaps));
      REQUIRE(solver.winning_moves(heaps) == support::moves_by_definition(rules, values, heaps));
    }
    REQUIRE(solver.grundy({count - 1}) == values.back());
  }
  return proved;
}

std::vector<heap> zeros_below(const std::vector<heap>& values, heap count) {
  std::vector<heap> zeros;
  for (heap n = 0; n < count; ++n) {
    if (values[n] == 0) zeros.push_back(n);
  }
  return zeros;
}

/// Lasker's Nim as a user would write it, with each split offered both ways round.
test_rules::option_list own_laskers_nim(heap n) {
  test_rules::option_list all;
  for (heap k = 1; k < n; ++k) all.emplace_back(n - k, k);
  for (heap k = 0; k < n; ++k) all.emplace_back(k);
  return all;
}

fg::subtraction<> taking(const std::vector<heap>& amounts) { return fg::subtraction{amounts}; }

}  // namespace

TEST_CASE("the published periods of octal games") {
  CHECK(check_published_periods(0, 10'000) == 61);
}

TEST_CASE("the published periods that start late", "[.slow]") {
  CHECK(check_published_periods(10'001, 1'000'000) == 3);
}

TEST_CASE("periods, values and winning moves of random codes follow the definition") {
  CHECK(check_random_codes(4, false, 60, 120) > 50);
  CHECK(check_random_codes(8, false, 150, 300) > 50);
  CHECK(check_random_codes(8, true, 150, 300) > 30);
  CHECK(check_random_codes(16, false, 150, 90) > 20);
}

TEST_CASE("the same, on many more codes", "[.slow]") {
  CHECK(check_random_codes(8, false, 4000, 600) > 1000);
  CHECK(check_random_codes(8, true, 4000, 600) > 1000);
  CHECK(check_random_codes(16, false, 6000, 150) > 1000);
}

TEST_CASE("periods of random subtraction games follow the definition") {
  fg::random_source random(3);
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<std::uint32_t> amounts(1 + random.below(4));
    for (std::uint32_t& amount : amounts) amount = 1 + random.below(15);
    CAPTURE(amounts);
    const fg::subtraction rules{amounts};
    const std::vector<heap> values = support::values_by_definition(rules, 2000);
    const fg::period found = fg::find_period(rules, 1000).value();
    const auto from = values.begin() + static_cast<std::ptrdiff_t>(found.start);
    REQUIRE(std::equal(from + static_cast<std::ptrdiff_t>(found.length), values.end(), from));
    if (found.start > 0) REQUIRE(values[found.start - 1] != values[found.start - 1 + found.length]);
    const heap count = trial < 20 ? static_cast<heap>(trial) : 2000;
    REQUIRE(fg::losing_heaps(rules, count) == zeros_below(values, count));
    const fg::heap_list heaps{1999, random.below(2000)};
    REQUIRE(fg::winning_moves(rules, heaps) == support::moves_by_definition(rules, values, heaps));
  }
}

TEST_CASE("a pattern is not a period") {
  const std::vector<heap> values = support::values_by_definition(any_code{"4!.0"}, 125);
  REQUIRE(std::equal(values.begin() + 98, values.end(), values.begin() + 95));
  for (heap limit = 95; limit <= 130; ++limit) CHECK(!fg::find_period(any_code{"4!.0"}, limit));
  // The values alternate until an amount that is far away comes into play.
  CHECK(!fg::find_period(taking({1, 1'000'000'000'000}), 1000));
  CHECK(fg::grundy(taking({1, 1000}), 1000) == 2);
}

TEST_CASE("the losing heaps of Grundy's game (OEIS A036685)") {
  CHECK(fg::losing_heaps(any_code{"4!.0"}, 271) ==
        std::vector<heap>{0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270});
}

TEST_CASE("similar codes are different games") {
  using values = std::vector<fg::nimber>;
  CHECK(fg::grundy_values(any_code{".07"}, 11) == values{0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3});
  CHECK(fg::grundy_values(any_code{".7"}, 11) == values{0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0});
  CHECK(fg::grundy_values(any_code{"4.3"}, 11) == values{0, 1, 2, 0, 2, 0, 2, 0, 2, 0, 2});
}

TEST_CASE("the options of a code are those of its digits") {
  const support::coded_rules plain{{12, 3, 0, 15, 9}};
  const fg::heap_list heaps{1, 2, 3, 4, 5, 9, 14};
  for (const heap n : heaps) {
    CHECK(test_rules::moves_of(fg::hexadecimal("C.30F9")).list(n) ==
          test_rules::moves_of(plain).list(n));
  }
}

TEST_CASE("winning moves in well-known positions") {
  CHECK(fg::grundy(any_code{"0.77"}, {1, 11}) == 7);
  CHECK(fg::winning_moves(any_code{"0.77"}, {1, 11}) == moves{{11, {3, 7}}});
  CHECK(fg::grundy(any_code{"4!.0"}, {5, 8, 13}) == 3);
  CHECK(fg::winning_moves(any_code{"4!.0"}, {13, 5, 8}) ==
        moves{{5, {2, 3}}, {8, {2, 6}}, {13, {5, 8}}});
  CHECK(fg::winning_moves(any_code{"4!.0"}, {8}) == moves{{8, {1, 7}}});
  CHECK(fg::winning_moves(fg::nim{}, {7, 7, 7}) == moves{{7, {}}});
  CHECK(fg::winning_moves(fg::nim{}, {}).empty());

  const moves splits{{7, {1, 6}}, {7, {2, 5}}, {7, {3, 4}}};
  CHECK(fg::grundy(test_rules::by_options{own_laskers_nim}, {2, 5, 7}) == 15);
  CHECK(fg::winning_moves(test_rules::by_options{own_laskers_nim}, {2, 5, 7}) == splits);
  CHECK(fg::winning_moves(fg::laskers_nim{}, {2, 5, 7}) == splits);
}

TEST_CASE("the formulas follow the definition") {
  const std::vector<heap> nim = support::values_by_definition(fg::nim{}, 200);
  const std::vector<heap> lasker = support::values_by_definition(fg::laskers_nim{}, 200);
  for (heap n = 0; n < 200; ++n) {
    REQUIRE(fg::grundy(fg::laskers_nim{}, n) == lasker[n]);
    const fg::heap_list heaps{n, n / 3, 41};
    REQUIRE(fg::winning_moves(fg::nim{}, heaps) ==
            support::moves_by_definition(fg::nim{}, nim, heaps));
  }
}

TEST_CASE("a set given by a predicate: subtract a square") {
  const fg::subtraction squares{+[](heap k) {
    heap root = 0;
    while (root * root < k) ++root;
    return root * root == k;
  }};
  fg::grundy_solver solver(squares);
  const std::vector<heap> values = support::values_by_definition(squares, 300);
  for (heap n = 0; n < 300; ++n) REQUIRE(solver.grundy({n}) == values[n]);
  CHECK(fg::losing_heaps(squares, 300) == zeros_below(values, 300));
  CHECK(solver.winning_moves({11}) == moves{{11, {10}}, {11, {7}}, {11, {2}}});
  CHECK_THROWS_WITH(solver.grundy({heap{1} << 50U}), ContainsSubstring("no formula or theorem"));
}

TEST_CASE("Project Euler 306: the winning strips of 0.07") {
  fg::grundy_solver solver(any_code{"0.07"});
  int winning = 0;
  for (heap n = 1; n <= 1'000'000; ++n) {
    if (solver.value({n}) == fg::outcome::win) ++winning;
    if (n == 50) CHECK(winning == 40);
  }
  CHECK(winning == 852'938);
}

TEST_CASE("solvers can be kept in a vector, which moves them") {
  std::vector<fg::grundy_solver<any_code>> solvers;
  const std::vector<any_code> codes{any_code{"0.6"}, any_code{"0.16"}, any_code{"0.007"}};
  for (const any_code& rules : codes) {
    CHECK(solvers.emplace_back(rules).grundy({99}) ==
          support::values_by_definition(rules, 100)[99]);
  }
  CHECK(solvers[1].grundy({300}) == support::values_by_definition(codes[1], 301)[300]);
  solvers.erase(solvers.begin());
  CHECK(solvers[0].grundy({700}) == support::values_by_definition(codes[1], 701)[700]);
  CHECK(solvers[1].grundy({700}) == support::values_by_definition(codes[2], 701)[700]);
}

TEST_CASE("the moves of a huge heap") {
  SECTION("are all listed when they are few") {
    // Heaps that differ by whole periods have the same winning moves, but for the largest part.
    const std::vector<heap> values = support::values_by_definition(any_code{"0.77"}, 500);
    const heap small = 480 + huge % 12;
    int lists = 0;
    for (heap other = 1; other < 40; ++other) {
      const moves known = support::moves_by_definition(any_code{"0.77"}, values, {other, small});
      const auto goes_on = [](const fg::heap_move& m) { return m.into[0] > 100 && m.into[1] > 0; };
      if (std::any_of(known.begin(), known.end(), goes_on)) continue;
      CHECK(fg::winning_moves(any_code{"0.77"}, {other, huge}).size() == known.size());
      ++lists;
    }
    CHECK(lists > 0);
  }
  SECTION("are refused when they are not, and the first few can be had") {
    CHECK_THROWS_WITH(fg::winning_moves(any_code{"0.77"}, {huge}), ContainsSubstring("too many"));
    CHECK(fg::try_winning_moves(any_code{"0.77"}, {huge}, {.memory = 100'000}).error().kind() ==
          fg::error_kind::out_of_memory);
    const any_code threes{"0.8"};
    for (const heap size : {huge, ~heap{0}}) {
      const moves first = fg::winning_moves(any_code{"0.77"}, {size}, {.first = 50});
      REQUIRE(first.size() == 50);
      CHECK(fg::grundy(any_code{"0.77"}, first.back().into) == 0);
      CHECK(size - first.back().into[0] - first.back().into[1] <= 2);
    }
    CHECK(fg::winning_move(any_code{"0.B"}, {huge + 1}).value().into[0] == huge);
    CHECK(!fg::try_winning_moves(threes, {huge}, {.limit = 50}));
  }
}

TEST_CASE("the named games that have an early period get their values without the kernel") {
  const std::vector<heap> values = support::values_by_definition(fg::kayles(), 500);
  for (heap n = 0; n < 500; n += 7) REQUIRE(fg::grundy(fg::kayles(), n) == values[n]);
  CHECK(fg::grundy(fg::kayles(), huge) == values[480 + huge % 12]);
  CHECK((fg::dawsons_chess() == fg::octal("0.137") && fg::dawsons_kayles() == fg::octal("0.07") &&
         fg::officers() == fg::octal("0.6") && fg::officers().most_taken() == 1));
}

TEST_CASE("a table counts its work in steps") {
  // A heap counts 4 steps, and one for each option of the latest heap whose options were counted.
  const test_rules::by_options rules{
      [](heap n) { return test_rules::option_list(n == 251 ? 100'000 : 1); }};
  fg::detail::growing_table table(rules);
  REQUIRE(!table.extend_to(300));
  CHECK(table.steps() == 250 * (1 + 4) + 49 * (100'000 + 4));
}

TEST_CASE("a heap that is out of reach is refused at the same place every time", "[.slow]") {
  const auto refusal = [] {
    return std::string(fg::try_grundy(any_code{"0.04"}, 50'000'000).error().message());
  };
  const std::string first = refusal();
  CHECK_THAT(first, ContainsSubstring("at a billion steps a second"));
  CHECK(refusal() == first);
}

TEST_CASE("bad input and spent limits get an error that names the cause") {
  const any_code rules{"4!.0"};
  const auto negative = ContainsSubstring("cannot be negative");
  CHECK_THROWS_WITH(fg::grundy(rules, -3), negative && ContainsSubstring("-3"));
  CHECK_THROWS_WITH(fg::winning_move(rules, {8, -1}), negative);
  CHECK_THROWS_WITH(fg::winning_moves(rules, std::vector{8, -1}), negative);
  CHECK_THROWS_WITH(fg::find_period(rules, -1), negative);
  CHECK_THROWS_WITH(fg::losing_heaps(taking({1, 3, 4}), -1), negative);
  CHECK(!fg::try_losing_heaps(taking({1, 3, 4}), heap{1} << 50U));
  CHECK(fg::try_grundy(rules, -3).error().kind() == fg::error_kind::bad_input);
  CHECK_THROWS_WITH((fg::subtraction{1, 0}), ContainsSubstring("must be positive"));
  CHECK_THROWS_WITH(fg::subtraction{std::vector{-2}}, ContainsSubstring("must be positive"));
  const test_rules::by_options growing{[](heap n) { return test_rules::option_list{n + 1}; }};
  CHECK_THROWS_WITH(fg::grundy(growing, 5), ContainsSubstring("smaller heaps"));
  CHECK_THROWS_WITH(fg::grundy(fg::laskers_nim{}, ~heap{0}), ContainsSubstring("64 bits"));
  const test_rules::by_formula lasker{{own_laskers_nim}, fg::laskers_nim::nim_value};
  CHECK_THROWS_WITH(fg::winning_move(lasker, {heap{1} << 40U}),
                    ContainsSubstring("too many moves"));
  CHECK_THROWS_WITH(fg::grundy(rules, 1'000'000'000, {.limit = 1000}),
                    ContainsSubstring("no period is proved up to 1000") && ContainsSubstring("GB"));
  CHECK_THROWS_WITH(fg::find_period(rules, heap{1} << 40U), ContainsSubstring("too large"));

  fg::cancellation stop;
  stop.cancel();
  CHECK(fg::try_find_period(rules, 1000, {.cancel = &stop}).error().kind() ==
        fg::error_kind::cancelled);
  CHECK(fg::try_grundy(rules, 10'000'000, {.seconds = 1e-6}).error().kind() ==
        fg::error_kind::budget_spent);
}
