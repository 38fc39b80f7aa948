// mex, and every method of grundy_values against the bare definition.
#include <foregone/core/random.hpp>
#include <foregone/games/nim.hpp>
#include <foregone/games/subtraction.hpp>
#include <foregone/impartial/grundy_values.hpp>
#include <foregone/impartial/mex.hpp>

#include "support/catch.hpp"
#include "support/coded_rules.hpp"
#include "support/heap_oracle.hpp"
#include "test_rules.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <set>
#include <vector>

namespace fg = foregone;
using fg::heap;
using fg::nimber;
using support::coded_rules;
using test_rules::moves_of;
using test_rules::own_code;

namespace {

struct unequal_splits {
  constexpr void options(heap n, auto&& leave) const {
    for (heap a = 1; 2 * a < n; ++a) leave(a, n - a);
  }
};

struct keeps_its_heap {
  constexpr void options(heap n, auto&& leave) const {
    if (n == 5) leave(1, n);
  }
};

coded_rules random_code(fg::random_source& random, unsigned base, unsigned length) {
  coded_rules rules{{static_cast<unsigned>(random.below(base)) & ~3U}};
  for (auto i = random.below(length) + 1; i > 0; --i) {
    rules.digits.push_back(static_cast<unsigned>(random.below(base)));
  }
  return rules;
}

}  // namespace

static_assert(fg::mex({0, 1, 3}) == 2);
static_assert(fg::mex({}) == 0);
static_assert(fg::mex(std::array{2, -1, 0, 1, 1, 1'000'000}) == 3);
static_assert(fg::grundy_values(unequal_splits{}, 21)[18] == 4);
static_assert(fg::try_grundy_values(keeps_its_heap{}, 6).error().kind() ==
              fg::error_kind::broken_rules);

TEST_CASE("mex takes any container of integers") {
  const std::uint64_t raw[] = {1, 0, (std::uint64_t{1} << 32U) + 2};
  CHECK(fg::mex(raw) == 2);
  CHECK(fg::mex(std::set<int>{1, 2}) == 0);
  CHECK(fg::mex(std::vector<nimber>{3, 2, 1, 0}) == 4);
}

TEST_CASE("Grundy's game starts as OEIS A002188 does") {
  const std::vector<nimber> known{0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0};
  CHECK(fg::grundy_values(own_code({{4}, true}), 21) == known);
  CHECK(fg::grundy_values(moves_of(unequal_splits{}), 21) == known);
  CHECK(fg::grundy_values(moves_of(unequal_splits{}), 0).empty());
}

TEST_CASE("Random octal and hexadecimal codes agree with the definition") {
  fg::random_source random(1);
  for (int round = 0; round < 42; ++round) {
    const bool hexadecimal = round % 3 == 0;
    coded_rules rules = random_code(random, hexadecimal ? 16 : 8, 5);
    rules.unequal = round % 7 == 0;
    const heap count = hexadecimal ? 140 : 700;
    CAPTURE(rules.digits, rules.unequal);
    REQUIRE(fg::grundy_values(own_code(rules), count) ==
            support::table_by_definition(rules, count));
  }
  const coded_rules growing{{0, 15, 15, 15, 15, 15, 15, 15, 15}};
  CHECK(fg::grundy_values(own_code(growing), 300) == support::table_by_definition(growing, 300));
}

TEST_CASE("Games without splits agree with the definition") {
  fg::random_source random(2);
  for (int round = 0; round < 60; ++round) {
    const coded_rules rules = random_code(random, 4, round % 2 == 0 ? 8 : 300);
    CAPTURE(rules.digits);
    REQUIRE(fg::grundy_values(own_code(rules), 1000) == support::table_by_definition(rules, 1000));
  }
}

TEST_CASE("Predicates, huge amounts and formulas agree with the definition") {
  const fg::subtraction odd_bits{+[](heap k) { return std::popcount(k) % 2 == 1; }};
  fg::detail::growing_table table(odd_bits);
  for (heap count = 1; count <= 512; count *= 2) REQUIRE(!table.extend_to(count));
  CHECK(std::vector(table.data(), table.data() + 512) ==
        support::table_by_definition(odd_bits, 512));
  const fg::subtraction wide{std::vector<heap>{2, 40, 1'000'000'000'000'000'000}};
  CHECK(fg::grundy_values(wide, 200) == support::table_by_definition(wide, 200));
  CHECK(fg::grundy_values(fg::laskers_nim{}, 200) ==
        support::table_by_definition(fg::laskers_nim{}, 200));
}

TEST_CASE("A table that grows in steps equals one made at once") {
  fg::random_source random(3);
  for (unsigned round = 0; round < 30; ++round) {
    coded_rules rules = random_code(random, 4U << round % 3, 4);
    if (round % 2 == 0) {  // A digit that the first steps do not read.
      rules.digits.resize(150);
      rules.digits.push_back(round % 16 + 1);
    }
    fg::detail::growing_table table(own_code(rules));
    for (heap count = 1; count < 250; count += 1 + count / 3) REQUIRE(!table.extend_to(count));
    CAPTURE(rules.digits);
    REQUIRE(std::vector(table.data(), table.data() + table.size()) ==
            fg::grundy_values(own_code(rules), table.size()));
  }
}

TEST_CASE("Bad rules and sizes are refused with their cause") {
  CHECK_THROWS_WITH(fg::grundy_values(moves_of(keeps_its_heap{}), 9),
                    ContainsSubstring("of 5 leaves 5"));
  CHECK_THROWS_WITH(fg::grundy_values(own_code({{2}}), 9), ContainsSubstring("smaller heaps"));
  CHECK_THROWS_WITH(fg::grundy_values(moves_of(unequal_splits{}), -1),
                    ContainsSubstring("negative"));
  CHECK_THROWS_WITH(fg::grundy_values(own_code({{4}}), ~heap{0}), ContainsSubstring("limit"));
  CHECK_THROWS_WITH(fg::grundy_values(own_code({{8}}), 2'000'000), ContainsSubstring("three"));
  CHECK_THROWS_WITH(fg::grundy_values(moves_of(unequal_splits{}), 10'000'000),
                    ContainsSubstring("10^12"));
}
