// The key of a plain struct, against the numbers that made its value.
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/key.hpp>
#include <foregone/core/random.hpp>

#include "struct_samples.hpp"
#include "support/catch.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <new>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace fg = foregone;

namespace {

using samples::closed_stack;
using samples::loose_fields;
using samples::open_stack;
using samples::owning;
using samples::padded;
using samples::with_gaps;

enum class stone : std::int8_t { black = -1, none, white };
struct nothing {};
struct wide {
  bool flag;
  std::int64_t number;
  nothing gap;
  stone cells[3][3];
  std::array<padded, 2> pieces;
  std::optional<padded> held;
  std::pair<bool, short> pair;
  bool marks[2];
  std::array<char, 19> row;
};
struct tree {
  char label;
  std::vector<tree> branches;
};
struct most {
  char a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad,
      ae;
  int last;
};

template <class T>
using stored = decltype(fg::detail::packed(std::declval<const T&>()));
static_assert(std::is_same_v<stored<padded>, std::uint64_t>);
static_assert(std::is_same_v<stored<nothing>, std::uint64_t>);
static_assert(std::is_same_v<stored<std::tuple<std::uint64_t, bool>>, fg::detail::words<2>>);
static_assert(sizeof(stored<wide>) == 56);  // 1 + 64 + 72 + 80 + 41 + 17 + 2 + 152 bits

struct tag {};
struct tagged : tag {
  char small;
  int large;
};

/// It looks like a container, but has another member.
struct iterable_heaps {
  std::array<int, 3> heaps;
  bool passed;
  using value_type = int;
  using size_type = std::size_t;
  [[nodiscard]] auto begin() const { return heaps.begin(); }
  [[nodiscard]] auto end() const { return heaps.end(); }
  [[nodiscard]] size_type size() const { return heaps.size(); }
};

struct like_an_optional {
  using value_type = int;
  int held;
  bool present, passed;
  [[nodiscard]] bool has_value() const { return present; }
  void reset() { present = false; }
  int operator*() const { return held; }
};

/// `fill(value, pick)` sets a value from the numbers that `pick()` gives, which are -1, 0 or 1 and
/// mostly 0. Two values must have one key exactly if their numbers were the same, whatever lay in
/// their padding.
template <class T>
void check_keys(auto fill) {
  fg::detail::hash_map<stored<T>, bool> keys;
  fg::detail::hash_map<T, bool> values;
  std::map<std::vector<int>, std::size_t> model;
  fg::random_source random(5);
  int wrong = 0;
  for (int round = 0; round < 2000; ++round) {
    alignas(T) unsigned char room[sizeof(T)];
    std::memset(room, round, sizeof room);
    T* const value = new (room) T;
    std::vector<int> picked;
    fill(*value, [&] {
      return picked.emplace_back(random.below(6) == 0 ? static_cast<int>(random.below(3)) - 1 : 0);
    });
    const std::size_t index = model.emplace(picked, model.size()).first->second;
    if (keys.insert(fg::detail::packed(*value)) != index || values.insert(*value) != index) ++wrong;
    value->~T();
  }
  CHECK(wrong == 0);
  CHECK(model.size() > 8);
}

padded padded_from(auto pick) { return {static_cast<char>(pick()), pick()}; }

}  // namespace

TEST_CASE("structs have one key exactly when all their members are equal") {
  check_keys<padded>([](padded& value, auto pick) {
    value.small = static_cast<char>(pick());
    value.large = pick();
  });
  check_keys<most>([](most& value, auto pick) {
    value = {};
    value.a = static_cast<char>(pick());
    value.ae = static_cast<char>(pick());
    value.last = pick();
  });
  check_keys<wide>([](wide& value, auto pick) {
    const int flags = pick();
    value.flag = flags < 0;
    value.marks[0] = false;
    value.marks[1] = flags > 0;
    value.number = pick();
    for (auto& row : value.cells) {
      row[0] = row[1] = stone::none;
      row[2] = static_cast<stone>(pick());
    }
    for (padded& piece : value.pieces) piece = padded_from(pick);
    const int held = pick();
    if (held != 0) value.held = padded{0, held + 1};
    value.pair = {false, static_cast<short>(pick())};
    value.row = {};
    for (const std::size_t i : {0U, 7U, 8U, 18U}) value.row[i] = static_cast<char>(pick());
  });
  check_keys<owning>([](owning& value, auto pick) {
    for (int more = pick(); more >= 0; --more) value.list.push_back(padded_from(pick));
    for (std::string& name : value.names) name = std::to_string(pick());
    const int maybe = pick();
    if (maybe != 0) value.maybe.emplace(maybe > 0 ? 1U : 0U);
    const int flags = pick();
    value.flag = flags < 0;
    const loose_fields choices[] = {{-1, false, 0}, {0, false, 7}, {0, false, 0}};
    value.bits = choices[pick() + 1];
    value.bits.passed = flags > 0;
  });
  check_keys<tree>([](tree& value, auto pick) {
    value.label = 'r';
    tree* at = &value;
    for (int i = 0; i < 4; ++i) {
      const int step = pick();
      at->branches.push_back({step > 0 ? 'b' : 'a', {}});
      if (step < 0) {
        at = &at->branches.back();
        at->branches.push_back({'c', {}});
      }
    }
  });
}

TEST_CASE("the compiler and the program pack a key alike") {
  constexpr auto make = [] {
    wide value{true,
               -5,
               {},
               {},
               {{{'a', -1}, {'b', 2}}},
               padded{'c', 3},
               {true, -4},
               {},
               {"eighteen of these."}};
    value.cells[2][2] = stone::black;
    return fg::detail::packed(value);
  };
  constexpr auto compiled = make();
  stored<wide> (*volatile const run)() = make;
  CHECK(fg::detail::key_traits<stored<wide>>::equal(run(), compiled));
}

TEST_CASE("a struct that looks like something else is known by all its members") {
  check_keys<iterable_heaps>([](iterable_heaps& value, auto pick) {
    value.heaps = {pick(), 0, pick()};
    const int flags = pick();
    value.heaps[1] = flags < 0 ? 1 : 0;
    value.passed = flags > 0;
  });
  check_keys<like_an_optional>([](like_an_optional& value, auto pick) {
    const int flags = pick();
    value = {pick(), (flags < 0), (flags > 0)};
  });
  check_keys<tagged>([](tagged& value, auto pick) {
    value.small = static_cast<char>(pick());
    value.large = pick();
  });
}

TEST_CASE("dropped items and unnamed bit-fields are no part of a key") {
  fg::random_source junk(3);
  const auto fill = [&](auto& stack, auto pick) {
    for (int i = 0; i < 3; ++i) stack.push_back(static_cast<char>(junk.below(100)));
    for (int i = 0; i < 3; ++i) stack.pop_back();
    for (int more = pick(); more >= 0; --more) stack.push_back(static_cast<char>(pick()));
  };
  struct two_stacks {
    open_stack open;
    closed_stack<true> closed;
  };
  check_keys<two_stacks>([&](two_stacks& value, auto pick) {
    fill(value.open, pick);
    fill(value.closed, pick);
    value.closed.mark(pick());
  });
  check_keys<with_gaps>([](with_gaps& value, auto pick) {
    value.left = static_cast<unsigned>(pick()) & 31U;
    value.last = static_cast<unsigned>(pick()) & 3U;
  });
}

TEST_CASE("the high bits of a hash tell boards of small cells apart") {
  // Chance alone would give 3^10 boards 0.4 clashes in 32 bits, and fill 59.4% of 2^16 buckets.
  using cells = std::array<std::size_t, 10>;
  for (const cells& used :
       {cells{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, cells{3, 7, 11, 15, 19, 23, 27, 31, 35, 39},
        cells{7, 15, 23, 31, 39, 47, 55, 63, 0, 8}}) {
    std::set<std::uint64_t> high;
    std::set<std::uint64_t> buckets;
    for (int number = 0; number < 59'049; ++number) {
      std::array<char, 64> board{};
      for (int rest = number; const std::size_t cell : used) {
        board[cell] = static_cast<char>(rest % 3);
        rest /= 3;
      }
      const auto hash =
          fg::detail::key_traits<fg::detail::words<8>>::hash(fg::detail::packed(board));
      high.insert(hash >> 32U);
      buckets.insert(hash >> 48U);
    }
    CHECK(high.size() > 59'049 - 6);
    CHECK(buckets.size() > 38'500);
  }
}
