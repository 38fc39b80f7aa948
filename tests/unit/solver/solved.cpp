// solved, on jobs that are small but still need several constant evaluations.
#include <foregone/games/connect_four.hpp>
#include <foregone/search/solve.hpp>
#include <foregone/search/solved.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/plain_games.hpp"
#include "support/random_games.hpp"

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace fg = foregone;
using support::ending;
using support::turns;

namespace {

template <auto Rules, auto... Position>
using end_of = fg::detail::chain_end<
    fg::detail::proving_job<Rules, fg::detail::one_root<Rules, Position...>,
                            fg::detail::proof_order<fg::detail::score_of<decltype(Rules)>>{}>,
    fg::detail::full_effort>;

/// A king walks to the corner. Its position has a constructor, and needs the general kind of key.
struct king {
  using position = std::pair<char, int>;
  using move = int;
  static constexpr position start() { return {30, 31}; }
  static constexpr void moves(const position& p, auto&& offer) {
    if (p.first > 0) offer(1);
    if (p.second > 0) offer(2);
    if (p.first > 0 && p.second > 0) offer(3);
  }
  static constexpr position play(const position& p, move step) {
    return {static_cast<char>(p.first - step % 2), p.second - step / 2};
  }
};

/// It counts to 1,000, and is no constant expression with more than 100 units of fuel.
struct counting_job {
  using state = std::uint64_t;
  static constexpr std::uint64_t first_fuel = 32;
  static constexpr std::uint64_t most_fuel = 1000;

  static constexpr state first() { return 0; }
  static constexpr bool done(state count) { return count >= 1000; }
  static constexpr state next(state count, std::uint64_t fuel) {
    if (fuel > 100) std::abort();
    return count + fuel;
  }
};

/// Each position takes so many steps that a few dozen are past Clang's limit.
struct laborious {
  using position = int;
  using move = int;
  static constexpr void moves(int left, auto&& offer) {
    // GCC counts small numbers several times as fast as large ones.
    for (int round = 0; round < 200; ++round) {
      for (int step = 0; step < 200; ++step) left += 0;
    }
    for (int taken = 1; taken <= 2 && taken <= left; ++taken) offer(taken);
  }
  static constexpr int play(int left, int taken) { return left - taken; }
};

template <auto Rules, auto... Position>
void check_against_the_definition(const fg::position_of<decltype(Rules)>& p) {
  constexpr auto found = fg::solved<Rules, Position...>;
  static_assert(end_of<Rules, Position...>::links >= 2);
  support::distance_oracle oracle(Rules);
  CHECK(oracle.reported(found) == oracle.of(p));
  CHECK(found.best);
  if (found.best) CHECK(oracle.after(p, *found.best) == oracle.of(p));
}

template <auto Rules>
void check_against_solve() {
  constexpr auto found = fg::solved<Rules>;
  const auto wanted = fg::solve(Rules);
  CHECK(found.value == wanted.value);
  CHECK(found.plies == wanted.plies);
  CHECK(found.best == wanted.best);
}

template <class Game, std::size_t... Seeds>
void check_seeds(std::index_sequence<Seeds...> /*seeds*/) {
  (check_against_solve<Game{.seed = Seeds, .cyclic = true}>(), ...);
}

}  // namespace

TEST_CASE("solved agrees with the bare definition") {
  check_against_the_definition<support::random_game<ending::scores, turns::extra>{5, 600, 5, 20}>(
      0);
  check_against_the_definition<support::random_game<ending::wide_rewards, turns::extra>{5, 600, 5,
                                                                                        20}>(0);
  check_against_the_definition<plain::hex<3>{}>({});
  check_against_the_definition<king{}>(king::start());
  using game = fg::connect_four<4, 4>;
  check_against_the_definition<game{}, game::parse("1")>(game::parse("1"));
}

TEST_CASE("solved agrees with solve on games with cycles and on long ones") {
  check_seeds<support::random_game<ending::last_move, turns::alternate>>(
      std::make_index_sequence<4>{});
  check_seeds<support::random_game<ending::outcomes, turns::extra>>(std::make_index_sequence<4>{});
  check_against_solve<support::random_game<ending::wide_rewards, turns::extra>{3, 500, 4, 2}>();
}

TEST_CASE("the fuel adapts to work that does not fit an evaluation") {
  using end = fg::detail::chain_end<counting_job, fg::detail::any_effort>;
  STATIC_REQUIRE(end::last_failure > 0 && end::done && end::fullest <= 100);

  // Under Clang's limits this needs several links of a few positions each.
  constexpr auto found = fg::solved<laborious{}, 20>;
  STATIC_REQUIRE(found.plies == 13 && found.best == 2);
}

TEST_CASE("solved takes a finished position") {
  constexpr auto lost = fg::solved<laborious{}, 0>;
  STATIC_REQUIRE(lost.value == fg::outcome::loss);
  STATIC_REQUIRE(!lost.best);
}
