// How rules and starts are told apart: by their data, and by how they play.
#include <foregone/games/take_away.hpp>
#include <foregone/search/book.hpp>

#include "support/catch.hpp"

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <vector>

namespace fg = foregone;

namespace {
namespace identities {

/// Whether all of both can be seen, and they are of one form but differ in a value.
template <class First, class Second>
bool differ(const First& first, const Second& second) {
  static_assert(fg::detail::shows_all_data<First>());
  fg::detail::member_digest ours;
  fg::detail::member_digest theirs;
  ours.add_rules(first);
  theirs.add_rules(second);
  REQUIRE(ours.form.bits == theirs.form.bits);
  return ours.values.bits != theirs.values.bits;
}

template <class Member>
struct holding {
  bool padded = false;
  Member member;
};

template <class Member>
void check_member(const Member& one, const Member& another) {
  CHECK(differ(holding<Member>{false, one}, holding<Member>{false, another}));
  CHECK_FALSE(differ(holding<Member>{false, one}, holding<Member>{false, Member(one)}));
}

class hidden_pair {
 public:
  hidden_pair(int x, int y) : x_(x), y_(y) {}
  [[nodiscard]] int sum() const { return x_ + y_; }

 private:
  int x_;
  int y_;
};

class pointing {
 public:
  explicit pointing(const int* most) : most_(most) {}
  [[nodiscard]] int most() const { return *most_; }

 private:
  const int* most_;
};

struct keyed_pointing : pointing {
  using pointing::pointing;
  [[nodiscard]] auto rules_key() const { return std::tuple(most()); }
};

struct adds_nothing : holding<std::vector<int>> {};

struct adds_a_member : keyed_pointing {
  int bonus = 0;
};

struct tree {
  std::vector<tree> branches;
};

struct derived_from_hidden : holding<const int*> {};

static_assert(!fg::detail::shows_all_data<pointing>());
static_assert(!fg::detail::shows_all_data<adds_a_member>());
static_assert(!fg::detail::shows_all_data<derived_from_hidden>());
static_assert(!fg::detail::shows_all_data<holding<std::vector<const int*>>>());

struct with_scratch {
  int most = 3;
  mutable std::vector<const int*> scratch{};
};

template <int X, int Y>
struct with_arguments {};

/// Take 1 or 2. The rules change with the statics, as they would with a line of source.
struct changeable {
  using position = int;
  using move = int;

  static inline int stuck = -1;
  static inline fg::outcome at_the_end = fg::outcome::loss;

  static void moves(int left, auto&& offer) {
    for (int taken = 1; taken <= 2 && taken <= left && left != stuck; ++taken) offer(taken);
  }
  static int play(int left, int taken) { return left - taken; }
  static fg::outcome payoff(int /*left*/) { return at_the_end; }
};

template <class Game>
fg::detail::fingerprint print_of(const Game& rules, int start) {
  return fg::detail::fingerprint_of(rules, start, {}).value();
}

TEST_CASE("every kind of data member tells rules apart") {
  check_member(1, 2);
  check_member(0.1, 0.1000000000000001);
  check_member(std::vector{1, 2}, std::vector{1, 2, 0});
  check_member(std::vector{true, false}, std::vector{false, true});
  check_member(std::optional<int>(), std::optional(0));
  check_member(std::string_view("ab"), std::string_view("ba"));
  check_member(std::unordered_set{1, 4}, std::unordered_set{2, 3});
  CHECK(differ(tree{{tree{}, tree{}}}, tree{{tree{{tree{}}}}}));
  CHECK(differ(hidden_pair(12, 13), hidden_pair(13, 12)));
  CHECK(differ(with_arguments<12, 13>{}, with_arguments<13, 12>{}));
  CHECK(differ(adds_nothing{{false, {1}}}, adds_nothing{{false, {2}}}));
}

TEST_CASE("an address, an order of insertion or a scratch buffer does not") {
  const std::array first{1, 2};
  const std::array second{1, 2};
  CHECK_FALSE(differ(std::span<const int>(first), std::span<const int>(second)));
  CHECK_FALSE(differ(std::unordered_set{1, 14, 27}, std::unordered_set{27, 1, 14}));
  CHECK_FALSE(differ(with_scratch{}, with_scratch{3, {first.data()}}));
  CHECK(differ(with_scratch{}, with_scratch{4}));
}

TEST_CASE("data that cannot be seen needs a rules_key from the class that has it") {
  const int limits[] = {3, 3, 4};
  CHECK_FALSE(differ(keyed_pointing(&limits[0]), keyed_pointing(&limits[1])));
  CHECK(differ(keyed_pointing(&limits[0]), keyed_pointing(&limits[2])));
}

TEST_CASE("a start is told from its neighbour, however long the game") {
  const fg::take_away rules{3};
  CHECK(fg::identify(rules, 3'000'000).start != fg::identify(rules, 3'000'001).start);
  CHECK(print_of(rules, 30).serves(print_of(rules, 30)));
  CHECK_FALSE(print_of(rules, 30).serves(print_of(rules, 31)));
}

TEST_CASE("rules with the same data are told apart by how they play") {
  const auto small = print_of(changeable{}, 8000);
  const auto long_game = print_of(changeable{}, 1'700'000);  // It lasts over 2^20 plies.
  changeable::stuck = 1234;
  CHECK_FALSE(small.serves(print_of(changeable{}, 8000)));
  changeable::stuck = -1;
  changeable::at_the_end = fg::outcome::win;
  CHECK_FALSE(long_game.serves(print_of(changeable{}, 1'700'000)));
  changeable::at_the_end = fg::outcome::loss;
  // Other types that play alike have nothing else to compare.
  CHECK(small.serves(print_of(fg::take_away{2}, 8000)));
}

}  // namespace identities
}  // namespace
