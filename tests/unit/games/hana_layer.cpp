// Hana structs as positions, sums of games, and results as constants.
//
// Wythoff's losing pairs are from his theorem. A sum is checked against a search of the product.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>

#include "support/catch.hpp"
#include "support/guarded_stones.hpp"

#include <boost/hana/adapt_adt.hpp>
#include <boost/hana/adapt_struct.hpp>
#include <boost/hana/define_struct.hpp>
#include <boost/hana/equal.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace fg = foregone;
namespace hana = boost::hana;
using fg::outcome;

struct adapted {
  char tag;
  long count;
};
BOOST_HANA_ADAPT_STRUCT(adapted, tag, count);

/// Its getters are a named function, a pointer to one, and a lambda with a capture.
struct with_getters {
  char tag;
  int left;
  short spare;
};
constexpr char get_tag(const with_getters& p) { return p.tag; }
constexpr const int& get_left(const with_getters& p) { return p.left; }
constexpr auto get_spare = [one = 1](const with_getters& p) { return p.spare + one; };
BOOST_HANA_ADAPT_ADT(with_getters, (tag, get_tag), (left, &get_left), (spare, get_spare));

/// Hana is not told of the member that lies where padding would.
class half_read {
 public:
  [[nodiscard]] constexpr int left() const { return left_; }
  [[nodiscard]] constexpr char tag() const { return tag_; }

 private:
  int left_ = 0;
  char tag_ = 0;
  [[maybe_unused]] bool passed_ = false;
};
BOOST_HANA_ADAPT_ADT(half_read, (left, [](const half_read& p) { return p.left(); }),
                     (tag, [](const half_read& p) { return p.tag(); }));

namespace {

struct padded {
  BOOST_HANA_DEFINE_STRUCT(padded, (char, left), (int, right));
};

struct nested {
  BOOST_HANA_DEFINE_STRUCT(nested, (bool, flag), (padded, inner), (std::vector<adapted>, list),
                           (std::pair<outcome, std::string>, note));
};

struct half_listed {
  BOOST_HANA_DEFINE_STRUCT(half_listed, (char, left), (int, right));
  int forgotten;
};

struct derived : padded {
  char forgotten;
};

struct constructed {
  BOOST_HANA_DEFINE_STRUCT(constructed, (char, left), (int, right));
  explicit constructed(int number = 0) : left('a'), right(number) {}
};

struct constructed_and_more : constructed {
  int forgotten = 0;
  constructed_and_more() : constructed(1) {}
};

struct with_a_view {
  BOOST_HANA_DEFINE_STRUCT(with_a_view, (char, left), (std::string_view, right));
};

struct inexact {
  BOOST_HANA_DEFINE_STRUCT(inexact, (char, left), (double, right));
};

static_assert(fg::detail::keyable<nested> && fg::detail::keyable<std::array<padded, 2>>);
static_assert(!fg::detail::keyable<derived> && !fg::detail::keyable<constructed_and_more>);
static_assert(fg::detail::keyable<constructed> && !fg::detail::keyable<half_read>);
static_assert(!fg::detail::keyable<hana::tuple<int, with_a_view>>);
static_assert(!fg::detail::keyable<inexact>);
static_assert(!fg::equal(half_listed{'a', 1, 2}, half_listed{'a', 1, 3}));

struct padded_wythoff {
  using position = padded;
  using move = padded;
  static constexpr bool impartial = true;

  static constexpr void moves(position p, auto&& offer) {
    for (char k = 1; k <= p.left; ++k) offer(move{k, 0});
    for (int k = 1; k <= p.right; ++k) offer(move{0, k});
    for (char k = 1; k <= p.left && k <= p.right; ++k) offer(move{k, k});
  }
  static constexpr position play(position p, move m) {
    return {static_cast<char>(p.left - m.left), p.right - m.right};
  }
};

static_assert(fg::solved<padded_wythoff{}, padded{3, 5}>.value == outcome::loss);
static_assert(fg::equal(*fg::perfect_player<padded_wythoff{}, padded{2, 2}>.best({2, 2}), {2, 2}));

TEST_CASE("a Hana struct is a key, by every member at every depth") {
  const nested first{true, {1, 2}, {{'a', 3}}, {outcome::win, "x"}};
  std::vector<nested> others(6, first);
  CHECK(fg::equal(first, others[0]));
  using traits = fg::detail::key_traits<nested>;
  CHECK(traits::hash(first) == traits::hash(others[0]));

  others[0].flag = false;
  others[1].inner.left = 2;
  others[2].inner.right = 1;
  others[3].list[0].count = 4;
  others[4].list.clear();
  others[5].note.second = "y";
  for (const nested& other : others) {
    CHECK_FALSE(fg::equal(first, other));
    CHECK(traits::hash(first) != traits::hash(other));
  }
}

TEST_CASE("a Hana struct prints with its members' names") {
  CHECK(fg::to_string(nested{true, {1, -2}, {{'a', 3}}, {outcome::win, "x"}}) ==
        "{flag: true, inner: {left: 1, right: -2}, list: [{tag: 'a', count: 3}], "
        "note: (win, \"x\")}");
}

struct maybes {
  BOOST_HANA_DEFINE_STRUCT(maybes, (std::optional<int>, count), (std::optional<padded>, inner),
                           (std::vector<std::optional<outcome>>, list));
};

TEST_CASE("an optional prints as its value, or as none") {
  CHECK(fg::to_string(maybes{3, std::nullopt, {outcome::win, std::nullopt}}) ==
        "{count: 3, inner: none, list: [win, none]}");
  CHECK(fg::to_string(maybes{{}, padded{1, 2}, {}}) ==
        "{count: none, inner: {left: 1, right: 2}, list: []}");
}

struct take_three {
  using position = with_getters;
  using move = int;
  static constexpr void moves(position p, auto&& offer) { fg::take_away{3}.moves(p.left, offer); }
  static constexpr position play(position p, int taken) { return {p.tag, p.left - taken, 0}; }
};

TEST_CASE("a getter may be any function") {
  STATIC_REQUIRE(fg::solve(take_three{}, {'a', 9, 0}).value == outcome::win);
  CHECK(fg::solve(take_three{}, {'a', 8, 0}).value == outcome::loss);
  CHECK_FALSE(fg::equal(with_getters{'a', 8, 0}, with_getters{'a', 8, 1}));
  CHECK(fg::to_string(with_getters{'a', 8, 0}) == "{tag: 'a', left: 8, spare: 1}");
}

TEST_CASE("a sum has the value and the winning moves of its product") {
  const auto game = fg::sum(fg::take_away{3}, padded_wythoff{}, fg::grundys_game{});
  using rules = std::remove_const_t<decltype(game)>;
  STATIC_REQUIRE(fg::impartial_game<rules>);
  fg::solver<rules> product(game);
  for (int index = 0; index < 5 * 3 * 4 * 4; ++index) {
    const rules::position p{index % 5, padded{static_cast<char>(index / 5 % 3), index / 15 % 4},
                            fg::heap_list{2 * (index / 60) + 1}};
    std::vector<rules::move> wanted;
    for (const auto& each : product.move_values(p)) {
      if (each.value == outcome::win) wanted.push_back(each.move);
    }
    CAPTURE(index);
    CHECK((fg::grundy(game, p) != 0) == !wanted.empty());
    CHECK((fg::winning_moves(game, p) == wanted));
    CHECK(fg::winning_moves(game, p, {.first = 2}).size() ==
          (wanted.size() < 2 ? wanted.size() : 2));
  }

  // No search of the product could do this. Kayles is periodic, and this row has the value 7.
  const auto huge = fg::sum(fg::nim{}, fg::kayles{});
  const auto move = fg::winning_move(huge, {fg::heap_list{1000}, fg::heap_list{1'000'000'002}});
  CHECK((move.value().part == 0 && move.value().in<0>() == fg::heap_move{1000, {7}}));
}

/// It does not say that it is impartial, and it has a key and a start.
struct countdown {
  using position = double;
  using move = int;
  static constexpr position start() { return 3; }
  static constexpr void moves(position left, auto&& offer) {
    if (left > 0) offer(1);
  }
  static constexpr position play(position left, move taken) { return left - taken; }
  static constexpr int key(position left) { return static_cast<int>(left); }
};

constexpr auto mixed = fg::sum(countdown{}, fg::cram<2, 2>{});
static_assert(!fg::impartial_game<decltype(mixed)>);
static_assert(fg::solve(mixed, mixed.start()).plies == 5);
static_assert(!fg::summable_game<fg::tic_tac_toe> && !fg::summable_game<fg::kalah<>>);

/// A repeat is forbidden, so the key of its base, which forgets the last move, no longer holds.
struct no_repeated_take : support::guarded_stones<int> {
  constexpr void moves(position p, auto&& offer) const {
    guarded_stones::moves(p, [&](int taken) {
      if (taken != p.last) offer(taken);
    });
  }
};

TEST_CASE("a sum drops the hooks that its parts have outgrown, and never re-enters a part") {
  int offering = 0;
  const auto game = fg::sum(no_repeated_take{{3, &offering}}, fg::take_away{1});
  STATIC_REQUIRE(!fg::has_key<std::remove_const_t<decltype(game)>>);
  const auto table = fg::retrograde(game, {no_repeated_take::position{3}, 0});
  // The start, 2 and 1 left, and none left after each of the three takes.
  CHECK(table.size() == 6);
  CHECK(table.best({no_repeated_take::position{3}, 0})->in<0>() == 3);
}

constexpr auto two_heaps = fg::sum(fg::take_away{3}, fg::take_away{4});
static_assert(fg::winning_move(two_heaps, {5, 7})->in<0>() == 3);
static_assert(fg::grundy(fg::sum(two_heaps, fg::take_away{9}), {hana::make_tuple(5, 7), 9}) == 10);
static_assert(fg::solved<two_heaps, hana::make_tuple(5, 6)>.value == outcome::loss);

template <auto Constant, auto Wanted>
constexpr bool same_type = std::is_same_v<decltype(Constant), decltype(Wanted)>;

constexpr fg::take_away stones{3};
static_assert(same_type<fg::value_c<stones, 8>, fg::outcome_c<outcome::loss>>);
static_assert(decltype(fg::value_c<stones, 9> == fg::outcome_c<outcome::win>)::value);
static_assert(same_type<fg::value_c<fg::kalah<2, 2>{}>, hana::int_c<-2>>);
static_assert(fg::plies_c<stones, 8> == hana::just(hana::int_c<4>));
static_assert(fg::plies_c<fg::kalah<2, 2>{}> == hana::nothing);
static_assert(fg::best_c<stones, 10> == hana::just(hana::int_c<2>));
static_assert(fg::best_c<stones, 0> == hana::nothing);
static_assert(decltype(fg::grundy_c<stones, 99>)::value == 3);
static_assert(decltype(fg::grundy_c<fg::grundys_game{}, 18>)::value == 4);

}  // namespace
