// Checkpoints: a resumed stream equals an unbroken one, and a bad file is refused.
#include <foregone/games/nim.hpp>
#include <foregone/games/subtraction.hpp>
#include <foregone/impartial/grundy_values.hpp>
#include <foregone/io/checkpoint.hpp>
#include <foregone/io/replace_file.hpp>

#include "support/catch.hpp"
#include "support/drain.hpp"
#include "support/scratch_file.hpp"
#include "support/stored_rules.hpp"
#include "test_rules.hpp"

#include <cstddef>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

namespace fg = foregone;
namespace fs = std::filesystem;
using fg::heap;
using fg::nimber;
using support::drain;
using support::scratch_file;
using test_rules::any_code;

namespace {

/// Take from 1 to `most` counters, except that a heap of `stuck` has no move.
struct take_up_to {
  heap most;
  heap stuck = 0;

  void options(heap n, auto&& leave) const {
    for (heap taken = 1; taken <= most && taken <= n && n != stuck; ++taken) leave(n - taken);
  }
};

struct take_up_to_by_formula : take_up_to {
  [[nodiscard]] heap nim_value(heap n) const { return n % (most + 1); }
};

/// The same, with its data where the library cannot see it.
struct take_up_to_by_pointer {
  const take_up_to* rules;

  void options(heap n, auto&& leave) const { rules->options(n, leave); }
};

/// Lasker's Nim as a user would write it, with no code and no formula.
struct take_or_split {
  static constexpr void options(heap n, auto&& leave) {
    for (heap left = 0; left < n; ++left) leave(left);
    for (heap part = 1; part <= n / 2; ++part) leave(part, n - part);
  }
};

void check_resumes(const auto& rules, heap count, std::size_t memory = 10'000'000) {
  const scratch_file file;
  std::vector<nimber> values;
  for (int leg = 0; values.size() < count; ++leg) {
    fg::value_stream stream(rules, count, {.memory = memory});
    const auto earlier = fg::load_checkpoint(stream, file.path);
    REQUIRE(earlier.has_value() == (leg > 0));
    if (earlier) REQUIRE(earlier->notes == std::string("a\0b", 3) + std::to_string(leg - 1));
    REQUIRE(stream.position() == values.size());
    for (const nimber value : drain(stream, count / 5)) values.push_back(value);
    fg::save_checkpoint(stream, file.path, std::string("a\0b", 3) + std::to_string(leg));
  }
  CHECK((values == fg::grundy_values(rules, count)));
}

}  // namespace

TEST_CASE("A resumed stream equals an unbroken one, whatever the method") {
  check_resumes(any_code{"4!.0"}, 3000);
  check_resumes(any_code{"0.56"}, 50'000, 100'000);    // It forgets most of its table.
  check_resumes(any_code{"0.127"}, 110'000, 300'000);  // Its mask uses the heap's parity.
  check_resumes(any_code{"0.07"}, 50'000, 100'000);    // It repeats a period.
  check_resumes(any_code{"0.FF"}, 300);
  check_resumes(fg::subtraction{std::vector{1, 3, 40}}, 2000);
  check_resumes(fg::subtraction{std::vector{2, 5, 300}}, 60'000,
                50'000);                // It keeps only its latest values.
  check_resumes(fg::nim{}, 70'000);     // Its values take four bytes.
  check_resumes(take_or_split{}, 500);  // The library knows only its options.
}

TEST_CASE("A checkpoint that fills the memory exactly can be resumed") {
  for (const char* text : {"0.56", "0.07"}) {
    const scratch_file file;
    fg::value_stream full(any_code{text}, 12'500, {.memory = 50'000});
    drain(full);
    fg::save_checkpoint(full, file.path);
    fg::value_stream stream(any_code{text}, 14'000, {.memory = 50'000});
    REQUIRE(fg::load_checkpoint(stream, file.path));
    const std::vector<nimber> wanted = fg::grundy_values(any_code{text}, 14'000);
    CHECK(drain(stream) == std::vector(wanted.begin() + 12'500, wanted.end()));
  }
}

TEST_CASE("A game without splits goes on in more memory or less, whatever its checkpoint holds") {
  const fg::subtraction rules{std::vector{2, 5, 300}};
  const std::vector<nimber> wanted = fg::grundy_values(rules, 41'000);
  for (const std::size_t before : {50'000U, 1'000'000U}) {
    const scratch_file file;
    fg::value_stream first(rules, 40'000, {.memory = before});
    drain(first);
    fg::save_checkpoint(first, file.path);
    fg::value_stream stream(rules, 41'000, {.memory = before == 50'000 ? 1'000'000U : 200'000U});
    REQUIRE(fg::load_checkpoint(stream, file.path));
    CHECK(drain(stream) == std::vector(wanted.begin() + 40'000, wanted.end()));
  }
}

TEST_CASE("With more memory, a run recovers what its checkpoint has forgotten") {
  const scratch_file file;
  const any_code rules{"0.16"};  // Heap 13,932 is rare, after 10,000 that are not.
  fg::value_stream small(rules, 20'000, {.memory = 50'000});
  REQUIRE_THROWS_WITH(drain(small), ContainsSubstring("only the whole table can prove that"));
  fg::save_checkpoint(small, file.path);

  const heap count = small.position() + 1000;
  fg::value_stream large(rules, count);
  REQUIRE(fg::load_checkpoint(large, file.path));
  const std::vector<nimber> wanted = fg::grundy_values(rules, count);
  CHECK(drain(large) == std::vector(wanted.end() - 1000, wanted.end()));
}

TEST_CASE("The stored files of each version open whole") {
  const auto check = [](const auto& rules, const char* name, heap position) {
    fg::value_stream stream(rules, position + 500);
    const auto saved = fg::load_checkpoint(stream, fs::path(FOREGONE_TESTS_DIR) / "data" / name);
    REQUIRE(stream.position() == position);
    CHECK((saved->done >= position && saved->notes.starts_with("counts ")));
    const std::vector<nimber> wanted = fg::grundy_values(rules, position + 500);
    CHECK(drain(stream) == std::vector(wanted.end() - 500, wanted.end()));
    stream.seek(0);
    CHECK((drain(stream) == wanted));
  };
  // Version 1 was made by `foregone values RULES --to N --summary --checkpoint FILE`.
  check(any_code{"4!.0"}, "grundy-100.checkpoint", 101);
  check(any_code{"0.56"}, "0.56-30000.checkpoint", 30'001);
  check(any_code{"0.3F"}, "0.3F-300.checkpoint", 301);
  check(fg::subtraction{std::vector{1, 3, 4}}, "subtract-1-3-4-300.checkpoint", 301);
  check(take_or_split{}, "laskers-nim-300.checkpoint", 301);
  check(stored::amounts<1>{}, "amounts-version-2.checkpoint", 301);

  fg::value_stream other(stored::amounts<1>{.weight = 2}, 400);
  CHECK_THROWS_WITH(
      fg::load_checkpoint(other, FOREGONE_TESTS_DIR "/data/amounts-version-2.checkpoint"),
      ContainsSubstring("other rules"));
}

TEST_CASE("The checksum is the CRC-32 of zlib") {
  const unsigned char digits[] = {'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  CHECK(fg::detail::crc32(0, digits, 9) == 0xCBF4'3926);  // The algorithm's published check value.
}

TEST_CASE("A file that is changed or cut anywhere is refused and left alone") {
  const scratch_file file;
  fg::value_stream saved(any_code{"0.77"}, 50);
  const std::vector<nimber> wanted = drain(saved);
  fg::save_checkpoint(saved, file.path, "notes");
  const std::string good = file.read();

  fg::value_stream stream(any_code{"0.77"}, 50);
  for (std::size_t i = 0; i < good.size(); i += 5) {
    std::string changed = good;
    changed[i] ^= 0x10;
    for (const std::string& bad : {changed, good.substr(0, i)}) {
      file.write(bad);
      const auto result = fg::try_load_checkpoint(stream, file.path);
      REQUIRE((!result && result.error().kind() == fg::error_kind::bad_input));
      REQUIRE(file.read() == bad);
    }
  }
  CHECK(drain(stream) == wanted);
}

TEST_CASE("A checkpoint for other rules, or too large for the memory, is refused") {
  const scratch_file file;
  const auto refuses = [&](const auto& saved_rules, const auto& rules, const char* cause) {
    fg::value_stream saved(saved_rules, 40'000);
    drain(saved);
    fg::save_checkpoint(saved, file.path);
    fg::value_stream stream(rules, 100, {.memory = 100'000});
    CHECK_THROWS_WITH(fg::load_checkpoint(stream, file.path), ContainsSubstring(cause));
    CHECK(drain(stream) == fg::grundy_values(rules, 100));
  };
  refuses(any_code{"4.0"}, any_code{"4!.0"}, "other rules");
  refuses(any_code{"0.77"}, any_code{"0.771"}, "other rules");
  refuses(fg::nim{}, fg::laskers_nim{}, "other rules");
  refuses(any_code{"0.77"}, any_code{"0.77"}, "memory setting");
  refuses(fg::nim{}, fg::nim{}, "memory setting");
}

TEST_CASE("Rules that differ only in large heaps do not share a checkpoint") {
  const scratch_file file;
  const auto check = [&]<class Rules>(const Rules& saved_rules, const Rules& other, heap count) {
    fg::value_stream saved(saved_rules, count);
    drain(saved);
    fg::save_checkpoint(saved, file.path);
    fg::value_stream same(saved_rules, count);
    CHECK(fg::load_checkpoint(same, file.path)->done == count);
    fg::value_stream stream(other, 1000);
    CHECK_THROWS_WITH(fg::load_checkpoint(stream, file.path), ContainsSubstring("other rules"));
    CHECK(drain(stream) == fg::grundy_values(other, 1000));
  };
  check(take_up_to{300}, take_up_to{400}, 2000);
  check(take_up_to{400}, take_up_to{300}, 2000);
  check(take_up_to_by_formula{{300}}, take_up_to_by_formula{{400}}, 2000);
  check(take_up_to{3}, take_up_to{3, 1001}, 2000);
  // These have too many options for a load to try them all, unless it cannot see their data.
  const take_up_to usual{300};
  const take_up_to stuck{300, 17'000};
  check(usual, stuck, 20'000);
  check(take_up_to_by_pointer{&usual}, take_up_to_by_pointer{&stuck}, 20'000);
}

TEST_CASE("What a killed save has left is taken over") {
  const scratch_file file;
  const scratch_file left{file.path.string() + ".foregone-partial"};
  fg::value_stream stream(any_code{"0.77"}, 50);
  drain(stream);
  for (const fs::perms mode : {fs::perms::owner_all, fs::perms::owner_read}) {
    left.write("\211FGN" + std::string(9000, 'x'));
    fs::permissions(left.path, mode);
    fg::save_checkpoint(stream, file.path);
    CHECK(fg::load_checkpoint(stream, file.path)->done == 50);
    CHECK_FALSE(fs::exists(left.path));
  }
}

TEST_CASE("A file has one lock at a time, and can be replaced under it") {
  const scratch_file file;
  {
    const fg::file_lock lock = fg::file_lock::acquire(file.path);
    CHECK_THROWS_WITH(fg::file_lock::acquire(file.path), ContainsSubstring("in use"));
    CHECK(fg::replace_file(file.path, "new") == 3);
    CHECK_FALSE(fg::file_lock::try_acquire(file.path));
  }
  CHECK(fg::file_lock::try_acquire(file.path));
  CHECK(file.read() == "new");
}

TEST_CASE("A file is named by a path or by any string") {
  const scratch_file file;
  const std::string name = file.path.string();
  const auto check = [&](const auto& path, const char* bytes) {
    fg::replace_file(path, bytes);
    CHECK(file.read() == bytes);
  };
  check(name, "a");
  check(name.c_str(), "b");
  check(std::string_view(name), "c");
  check(file.path.u8string(), "d");
  check(fs::directory_entry(file.path), "e");

  fg::value_stream stream(any_code{"0.77"}, 50);
  CHECK_THROWS_WITH(fg::load_checkpoint(stream, file.path.parent_path()),
                    ContainsSubstring("is a folder"));
}

#if !defined(_WIN32)
TEST_CASE("A replaced file keeps its mode, and a link to it stays") {
  const scratch_file file;
  const scratch_file link;
  file.write("old");
  fs::permissions(file.path, fs::perms::owner_read);
  fs::create_symlink(file.path.filename(), link.path);
  fg::replace_file(link.path, "new");
  CHECK(file.read() == "new");
  CHECK(fs::is_symlink(link.path));
  CHECK(fs::status(file.path).permissions() == fs::perms::owner_read);
}
#endif
