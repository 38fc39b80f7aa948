// The search for Grundy values against the mex rule, and the table that it keeps.
#include <foregone/foregone.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/tables.hpp"
#include "test_rules.hpp"

namespace fg = foregone;
using fg::heap;

static_assert(fg::grundy(fg::take_away{100}, 100) == 100);
static_assert(fg::grundy(fg::take_away{2}, 601) == 1);  // Deeper than a compiler lets calls nest.
static_assert(fg::grundy(fg::cram<3, 4>{}, fg::cram<3, 4>::start()) == 1);
static_assert(fg::winning_move(fg::wythoff{}, {4, 5}) == fg::wythoff::move{1, 0});
static_assert(fg::grundy_solver(fg::wythoff{}).grundy({3, 5}) == 0);
static_assert(fg::grundy_solver(fg::heaps(fg::kayles{})).grundy({1, 11}) == 7);

namespace {

/// Tokens on a graph. A move replaces one by any number of others. It fails a test that calls it
/// from inside its own callback.
struct graph_game {
  using position = std::vector<int>;
  using move = std::pair<std::size_t, std::size_t>;  ///< A token, and one of its edges.
  static constexpr bool impartial = true;

  std::vector<std::vector<position>> edges;
  std::vector<heap> values;  ///< Of a token on each node, by the mex rule.
  std::function<void(position&)> after_play = [](position& /*p*/) {};
  std::function<void(position&)> before_split = [](position& /*p*/) {};

  explicit graph_game(std::vector<std::vector<position>> given) : edges(std::move(given)) {}

  /// Its edges lead to lower nodes.
  graph_game(fg::random_source& random, std::uint32_t nodes, std::uint32_t width,
             std::uint32_t most_parts) {
    for (std::uint32_t node = 0; node < nodes; ++node) {
      std::vector<heap> options;
      for (position& left : edges.emplace_back(node == 0 ? 0 : random.below(width))) {
        left.resize(random.below(8) == 0 ? 0 : 1 + random.below(most_parts));
        for (int& each : left) each = static_cast<int>(random.below(node));
        options.push_back(value(left));
      }
      values.push_back(fg::mex(options));
    }
  }

  [[nodiscard]] heap value(const position& p) const {
    heap sum = 0;
    for (const int node : p) sum ^= values[static_cast<std::size_t>(node)];
    return sum;
  }

  void moves(const position& p, auto&& offer) const {
    const test_rules::sole_call call;
    for (std::size_t token = 0; token < p.size(); ++token) {
      for (std::size_t i = 0; i < edges[static_cast<std::size_t>(p[token])].size(); ++i)
        offer(move{token, i});
    }
  }

  [[nodiscard]] position play(position p, move m) const {
    const test_rules::sole_call call;
    const position& left = edges[static_cast<std::size_t>(p[m.first])][m.second];
    p.erase(p.begin() + static_cast<std::ptrdiff_t>(m.first));
    p.insert(p.end(), left.begin(), left.end());
    after_play(p);
    return p;
  }

  void split(position p, auto&& offer) const {
    const test_rules::sole_call call;
    before_split(p);
    for (const int node : p) offer(position{node});
  }

  [[nodiscard]] static position representative(position p) {
    const test_rules::sole_call call;
    if (p.size() == 2 && p[1] < p[0]) std::swap(p[0], p[1]);
    return p;
  }
};

/// A line of nodes, on which a token may go down by up to `most`.
graph_game ladder(int nodes, int most) {
  std::vector<std::vector<graph_game::position>> edges;
  for (int node = 0; node < nodes; ++node) {
    edges.emplace_back();
    for (int step = 1; step <= most && step <= node; ++step) edges.back().push_back({node - step});
  }
  return graph_game(edges);
}

/// Who wins two tokens beside a Nim heap, at `a + 6 * b + 36 * heap`. The graph has 6 nodes, each
/// edge leads to one, and play that goes on for ever is a draw.
std::vector<heap> outcomes_with_cycles(const graph_game& game, heap lost, heap won) {
  constexpr heap count = heap{36} * 4;
  std::vector<heap> found(count);
  for (bool changed = true; changed;) {
    changed = false;
    for (heap p = 0; p < count; ++p) {
      if (found[p] != 0) continue;
      std::vector<heap> replies;
      for (const auto& to : game.edges[p % 6])
        replies.push_back(found[p - p % 6 + static_cast<heap>(to[0])]);
      for (const auto& to : game.edges[p / 6 % 6]) {
        replies.push_back(found[p - p / 6 % 6 * 6 + 6 * static_cast<heap>(to[0])]);
      }
      for (heap left = p % 36; left < p; left += 36) replies.push_back(found[left]);
      if (std::count(replies.begin(), replies.end(), won) == std::ssize(replies)) found[p] = lost;
      if (std::count(replies.begin(), replies.end(), lost) > 0) found[p] = won;
      changed = changed || found[p] != 0;
    }
  }
  return found;
}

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

TEST_CASE("the search follows the mex rule on random games") {
  fg::random_source random(2);
  // From narrow games, through values past those that it keeps as bits, to options that it does not
  // sort.
  for (const std::uint32_t width : {3U, 5U, 8U, 12U, 20U, 40U, 80U, 400U}) {
    for (std::uint32_t most_parts = 1; most_parts <= 3; ++most_parts) {
      CAPTURE(width, most_parts);
      const std::uint32_t nodes = width < 80 ? 120 : 50;
      const graph_game game(random, nodes, width, most_parts);
      fg::grundy_solver solver(game);
      for (int round = 0; round < 2; ++round) {
        const graph_game::position p{static_cast<int>(random.below(nodes)),
                                     static_cast<int>(nodes) - 1 - round};
        std::vector<graph_game::move> winning;
        for (const graph_game::move& m : fg::legal_moves(game, p)) {
          if (game.value(game.play(p, m)) == 0) winning.push_back(m);
        }
        REQUIRE(solver.winning_moves(p) == winning);
        REQUIRE(solver.grundy(p) == game.value(p));
      }
      const graph_game::position top{static_cast<int>(nodes) - 1};
      REQUIRE(fg::grundy(game, top) == game.value(top));
    }
  }
}

TEST_CASE("a Grundy solver makes its own rules, if it is given none") {
  fg::grundy_solver<fg::wythoff> unsaid;
  fg::grundy_solver<fg::wythoff> braced({});
  CHECK(unsaid.grundy({3, 5}) == 0);  // One of Wythoff's pairs.
  CHECK(braced.grundy({3, 5}) == 0);
}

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

TEST_CASE("a deep game does not overflow the stack, and each limit holds") {
  const auto kind = [](const auto& result) { return result.error().kind(); };
  const fg::wythoff rules;
  CHECK(fg::grundy(ladder(30'002, 1), {30'001}) == 1);
  CHECK(kind(fg::try_grundy(ladder(9000, 3), {8999}, {.memory = 100'000})) ==
        fg::error_kind::out_of_memory);
  CHECK_THROWS_WITH(fg::grundy(rules, {0, 1'000'000}, {.memory = 100'000}),
                    ContainsSubstring("needs more than the 100000 bytes"));
  CHECK(kind(fg::try_winning_moves(rules, {0, 1'000'000}, {.memory = 100'000})) ==
        fg::error_kind::out_of_memory);
  CHECK(kind(fg::try_winning_moves(rules, {900, 900}, {.seconds = 0.001})) ==
        fg::error_kind::budget_spent);
  fg::cancellation stop;
  stop.cancel();
  CHECK(kind(fg::try_grundy(rules, {9, 9}, {.cancel = &stop})) == fg::error_kind::cancelled);
}

TEST_CASE("a cycle that the search meets is an error") {
  const graph_game loop({{{1}}, {{2}}, {{3}}, {{1}}, {{5}}, {}});
  CHECK(fg::grundy(loop, {4}) == 1);
  CHECK(fg::try_grundy(loop, {0}).error().kind() == fg::error_kind::cycle);
  CHECK(fg::try_winning_moves(loop, {2}).error().kind() == fg::error_kind::cycle);
  CHECK(fg::try_winning_move(loop, {2}).error().kind() == fg::error_kind::cycle);
  // Node 2 has too few moves to have the value 2, but it loops, so these tokens are a draw.
  const graph_game drawn({{}, {{0}}, {{2}}, {{0}, {1}, {2}}, {{0}, {1}}});
  CHECK(fg::try_grundy(drawn, {3, 4}).error().kind() == fg::error_kind::cycle);
  graph_game ring = ladder(200, 1);  // Longer than the recursion goes before it pauses.
  ring.edges[0].push_back({199});
  CHECK(fg::try_grundy(ring, {199}).error().kind() == fg::error_kind::cycle);
}

TEST_CASE("a value is right even if a cycle lies behind an option that was passed over") {
  fg::random_source random(9);
  int valued = 0;
  int refused = 0;
  for (int round = 0; round < 25; ++round) {
    graph_game game = ladder(6, 0);
    for (std::uint32_t node = 1; node < 6; ++node) {
      for (auto edges = 1 + random.below(3); edges > 0; --edges) {
        game.edges[node].push_back(
            {static_cast<int>(random.below(random.below(5) == 0 ? 6 : node))});
      }
    }
    constexpr heap lost = 1;
    const std::vector<heap> outcomes = outcomes_with_cycles(game, lost, 2);
    for (int node = 0; node < 6; ++node) {
      const auto found = fg::try_grundy(game, {node, 5});
      CAPTURE(round, node);
      if (found) CHECK(outcomes.at(static_cast<heap>(node) + 30 + 36 * *found) == lost);
      if (!found) CHECK(found.error().kind() == fg::error_kind::cycle);
      ++(found ? valued : refused);
    }
  }
  CHECK((valued > 30 && refused > 30));
}

TEST_CASE("a split that breaks its law is refused, though it leaves the search no work") {
  const auto broken = ContainsSubstring("`split` must offer independent parts");
  graph_game game = ladder(40, 3);
  game.before_split = [](graph_game::position& p) { p.clear(); };
  CHECK_THROWS_WITH(fg::grundy(game, {39}), broken);
  CHECK_THROWS_WITH(fg::winning_moves(game, {39}), broken);
  game.before_split = [](graph_game::position& p) { p.resize(std::min<std::size_t>(p.size(), 1)); };
  fg::grundy_solver solver(game);
  CHECK(solver.grundy({0}) == 0);  // This is too small to show the fault.
  CHECK_THROWS_WITH(solver.grundy({9, 14}), broken);
  CHECK_THROWS_WITH(solver.grundy({1}), broken);  // Its table may hold wrong values.
}

TEST_CASE("the law of split is tested near the end of a long game") {
  graph_game game = ladder(3000, 2);  // The first test cannot reach the end from the top.
  game.before_split = [](graph_game::position& p) { std::erase(p, 20); };
  fg::grundy_solver solver(game);
  CHECK_THROWS_WITH(solver.grundy({2999}), ContainsSubstring("`split`"));
}

TEST_CASE("solving by parts tests the law of split too, and agrees with the mex rule") {
  fg::random_source random(3);
  graph_game game(random, 14, 4, 2);
  for (int node = 0; node < 14; ++node) {
    const fg::outcome found = fg::solve(game, {node, 13}, {.distance = false}).value;
    CHECK((found == fg::outcome::loss) == (game.value({node, 13}) == 0));
  }
  game = ladder(9, 3);
  game.before_split = [](graph_game::position& p) { p.clear(); };
  const auto found = fg::try_solve(game, {8}, {.distance = false});
  CHECK((found ? found->value == fg::outcome::loss
               : found.error().kind() == fg::error_kind::broken_rules));
}

TEST_CASE("a game whose play does not repeat itself has no Grundy values") {
  graph_game game = ladder(40, 3);
  game.after_play = [calls = 0](graph_game::position& p) mutable {
    if (++calls % 2 == 0) p.push_back(0);
  };
  CHECK_THROWS_WITH(fg::grundy(game, {39}), ContainsSubstring("every time"));
  CHECK_THROWS_WITH(fg::winning_moves(game, {39}), ContainsSubstring("every time"));
}

TEST_CASE("a solver keeps its table, also when it is moved or a call fails") {
  int plays = 0;
  graph_game game = ladder(1003, 3);
  game.after_play = [&plays](graph_game::position& /*p*/) {
    if (++plays == 3000) throw std::runtime_error("from the rules");
  };
  fg::grundy_solver first(game);
  CHECK_THROWS_WITH(first.grundy({1002}), "from the rules");
  CHECK(first.grundy({1002}) == 2);
  fg::grundy_solver second = std::move(first);
  plays = 0;
  CHECK(second.grundy({1002}) == 2);
  CHECK(second.value({1000}) == fg::outcome::loss);
  CHECK(plays == 0);
}

TEST_CASE("a solver's memory counts what earlier calls have left") {
  fg::random_source random(1);
  const graph_game game(random, 3000, 2, 1);
  fg::grundy_solver solver(game, {.memory = 50'000});
  int refused = 0;
  for (int node = 0; node < 3000; ++node) {
    const auto found = solver.try_grundy({node});
    if (found) REQUIRE(*found == game.value({node}));
    if (!found) REQUIRE(found.error().kind() == fg::error_kind::out_of_memory);
    refused += found ? 0 : 1;
  }
  // Each key owns 28 bytes, so they cannot all be held. After a refusal it starts afresh.
  CHECK(refused > 2);
  CHECK(refused < 30);
}
