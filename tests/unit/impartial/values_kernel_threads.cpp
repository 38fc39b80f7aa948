// The vector kernel and the stream, against the scalar rare-value method and published values.
#include <foregone/core/random.hpp>
#include <foregone/games/nim.hpp>
#include <foregone/games/subtraction.hpp>
#include <foregone/impartial/find_period.hpp>
#include <foregone/impartial/grundy_values.hpp>
#include <foregone/impartial/value_stream.hpp>
#include <foregone/threads.hpp>

#include "support/catch.hpp"
#include "support/coded_rules.hpp"
#include "support/drain.hpp"
#include "support/heap_oracle.hpp"
#include "support/scalar_rare_values.hpp"
#include "test_rules.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::heap;
using fg::nimber;
using fg::detail::vector_unit;
using support::drain;
using test_rules::any_code;

namespace {

std::vector<vector_unit> units_here() {
  std::vector<vector_unit> units;
  for (const auto unit : {vector_unit::portable, vector_unit::avx2, vector_unit::avx512}) {
    if (unit <= fg::detail::best_vector_unit()) units.push_back(unit);
  }
  return units;
}

std::vector<nimber> by_kernel(const any_code& rules, heap count, vector_unit unit,
                              int threads = 1) {
  fg::detail::move_code moves;
  moves.read(rules, count);
  fg::detail::octal_method<> method(moves);
  method.table.unit = unit;
  REQUIRE(!method.reserve(count));
  REQUIRE(!method.advance(count, 0, fg::threads(threads)));
  std::vector<nimber> values(count);
  method.table.values.copy(0, count, values.data());
  return values;
}

std::vector<nimber> by_oracle(const any_code& rules, heap count) {
  return support::scalar_rare_values(rules).up_to(count);
}

/// Where two tables part. It keeps a failure's report short.
heap first_difference(const std::vector<nimber>& a, const std::vector<nimber>& b) {
  return static_cast<heap>(std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
}

void check_every_path(const any_code& rules, heap count) {
  const std::vector<nimber> wanted = by_oracle(rules, count);
  for (const vector_unit unit : units_here()) {
    CAPTURE(unit);
    CHECK(first_difference(by_kernel(rules, count, unit), wanted) == count);
  }
  CHECK(first_difference(by_kernel(rules, count, units_here().back(), 2), wanted) == count);
}

std::uint64_t sum_below(const std::vector<nimber>& values, std::ptrdiff_t count) {
  return std::accumulate(values.begin(), values.begin() + count, std::uint64_t{0});
}

}  // namespace

TEST_CASE("Every vector width, and two threads, agree with the scalar method") {
  // They have one split or several, takes, and in 0.127 and 0.106 masks that use the heap's parity.
  check_every_path(any_code{"0.127"}, 9000);
  std::size_t turn = 0;
  for (const char* text : {"0.16", "0.56", "0.106", "0.354", "0.644", "0.376", "4!.05!"}) {
    const vector_unit unit = units_here()[turn++ % units_here().size()];
    CAPTURE(text, unit);
    const heap count = text[0] == '4' ? 4000 : 7000;
    CHECK(first_difference(by_kernel(any_code{text}, count, unit),
                           by_oracle(any_code{text}, count)) == count);
  }
}

TEST_CASE("A rare value that comes after a long lull is found") {
  // Under the mask 0x1e, 0.16 has no rare heap from 3,605 to 13,931. The kernel is making blocks
  // by then, so only its verification can find the next one.
  const std::vector<nimber> wanted = by_oracle(any_code{"0.16"}, 20'000);
  const auto is_rare = [](nimber value) { return std::popcount(value & 0x1EU) % 2 == 0; };
  REQUIRE(is_rare(wanted[13'932]));
  REQUIRE(std::none_of(&wanted[3605], &wanted[13'932], is_rare));
  for (const int threads : {1, 2}) {
    CHECK(first_difference(by_kernel(any_code{"0.16"}, 20'000, units_here().back(), threads),
                           wanted) == 20'000);
  }
}

TEST_CASE("A guess that was thrown away never serves in a proof") {
  // In a table of twos no split reaches 1, so nothing above 1 can be proved. Only a three could
  // seem to help, and the threes are guesses that fail.
  constexpr heap n = 4096;
  constexpr std::size_t block = fg::detail::block_heaps;
  fg::detail::octal_table<> table;
  table.code.read(any_code{"4.0"}, 1);
  table.kinds.mask = 2;
  table.always_held = n;
  REQUIRE(table.values.reserve(2 * n));
  for (heap at = 0; at < n + 2 * block; ++at) static_cast<void>(table.adopt(2));
  fg::detail::block_verifier<> verifier;
  REQUIRE(verifier.plan(table, n, fg::detail::buffer<std::size_t>(table.bound, 1)));

  std::fill_n(table.values.window(n), block, 3);
  CHECK(verifier.run<16>(&table, n, block) == n);
  std::fill_n(table.values.window(n), block, 2);
  CHECK(verifier.run<16>(&table, n + block, block) == n + block);
}

TEST_CASE("Grundy's game matches OEIS A002188") {
  const std::vector<nimber> values = by_kernel(any_code{"4!.0"}, 100'001, units_here().back());
  CHECK(values[45'668] == 230);
  CHECK(values[100'000] == 101);
  CHECK(sum_below(values, 100'000) == 6'157'159);
}

TEST_CASE("Values that outgrow 16 bits are kept and compared whole") {
  // No short code gets so far, so the table is seeded: its next values follow from it all the same.
  const support::coded_rules rules{{0, 6}};
  fg::random_source random(5);
  fg::detail::octal_table<> table;
  table.code.read(rules, 2);
  REQUIRE(table.values.reserve(1100));
  std::vector<nimber> values{0};
  while (values.size() < 1000) values.push_back(random.below(600) | random.below(4) << 16U);
  for (const nimber value : values) REQUIRE(table.adopt(value));
  for (heap n = 1000; n < 1020; ++n) {
    std::vector<nimber> options;
    rules.options(n, [&](auto... left) { options.push_back((0U ^ ... ^ values[left])); });
    for (const nimber value : {options[7], options[300], options[300] ^ 0x10000U, 3U}) {
      CHECK(table.reaches(n, value) == (std::count(options.begin(), options.end(), value) > 0));
    }
    values.push_back(fg::mex(options));
    REQUIRE(!table.step());
    CHECK(table.values[n] == values[n]);
  }
}

TEST_CASE("A stream in little memory gives the same values") {
  for (const char* text : {"0.56", "0.07"}) {  // One has few rare heaps, the other a period.
    const std::vector<nimber> wanted = fg::grundy_values(any_code{text}, 150'000);
    fg::value_stream stream(any_code{text}, 150'000,
                            {.memory = 400'000, .threads = fg::threads(2)});
    CHECK(first_difference(drain(stream), wanted) == 150'000);
    CHECK(stream.progress().done == 150'000);
    stream.seek(40'000);  // Forgotten by now.
    CHECK(drain(stream) == std::vector(wanted.begin() + 40'000, wanted.end()));
  }
  CHECK(fg::grundy_values(any_code{"0.07"}, 3000) == by_oracle(any_code{"0.07"}, 3000));
}

TEST_CASE("A stream of a game without splits needs little memory, with a period or without") {
  const auto check = [](const auto& rules, const auto& plain) {
    fg::value_stream stream(rules, 40'000, {.memory = 50'000});
    CHECK(drain(stream) == support::table_by_definition(plain, 40'000));
  };
  const fg::subtraction long_period{std::vector{20, 80, 241, 321}};
  REQUIRE(!fg::find_period(long_period, 40'000));
  check(long_period, long_period);

  fg::random_source random(11);
  for (unsigned round = 0; round < 4; ++round) {
    support::coded_rules rules{};
    rules.digits.assign(round % 2 == 0 ? 8 : 380, 0);
    for (int move = 0; move < 5; ++move) {
      const auto taken = 1 + random.below(static_cast<std::uint32_t>(rules.digits.size() - 1));
      rules.digits[taken] = round % 4 == 1 ? 3 : 1 + random.below(3);
    }
    CAPTURE(rules.digits);
    check(test_rules::own_code(rules), rules);
  }
}

TEST_CASE("A stream stops, and says why, when its memory cannot prove a value") {
  fg::value_stream crowded(any_code{"4!.0"}, 100'000, {.memory = 100'000});
  CHECK_THROWS_WITH(drain(crowded), ContainsSubstring("raise the setting"));
  fg::value_stream whole(fg::nim{}, 1'000'000, {.memory = 1'000'000});
  CHECK_THROWS_WITH(whole.next(), ContainsSubstring("raise it to 9 MB"));
  fg::value_stream endless(any_code{"4!.0"}, ~heap{0});
  CHECK(endless.try_next().error().kind() == fg::error_kind::too_large);
}

TEST_CASE("A stream that is moved goes on from where it was") {
  const auto expected = fg::grundy_values(any_code{"0.56"}, 30'000);
  auto stream = std::make_unique<fg::value_stream<any_code>>(any_code{"0.56"}, 30'000);
  std::vector<nimber> values;
  while (const auto block = stream->next()) {
    values.insert(values.end(), block->begin(), block->end());
    stream = std::make_unique<fg::value_stream<any_code>>(std::move(*stream));
  }
  CHECK(values == expected);
}

TEST_CASE("A cancelled stream can go on") {
  fg::cancellation request;
  fg::value_stream stream(fg::nim{}, 500, {.cancel = &request});
  const heap first = stream.next()->size();
  request.cancel();
  CHECK(stream.try_next().error().kind() == fg::error_kind::cancelled);
  request.reset();
  CHECK(drain(stream).size() == 500 - first);
}

TEST_CASE("Random codes agree with the scalar method on every path", "[.slow]") {
  for (const char* text : {"0.16", "0.56", "0.106", "0.354", "0.644", "0.376", "4!.05!"}) {
    check_every_path(any_code{text}, 9000);
  }
  fg::random_source random(6);
  for (int round = 0; round < 400; ++round) {
    support::coded_rules rules{{4 * random.below(2)}, round % 8 == 0};
    for (auto i = random.below(4); i < 4; ++i) rules.digits.push_back(random.below(8));
    rules.digits[random.below(2)] |= 4U;
    CAPTURE(rules.digits, rules.unequal);
    check_every_path(test_rules::code_of(rules), 12'000);
  }
}

TEST_CASE("Every short code agrees with a table made one heap at a time", "[.slow]") {
  constexpr heap count = 40'000;
  for (unsigned digits = 0; digits < 1024; ++digits) {
    const support::coded_rules rules{
        {digits / 512 * 4, digits / 64 % 8, digits / 8 % 8, digits % 8}};
    fg::detail::octal_table<> table;
    table.code.read(rules, count);
    if (table.code.splits.empty()) continue;
    REQUIRE(table.values.reserve(count));
    // Without a mask the kernel never starts, and the rest would only take time.
    while (table.values.size() < (table.kinds.mask != 0 ? count : 4000) && !table.step()) {
    }
    std::vector<nimber> wanted(table.values.size());
    table.values.copy(0, wanted.size(), wanted.data());
    CAPTURE(rules.digits);
    const auto values =
        by_kernel(test_rules::code_of(rules), wanted.size(),
                  units_here()[digits % units_here().size()], digits % 5 == 0 ? 2 : 1);
    REQUIRE(first_difference(values, wanted) == wanted.size());
  }
}

TEST_CASE("Grundy's game to 5e7 matches Flammenkamp's counts", "[.slow]") {
  const std::vector<nimber> values = fg::grundy_values(any_code{"4!.0"}, 50'000'000);
  CHECK(sum_below(values, 1 << 20) == 67'475'283);
  CHECK(sum_below(values, 1 << 23) == 541'720'580);
  CHECK(sum_below(values, 1 << 25) == 2'168'435'178);
  CHECK(values[7'250'049] == 256);
  CHECK(values[48'142'611] == 267);
  const auto is_rare = [](nimber value) { return std::popcount(value >> 1U) % 2 == 0; };
  CHECK(std::count_if(values.begin(), values.end(), is_rare) == 1287);
  CHECK(values.rend() - std::find_if(values.rbegin(), values.rend(), is_rare) - 1 == 48'399'022);

  fg::value_stream stream(any_code{"4!.0"}, 50'000'000,
                          {.memory = 20'000'000, .threads = fg::threads(2)});
  CHECK_THROWS_WITH(drain(stream), ContainsSubstring("only the whole table can prove"));
}

TEST_CASE("The longest known periods are proved", "[.slow]") {
  // From the tables of tczajka/octal-games.
  const auto first = fg::find_period(any_code{"0.376"}, 30'000'000);
  CHECK((first->start == 2'268'248 && first->length == 4));
  const auto second = fg::find_period(any_code{"0.354"}, 30'000'000);
  CHECK((second->start == 10'061'916 && second->length == 1180));
}
