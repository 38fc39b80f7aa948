// The solver on several threads, on jobs that are large enough to start them.
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include "support/catch.hpp"
#include "support/erased_game.hpp"
#include "support/plain_games.hpp"
#include "support/solver_checks.hpp"

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <thread>
#include <vector>

namespace fg = foregone;
using support::ending;
using support::turns;

namespace {

/// Notes whether a thread other than the caller's has played a move.
template <class Game>
struct watched : Game {
  std::atomic<bool>* helped = nullptr;
  bool throws = false;
  std::thread::id caller = std::this_thread::get_id();

  [[nodiscard]] auto play(const fg::position_of<Game>& p, const fg::move_of<Game>& m) const {
    if (std::this_thread::get_id() != caller) {
      *helped = true;
      if (throws) throw std::runtime_error("not on this thread");
    }
    return Game::play(p, m);
  }
};

/// Its keys are long and allocate.
struct boxed : support::random_game<ending::scores> {
  static std::vector<int> key(int p) { return {p, p}; }
};

template <class Game>
void check_threads(const Game& rules) {
  support::distance_oracle oracle(rules);
  for (const std::size_t memory : {std::size_t{1} << 26U, std::size_t{100'000}}) {
    const auto found = fg::solve(rules, 0, {.memory = memory, .threads = fg::threads(3)});
    CHECK(support::agrees(oracle, rules, 0, found));
    CHECK(found.nodes > 20'000);
  }
}

}  // namespace

TEST_CASE("threads find the value, distance and move of the definition, in any table") {
  check_threads(support::random_game<ending::scores, turns::extra>{1, 12'000, 12, 1'500});
  check_threads(support::random_game<ending::wide_rewards, turns::extra>{2, 12'000, 12, 1'500});
  check_threads(boxed{{3, 12'000, 12, 1'500}});
}

TEST_CASE("threads change no result in a board game") {
  const auto same = [](const auto& rules) {
    const auto alone = fg::solve(rules);
    const auto shared = fg::solve(rules, rules.start(), {.threads = fg::threads(2)});
    return shared.value == alone.value && shared.plies == alone.plies && shared.best == alone.best;
  };
  CHECK(same(support::erased(plain::domineering<5, 5>{})));
  CHECK(same(fg::connect_four<5, 5>{}));
}

TEST_CASE("limits and exceptions stop every thread") {
  std::atomic<bool> helped = false;
  const auto endless = support::erased(watched<plain::hex<5>>{{}, &helped});
  fg::solver solver(endless, {.nodes = 60'000, .threads = fg::threads(2)});
  while (!helped)
    CHECK(solver.try_solve(endless.start()).error().kind() == fg::error_kind::budget_spent);
  CHECK(solver.nodes() >= 60'000);
  const auto throwing = support::erased(watched<plain::hex<5>>{{}, &helped, true});
  CHECK_THROWS_WITH(fg::solve(throwing, throwing.start(), {.threads = fg::threads(2)}),
                    "not on this thread");
}
