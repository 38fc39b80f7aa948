// Rules that are lawful, but written in ways that the shipped games are not.
//
// Most are "take 1 to 3" in disguise, which is lost exactly at the multiples of 4.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>

#include "support/catch.hpp"

#include <cstddef>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

namespace fg = foregone;
using fg::heap;
using fg::outcome;

namespace {

struct one {};
struct several {
  int count;
};

/// Its move declares `==`, which would not compile.
struct with_variant_moves {
  using position = int;
  using move = std::variant<one, several>;
  static void moves(int left, auto&& offer) {
    if (left >= 1) offer(one{});
    for (int count = 2; count <= 3 && count <= left; ++count) offer(several{count});
  }
  static int play(int left, const move& m) {
    return left - (m.index() == 0 ? 1 : std::get<several>(m).count);
  }
};

/// So does this one's, and it is offered as a braced list.
struct with_paired_moves {
  using position = int;
  using move = std::pair<several, several>;
  static constexpr bool impartial = true;
  static void moves(int left, auto&& offer) {
    for (int count = 1; count <= 3 && count <= left; ++count) offer({{left}, {count}});
  }
  static int play(int left, const move& m) { return left - m.second.count; }
};

struct with_a_tied_key {
  struct position {
    explicit position(std::size_t count = 0) : row(count, '|') {}
    std::string row;
    bool first = true;
  };
  using move = std::size_t;
  static void moves(const position& p, auto&& offer) {
    for (move count = 1; count <= 3 && count <= p.row.size(); ++count) offer(count);
  }
  static position play(position p, move count) {
    p.row.resize(p.row.size() - count);
    p.first = !p.first;
    return p;
  }
  static auto key(const position& p) { return std::tie(p.row, p.first); }
};

/// Take one counter, or the whole heap if it is even, as 0 is.
struct one_or_even {
  static constexpr void options(heap n, auto&& leave) {
    if (n >= 1) leave(n - 1);
    if (n % 2 == 0) leave();
  }
};

struct capped_nim : fg::nim {
  static constexpr void options(heap n, auto&& leave) {
    for (heap count = 1; count <= 3 && count <= n; ++count) leave(n - count);
  }
  static constexpr heap nim_value(heap n) { return n % 4; }
};

/// Only the largest heap may be played in, so the heaps are not independent.
struct largest_first : fg::heap_game<fg::nim> {
  static void moves(const position& p, auto&& offer) {
    if (!p.empty()) offer(move{p[p.size() - 1], {}});
  }
  static void split(const position& p, auto&& offer) { offer(p); }
};

/// 0.777..., in which any run of counters may be taken. Its values are those of Nim.
struct endless_code {
  static heap most_taken() { return ~heap{0}; }
  static unsigned digit(heap taken) { return taken == 0 ? 0 : 7; }
  static void options(heap n, auto&& leave) {
    for (heap rest = 0; rest < n; ++rest) {
      for (heap part = 0; 2 * part <= rest; ++part) leave(part, rest - part);
    }
  }
};

outcome value_of_heap(std::size_t left) { return left % 4 == 0 ? outcome::loss : outcome::win; }

}  // namespace

TEST_CASE("tree search takes moves whose parts have no ==") {
  CHECK(fg::mcts(with_variant_moves{}, 8).value == outcome::loss);
  fg::mcts_tree tree(with_paired_moves{}, 9);
  tree.play({{9}, {2}});
  CHECK(tree.search().best.value().second.count == 3);
}

TEST_CASE("a part of a sum may offer a braced list") {
  const auto both = fg::sum(with_paired_moves{}, fg::take_away{3});
  CHECK(fg::solve(both, {5, 1}).value == outcome::loss);
  CHECK(fg::grundy(both, {6, 1}) == 3);
}

TEST_CASE("a key may be a tie, and a position's constructor explicit") {
  const with_a_tied_key rules;
  const auto no_idea = [](const with_a_tied_key::position& /*p*/) { return 0; };
  for (std::size_t left = 0; left < 14; ++left) {
    const with_a_tied_key::position p(left);
    CHECK(fg::solve(rules, p).value == value_of_heap(left));
    CHECK(fg::retrograde(rules, p).value(p) == value_of_heap(left));
    CHECK(fg::iterative_deepening(rules, p, no_idea, {.depth = 14}).value == value_of_heap(left));
  }
}

TEST_CASE("a move that is offered in a heap of 0 does not count") {
  const std::vector<fg::nimber> by_the_definition{0, 1, 2, 0, 1, 0, 1};
  CHECK(fg::grundy_values(one_or_even{}, 7) == by_the_definition);
  CHECK(fg::grundy_table<one_or_even{}, 7>[2] == 2);
  CHECK(fg::winning_moves(one_or_even{}, {2}) == std::vector<fg::heap_move>{{2, {}}});
}

TEST_CASE("rules that derive from the library's get none of its short cuts") {
  CHECK(fg::winning_move(capped_nim{}, {9}) == fg::heap_move{9, {8}});
  CHECK(fg::heap_solver(fg::misere(capped_nim{})).value({5}) == outcome::loss);
  CHECK(fg::grundy(largest_first{}, {3, 5}) == 0);
}

TEST_CASE("a code may have no end") {
  CHECK(fg::grundy(endless_code{}, 10) == 10);
  CHECK(fg::winning_moves(endless_code{}, {3}).size() == 2);  // to nothing, or to 1+1
  CHECK(!fg::find_period(endless_code{}, 50));
}
