// The genus, and misère play of the games that are proved tame.
#include <foregone/foregone.hpp>
#include <foregone/io/heap_text.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/heap_oracle.hpp"
#include "support/tables.hpp"
#include "test_rules.hpp"

namespace fg = foregone;
using fg::heap;
using test_rules::any_code;

using support::huge;

static_assert(fg::genus(fg::nim{}, 8).misere(1) == 10);
static_assert(fg::genus(fg::kayles{}, 5).misere(1) == 4);
static_assert(fg::genus(fg::subtraction{1, 2, 3}, huge + 1).misere() == 0);

namespace {

template <class Rules>
void check_tame(const Rules& rules, fg::random_source& random) {
  fg::grundy_solver by_rule(fg::misere(rules));
  fg::grundy_solver by_search(fg::misere(test_rules::moves_of(rules)));
  for (int round = 0; round < 12; ++round) {
    const fg::heap_list heaps{random.below(20), random.below(9), random.below(5)};
    CAPTURE(fg::to_string(heaps));
    REQUIRE(by_rule.value(heaps) == by_search.value(heaps));
    REQUIRE(by_rule.winning_moves(heaps) == by_search.winning_moves(heaps));
    if (round < 3)
      REQUIRE(fg::genus(rules, heaps) == fg::genus(test_rules::moves_of(rules), heaps));
  }
}

}  // namespace

TEST_CASE("the genus has its known values") {
  const std::vector<fg::genus_symbol> of_kayles = fg::genus_values(any_code{"0.77"}, 31);
  auto table = support::open_table("genus.tsv");
  std::string text;
  std::string symbol;
  int rows = 0;
  for (std::size_t n = 0; table >> text >> n >> symbol; ++rows) {
    CAPTURE(text, n);
    CHECK(fg::to_string(text == "0.77" ? of_kayles[n] : fg::genus(any_code{text}, n)) == symbol);
  }
  CHECK(rows == 50);
}

TEST_CASE("a genus says who wins, and its last two values repeat") {
  fg::grundy_solver solver(fg::misere(any_code{"4!.0"}));
  for (const fg::heap_list& heaps : {fg::heap_list{}, {3}, {13, 5}, {9, 9, 4}}) {
    const fg::genus_symbol symbol = fg::genus(any_code{"4!.0"}, heaps);
    CHECK((symbol.misere() != 0) == (solver.value(heaps) == fg::outcome::win));
    CHECK(symbol.normal() == fg::grundy(any_code{"4!.0"}, heaps));
  }
  const fg::all_but as_nim{std::vector<int>()};
  CHECK(fg::to_string(fg::genus(as_nim, 0)) == "0^120");
  CHECK(fg::to_string(fg::genus(as_nim, {2, 2})) == "0^02");
  CHECK(fg::to_string(fg::genus(as_nim, 8)) == "8^(8,10)");
  CHECK(fg::genus(any_code{"0.77"}, 5).misere(huge) == 6);
}

TEST_CASE("subtraction games follow Bouton's rule in misere play") {
  fg::random_source random(5);
  for (int round = 0; round < 12; ++round) {
    std::vector<unsigned> amounts(1 + random.below(4));
    for (unsigned& amount : amounts) amount = 1 + random.below(8);
    CAPTURE(amounts);
    check_tame(fg::subtraction{amounts}, random);
    check_tame(fg::all_but{amounts}, random);
  }
  check_tame(any_code{"0.0303"}, random);
  check_tame(any_code{"0.123"}, random);  // It is wild, and must be searched.
}

TEST_CASE("a tame game is played at any size") {
  fg::grundy_solver solver(fg::misere(fg::subtraction{std::vector{1, 2, 3}}));
  CHECK(solver.value({10'000'000}) == fg::outcome::win);
  CHECK(solver.value({huge + 1}) == fg::outcome::loss);
  CHECK(fg::winning_move(fg::misere(any_code{"0.333"}), {huge}) == fg::heap_move{huge, {huge - 3}});
  CHECK(fg::winning_move(fg::misere(fg::all_but{std::vector{1}}), {huge}) ==
        fg::heap_move{huge, {3}});
}

TEST_CASE("a genus that is out of reach is refused") {
  const auto kind = [](const auto& result) { return result.error().kind(); };
  const any_code rules{"0.77"};
  CHECK(kind(fg::try_genus(rules, -1)) == fg::error_kind::bad_input);
  CHECK(kind(fg::try_genus(rules, huge)) == fg::error_kind::too_large);
  CHECK(kind(fg::try_genus(rules, 99, {.limit = 98})) == fg::error_kind::too_large);
  CHECK(kind(fg::try_genus(rules, 99, {.memory = 50'000})) == fg::error_kind::out_of_memory);
  CHECK(kind(fg::try_genus(rules, 99, {.seconds = 0.01})) == fg::error_kind::budget_spent);
  CHECK(kind(fg::try_genus_values(rules, huge)) == fg::error_kind::too_large);
}
