// The work behind the constants, done at run time so that it can meet many games. Each link gets so
// little fuel that the work is interrupted everywhere.
#include <foregone/search/retrograde.hpp>
#include <foregone/search/solve.hpp>
#include <foregone/search/solved.hpp>

#include "support/catch.hpp"
#include "support/distance_oracle.hpp"
#include "support/random_games.hpp"
#include "support/solver_checks.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>

namespace fg = foregone;
using fg::detail::proof_plan;
using support::ending;
using support::turns;

namespace {

constexpr auto first_node = [](std::size_t /*index*/) { return 0; };

/// The solution of node 0, or none if the search gives up.
template <class Game>
std::optional<fg::solution<Game>> by_search(const Game& rules, proof_plan plan, std::int64_t fuel) {
  std::deque<fg::detail::proving<Game, 1>> links(1);
  while (!links.back().done()) {
    const auto& before = links.back();
    links.emplace_back().follow(before);
    links.back().run(rules, first_node, {plan}, fuel);
  }
  if (links.back().gave_up) return std::nullopt;
  return links.back().solutions.at[0];
}

template <class Game>
void check_search(const Game& rules) {
  CAPTURE(rules.seed);
  const auto found = by_search(rules, proof_plan::distance, rules.seed % 8 == 0 ? 1 : 16);
  support::distance_oracle oracle(rules);
  const auto wanted = fg::solve(rules, 0);
  REQUIRE(found);
  CHECK((found && oracle.reported(*found) == oracle.of(0) && found->best == wanted.best));
}

template <class Game>
void check_listing(const Game& rules) {
  CAPTURE(rules.seed);
  std::deque<fg::detail::constant_listing<Game, fg::detail::coverage{false, false}>> links(1);
  while (!links.back().done(1)) {
    const auto& before = links.back();
    links.emplace_back().follow(before);
    links.back().run(rules, first_node, 1, 20);
  }
  fg::detail::constant_working_back<Game, 30> valued;
  while (!valued.done) valued.run(links.back(), 3);

  const auto wanted = fg::retrograde(rules, 0);
  REQUIRE(links.back().size() == wanted.size());
  for (std::uint32_t number = 1; number <= wanted.size(); ++number) {
    const int p = links.back().position_at(number);
    REQUIRE(fg::detail::value_of_rating<Game>(valued.ratings[number]) == wanted.value(p));
    REQUIRE(fg::detail::plies_of_rating<Game>(valued.ratings[number]) == wanted.plies(p));
  }
}

}  // namespace

TEST_CASE("the compiler's search agrees with the definition, and gives the move that solve does") {
  const auto check = [](const auto& rules) { check_search(rules); };
  support::for_each_random_game(16, check);
  support::for_each_reward_game(16, check);
}

TEST_CASE("the compiler's search follows the hooks as solve does") {
  for (std::uint64_t seed = 1; seed < 16; ++seed) {
    using game = support::random_game<ending::outcomes, turns::extra>;
    support::distance_oracle oracle(game{seed, 60, 4});
    check_search(support::with_hooks<game>{{seed, 60, 4}, &oracle});
  }
}

TEST_CASE("whatever the compiler's search proves of a game with cycles is true") {
  int proofs = 0;
  support::for_each_random_graph(16, [&](const auto& rules) {
    CAPTURE(rules.seed);
    const auto wanted = fg::solve(rules, 0);
    const auto quick = by_search(rules, proof_plan::quick_end, 200);
    REQUIRE((quick || !wanted.plies));
    for (const auto& found : {quick, by_search(rules, proof_plan::distance, 200)}) {
      if (!found) continue;
      ++proofs;
      CHECK((found->value == wanted.value && found->plies == wanted.plies &&
             found->best == wanted.best));
    }
  });
  CHECK(proofs > 20);
}

TEST_CASE("the compiler's listing agrees with retrograde") {
  const auto check = [](const auto& rules) { check_listing(rules); };
  support::for_each_random_graph(10, check);
  support::for_each_reward_game(10, check);
}

TEST_CASE("a linked table finds the newest row for each key, in any link") {
  struct no_values {};
  std::deque<fg::detail::linked_table<std::uint64_t, no_values, 1000>> links(1);
  std::map<std::uint64_t, std::uint32_t> newest;
  fg::random_source random(1);
  while (links.back().lists < links.back().most_lists) {
    const auto& before = links.back();
    auto& table = links.emplace_back();
    table.follow(before);
    for (auto rows = random.below(1000); rows > 0; --rows) {
      const std::uint64_t key = random.below(20'000);
      newest[key] = table.rows.end;
      table.add(key, table.list_of(key));
    }
  }
  std::size_t wrong = 0;
  for (std::uint64_t key = 0; key < 20'000; ++key) {
    if (links.back().find(key, links.back().list_of(key)) != newest[key]) ++wrong;
  }
  CHECK(wrong == 0);
}
