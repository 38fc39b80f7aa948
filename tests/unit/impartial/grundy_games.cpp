// The Grundy values of Cram, Chomp and Wythoff's game, against the mex rule and published tables.
#include <foregone/foregone.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "support/catch.hpp"
#include "support/tables.hpp"
#include "test_rules.hpp"

namespace fg = foregone;
using fg::heap;

namespace {

/// Smaller boards of Cram lie in a corner of this one.
using large_cram = fg::cram<5, 12>;

std::uint64_t corner(int rows, int columns) {
  return large_cram::board::rectangle(rows, columns).bits;
}

/// The mex rule alone, with no use of `split` or `representative`.
template <class Game>
heap plain_grundy(const Game& rules, const fg::position_of<Game>& p,
                  std::map<fg::position_of<Game>, heap>& known) {
  if (const auto found = known.find(p); found != known.end()) return found->second;
  std::vector<heap> options;
  for (const auto& m : fg::legal_moves(rules, p)) {
    options.push_back(plain_grundy(rules, rules.play(p, m), known));
  }
  return known[p] = fg::mex(options);
}

template <class Game>
void check_against_plain(const Game& rules, const fg::position_of<Game>& start) {
  std::map<fg::position_of<Game>, heap> known;
  plain_grundy(rules, start, known);
  for (const auto& entry : known) {
    fg::grundy_solver solver(rules);
    std::vector<fg::move_of<Game>> winning;
    for (const auto& m : fg::legal_moves(rules, entry.first)) {
      if (known.at(rules.play(entry.first, m)) == 0) winning.push_back(m);
    }
    REQUIRE(solver.winning_moves(entry.first) == winning);
    REQUIRE(solver.grundy(entry.first) == entry.second);
  }
}

/// Random cells of a small board, which lies in the first corner and the last in turn.
void check_cuts(int rows, int columns, int rounds) {
  fg::random_source random(4);
  fg::grundy_solver cut(large_cram{});
  std::map<std::uint64_t, heap> known;
  for (int round = 0; round < rounds; ++round) {
    std::uint64_t free = random();
    free &= random();
    free = (free | random()) & corner(rows, columns);
    if (round % 2 == 1) free <<= 12 * (5 - rows) + 12 - columns;
    CAPTURE(free);
    REQUIRE(cut.grundy(free) == plain_grundy(large_cram{}, free, known));
  }
}

/// Checks the boards of the table that have from `least` to `most` cells, and counts them.
int check_published_cram(int least, int most) {
  auto table = support::open_table("cram.tsv");
  int boards = 0;
  heap value = 0;
  for (int rows = 0, columns = 0; table >> rows >> columns >> value;) {
    if (rows * columns < least || rows * columns > most) continue;
    CAPTURE(rows, columns);
    CHECK(fg::grundy(large_cram{}, corner(rows, columns)) == value);
    ++boards;
  }
  return boards;
}

}  // namespace

TEST_CASE("Wythoff's values are those of a plain table, in any order") {
  constexpr std::size_t side = 45;
  std::vector<std::vector<heap>> table(side, std::vector<heap>(side));
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = 0; b < side; ++b) {
      std::vector<heap> options;
      for (std::size_t k = 1; k < side; ++k) {
        if (k <= a) options.push_back(table[a - k][b]);
        if (k <= b) options.push_back(table[a][b - k]);
        if (k <= a && k <= b) options.push_back(table[a - k][b - k]);
      }
      table[a][b] = fg::mex(options);
    }
  }
  fg::grundy_solver solver(fg::wythoff{});
  for (std::size_t a = side; a-- > 0;) {
    for (std::size_t b = side; b-- > 0;) {
      REQUIRE(solver.grundy({static_cast<int>(a), static_cast<int>(b)}) == table[a][b]);
    }
  }
}

TEST_CASE("the cuts of Cram change no value") {
  check_cuts(4, 4, 150);
  check_cuts(3, 6, 50);
}

TEST_CASE("the cuts of Cram change no value on larger boards", "[.slow]") {
  check_cuts(5, 6, 1000);
  check_cuts(4, 5, 100'000);
}

TEST_CASE("Cram has the values that Lemoine and Viennot published", "[.slow]") {
  CHECK(check_published_cram(23, 25) == 4);
  CHECK(fg::grundy(large_cram{}, corner(5, 7)) == 1);
  CHECK(fg::grundy(large_cram{}, corner(4, 7)) == 3);
  CHECK(fg::grundy(large_cram{}, corner(5, 6)) == 2);
  using long_cram = fg::cram<3, 15>;
  CHECK(fg::grundy(long_cram{}, long_cram::start()) == 1);
  CHECK(fg::grundy(long_cram{}, long_cram::board::rectangle(3, 14).bits) == 3);
}

TEST_CASE("Cram has its published values") {
  CHECK(check_published_cram(0, 22) == 17);
  CHECK_THROWS_WITH(fg::grundy(large_cram{}, ~std::uint64_t{0}), ContainsSubstring("off a board"));
}

TEST_CASE("Cram on one row is Dawson's Kayles") {
  const std::vector<fg::nimber> values = fg::grundy_values(test_rules::any_code{".07"}, 65);
  for (unsigned cells = 1; cells <= 64; ++cells) {
    heap sum = 0;
    fg::cram<1, 64>::split(~std::uint64_t{0} << (64 - cells), [&](std::uint64_t part) {
      sum ^= values[static_cast<std::size_t>(std::popcount(part))];
    });
    CHECK(sum == values[cells]);
  }
  CHECK(fg::grundy(large_cram{}, corner(1, 12)) == values[12]);
}

TEST_CASE("Wythoff's game has its published values") {
  auto table = support::open_table("wythoff.tsv");
  int rows = 0;
  heap value = 0;
  for (int a = 0, b = 0; table >> a >> b >> value; ++rows) {
    REQUIRE(fg::grundy(fg::wythoff{}, {a, b}) == value);
  }
  CHECK(rows == 91);
  CHECK(fg::grundy(fg::wythoff{}, {0, 300}) == 300);
  CHECK(fg::grundy(fg::wythoff{}, {48, 78}) == 0);  // 30 times the golden ratio, and its square
  CHECK_THROWS_WITH(fg::grundy(fg::wythoff{}, {3, -1}), ContainsSubstring("negative"));
}

TEST_CASE("splits and symmetry change no value and no move") {
  check_against_plain(large_cram{}, corner(3, 4));
  check_against_plain(fg::chomp<5, 5>{}, fg::chomp<5, 5>::start());
}

TEST_CASE("Chomp follows Gale's strategies") {
  // On a square, eat all but the two arms. On two rows, leave the top one longer by a square.
  CHECK(fg::winning_moves(fg::chomp<5, 5>{}, fg::chomp<5, 5>::start()) == std::vector{6});
  CHECK(fg::winning_moves(fg::chomp<5, 5>{}, {5, 5}) == std::vector{9});
  CHECK_THROWS_WITH(fg::grundy(fg::chomp<5, 5>{}, {3, 4}), ContainsSubstring("row 2 has 4"));
}
