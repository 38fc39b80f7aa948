// The solver on games with cycles, on very long and very wide ones, and within its limits there.
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include "support/catch.hpp"
#include "support/erased_game.hpp"
#include "support/random_games.hpp"
#include "support/ring.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

namespace cycles {

namespace fg = foregone;
using fg::outcome;
using graph = support::random_game<support::ending::outcomes, support::turns::extra>;

inline graph graph_of(std::uint64_t seed, int size, int most_moves = 3) {
  return {.seed = seed, .size = size, .most_moves = most_moves, .cyclic = true};
}

/// Retrograde analysis by its definition: in round n, a position is won if a move wins in n plies,
/// and lost if every move loses in at most n.
class plain_analysis {
 public:
  struct worth {
    outcome value = outcome::draw;
    std::optional<int> plies{};
    bool operator==(const worth&) const = default;
  };

  explicit plain_analysis(const graph& rules) : rules_(rules), known_(std::size_t(rules.size)) {
    for (int p = 0; p < rules.size; ++p) {
      if (fg::is_over(rules, p) && rules.payoff(p) != outcome::draw) at(p) = {rules.payoff(p), 0};
    }
    for (int round = 1, last_news = 0; round <= last_news + 1; ++round) {
      for (int p = 0; p < rules.size; ++p) {
        if (!at(p).plies && !fg::is_over(rules, p) && settle(p, round)) last_news = round;
      }
    }
  }

  worth& at(int p) { return known_[std::size_t(p)]; }

  worth after(int p, int made) {
    const int next = rules_.play(p, made);
    const auto [value, plies] = at(next);
    if (!plies) return {};
    return {fg::same_mover(rules_, p, next) ? value : -value, *plies + 1};
  }

  /// Whether `found` has the value, the distance and the first best move.
  bool agrees(int p, const fg::solution<graph>& found) {
    if (worth{found.value, found.plies} != at(p)) return false;
    for (const int made : fg::legal_moves(rules_, p)) {
      if (after(p, made) == at(p)) return found.best == made;
    }
    return !found.best;
  }

 private:
  bool settle(int p, int round) {
    bool all_lose = true;
    for (const int made : fg::legal_moves(rules_, p)) {
      const worth found = after(p, made);
      const bool in_time = found.plies && found.plies <= round;
      if (in_time && found.value == outcome::win) return (at(p) = found).plies.has_value();
      all_lose = all_lose && in_time;
    }
    if (all_lose) at(p) = {outcome::loss, round};
    return all_lose;
  }

  graph rules_;
  std::vector<worth> known_;
};

/// A walk on the whole plane, which can go on for ever. Whoever steps onto `goal` wins, unless it
/// is 0. Only the first player may step east or west, and only the second north or south.
struct plane {
  struct position {
    int x = 0;
    int y = 0;
    bool first = true;
  };
  using move = int;
  int goal = 0;

  void moves(position p, auto&& offer) const {
    if (goal != 0 && p.x == goal) return;
    for (const int step : {-1, -2, 0, 1}) offer(step);
  }
  static position play(position p, int step) {
    return {p.x + (p.first ? step : 0), p.y + (p.first ? 0 : step), !p.first};
  }
};

/// A count of the plies hides a cycle.
struct shuffle {
  struct position {
    std::array<char, 64> board{};
    int plies = 0;
  };
  using move = int;
  static void moves(const position& /*p*/, auto&& offer) { offer(0); }
  static position play(position p, int /*made*/) {
    p.board[0] ^= 1;
    ++p.plies;
    return p;
  }
};

/// One reward is out of range, and the rules throw when their `fuse` has burnt down.
struct fused {
  using position = int;
  using move = int;
  using score = int;
  int* fuse;
  static void moves(int p, auto&& offer) {
    if (p == 0) offer(5);
    if (p % 4 != 0 || p == 0) offer(p + 1);
  }
  [[nodiscard]] int play(int /*p*/, int made) const {
    if (--*fuse == 0) throw std::runtime_error("burnt");
    return made;
  }
  static std::int64_t reward(int p, int /*made*/) { return p == 2 ? -3'000'000'000 : 1; }
};

/// A chain of 100,000 moves, one of which scores more than a score may hold.
struct overpaid {
  using position = int;
  using move = int;
  using score = int;
  static void moves(int p, auto&& offer) {
    if (p < 100'000) offer(1);
  }
  static int play(int p, int step) { return p + step; }
  static int reward(int p, int /*step*/) { return p == 1'000 ? 2'100'000'000 : 0; }
};

/// Three ways on from each of a million positions, and no end.
struct maze {
  using position = std::uint32_t;
  using move = std::uint32_t;
  static void moves(position /*p*/, auto&& offer) {
    for (move way = 1; way <= 3; ++way) offer(way);
  }
  static position play(position p, move way) {
    return way == 1 ? p ^ 1U : (5 * p + way) % 1'000'003;
  }
};

/// It remembers the one thread that may use it.
struct jealous : graph {
  mutable std::optional<std::thread::id> user{};
  jealous(const graph& rules) : graph(rules) {}  // NOLINT(google-explicit-constructor)
  jealous(const jealous& other) : graph(other) {}
  jealous(jealous&& other) noexcept : graph(other) {}
  [[nodiscard]] int play(int p, int made) const {
    if (user.value_or(std::this_thread::get_id()) != std::this_thread::get_id() && busy_) {
      throw std::logic_error("two threads share the rules");
    }
    user = std::this_thread::get_id();
    busy_ = true;
    const int next = graph::play(p, made);
    busy_ = false;
    return next;
  }

 private:
  mutable bool busy_ = false;
};

}  // namespace cycles

static_assert(foregone::wins_within(foregone::take_away{3}, 7, 3).size() == 1);
static_assert(foregone::wins_within(foregone::take_away{3}, 7, 2).empty());
static_assert(foregone::solve(foregone::take_away{3}, 400).plies == 200);
static_assert(foregone::solve(support::ring{5}, 0).value == foregone::outcome::draw);

TEST_CASE("solve agrees with a plain retrograde analysis on random graphs") {
  using namespace cycles;
  int draws = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const graph rules = graph_of(seed, 10 + 2 * int(seed), 2 + int(seed % 3));
    plain_analysis truth(rules);
    fg::solver roomy(rules);
    fg::solver hasty(rules, {.distance = false});
    for (int p = 0; p < rules.size; ++p) {
      CAPTURE(p);
      draws += truth.at(p).plies ? 0 : 1;
      CHECK(truth.agrees(p, roomy.solve(p)));
      if (p % 4 == 0) CHECK(truth.agrees(p, fg::solve(rules, p, {.memory = 0})));
      const auto winner = hasty.solve(p);
      CHECK(winner.value == truth.at(p).value);
      if (winner.best) CHECK(truth.after(p, *winner.best).value == winner.value);
    }
  }
  CHECK(draws > 100);
}

TEST_CASE("so do each move's value, the line of best play, quick wins and books") {
  using namespace cycles;
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    CAPTURE(seed);
    const graph rules = graph_of(seed, 40);
    plain_analysis truth(rules);
    fg::solver solver(rules);
    for (const auto& each : solver.move_values(0)) {
      CHECK(plain_analysis::worth{each.value, each.plies} == truth.after(0, each.move));
    }
    for (const int plies : {0, 1, 2, 3, 5, 1'000}) {
      std::vector<int> quick = fg::legal_moves(rules, 0);
      std::erase_if(quick, [&](int made) {
        return truth.after(0, made).value != outcome::win || truth.after(0, made).plies > plies;
      });
      CHECK(fg::wins_within(rules, 0, plies) == quick);
    }

    std::vector<int> met{0};
    for (const int made : solver.principal_variation(0))
      met.push_back(rules.play(met.back(), made));
    if (truth.at(0).plies) CHECK(met.size() == std::size_t(*truth.at(0).plies) + 1);
    CHECK((fg::is_over(rules, met.back()) || std::count(met.begin(), met.end(), met.back()) == 2));
    const auto any_win = fg::solver(rules, {.distance = false}).principal_variation(0);
    CHECK(any_win.size() <= 2 * std::size_t(rules.size));

    const auto book = fg::make_book(rules, 0, {.plies = 2});
    CHECK(truth.agrees(0, book.find(0).value()));
  }
}

TEST_CASE("threads agree with it too, and each has its own rules") {
  using namespace cycles;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const graph rules = graph_of(seed, 20'000, 5);
    const auto truth = fg::retrograde(rules, 0);
    const auto found = fg::solve(jealous(rules), 0, {.threads = fg::threads(3)});
    CHECK((found.value == truth.value(0) && found.plies == truth.plies(0)));
    CHECK(found.best == truth.best(0));
  }
}

TEST_CASE("a ring of any length is a draw") {
  for (const int length : {1, 2, 97, 30'003}) {
    CHECK(foregone::solve(support::erased(support::ring{length}, 0)).value ==
          foregone::outcome::draw);
  }
}

TEST_CASE("a short win is proved in an endless game, and otherwise the error says what is known") {
  using namespace cycles;
  const auto found = fg::solve(plane{4}, {});
  CHECK((found.value == outcome::win && found.plies == 7 && found.best == 1));
  CHECK(fg::wins_within(plane{4}, {}, 6).empty());
  CHECK(fg::wins_within(plane{4}, {}, 9) == std::vector{0, 1});

  const auto tired = fg::try_solve(plane{}, {}, {.nodes = 30'000});
  CHECK(tired.error().kind() == fg::error_kind::budget_spent);
  CHECK_THROWS_WITH(tired.value(), ContainsSubstring("Neither side can win within"));
}

TEST_CASE("a line of play counts against the memory") {
  const auto found = foregone::try_solve(cycles::shuffle{}, {}, {.memory = 2'000'000});
  CHECK(found.error().kind() == foregone::error_kind::out_of_memory);
  CHECK_THROWS_WITH(found.value(), ContainsSubstring("2000000 bytes"));
}

TEST_CASE("a solver keeps no value that rests on a bad reward, even if the rules then throw") {
  for (int length = 1; length < 120; ++length) {
    int fuse = length;
    foregone::solver<cycles::fused> solver({&fuse});
    CHECK_THROWS(solver.solve(0));
    fuse = -1;
    CHECK(solver.try_solve(0).error().kind() == foregone::error_kind::broken_rules);
  }
}

TEST_CASE("the work of a wide game is in proportion to its moves") {
  for (const int heap : {100, 1'000}) {
    const auto found = foregone::solve(foregone::take_away{heap}, heap + 1);
    CHECK(found.plies == 2);
    CHECK(found.nodes <= std::uint64_t(heap) * std::uint64_t(heap));
  }
}

TEST_CASE("a reward out of range is an error, however far down the line it lies") {
  using namespace cycles;
  const auto found = fg::try_solve(overpaid{}, 0);
  REQUIRE_FALSE(found);
  CHECK(found.error().kind() == fg::error_kind::broken_rules);
}

TEST_CASE("a small table that has been full can grow again") {
  using namespace cycles;
  for (const std::size_t memory : {20'000U, 100'000U}) {
    const auto found = fg::try_solve(maze{}, 0, {.memory = memory, .nodes = 150'000});
    REQUIRE_FALSE(found);
    CHECK_THROWS_WITH(found.value(), ContainsSubstring("Neither side can win within"));
  }
}
