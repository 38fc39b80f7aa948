// Searching partizan rules: against the solver and Grundy values, within limits, and in the
// compiler.
#include <foregone/foregone.hpp>
#include <foregone/partizan.hpp>

#include "support/catch.hpp"
#include "support/partizan_games.hpp"
#include "support/random_games.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace {

namespace fg = foregone;
using fg::short_game;
using fg::side;
using support::game_trees;

struct random_impartial : support::random_game<> {
  static constexpr bool impartial = true;
};

/// Right counts down to -1, and until 0 Left may go straight there. From `trap`, Right goes back
/// up.
struct countdown {
  using position = int;
  using move = int;
  int trap = -1;
  int throws_at = -1;

  constexpr void moves(int n, side who, auto&& offer) const {
    if (n > 0 && who == side::left) offer(-1);
    if (n >= 0 && who == side::right) offer(n == trap ? n + 1 : n - 1);
  }
  [[nodiscard]] constexpr int play(int n, side /*who*/, int next) const {
    if (n == throws_at) throw std::runtime_error("from the rules");
    return next;
  }
};

using dominoes = fg::domineering<3, 4>;
using large_dominoes = fg::domineering<6, 16>;
using large_clobber = fg::clobber<6, 16>;

/// Domineering with hooks that are chosen at run time, and sound unless they are changed. It fails
/// a test that calls it from inside its own callback.
struct own_dominoes {
  using position = dominoes::position;
  using move = dominoes::move;

  std::function<position(position)> after_play = [](position p) { return p; };
  position (*image)(position) = [](position p) { return p; };
  std::uint64_t (*name)(position) = [](position p) { return p.bits; };
  position first_part = position::all();
  mutable bool is_offering = false;

  void moves(position p, side who, auto&& offer) const {
    enter(true);
    dominoes::moves(p, who, offer);
    is_offering = false;
  }
  [[nodiscard]] position play(position p, side who, move m) const {
    enter(false);
    return after_play(dominoes::play(p, who, m));
  }
  [[nodiscard]] position representative(position p) const {
    enter(false);
    return image(p);
  }
  [[nodiscard]] std::string key(position p) const {
    enter(false);
    return std::to_string(name(p));
  }
  void split(position p, auto&& offer) const {
    enter(true);
    offer(p & first_part);
    offer(p & ~first_part);
    is_offering = false;
  }

 private:
  void enter(bool offers) const {
    if (is_offering) FAIL("the rules were called from inside their own callback");
    is_offering = offers;
  }
};

/// It changes the moves of Domineering, whose `split` and `representative` then no longer count.
struct lopsided_dominoes : fg::domineering<2, 3> {
  static constexpr void moves(board free, side who, auto&& offer) {
    if (who == side::left || free.count() == 6) domineering::moves(free, who, offer);
  }
};

/// Its `split` leaves nothing of a position.
struct false_countdown : countdown {
  static constexpr void split(int /*n*/, auto&& /*offer*/) {}
};

static_assert(!fg::has_split<lopsided_dominoes> && !fg::has_representative<lopsided_dominoes>);
static_assert(fg::try_canonical_form(false_countdown{}, 3).error().kind() ==
              fg::error_kind::broken_rules);
static_assert(fg::valued<dominoes{}> == fg::dyadic(-3, 2));  // Several links.
static_assert(fg::valued<fg::take_away{3}, 202> == short_game::star(2));
static_assert(fg::check_rules(dominoes{}, dominoes::board::rectangle(2, 3)));
static_assert(!fg::partizan_rules<fg::take_away> && !fg::game<dominoes>);

/// Each call that takes partizan rules must say so.
void check_refused(const own_dominoes& rules, const char* words) {
  CHECK_THROWS_WITH(fg::check_rules(rules, dominoes::start(), {.nodes = 10'000}),
                    ContainsSubstring(words));
  CHECK_THROWS_WITH(fg::canonical_form(rules, dominoes::start()), ContainsSubstring(words));
  CHECK_THROWS_WITH(fg::winning_moves_in_sum(rules, {dominoes::start()}, side::left),
                    ContainsSubstring(words));
  fg::partizan_solver solver(rules);
  static_cast<void>(solver.try_canonical_form({}));  // It is too small to show a fault.
  CHECK(!solver.try_canonical_form(dominoes::start()));
  CHECK_THROWS_WITH(solver.canonical_form({}),
                    ContainsSubstring(words));  // Its table may be wrong.
}

/// Whether `who` wins three games side by side, moving first, by the definition.
bool wins_sum(const game_trees& trees, std::array<std::size_t, 3> parts, side who,
              std::map<std::pair<std::array<std::size_t, 3>, side>, bool>& known,
              std::vector<fg::move_in_sum<std::size_t>>* winning = nullptr) {
  if (winning == nullptr && known.contains({parts, who})) return known[{parts, who}];
  bool wins = false;
  for (std::size_t i = 0; i < 3; ++i) {
    trees.moves(parts[i], who, [&](std::size_t m) {
      std::array<std::size_t, 3> next = parts;
      next[i] = m;
      if ((wins && winning == nullptr) || wins_sum(trees, next, -who, known)) return;
      wins = true;
      if (winning != nullptr) winning->push_back({i, m});
    });
  }
  return known[{parts, who}] = wins;
}

}  // namespace

TEST_CASE("the value of a sum says who wins it, and with which moves") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const game_trees trees(seed, 12, seed % 3 == 0);
    fg::partizan_solver values(trees);
    std::map<std::pair<std::array<std::size_t, 3>, side>, bool> known;
    fg::random_source random(seed);
    for (std::size_t g = 0; g < 12; ++g) {
      const std::size_t h = g % 3 == 0 ? 0 : random.below(12);
      const std::size_t k = g % 3 == 2 ? random.below(12) : 0;
      const short_game sum =
          values.canonical_form(g) + values.canonical_form(h) + values.canonical_form(k);
      for (const side who : {side::left, side::right}) {
        CAPTURE(seed, g, h, k);
        std::vector<fg::move_in_sum<std::size_t>> wins;
        CHECK((sum.winner(who) == who) == wins_sum(trees, {g, h, k}, who, known, &wins));
        CHECK(fg::winning_moves_in_sum(trees, {g, h, k}, who) == wins);
        std::erase_if(wins, [](const auto& each) { return each.part == 2; });
        CHECK(values.winning_moves({g, h}, who, values.canonical_form(k)) == wins);
      }
    }
  }
}

TEST_CASE("the canonical form of an impartial game is its Grundy value") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const random_impartial rules{{.seed = seed, .size = 40, .most_moves = 8}};
    CHECK(fg::canonical_form(rules) == short_game::star(fg::grundy(rules, 0)));
  }
  CHECK(fg::canonical_form(fg::heaps(fg::nim{}), {100, 7}) == short_game("*99"));
}

TEST_CASE("neither a deep game nor a deep value needs the call stack") {
  // {0 | {0 | ... {0 | -1}}} has no shorter form.
  const short_game deep = fg::canonical_form(countdown{}, 20'000);
  CHECK(deep.birthday() == 20'001);
  CHECK(deep > fg::canonical_form(countdown{}, 19'998));
  CHECK((deep + 1).stop(side::right) == 1);
  CHECK(temperature(-deep) == 0);
  CHECK_THROWS_WITH(to_string(deep), ContainsSubstring("more than 200 brackets"));
}

TEST_CASE("a partizan solver makes its own rules, if it is given none") {
  const auto square = large_dominoes::board::rectangle(2, 2);
  fg::partizan_solver<large_dominoes> unsaid;
  fg::partizan_solver<large_dominoes> braced({});
  CHECK(unsaid.canonical_form(square) == fg::short_game("{1|-1}"));  // Winning Ways.
  CHECK(braced.canonical_form(square) == fg::short_game("{1|-1}"));
}

TEST_CASE("a cycle and each limit are errors, after which a solver is still good") {
  fg::partizan_solver looping(countdown{.trap = 5});
  CHECK(looping.try_canonical_form(9).error().kind() == fg::error_kind::cycle);
  CHECK(looping.try_canonical_form(6).error().kind() == fg::error_kind::cycle);
  CHECK(looping.canonical_form(4) == fg::canonical_form(countdown{}, 4));

  fg::partizan_solver throwing(countdown{.throws_at = 5});
  CHECK_THROWS_WITH(throwing.canonical_form(9), "from the rules");
  CHECK_THROWS_WITH(throwing.canonical_form(7), "from the rules");
  CHECK(throwing.canonical_form(4) == looping.canonical_form(4));

  const auto refusal = [](const fg::partizan_options& options) {
    const large_dominoes rules;
    return fg::try_canonical_form(rules, rules.start(), options).error().kind();
  };
  fg::cancellation stop;
  stop.cancel();
  CHECK(refusal({.nodes = 1000}) == fg::error_kind::budget_spent);
  CHECK(refusal({.seconds = 0.01}) == fg::error_kind::budget_spent);
  CHECK(refusal({.seconds = -1}) == fg::error_kind::bad_input);
  CHECK(refusal({.cancel = &stop}) == fg::error_kind::cancelled);
  for (std::size_t bytes = 0; bytes < 40'000; bytes += 397) {
    CHECK(refusal({.memory = bytes}) == fg::error_kind::out_of_memory);
  }

  const large_clobber stones;
  const auto row = stones.position_with(large_clobber::board::rectangle(3, 3));
  for (const std::uint64_t nodes : {151U, 199U, 263U}) {
    fg::partizan_solver solver(stones, {.nodes = nodes});
    int calls = 1;
    while (!solver.try_canonical_form(row) && calls < 1000) ++calls;
    CHECK(calls > 3);
    CHECK(solver.canonical_form(row) == short_game("*"));
  }
}

TEST_CASE("check_rules passes the shipped rules, and finds a cycle") {
  const fg::check_options quick{.nodes = 10'000, .expect = "split representative"};
  const auto cells = large_dominoes::board::rectangle(3, 4);
  CHECK(fg::check_rules(large_dominoes{}, cells, quick).solved > 10);
  CHECK(fg::check_rules(large_clobber{}, large_clobber::position_with(cells), quick).solved > 10);
  CHECK_THROWS_WITH(fg::check_rules(countdown{}, 3, quick), StartsWith("`split` is expected"));
  CHECK_THROWS_WITH(fg::check_rules(countdown{.trap = 2}, 3), ContainsSubstring("cycle"));
}

TEST_CASE("every call refuses partizan rules that break a law") {
  using position = dominoes::position;
  check_refused({.image = [](position p) { return fg::least_orientation(p); }}, "`representative`");
  check_refused({.name = [](position p) { return static_cast<std::uint64_t>(p.count()); }},
                "same `key`");
  check_refused({.first_part = position::rectangle(3, 2)}, "`split` do not add up");
  const auto fickle = [calls = 0](position p) mutable { return ++calls % 2 == 0 ? position{} : p; };
  check_refused({.after_play = fickle}, "two different results");
}

TEST_CASE("no call uses partizan rules from inside their own callback") {
  const own_dominoes rules;
  CHECK(fg::check_rules(rules, dominoes::start(), {.nodes = 2000}));
  CHECK(fg::canonical_form(rules, dominoes::start()) == fg::dyadic(-3, 2));
  CHECK(fg::winning_moves_in_sum(rules, {dominoes::start()}, side::left).empty());
  CHECK(!fg::winning_moves_in_sum(rules, {dominoes::start()}, side::right).empty());
}

TEST_CASE("alternating passes on a key and a representative") {
  const auto game = fg::alternating(own_dominoes{.image = dominoes::representative});
  CHECK(fg::check_rules(game, {dominoes::start(), side::left},
                        {.nodes = 5000, .expect = "key representative"}));
  // Right wins a game of the value -3/2, whoever begins.
  CHECK(fg::alpha_beta(game, {dominoes::start(), side::left}).value == fg::outcome::loss);
  CHECK(fg::alpha_beta(game, {dominoes::start(), side::right}).value == fg::outcome::win);
}
