// Tables on several threads: the same for any number, and stopped by a limit or a throw on any.
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include "support/catch.hpp"
#include "support/stored_positions.hpp"
#include "support/table_oracle.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <thread>
#include <vector>

namespace fg = foregone;

TEST_CASE("a table is that of value iteration, in the same order, on any number of threads") {
  for (const int threads : {2, 5}) {
    support::for_each_kind_of_table(
        static_cast<std::uint64_t>(threads), 9000, [threads](const auto& rules) {
          const std::vector<support::table_row> wanted = support::iterated_table(rules);
          for (const std::size_t memory : {170'000U, 600'000U, 100'000'000U}) {
            CAPTURE(threads, rules.size, rules.most_moves, memory);
            const auto table =
                fg::retrograde(rules, 0, {.memory = memory, .threads = fg::threads(threads)});
            REQUIRE(support::rows_of(table) == wanted);
          }
        });
  }
}

TEST_CASE(
    "keys are found as well by their hashes as by their bits, and when they change from one to the "
    "other") {
  const auto check = [](const support::dressed_graph<support::scattered_form>& rules, int threads) {
    const std::vector<support::table_row> wanted = support::rows_of(fg::retrograde(rules.graph));
    std::vector<support::table_row> rows;
    fg::retrograde(rules, rules.start(), {.threads = fg::threads(threads)})
        .for_each([&](const auto& p, fg::outcome value, std::optional<int> plies) {
          rows.push_back({p.node, static_cast<int>(value), plies});
        });
    REQUIRE(rows == wanted);
  };
  // This one outgrows the caches.
  check({{0}, {1, 120'000, 4, 0, true}}, 3);
  check({{3000}, {4, 6000, 9, 40, false}}, 1);
}

namespace {

/// An endless tree. Its scratch space shows if two threads share the rules, and it can throw on the
/// caller's thread or on the others.
struct tree_with_scratch {
  using position = std::uint64_t;
  using move = unsigned;
  enum class thrower : unsigned char { nobody, caller, others };

  thrower throws = thrower::nobody;
  std::thread::id caller = std::this_thread::get_id();
  mutable std::thread::id user{};

  void moves(position p, auto&& offer) const {
    const std::thread::id now = std::this_thread::get_id();
    if (user != std::thread::id() && user != now) throw std::logic_error("shared");
    user = now;
    if (p > 5000 && p < 1U << 22U &&
        throws == (now == caller ? thrower::caller : thrower::others)) {
      throw std::runtime_error("on purpose");
    }
    for (move m = 0; m < 4 && p < position{1} << 60U; ++m) offer(m);
  }
  static position play(position p, move m) { return 4 * p + m; }
};

}  // namespace

TEST_CASE("a limit or a throw stops every thread of a table") {
  using enum tree_with_scratch::thrower;
  const fg::workers three = fg::threads(3);
  const auto kind = [](const fg::retrograde_options& options) {
    return fg::try_retrograde(tree_with_scratch{}, 1, options).error().kind();
  };
  CHECK(kind({.memory = 500'000, .threads = three}) == fg::error_kind::out_of_memory);
  CHECK(kind({.seconds = 0.02, .threads = three}) == fg::error_kind::budget_spent);
  static fg::cancellation request;
  const auto cancel = [](const fg::retrograde_progress& /*so_far*/) { request.cancel(); };
  CHECK(kind({.cancel = &request, .threads = three, .progress = cancel}) ==
        fg::error_kind::cancelled);
  for (const auto who : {caller, others}) {
    CHECK_THROWS_WITH(fg::retrograde(tree_with_scratch{who}, 1, {.threads = three}), "on purpose");
  }
}
