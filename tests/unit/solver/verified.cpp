// Claims that hold, and `solved_moves` beside the solver. False claims are in tests/compile_fail.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/coin_row.hpp"
#include "support/guarded_stones.hpp"
#include "support/random_games.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>

namespace fg = foregone;
using fg::outcome;
using support::ending;
using support::turns;

namespace {

// Taking 1 to 3, the multiples of 4 lose, and each round takes 4.
constexpr fg::take_away stones{3};
static_assert(fg::verified<stones, 8, outcome::loss> && fg::verified<stones, 9, outcome::win>);
static_assert(fg::verified<stones, 9, fg::win_in(5)> && fg::verified<stones, 0, fg::loss_in(0)>);
static_assert(fg::verified<stones, 8, fg::loss_in(4), fg::effort{2}>);

constexpr auto by_rounds = [](int left, outcome value, std::optional<int> plies) {
  return (value == outcome::loss) == (left % 4 == 0) && plies == left / 4 * 2 + (left % 4 != 0);
};
static_assert(fg::verified_everywhere<stones, 50, by_rounds, fg::effort{2}>);

// A strategy written by hand: what it leaves is lost.
constexpr bool strategy_wins(int left, outcome value) {
  return value == outcome::loss ||
         fg::perfect_player<stones, 50>.value(left - left % 4) == outcome::loss;
}
static_assert(fg::verified_everywhere<stones, 50, strategy_wins>);

// The first sample of AtCoder's "Deque".
constexpr support::coin_row<long long> coins{{10, 80, 90, 30}};
static_assert(fg::verified<coins, support::coin_row<long long>::position{0, 4}, 10>);

/// From 0 or 1, to stop loses, so play goes round for ever.
struct circling {
  using position = int;
  using move = int;
  static constexpr position start() { return 0; }
  static constexpr void moves(position p, auto&& offer) {
    if (p < 2) offer(1 - p);
    if (p < 2) offer(2);
    if (p == 2) offer(3);
  }
  static constexpr position play(position /*p*/, move to) { return to; }
};
static_assert(fg::verified<circling{}, outcome::draw> &&
              fg::verified<circling{}, fg::rating::draw>);
static_assert(fg::verified_everywhere<circling{}, [](int p, outcome value, int plies) {
  return (value == outcome::draw) == (p < 2) && plies == (p == 2 ? 1 : 0);
}>);

// Lasker's Nim has G(4k + 3) = 4k + 4 and G(4k + 4) = 4k + 3 (Winning Ways, chapter 4).
struct take_or_split {
  static constexpr void options(fg::heap n, auto&& leave) {
    for (fg::heap left = 0; left < n; ++left) leave(left);
    for (fg::heap part = 1; part <= n / 2; ++part) leave(part, n - part);
  }
};
static_assert(fg::verified_everywhere<take_or_split{}, 60, [](int n, int value) {
  return value == n + (n % 4 == 3) - (n % 4 == 0 && n > 0);
}>);

struct remembering : support::guarded_stones<double> {
  static constexpr position start() { return {9}; }
};
static_assert(fg::verified_everywhere<remembering{}, [](remembering::position p, outcome value) {
  return (value == outcome::loss) == (p.left % 4 == 0);
}>);

static_assert(fg::solved_moves<stones, 0>.empty());

/// Except at a multiple of 4, stones may also be put back, so there is no end of positions. The
/// multiples of 4 still lose, and as fast as before.
struct growing_pile {
  using position = int;
  using move = int;
  static constexpr void moves(position left, auto&& offer) {
    for (move taken = left % 4 == 0 ? 1 : -3; taken <= 3 && taken <= left; ++taken) {
      if (taken != 0) offer(taken);
    }
  }
  static constexpr position play(position left, move taken) { return left - taken; }
};
static_assert(fg::verified<growing_pile{}, 5, fg::win_in(3)>);
static_assert(fg::verified<growing_pile{}, 8, fg::loss_in(4)>);
static_assert(fg::verified<growing_pile{}, 6, outcome::win>);
static_assert(fg::solved<growing_pile{}, 7>.best == 3 && fg::solved<growing_pile{}, 7>.plies == 3);

/// A position that cannot be a template argument may still be the start.
struct with_last_move {
  struct position {
    int left = 9;
    std::optional<int> last;
  };
  using move = int;
  static constexpr position start() { return {}; }
  static constexpr void moves(const position& p, auto&& offer) { stones.moves(p.left, offer); }
  static constexpr position play(const position& p, move taken) { return {p.left - taken, taken}; }
};
static_assert(fg::verified<with_last_move{}, fg::win_in(5)>);

template <auto Rules, auto... Position>
void check_moves() {
  const auto wanted = fg::solver(Rules).move_values(fg::detail::opening<Rules, Position...>());
  const auto& found = fg::solved_moves<Rules, Position...>;
  REQUIRE(found.size() == wanted.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    CHECK((found[i].move == wanted[i].move && found[i].value == wanted[i].value &&
           found[i].plies == wanted[i].plies));
  }
}

}  // namespace

TEST_CASE("solved_moves agrees with the solver") {
  check_moves<fg::tic_tac_toe{}>();
  check_moves<fg::tic_tac_toe{}, fg::tic_tac_toe::parse("XX./OO./...")>();
  check_moves<support::random_game<ending::outcomes, turns::extra>{4, 300, 8}>();
  check_moves<support::random_game<ending::wide_rewards, turns::extra>{4, 60, 8}>();
}

TEST_CASE("solved_moves agrees with the solver on games with cycles") {
  check_moves<circling{}>();
  check_moves<support::random_game<ending::outcomes, turns::extra>{7, 40, 5, 0, true}, 39>();
  check_moves<support::random_game<ending::outcomes, turns::extra>{7, 40, 5, 0, true}>();
}

TEST_CASE("the compiler's tables never call the rules from inside `moves` at run time") {
  using rules = support::guarded_stones<int>;
  constexpr auto table = [] {
    // Taking 1 to 70, from 71: the only winning move from 1 to 70 is to take all.
    fg::detail::sorted_ratings<72, std::uint8_t, int> all;
    for (std::size_t bucket = 0, filled = 0; bucket < all.buckets; ++bucket) {
      for (std::uint8_t left = 0; left <= 71; ++left) {
        if (fg::detail::mix(left) >> (64 - all.bucket_bits) != bucket) continue;
        all.keys[filled] = left;
        all.ratings[filled++] = left == 0 ? -1 : (left == 71 ? -3 : 2);
      }
      all.starts[bucket + 1] = static_cast<std::uint8_t>(filled);
    }
    return all;
  }();
  int offering = 0;
  const fg::detail::static_player<rules, 72, std::uint8_t, int> player({70, &offering}, table);
  for (int left = 1; left <= 70; ++left) CHECK(player.best({left}) == left);
  CHECK_FALSE(player.best({0}));
}
