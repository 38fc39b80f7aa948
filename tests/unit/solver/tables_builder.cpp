// The table builder: the same table in any memory, for every kind of position, and ways to read it.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/cycle_games.hpp"
#include "support/guarded_stones.hpp"
#include "support/stored_positions.hpp"
#include "support/table_checks.hpp"
#include "support/table_oracle.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

namespace fg = foregone;
using fg::outcome;

TEST_CASE("a table is that of value iteration at every size of memory, or an error") {
  for (std::uint64_t seed = 0; seed < 2; ++seed) {
    support::for_each_kind_of_table(seed, 3000, [](const auto& rules) {
      const std::vector<support::table_row> wanted = support::iterated_table(rules);
      int refused = 0;
      for (std::size_t memory = 2000; memory < 400'000; memory += memory / 3) {
        CAPTURE(rules.seed, rules.size, rules.most_moves, memory);
        const auto table = fg::try_retrograde(rules, 0, {.memory = memory});
        if (table) {
          REQUIRE(support::rows_of(*table) == wanted);
        } else {
          // It fails only for want of room for the positions, beside a few batches.
          REQUIRE(table.error().kind() == fg::error_kind::out_of_memory);
          REQUIRE(memory < 18 * wanted.size() + 12'000);
          refused += 1;
        }
      }
      CHECK(refused > 0);
    });
  }
}

TEST_CASE("a cycle among scores is refused in any memory") {
  const support::random_game<support::ending::scores, support::turns::extra> rules{1, 3000, 9, 0,
                                                                                   true};
  for (const std::size_t memory : {45'000U, 4'000'000U}) {
    CHECK(fg::try_retrograde(rules, 0, {.memory = memory}).error().kind() == fg::error_kind::cycle);
  }
}

TEST_CASE("a table that does not fit says how many positions it had found") {
  const auto table = fg::try_retrograde(fg::take_away{3}, 1'000'000, {.memory = 100'000});
  REQUIRE(!table);
  const std::string message(table.error().message());
  const int found = std::stoi(message.substr(message.find("after ") + 6));
  CHECK((found > 100'000 / 12 && found < 100'000 / 4));
}

namespace {

/// The positions that are lost, drawn and won, and the plies of the longest.
using value_counts = std::array<int, 4>;

value_counts counts_in(const auto& rules, std::size_t memory) {
  value_counts counts{};
  fg::retrograde(rules, rules.start(), {.memory = memory})
      .for_each([&](const auto& /*p*/, outcome value, int plies) {
        counts.at(static_cast<std::size_t>(value) + 1) += 1;
        counts[3] = std::max(counts[3], plies);
      });
  return counts;
}

}  // namespace

// The counts in the next two cases are those of an independent retrograde analysis.
TEST_CASE("a board is solved in 24 bytes a position, and in 14") {
  for (const std::size_t bytes : {24U, 14U}) {
    CHECK(counts_in(plain::quixo<3>{}, bytes * 32'027) == value_counts{11'780, 0, 20'247, 8});
  }
}

TEST_CASE("larger boards are solved in ample memory and in little", "[.slow]") {
  for (const std::size_t bytes : {1000U, 24U, 14U}) {
    CHECK(counts_in(plain::l_game{}, bytes * 36'736) == value_counts{464, 20'176, 16'096, 9});
    CHECK(counts_in(plain::eight_puzzle{}, bytes * 181'440) == value_counts{0, 0, 181'440, 31});
    CHECK(counts_in(plain::chase<8>{}, bytes * 262'108) == value_counts{131'040, 0, 131'068, 28});
  }
}

TEST_CASE("the longest win that a rating can count is found, and a longer is refused", "[.slow]") {
  const auto table_from = [](int heap) {
    return fg::try_retrograde(fg::take_away{1}, heap, {.memory = 4'000'000'000});
  };
  constexpr int longest = fg::detail::most_table_plies;
  CHECK(table_from(longest).value().plies(longest) == longest);
  CHECK(table_from(longest + 5).error().kind() == fg::error_kind::too_large);
}

TEST_CASE("a long game with many moves needs no room for them") {
  const auto table = fg::retrograde(fg::take_away{40}, 20'000, {.memory = 12 * 20'000});
  CHECK(table.plies(20'000) == 20'000 / 41 * 2 + 1);
}

TEST_CASE("a table that keeps only keys cannot play a move again, so the moves must fit") {
  const support::guarded_stones<double> rules{40};
  CHECK(fg::retrograde(rules, {3000}).plies({3000}) == 3000 / 41 * 2 + 1);
  CHECK(fg::retrograde(support::guarded_stones<int>{40}, {3000}, {.memory = 60'000}).size() ==
        3001);
  CHECK(fg::try_retrograde(rules, {3000}, {.memory = 60'000}).error().kind() ==
        fg::error_kind::out_of_memory);
}

TEST_CASE("every kind of position gives the table of the number that it stands for") {
  support::for_each_stored_position([](const auto& rules) {
    const std::vector<support::table_row> wanted = support::iterated_table(rules.graph);
    const auto table = fg::retrograde(rules);
    REQUIRE(table.size() == wanted.size());
    std::size_t next = 0;
    table.for_each([&](const auto& p, outcome value, std::optional<int> plies) {
      REQUIRE(support::table_row{rules.node_of(p), static_cast<int>(value), plies} ==
              wanted[next++]);
      REQUIRE(table.plies(rules.position_at(rules.node_of(p))) == plies);
    });
    CHECK(!table.contains(rules.position_at(rules.graph.size)));
  });
}

TEST_CASE("a table is a range of positions with their solutions") {
  const fg::three_mens_morris rules;
  const auto table = fg::retrograde(rules);
  static_assert(std::ranges::forward_range<decltype(table)>);
  CHECK(std::ranges::distance(table.begin(), table.end()) == 3870);
  const auto plies_of = [](const auto& entry) { return entry.second.plies.value_or(0); };
  CHECK(plies_of(*std::ranges::max_element(table, {}, plies_of)) == 10);
  for (const auto& [p, found] : table) {
    REQUIRE((found.value == table.value(p) && found.plies == table.plies(p)));
    REQUIRE(found.best.has_value() != fg::is_over(rules, p));
  }

  // A copy stands alone, and a key that merges positions leaves one of each.
  auto copy = fg::retrograde(support::guarded_stones<int>{}, {2});
  {
    const auto stones = fg::retrograde(support::guarded_stones<int>{}, {9});
    copy = stones;
  }
  std::vector<int> left;
  for (const auto& [p, found] : copy) left.push_back(p.left);
  CHECK(left == std::vector{9, 8, 7, 6, 5, 4, 3, 2, 1, 0});
  CHECK(copy.value({8}) == outcome::loss);
}

static_assert([] {
  int lost = 0;
  for (const auto& [left, found] : fg::retrograde(fg::take_away{3}, 20)) lost += found.best ? 0 : 1;
  return lost == 1 &&
         fg::retrograde(fg::take_away{3}, 20).move_values(7).back().value == outcome::win;
}());

TEST_CASE("every kind of table gives the value of each move") {
  const auto check = [](const auto& table, const auto& rules, const auto& p) {
    support::distance_oracle oracle(rules);
    const auto moves = fg::legal_moves(rules, p);
    const auto values = table.move_values(p);
    REQUIRE(values.size() == moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      REQUIRE(values[i].move == moves[i]);
      REQUIRE(oracle.reported(values[i]) == oracle.after(p, moves[i]));
    }
  };
  support::for_each_kind_of_value(5, [&](const auto& rules) {
    const auto table = fg::retrograde(rules);
    for (const int p : support::reachable_positions(rules, 0)) check(table, rules, p);
    check(fg::make_book(rules, 0, {.plies = 1}), rules, 0);
    CHECK_THROWS_WITH(table.move_values(rules.size), ContainsSubstring("cannot be reached"));
  });
  constexpr fg::take_away stones{3};
  check(fg::perfect_player<stones, 9>, stones, 7);
  CHECK(fg::perfect_player<stones, 9>.move_values(10).empty());
  // At its edge, a book knows only what follows from its best move.
  const auto known = fg::make_book(stones, 9, {.plies = 0}).move_values(9);
  CHECK((known.size() == 1 && known[0].move == 1 && known[0].plies == 5));
}

TEST_CASE("progress is told when a table is done") {
  static fg::retrograde_progress last;
  const auto tell = [](const fg::retrograde_progress& so_far) { last = so_far; };
  CHECK(fg::retrograde(fg::take_away{3}, 1000, {.progress = tell}).size() == 1001);
  CHECK((!last.is_listing && last.positions == 1001 && last.solved == 1001 && last.moves == 2997));
  CHECK((last.bytes > 1001 && last.bytes < 24 * 1001));
}

namespace {

/// Its moves lead elsewhere once it has been played so many times.
struct fickle_graph {
  using position = int;
  using move = int;
  support::random_game<> graph{1, 3000, 9, 0, true};
  int* plays_left = nullptr;

  void moves(int p, auto&& offer) const { graph.moves(p, offer); }
  [[nodiscard]] int play(int p, int m) const { return --*plays_left < 0 ? -1 : graph.play(p, m); }
};

}  // namespace

TEST_CASE("moves that lead elsewhere when they are played again are an error") {
  int plays_left = 20'000;
  const auto table =
      fg::try_retrograde(fickle_graph{.plays_left = &plays_left}, 0, {.memory = 40'000});
  REQUIRE(!table);
  CHECK_THAT(std::string(table.error().message()), ContainsSubstring("played again"));
}

TEST_CASE("a rating has the stored forms that the formats state, up to the longest win") {
  using game = fg::take_away;
  for (const int plies : {0, 1, 2, 1'000, fg::detail::most_table_plies}) {
    for (const bool wins : {true, false}) {
      const auto rated = static_cast<int>(wins ? fg::win_in(plies) : fg::loss_in(plies));
      const std::uint64_t mark = fg::detail::mark_of(rated, false);
      CHECK(mark == 2 * (1 + std::uint64_t(plies)) + (wins ? 1 : 0));
      CHECK(mark <= fg::detail::greatest_mark(1, false));
      CHECK(fg::detail::rating_of_mark(mark, false) == rated);
      const int stored = wins ? 1 + plies : -1 - plies;
      CHECK(fg::detail::to_stored<game>(rated) == stored);
      CHECK(fg::detail::from_stored<game>(stored) == rated);
      CHECK(fg::detail::plies_of_rating<game>(fg::detail::rating_of_move<game>(rated, false)) ==
            plies + 1);
    }
  }
}

TEST_CASE("a list of numbers comes back from its code") {
  fg::random_source random(1);
  fg::detail::number_list values;
  while (values.size() < 3000) {
    const std::uint64_t value = random() >> random.below(64);
    for (std::uint32_t run = random.below(4) == 0 ? 1 + random.below(80) : 1; run > 0; --run) {
      values.push_back(value);
    }
  }
  std::vector<unsigned char> code(fg::detail::longest_code(values.size()));
  const unsigned char* const end = fg::detail::encode_numbers(values, code.data());
  fg::detail::number_list again(values.size());
  CHECK(fg::detail::decode_numbers(again, code.data()) == end);
  CHECK(std::ranges::equal(values, again));
}

TEST_CASE("an array keeps its numbers as it grows and widens, past 32 bits too") {
  fg::detail::budget limits;
  fg::detail::table_memory memory(limits);
  fg::detail::number_array numbers;
  const auto wanted = [](std::uint64_t i) { return fg::random_source(i)() >> (63 - i / 500); };
  for (std::uint64_t i = 0; i < 32'000; ++i) {
    REQUIRE(numbers.extend(i + 1, wanted(i), memory));
    numbers.all().set(i, wanted(i));
    if (i % 4000 != 3999) continue;
    bool is_same = true;
    for (std::uint64_t j = 0; j <= i; ++j) {
      is_same = is_same && numbers[j] == wanted(j) && numbers.all().get(j) == wanted(j);
    }
    REQUIRE(is_same);
  }
  numbers.release(memory);
  CHECK(memory.held() == 0);
}
