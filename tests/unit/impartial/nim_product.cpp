// Nim products against their definition and known values, and coin-turning games.
#include <foregone/impartial/mex.hpp>
#include <foregone/impartial/nim_product.hpp>

#include <foregone/core/random.hpp>

#include <bit>
#include <cstddef>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/tables.hpp"

namespace fg = foregone;
using fg::heap;
using numbers = std::vector<heap>;

static_assert(fg::nim_product(fg::nim_inverse(~heap{0}), ~heap{0}) == 1);
static_assert(fg::nim_power(2, 3) == 1 && fg::nim_power(0, 0) == 1);

namespace {

numbers read(const std::string& text) {
  std::istringstream words(text);
  numbers all;
  for (heap each = 0; words >> each;) all.push_back(each);
  return all;
}

numbers listed(heap first, std::size_t count, const auto& value_of) {
  numbers all;
  for (heap n = first; all.size() < count; ++n) all.push_back(value_of(n));
  return all;
}

/// Marks the XOR of each choice of from `fewest` to `most` of the first `count` values.
void choose(const numbers& values, std::size_t count, int fewest, int most, heap sum,
            std::vector<bool>& seen) {
  if (fewest <= 0) seen.at(sum) = true;
  for (std::size_t i = 0; most > 0 && i < count; ++i) {
    choose(values, i, fewest - 1, most - 1, sum ^ values[i], seen);
  }
}

/// The value of one head at each of 20 places, by `mex`.
numbers coin_values(const std::string& game) {
  const std::map<std::string, int> others{{"turning-turtles", 1}, {"mock-turtles", 2},
                                          {"moebius", 4},         {"mogul", 6},
                                          {"moidores", 8},        {"triplets", 2}};
  numbers values;
  for (std::size_t n = 0; n < 20; ++n) {
    heap all_bits = 0;
    for (const heap value : values) all_bits |= value;
    std::vector<bool> seen(std::bit_ceil(all_bits + 1));
    if (others.contains(game))
      choose(values, n, game == "triplets" ? 2 : 0, others.at(game), 0, seen);
    heap run = 0;
    if (game == "ruler") seen[0] = true;
    for (std::size_t k = 1; k <= n; ++k) {
      if (game == "ruler") seen[run ^= values[n - k]] = true;
      if (game == "turnips" && 2 * k <= n) seen[values[n - k] ^ values[n - 2 * k]] = true;
      if (game == "grunt" && 2 * k < n) seen[values[0] ^ values[k] ^ values[n - k]] = true;
    }
    numbers options;
    for (std::size_t value = 0; value < seen.size(); ++value) {
      if (seen[value]) options.push_back(value);
    }
    values.push_back(fg::mex(options));
  }
  return values;
}

numbers computed(const std::string& kind, const std::string& input, std::size_t count) {
  const numbers given = read(input);
  if (kind == "product") return {fg::nim_product(given[0], given[1])};
  if (kind == "coins") return coin_values(input);
  if (kind == "inverses") return listed(1, count, [](heap n) { return fg::nim_inverse(n); });
  if (kind == "squares") {
    return listed(0, count,
                  [&](heap n) { return fg::nim_power(given[0] == 0 ? n : heap{1} << n, 2); });
  }
  return listed(kind == "products" ? 1 : 0, count,
                [&](heap n) { return fg::nim_product(given[0], n); });
}

}  // namespace

TEST_CASE("nim products and coin-turning games have their known values") {
  auto table = support::open_table("nimbers.tsv");
  int rows = 0;
  for (std::string kind, input, result, source;
       std::getline(table, kind, '\t') && std::getline(table, input, '\t') &&
       std::getline(table, result, '\t') && std::getline(table, source);
       ++rows) {
    CAPTURE(kind, input);
    CHECK(computed(kind, input, read(result).size()) == read(result));
  }
  CHECK(rows == 33);
}

TEST_CASE("a nim product is the value of Turning Corners") {
  constexpr std::size_t side = 24;
  heap values[side][side]{};
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = 0; b < side; ++b) {
      numbers options;
      for (std::size_t x = 0; x < a; ++x) {
        for (std::size_t y = 0; y < b; ++y)
          options.push_back(values[x][y] ^ values[x][b] ^ values[a][y]);
      }
      values[a][b] = fg::mex(options);
      REQUIRE(fg::nim_product(a, b) == values[a][b]);
    }
  }
}

TEST_CASE("the 64-bit numbers are a field") {
  fg::random_source random(1);
  const auto any = [&] {
    return (heap{random.below(~0U)} << 32U | random.below(~0U)) >> random.below(64);
  };
  for (heap round = 1; round < 256; ++round) {
    const heap a = any();
    const heap b = any();
    const heap c = any();
    REQUIRE(fg::nim_product(a, b) == fg::nim_product(b, a));
    REQUIRE(fg::nim_product(a, b ^ c) == (fg::nim_product(a, b) ^ fg::nim_product(a, c)));
    REQUIRE(fg::nim_product(a, fg::nim_product(b, c)) == fg::nim_product(fg::nim_product(a, b), c));
    REQUIRE(fg::nim_product(a | 1U, fg::nim_inverse(a | 1U)) == 1);
    REQUIRE(fg::nim_power(round, 255) == 1);
  }
  CHECK(fg::try_nim_inverse(0).error().kind() == fg::error_kind::bad_input);
  CHECK(fg::try_nim_inverse(-2).error().kind() == fg::error_kind::bad_input);
  CHECK_THROWS_WITH(fg::nim_product(3, -1), ContainsSubstring("negative"));
  CHECK_THROWS_WITH(fg::nim_power(3, -1), ContainsSubstring("negative"));
}
