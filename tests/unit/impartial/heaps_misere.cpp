// Misère play, and heaps as an ordinary game.
#include <foregone/foregone.hpp>
#include <foregone/io/heap_text.hpp>

#include <map>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/heap_oracle.hpp"
#include "support/tables.hpp"
#include "test_rules.hpp"

namespace fg = foregone;
using fg::heap;
using fg::outcome;
using test_rules::any_code;

constexpr any_code kayles{"0.77"};

static_assert(fg::winning_move(fg::misere(fg::nim{}), {1, 1, 9}) == fg::heap_move{9, {1}});
static_assert(!fg::winning_move(fg::misere(kayles), {9}));

// Misère play keeps what speaks of the moves, and drops what speaks of the values.
using misere_cram = fg::misere_game<fg::cram<3, 3>>;
static_assert(fg::has_start<misere_cram> && fg::has_representative<misere_cram>);
static_assert(!fg::impartial_game<misere_cram> && !fg::has_split<misere_cram>);
using misere_four = fg::misere_game<fg::connect_four<4, 4>>;
static_assert(fg::has_key<misere_four> == fg::has_key<fg::connect_four<4, 4>>);
static_assert(!fg::has_bounds<misere_four> && !fg::has_promising_moves<misere_four>);

namespace {

/// Misère play by its definition: with no move the player wins.
bool wins_misere(const any_code& rules, const fg::heap_list& heaps,
                 std::map<std::string, bool>& known) {
  const std::string key = fg::to_string(heaps);
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const std::vector<fg::heap_move> legal = fg::legal_moves(fg::heaps(rules), heaps);
  bool wins = legal.empty();
  for (const fg::heap_move& m : legal) wins = wins || !wins_misere(rules, heaps.after(m), known);
  return known[key] = wins;
}

std::vector<fg::heap_move> winning_misere(const any_code& rules, const fg::heap_list& heaps,
                                          std::map<std::string, bool>& known) {
  std::vector<fg::heap_move> winning;
  for (const fg::heap_move& m : fg::legal_moves(fg::heaps(rules), heaps)) {
    if (!wins_misere(rules, heaps.after(m), known)) winning.push_back(m);
  }
  return winning;
}

}  // namespace

TEST_CASE("a game of heaps is valued heap by heap, and searched only if it is small") {
  const auto game = fg::heaps(kayles);
  CHECK(fg::grundy(game, {1'000'000'000'000'000'002, 1}) == 6);
  CHECK(fg::winning_moves(game, {1, 11}) == std::vector<fg::heap_move>{{11, {3, 7}}});
  const auto nim = fg::heaps(fg::nim{});
  CHECK_THROWS_WITH(fg::is_over(nim, {heap{1} << 60U}), ContainsSubstring("too large to search"));
  CHECK_THROWS_WITH(game.play({3}, {4, {1}}), ContainsSubstring("there is none"));
}

TEST_CASE("normal and misere Nim are not mixed up") {
  const std::vector<fg::heap_list> positions{{1, 1, 2}, {1, 1, 1}, {1, 1}, {2, 2}, {}};
  std::string normal;
  std::string searched;
  std::string by_rule;
  const auto letter = [](outcome value) { return value == outcome::win ? 'W' : 'L'; };
  for (const fg::heap_list& p : positions) {
    normal += letter(fg::heap_solver(fg::nim{}).value(p));
    searched += letter(fg::minimax(fg::misere(fg::heaps(fg::nim{})), p).value);
    by_rule += letter(fg::heap_solver(fg::misere(fg::nim{})).value(p));
  }
  CHECK(normal == "WWLLL");
  CHECK(searched == "WLWLW");
  CHECK(by_rule == "WLWLW");
}

TEST_CASE("Bouton's rule agrees with a search") {
  const auto game = fg::misere(fg::nim{});
  const any_code nim{"0.[3]"};
  std::map<std::string, bool> known;
  for (heap sizes = 1; sizes < 625; ++sizes) {
    const fg::heap_list p{sizes % 5, sizes / 5 % 5, sizes / 25 % 5, sizes / 125};
    CAPTURE(fg::to_string(p));
    REQUIRE((fg::heap_solver(game).value(p) == outcome::win) == wins_misere(nim, p, known));
    REQUIRE(fg::winning_moves(game, p) == winning_misere(nim, p, known));
  }
}

TEST_CASE("the published losing heaps of misere play") {
  auto table = support::open_table("misere.tsv");
  int rows = 0;
  std::string name;
  std::string published;
  for (heap last = 0; table >> name >> last && std::getline(table, published); ++rows) {
    std::vector<heap> losing;
    fg::heap_solver solver(fg::misere(name == "grundy" ? any_code{"4!.0"} : kayles));
    for (heap n = 0; n <= last; ++n) {
      if (solver.value({n}) == outcome::loss) losing.push_back(n);
    }
    CHECK(fg::to_string(fg::heap_list(losing)) == fg::to_string(fg::parse_heaps(published)));
  }
  CHECK(rows == 2);
}

TEST_CASE("the misere search follows the definition on random codes") {
  fg::random_source random(5);
  for (int trial = 0; trial < 120; ++trial) {
    const support::coded_rules listed = support::random_code(random, trial % 3 == 0 ? 16 : 8);
    const any_code rules = test_rules::code_of(listed);
    fg::heap_solver solver(fg::misere(rules));
    std::map<std::string, bool> known;
    for (int position = 0; position < 5; ++position) {
      const fg::heap_list p{random.below(10), random.below(6), random.below(4), random.below(3)};
      CAPTURE(listed.digits, fg::to_string(p));
      REQUIRE((solver.value(p) == outcome::win) == wins_misere(rules, p, known));
      REQUIRE(solver.winning_moves(p) == winning_misere(rules, p, known));
    }
  }
}

TEST_CASE("the misere search refuses what is past its limits, and can go on afterwards") {
  fg::heap_solver solver(fg::misere(kayles), {.memory = 100'000});
  CHECK(solver.try_value({heap{1} << 60U}).error().kind() == fg::error_kind::too_large);
  CHECK(solver.value({12}) == outcome::loss);
  CHECK(solver.try_value({100}).error().kind() == fg::error_kind::out_of_memory);
  CHECK(solver.value({12}) == outcome::loss);
}

TEST_CASE("misere play of games that are not heap games") {
  // The starter draws by taking the centre and then mirroring, and loses with any other cell.
  const auto game = fg::misere(fg::tic_tac_toe{});
  for (int cell = 0; cell < 9; ++cell) {
    const outcome reply = fg::alpha_beta(game, game.play(game.start(), cell)).value;
    CHECK(reply == (cell == 4 ? outcome::draw : outcome::win));
  }
}
