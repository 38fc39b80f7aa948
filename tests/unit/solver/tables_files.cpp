// Saving tables and loading them, and the files that must be refused.
#include <foregone/foregone.hpp>
#include <foregone/io/table_file.hpp>

#include "support/catch.hpp"
#include "support/scratch_file.hpp"
#include "support/stored_positions.hpp"
#include "support/table_oracle.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace fg = foregone;

namespace {

/// The nodes of a `dressed_graph` as its table has them.
std::vector<support::table_row> nodes_of(const auto& table) {
  std::vector<support::table_row> rows;
  table.for_each([&](const auto& p, fg::outcome value, std::optional<int> plies) {
    REQUIRE(table.plies(p) == plies);
    rows.push_back({table.rules().node_of(p), static_cast<int>(value), plies});
  });
  return rows;
}

/// Take 1 to 3. Its variants differ only in their code, far from the start.
struct edited_stones {
  using position = int;
  using move = int;
  inline static bool last_loses = false;

  static void moves(int left, auto&& offer) { fg::take_away{3}.moves(left, offer); }
  static int play(int left, int taken) { return left - taken; }
  static fg::outcome payoff(int /*left*/) {
    return last_loses ? fg::outcome::win : fg::outcome::loss;
  }
};

std::string refusal_of(const auto& result) {
  REQUIRE(!result);
  return std::string(result.error().message());
}

}  // namespace

TEST_CASE("a saved table is loaded whole, and its file does not depend on the memory") {
  const support::scratch_file file;
  support::for_each_kind_of_table(1, 2000, [&](const auto& rules) {
    static std::size_t held = 0;
    const auto note = [](const fg::retrograde_progress& so_far) { held = so_far.bytes; };
    const auto table = fg::retrograde(rules, 0, {.progress = note});
    CHECK(fg::save_table(table, file.path) == table.size());
    const std::string bytes = file.read();
    CHECK(bytes.size() < held);
    const auto loaded = fg::load_table(rules, file.path);
    REQUIRE(support::rows_of(loaded) == support::iterated_table(rules));
    for (const auto& [p, found] : table) REQUIRE(loaded.best(p) == found.best);

    fg::save_table(fg::retrograde(rules, 0, {.memory = 50'000}), file.path);
    CHECK(file.read() == bytes);
    fg::save_table(loaded, file.path);
    CHECK(file.read() == bytes);
  });
}

TEST_CASE("a file holds every kind of position, or else says that it has only their keys") {
  const support::scratch_file file;
  support::for_each_saved_position([&](const auto& rules) {
    fg::save_table(fg::retrograde(rules), file.path);
    CHECK(nodes_of(fg::load_table(rules, file.path)) == support::iterated_table(rules.graph));
  });

  const support::dressed_graph<support::bit_field_form> rules;
  fg::save_table(fg::retrograde(rules), file.path);
  const auto loaded = fg::load_table(rules, file.path);
  for (const support::table_row& row : support::iterated_table(rules.graph)) {
    REQUIRE(loaded.plies(rules.position_at(row.position)) == row.plies);
  }
  CHECK_THROWS_WITH(loaded.begin(), ContainsSubstring("only the keys"));
}

TEST_CASE("a table from several starts is known by the first, and one from none is empty") {
  const support::scratch_file file;
  const fg::take_away rules{3};
  fg::save_table(fg::retrograde(rules, std::vector{5, 9}), file.path);
  CHECK(fg::load_table(rules, 5, file.path).value(8) == fg::outcome::loss);
  fg::save_table(fg::retrograde(rules, std::vector<int>{}), file.path);
  CHECK(!fg::load_table(rules, 0, file.path).contains(0));
}

TEST_CASE("a table for other rules, another start or more memory is refused") {
  const support::scratch_file file;
  fg::save_table(fg::retrograde(fg::take_away{3}, 20'000), file.path);
  const auto load = [&](int most, int start, const fg::load_options& options = {}) {
    return fg::try_load_table(fg::take_away{most}, start, file.path, options);
  };
  CHECK_THAT(refusal_of(load(4, 20'000)), ContainsSubstring("other rules"));
  CHECK_THAT(refusal_of(load(3, 19'999)), ContainsSubstring("another start"));
  CHECK(load(3, 20'000, {.memory = 1000}).error().kind() == fg::error_kind::out_of_memory);
  CHECK(load(3, 20'000, {.memory = 120'000}).error().kind() == fg::error_kind::out_of_memory);
  CHECK(load(3, 20'000, {.memory = 200'000}).value().plies(20'000) == 10'000);
  CHECK(load(3, 20'000, {.seconds = 1e-9}).error().kind() == fg::error_kind::budget_spent);
  fg::cancellation request;
  request.cancel();
  CHECK(load(3, 20'000, {.cancel = &request}).error().kind() == fg::error_kind::cancelled);

  fg::save_table(fg::retrograde(edited_stones{}, 20'000), file.path);
  edited_stones::last_loses = true;
  CHECK_THAT(refusal_of(fg::try_load_table(edited_stones{}, 20'000, file.path)),
             ContainsSubstring("other rules"));
  edited_stones::last_loses = false;
  CHECK(fg::try_load_table(edited_stones{}, 20'000, file.path).has_value());
}

TEST_CASE("a table file with any byte changed, or cut short, is refused") {
  const support::scratch_file file;
  const fg::take_away rules{3};
  fg::save_table(fg::retrograde(rules, 20), file.path);
  const std::string bytes = file.read();
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::string changed = bytes;
    changed[at] = static_cast<char>(changed[at] ^ 4);
    for (const std::string& damaged : {changed, bytes.substr(0, at)}) {
      file.write(damaged);
      REQUIRE(fg::try_load_table(rules, 20, file.path).error().kind() == fg::error_kind::bad_input);
    }
  }
  CHECK(fg::try_save_table(fg::retrograde(rules, 20), file.path / "inside").error().kind() ==
        fg::error_kind::io);
}

TEST_CASE("table files of version 1 open whole, and are written the same") {
  const support::scratch_file file;
  const auto check = [&](const auto& rules, const char* name) {
    const std::filesystem::path stored = std::filesystem::path(FOREGONE_TESTS_DIR) / "data" / name;
    CHECK(nodes_of(fg::load_table(rules, stored)) == support::iterated_table(rules.graph));
    const support::scratch_file copy;
    std::filesystem::copy_file(stored, copy.path);
    fg::save_table(fg::retrograde(rules), file.path);
    CHECK(file.read() == copy.read());
  };
  check(support::keyed_graph{}, "keyed-graph-1.table");
  check(support::dressed_graph<support::set_form>{}, "set-graph-1.table");
}
