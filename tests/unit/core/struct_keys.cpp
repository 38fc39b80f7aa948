// Plain structs as positions and moves, with no `key`.
//
// A key is checked against the numbers that made its value, and a game against plain minimax.
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/key.hpp>
#include <foregone/core/random.hpp>
#include <foregone/search/minimax.hpp>
#include <foregone/search/minimax_memoized.hpp>
#include <foregone/search/perfect_player.hpp>
#include <foregone/search/solved.hpp>

#include "support/catch.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <new>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::detail::keyable;

namespace {

enum class stone : std::int8_t { black = -1, none, white };
struct nothing {};
struct padded {
  char small;
  int large;
};
struct fields {
  unsigned left : 16, last : 16;
};
struct loose_fields {
  int left : 7;
  bool passed : 1;
  unsigned last : 3;
};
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
struct owning {
  std::vector<padded> list;
  bool flag = true;
  std::string names[2];
  std::optional<std::vector<int>> maybe;
  loose_fields bits;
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

template <class Member>
struct holding {
  char tag;
  Member member;
};
struct too_many {
  char a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, aa, ab, ac, ad,
      ae, af;
  padded last;
};
struct derived : padded {
  char more;
};
struct unnamed_union {
  char tag;
  union {
    int number;
    char letter;
  };
};
class closed {
  [[maybe_unused]] char small_ = 0;
  [[maybe_unused]] int large_ = 0;
};
struct made_from_a_number {
  constexpr made_from_a_number(int given) : number(given) {}  // NOLINT(google-explicit-constructor)
  int number;
};
struct needs_its_default {
  char tag = 0;
  made_from_a_number member = 1;
};
struct address {
  const int* at;
};
static_assert(!keyable<too_many> && !keyable<derived> && !keyable<unnamed_union>);
static_assert(!keyable<holding<closed>> && !keyable<needs_its_default>);
static_assert(!keyable<holding<double>> && !keyable<holding<std::vector<holding<float>>>>);
static_assert(!keyable<holding<const int*>> && !keyable<holding<const int* [2]>>);
static_assert(!keyable<holding<const int&>> && !keyable<holding<int&>>);
static_assert(!keyable<holding<std::string_view>> && !keyable<holding<std::shared_ptr<int>>>);
static_assert(!keyable<holding<address>> && !keyable<holding<std::vector<address>>>);

// Without padding, the bytes serve for what cannot be seen into.
struct board_or_word {
  union {
    std::uint32_t all;
    std::uint8_t cells[4];
  };
};
class by_bytes {
  [[maybe_unused]] std::uint64_t ours_ = 0, theirs_ = 0;
};
static_assert(keyable<board_or_word> && keyable<by_bytes> && keyable<holding<by_bytes>>);

// What a pointer leads to may change, so none is a key, wherever it hides.
class hidden_address {
  [[maybe_unused]] int* at_ = nullptr;
};
struct inherited_address : address {
  std::intptr_t more;
};
struct address_without_padding {
  std::intptr_t left;
  int* board;
};
static_assert(!keyable<address> && !keyable<hidden_address> && !keyable<inherited_address>);
static_assert(!keyable<address_without_padding> && !keyable<std::string_view>);

struct tag {};
struct tagged : tag {
  char small;
  int large;
};
struct with_gaps {
  unsigned left : 5, : 25, last : 2;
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

/// It has no padding, and the items that it drops stay in its bytes.
struct open_stack {
  char items[3] = {};
  std::uint8_t count = 0;
  void push_back(char item) { items[count++] = item; }
  void pop_back() { --count; }
  [[nodiscard]] const char* begin() const { return items; }
  [[nodiscard]] const char* end() const { return items + count; }
  [[nodiscard]] std::size_t size() const { return count; }
};

/// So has this, whose other members cannot be seen.
template <bool HasEquality>
class closed_stack {
 public:
  void push_back(char item) { items_.push_back(item); }
  void pop_back() { items_.pop_back(); }
  void mark(int given) { mark_ = given; }
  [[nodiscard]] const char* begin() const { return items_.begin(); }
  [[nodiscard]] const char* end() const { return items_.end(); }
  [[nodiscard]] std::size_t size() const { return items_.size(); }
  bool operator==(const closed_stack& other) const
    requires HasEquality
  {
    return std::string(begin(), end()) == std::string(other.begin(), other.end()) &&
           mark_ == other.mark_;
  }

 private:
  open_stack items_;
  int mark_ = 0;
};

template <class... More>
class wrapped_vector {
 public:
  using value_type = int;
  using size_type = std::size_t;
  [[nodiscard]] auto begin() const { return std::get<0>(held_).begin(); }
  [[nodiscard]] auto end() const { return std::get<0>(held_).end(); }
  [[nodiscard]] size_type size() const { return std::get<0>(held_).size(); }

 private:
  std::tuple<std::vector<int>, More...> held_;
};

/// The `==` that it inherits leaves out its own member.
struct vector_and_turn : std::vector<int> {
  explicit vector_and_turn(int first = 0) : turn(first) {}
  int turn;
};
struct stack_and_turn : closed_stack<true> {
  int turn;
};
static_assert(!keyable<closed_stack<false>> && !keyable<std::array<closed_stack<false>, 2>>);
static_assert(keyable<wrapped_vector<>> && !keyable<wrapped_vector<bool>>);
static_assert(!keyable<vector_and_turn> && !keyable<stack_and_turn>);

struct like_an_optional {
  using value_type = int;
  int held;
  bool present, passed;
  [[nodiscard]] bool has_value() const { return present; }
  void reset() { present = false; }
  int operator*() const { return held; }
};

/// A structured binding gives only its heaps.
template <class Last>
struct like_a_tuple {
  std::array<int, 2> heaps;
  Last passed;
  template <std::size_t Index>
  [[nodiscard]] constexpr int get() const {
    return heaps[Index];
  }
};

}  // namespace

// NOLINTBEGIN(bugprone-std-namespace-modification): this is how a type is made tuple-like.
template <class Last>
struct std::tuple_size<like_a_tuple<Last>> : std::integral_constant<std::size_t, 2> {};

template <std::size_t Index, class Last>
struct std::tuple_element<Index, like_a_tuple<Last>> : std::type_identity<int> {};
// NOLINTEND(bugprone-std-namespace-modification)

namespace {

static_assert(!keyable<like_a_tuple<bool>>);
static_assert(!fg::detail::key_traits<like_a_tuple<int>>::equal({{1, 2}, 0}, {{1, 2}, 1}));

/// Take 1 to 3, but not what was just taken.
template <class Position>
struct no_repeat {
  using position = Position;
  using move = padded;
  static constexpr void moves(const position& p, auto&& offer) {
    for (int k = 1; k <= 3 && k <= static_cast<int>(p.left); ++k) {
      if (k != static_cast<int>(p.last)) offer(move{'x', k});
    }
  }
  static constexpr position play(position p, move m) {
    p.left = (static_cast<int>(p.left) - m.large) & 31;
    p.last = m.large & 3;
    return p;
  }
};
struct plain_pile {
  int left;
  char last;
};
struct pile_and_list {
  int left, last;
  std::vector<int> list;
};

template <auto Start>
constexpr bool compiler_agrees() {
  constexpr no_repeat<std::remove_const_t<decltype(Start)>> rules;
  const fg::outcome wanted = fg::minimax(rules, Start).value;
  return fg::solved<rules, Start>.value == wanted &&
         fg::perfect_player<rules, Start>.value(Start) == wanted;
}
static_assert(compiler_agrees<plain_pile{8, 0}>() && compiler_agrees<plain_pile{7, 0}>());
static_assert(compiler_agrees<fields{8, 0}>() && compiler_agrees<loose_fields{7, false, 0}>());
static_assert(compiler_agrees<with_gaps{8, 0}>());
static_assert(fg::minimax_memoized(no_repeat<pile_and_list>{}, {8, 0, {1}}).value ==
              fg::minimax(no_repeat<plain_pile>{}, {8, 0}).value);

template <class Key>
struct pile_keyed_by : no_repeat<plain_pile> {
  static Key key(const position& /*p*/) { return {}; }
};
struct views {
  std::string_view rows[2];
};
static_assert(fg::keyed_game<pile_keyed_by<owning>> &&
              fg::keyed_game<pile_keyed_by<board_or_word>>);
static_assert(!fg::keyed_game<pile_keyed_by<views>> &&
              !fg::keyed_game<pile_keyed_by<std::vector<address>>>);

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

TEST_CASE("the walk gives sizes and then items, and marks what is mutable") {
  struct cached {
    const int most;
    std::vector<bool> marks;
    std::optional<char> held;
    mutable int calls;
  };
  std::vector<int> seen;
  const auto list = [&seen]<class T>(const auto& self, T& part) -> void {
    using plain = std::remove_const_t<T>;
    if constexpr (fg::detail::has_parts<plain>) {
      fg::detail::for_each_part(part, [&](auto& inner) { self(self, inner); });
    } else {
      seen.push_back(std::is_const_v<T> ? static_cast<int>(part) : -1);
    }
  };
  const cached value{7, {false, true}, 'a', 9};
  list(list, value);
  CHECK(seen == std::vector{7, 2, 0, 1, 1, int{'a'}, -1});
}

TEST_CASE("a struct's memory is counted, whether or not it can be a key") {
  const std::vector<int> numbers(1000);
  const std::size_t each = fg::detail::owned_bytes(numbers);
  CHECK(each >= 1000 * sizeof(int));
  struct mixed {
    double weight;
    holding<std::vector<int>> inner;
    std::vector<int> lists[2];
  };
  CHECK(fg::detail::owned_bytes(mixed{0, {'a', numbers}, {numbers, numbers}}) == 3 * each);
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
