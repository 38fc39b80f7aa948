// What a user declares beside the rules, or inside a position, changes no result.
//
// The games are "take 1 or 2", which is lost exactly at the multiples of 3.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <vector>

namespace fg = foregone;
using fg::outcome;

namespace mine {

struct pile {
  using position = int;
  using move = int;
  static constexpr void moves(int left, auto&& offer) {
    for (int taken = 1; taken <= 2 && taken <= left; ++taken) offer(taken);
  }
  static constexpr int play(int left, int taken) { return left - taken; }
};

// Each is a better match than the library's function of its name, and each is wrong.
inline std::vector<int> legal_moves(const pile& /*rules*/, int /*left*/) { return {1}; }
constexpr int class_key(const pile& /*rules*/, int left) { return left / 4; }
constexpr int final_score(const pile& /*rules*/, int /*left*/) { return 1; }
constexpr bool same_mover(const pile& /*rules*/, int /*p*/, int /*next*/) { return true; }

struct counted {
  int left = 0;
  static void* operator new[](std::size_t bytes) { return std::malloc(bytes); }
  static void operator delete[](void* at) { std::free(at); }
};

struct counted_pile {
  using position = counted;
  using move = counted;
  static void moves(counted p, auto&& offer) {
    pile::moves(p.left, [&](int taken) { offer(counted{taken}); });
  }
  static counted play(counted p, counted taken) { return {p.left - taken.left}; }
};

template <std::size_t Bytes>
struct world {
  struct position {
    int left = 0;
    std::array<char, Bytes> map{};
  };
  using move = int;
  static void moves(const position& p, auto&& offer) { pile::moves(p.left, offer); }
  static position play(position p, int taken) {
    p.left -= taken;
    return p;
  }
  static int key(const position& p) { return p.left; }
};

/// An adaptor whose `payoff` is public, but constrained away.
template <class Game>
struct wrapped : Game {
  [[nodiscard]] outcome payoff(int left) const
    requires fg::has_payoff<Game>
  {
    return Game::payoff(left);
  }
};

struct wild_payoff : pile {
  static constexpr int payoff(int /*left*/) { return 100'000'001; }
};

struct wild_outcome : pile {
  static constexpr outcome payoff(int /*left*/) { return static_cast<outcome>(5); }
};

}  // namespace mine

static_assert(fg::game<mine::wrapped<mine::pile>> && !fg::has_payoff<mine::wrapped<mine::pile>>);

TEST_CASE("a user's function never stands in for the library's") {
  const mine::pile rules;
  CHECK(fg::best_moves(rules, 8) == std::vector{2});
  CHECK(fg::minimax_memoized(rules, 6).value == outcome::loss);
  CHECK(fg::alpha_beta(rules, 7).value == outcome::win);
  CHECK(fg::solve(rules, 6).value == outcome::loss);
  CHECK(fg::retrograde(rules, 9).value(9) == outcome::loss);
  CHECK(fg::mcts(rules, 6).value == outcome::loss);
}

TEST_CASE("positions and moves may have allocation functions of their own") {
  const mine::counted_pile rules;
  CHECK(fg::retrograde(rules, {9}).value({9}) == outcome::loss);
  CHECK(fg::solve(rules, {999}).value == outcome::loss);
  CHECK(fg::minimax(rules, {7}).value == outcome::win);
}

TEST_CASE("large positions do not overflow the stack") {
  const mine::world<131'072> rules;
  CHECK(fg::solve(rules, {.left = 201}).value == outcome::loss);
  CHECK(fg::retrograde(rules, {.left = 30}).value({.left = 30}) == outcome::loss);
  CHECK(fg::mcts(rules, {.left = 6}).value == outcome::loss);
  const auto nothing = [](const auto& /*p*/) { return 0; };
  CHECK(fg::iterative_deepening(rules, {.left = 31}, nothing, {.depth = 40}).best == 1);
}

TEST_CASE("empty braces stand for a constructor's defaults") {
  CHECK(fg::solver<mine::pile>({}).solve(6).value == outcome::loss);
  CHECK(fg::grundy_lookup<fg::subtraction{1, 2}, 4>({})[8] == 2);
  CHECK(fg::random_source({})() == fg::random_source(0)());
}

TEMPLATE_TEST_CASE("every search refuses a payoff that is out of range", "", mine::wild_payoff,
                   mine::wild_outcome) {
  const auto refused = [](const auto& result) {
    return !result && result.error().kind() == fg::error_kind::broken_rules;
  };
  const TestType rules;
  for (const int left : {0, 5}) {
    CHECK(refused(fg::try_solve(rules, left)));
    CHECK(refused(fg::try_mcts(rules, left)));
    CHECK(refused(fg::try_mcts(rules, left, {.prove = false})));
    CHECK(refused(fg::try_monte_carlo(rules, left)));
    CHECK(refused(fg::try_check_rules(rules, left)));
    CHECK(refused(fg::try_iterative_deepening(rules, left, [](int) { return 0; }, {.depth = 9})));
    CHECK_THROWS_WITH(fg::alpha_beta(rules, left), ContainsSubstring("past the limit"));
    if constexpr (!fg::scored_game<TestType>) CHECK(refused(fg::try_retrograde(rules, left)));
  }
}
