// How the solver ends when it cannot prove a value: limits, memory and bad input.
#include <foregone/foregone.hpp>
#include <foregone/games/any_connect_four.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/erased_game.hpp"
#include "support/random_games.hpp"

#include <climits>
#include <cstddef>
#include <cstdint>
#include <new>

namespace fg = foregone;
using fg::outcome;

namespace {

fg::error_kind kind_of(const auto& attempt) {
  REQUIRE_FALSE(attempt.has_value());
  return attempt.error().kind();
}

std::size_t largest_allocation = SIZE_MAX;

void* allocate_if_small(std::size_t bytes, auto... alignment) noexcept {
  try {
    return bytes > largest_allocation ? nullptr : ::operator new[](bytes, alignment...);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

}  // namespace

// The library asks for its tables in this form, so replacing it plays a system short of memory.
void* operator new[](std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return allocate_if_small(bytes);
}
void* operator new[](std::size_t bytes, std::align_val_t alignment,
                     const std::nothrow_t& /*tag*/) noexcept {
  return allocate_if_small(bytes, alignment);
}
void operator delete[](void* memory, const std::nothrow_t& /*tag*/) noexcept {
  ::operator delete[](memory);
}

TEST_CASE("a limit ends the search with an error, and the solver stays good") {
  const auto game = fg::any_connect_four::try_make(7, 6).value();
  fg::solver solver(game, {.nodes = 5'000});
  CHECK(kind_of(solver.try_solve(game.start())) == fg::error_kind::budget_spent);
  CHECK((solver.nodes() >= 5'000 && solver.nodes() < 5'100));

  solver.set_options({.seconds = 0.01});
  CHECK(kind_of(solver.try_move_values(game.start())) == fg::error_kind::budget_spent);

  fg::cancellation request;
  request.cancel();
  solver.set_options({.cancel = &request});
  CHECK(kind_of(solver.try_principal_variation(game.start())) == fg::error_kind::cancelled);

  request.reset();
  auto threat = game.start();
  for (const int column : {3, 3, 4, 4}) threat = game.play(threat, column);
  CHECK(solver.solve(threat).plies == 3);
}

TEST_CASE("running out of memory is an error, and the cap is never passed") {
  using game = fg::connect_four<5, 5>;
  largest_allocation = 100'000;
  fg::solver<game> greedy;
  const auto no_table = greedy.try_solve(game::start());
  const auto no_stack = fg::try_solve(fg::take_away{3}, 100'000, {.memory = 10'000});
  const auto modest = fg::try_solve(game{}, game::start(), {.memory = 125'000});
  largest_allocation = SIZE_MAX;
  CHECK(kind_of(no_table) == fg::error_kind::out_of_memory);
  CHECK(kind_of(no_stack) == fg::error_kind::out_of_memory);
  CHECK_THROWS_WITH(no_table.value(), StartsWith("out of memory"));
  CHECK(modest.value().value == outcome::draw);
  CHECK(greedy.solve(game::start()).value == outcome::draw);
}

TEST_CASE("bad input is an error that names the cause") {
  CHECK_THROWS_WITH(fg::solve(fg::take_away{3}, -1), ContainsSubstring("negative"));
  CHECK_THROWS_WITH(fg::solve(fg::take_away{0}, 5), ContainsSubstring("at least 1"));
  struct jackpot : fg::take_away {
    static constexpr int payoff(int /*left*/) { return INT_MIN; }
  };
  CHECK_THROWS_WITH(fg::solve(support::erased(jackpot{}, 5)), ContainsSubstring("payoff"));
}

TEST_CASE("bounds on a score may be any int") {
  struct vague : fg::take_away {
    int prize = 7;
    [[nodiscard]] int payoff(int /*left*/) const { return prize; }
    [[nodiscard]] fg::value_bounds<int> bounds(int left) const {
      return {left == 0 ? prize : INT_MIN, left == 0 ? prize : INT_MAX};
    }
    static int priority(int /*left*/, int taken) { return taken; }
  };
  CHECK(fg::solve(vague{}, 10).value == fg::minimax(vague{}, 10).value);
  CHECK_THROWS_WITH(fg::solve(vague{{3}, INT_MAX}, 10), ContainsSubstring("payoff"));
}
