// Short cuts count only beside the `options` that they were written for, and every call holds heap
// rules to their laws.
#include <foregone/foregone.hpp>

#include "support/catch.hpp"
#include "support/heap_oracle.hpp"
#include "test_rules.hpp"

#include <stdexcept>
#include <string>
#include <vector>

namespace fg = foregone;
using fg::heap;
using support::huge;
using test_rules::by_code;
using test_rules::by_formula;
using test_rules::by_options;
using test_rules::moves_of;
using test_rules::option_list;

namespace {

/// Take at most so many. Only the heaps above that tell it from Nim.
template <class Base, heap Most>
struct capped : Base {
  static constexpr void options(heap n, auto&& leave) {
    for (heap taken = 1; taken <= Most && taken <= n; ++taken) leave(n - taken);
  }
};

struct hidden_formula : capped<fg::nim, 3> {
  void nim_value() = delete;
};

struct hidden_code : fg::kayles {
  void digit() = delete;
};

struct own_nim : fg::nim {};

struct own_kayles : fg::kayles {
  int pins = 0;
};

struct false_nim : capped<fg::nim, 3> {
  static constexpr heap nim_value(heap n) { return n % 4; }
};

/// It has members of the names that a short cut might go by.
struct namesake : false_nim {
  using exact_type = namesake;
  using is_nim = void;
};

/// Kayles in another order, with zeros, and with each split both ways round.
struct untidy_kayles {
  static constexpr heap most_taken() { return 2; }
  static constexpr unsigned digit(heap taken) { return taken == 0 ? 0 : 7; }
  static constexpr void options(heap n, auto&& leave) {
    for (heap taken = n < 2 ? n : 2; taken > 0; --taken) {
      for (heap left = 0; left <= n - taken; ++left) leave(n - taken - left, left);
    }
  }
};

struct false_kayles : untidy_kayles {
  static constexpr unsigned digit(heap taken) { return taken == 0 ? 0 : 3; }
};

struct false_period : fg::laskers_nim {
  static constexpr fg::arithmetic_period nim_period() { return {.length = 4, .saltus = 4}; }
};

/// Its `options` cannot run at compile time.
struct run_time_options {
  static void options(heap n, auto&& leave) { leave(n - 1); }
  static constexpr heap nim_value(heap n) { return n % 2; }
};

/// Kayles, in which 20 pins may also be knocked off an end. Its code is that of Kayles.
by_code long_kayles() {
  const auto list = [](heap n) {
    option_list all = moves_of(test_rules::any_code{"0.77"}).list(n);
    if (n >= 20) all.emplace_back(n - 20);
    return all;
  };
  return {{list}, {{0, 7, 7}}};
}

/// What each call that takes heap rules says of these. They catch it if it calls them from inside
/// their own callback.
template <class Rules>
std::vector<std::string> complaints(const Rules& rules, heap n) {
  std::vector<std::string> all;
  const auto add = [&](const auto& result) {
    if (!result) CHECK(result.error().kind() == fg::error_kind::broken_rules);
    all.emplace_back(result ? "" : result.error().message());
  };
  add(fg::try_grundy(rules, n));
  add(fg::try_winning_moves(rules, {n}));
  add(fg::try_grundy_values(rules, n));
  add(fg::try_losing_heaps(rules, n));
  fg::value_stream stream(rules, n);
  static_cast<void>(stream.try_next());  // It may hand out the heaps before a fault.
  add(stream.try_next());
  add(fg::try_check_rules(rules, n));
  return all;
}

void check_refused(const auto& rules, const std::string& words) {
  for (const std::string& each : complaints(rules, 500)) CHECK_THAT(each, ContainsSubstring(words));
}

void check_accepted(const auto& rules) {
  for (const std::string& each : complaints(rules, 61)) CHECK(each.empty());
}

heap same_number(heap n) { return n; }

}  // namespace

template <>
inline constexpr bool fg::plays_like_nim<own_nim> = true;
template <>
inline constexpr bool fg::plays_like_nim<false_nim> = true;

// Rules with their own `options` inherit no short cut, however late they differ.
static_assert(!fg::has_nim_value<capped<fg::nim, 1'000'000>>);
static_assert(!fg::detail::has_nim_period<capped<fg::laskers_nim, 9>>);
static_assert(!fg::take_and_break_rules<capped<fg::kayles, 1'000'000>>);
static_assert(!fg::take_and_break_rules<capped<fg::grundys_game, 9>>);
static_assert(!fg::take_and_break_rules<capped<untidy_kayles, 9>>);
static_assert(!fg::subtraction_rules<capped<fg::subtraction<>, 9>>);
static_assert(!fg::subtraction_rules<capped<fg::all_but<>, 9>>);
static_assert(fg::grundy(capped<fg::nim, 40>{}, 41) == 0);
static_assert(fg::grundy_table<capped<fg::nim, 40>{}, 43>[42] == 1);
static_assert(fg::grundy(hidden_formula{}, 4) == 0 && !fg::take_and_break_rules<hidden_code>);

// Those that change no move keep them all.
static_assert(fg::take_and_break_rules<own_kayles> && fg::has_nim_value<own_nim>);

// Any rules can say that they play like Nim, and none does so by accident.
static_assert(fg::winning_move(own_nim{}, {5, huge}) == fg::heap_move{huge, {5}});
static_assert(fg::winning_move(fg::misere(own_nim{}), {1, 1, huge}) == fg::heap_move{huge, {1}});
static_assert(fg::try_winning_move(false_nim{}, {9}).error().message().starts_with("`plays_like"));
static_assert(!fg::try_winning_move(fg::misere(false_nim{}), {9}));
static_assert(fg::winning_move(namesake{}, {9}) == fg::heap_move{9, {8}});

static_assert(!fg::try_find_period(false_kayles{}, 1000));
static_assert(!fg::grundy_lookup<false_kayles{}, 2>().try_grundy(4));
static_assert(fg::try_grundy(false_period{}, 9).error().message().starts_with("`nim_period`"));
static_assert(fg::grundy_table<untidy_kayles{}, 200>[11] == 6);
static_assert(fg::grundy(run_time_options{}, 1001) == 1);
static_assert(fg::grundy_table<run_time_options{}, 10>[9] == 1);
static_assert(fg::check_rules(fg::kayles{}) && !fg::try_check_rules(false_nim{}, 9));

TEST_CASE("a formula or a code that does not agree with the options is refused by every call") {
  const std::string differs = "` does not agree with `options`";
  const by_formula late{moves_of(capped<fg::nim, 100>{}), same_number};
  check_refused(late, "nim_value" + differs);
  check_refused(long_kayles(), "digit" + differs + " in a heap of 20");
  check_refused(by_code{moves_of(test_rules::any_code{"4.0"}), {{4}, true}}, "digit" + differs);
  const auto never_the_last = moves_of(test_rules::any_code{"0.2[2]"});
  check_refused(test_rules::by_amounts{never_the_last, [](heap) { return true; }},
                "takes" + differs);
  CHECK_THROWS_WITH(fg::find_period(long_kayles(), 1000), ContainsSubstring(differs));
  CHECK_THROWS_WITH(fg::grundy(fg::heaps(late), {500}), ContainsSubstring(differs));
  CHECK_THROWS_WITH(fg::check_rules(fg::heaps(late), {500}), ContainsSubstring(differs));
}

TEST_CASE("no call uses heap rules from inside their own callback") {
  const by_formula nim{moves_of(fg::nim{}), same_number};
  check_accepted(nim);
  check_accepted(moves_of(fg::nim{}));
  check_accepted(test_rules::own_code({{0, 7, 7}}));
  check_accepted(test_rules::by_amounts{moves_of(fg::nim{}), [](heap) { return true; }});
  CHECK(fg::check_rules(fg::heaps(nim), {3}, {.nodes = 99, .expect = "nim_value split"}));
}

TEST_CASE("a heap with more moves than one batch has them all tried, in order") {
  const by_formula nim{moves_of(fg::nim{}), same_number};
  // This memory leaves room for 64 moves at a time.
  for (const heap other : {0U, 1U, 935U, 936U, 937U, 999U}) {
    CHECK(fg::winning_moves(nim, {other, 1000}, {.memory = 1000}) ==
          std::vector<fg::heap_move>{{1000, {other}}});
  }
}

TEST_CASE("heap rules that do not repeat themselves are refused by every call") {
  const std::string differs = "`options` must offer the same moves every time";
  heap calls = 0;
  const auto fickle_from = [&calls](heap first) {
    return by_options{[&calls, first](heap n) {
      return n >= first && ++calls % 2 == 0 ? option_list{} : option_list{n - 1};
    }};
  };
  check_refused(fickle_from(1), differs);
  check_refused(by_formula{fickle_from(1), [](heap n) { return n % 2; }}, differs);
  CHECK_THROWS_WITH(fg::grundy(fickle_from(5000), 9000), ContainsSubstring(differs));
  CHECK_THROWS_WITH(fg::winning_moves(fg::misere(fickle_from(1)), {9}), ContainsSubstring(differs));
  CHECK_THROWS_WITH(fg::genus(fickle_from(1), 9), ContainsSubstring(differs));
  // The order of the moves changes no value.
  const by_options shuffled{[&calls](heap n) {
    return ++calls % 2 == 0 ? option_list{n - 1, n / 2} : option_list{n / 2, n - 1};
  }};
  CHECK(fg::try_grundy(shuffled, 600));
}

TEST_CASE("a solver keeps nothing wrong from heap rules that threw") {
  const by_options pins = moves_of(test_rules::any_code{"0.77"});
  for (int fails_at = 1; fails_at < 40; ++fails_at) {
    int calls = 0;
    const by_options rules{[&](heap n) {
      if (++calls == fails_at) throw std::runtime_error("from the rules");
      return pins.list(n);
    }};
    fg::grundy_solver normal(rules);
    CHECK_THROWS_WITH(normal.grundy({27}), "from the rules");
    CHECK(normal.grundy({27}) == 8);
    calls = 0;
    fg::grundy_solver misere(fg::misere(rules));
    CHECK_THROWS_WITH(misere.value({20}), "from the rules");
    CHECK(misere.value({20}) == fg::outcome::loss);
  }
}

TEST_CASE("a solver that has answered small heaps still checks larger ones") {
  fg::heap_solver solver(long_kayles());
  CHECK(solver.grundy({11}) == 6);
  CHECK(!solver.try_grundy({30}));
  CHECK(!solver.try_grundy({30}));
}

TEST_CASE("the check takes moves in any order, and asks about no heap beyond the question") {
  const by_code untidy{moves_of(untidy_kayles{}), {{0, 7, 7}}};
  CHECK(fg::find_period(untidy, 1000) == fg::period{71, 12, 166});
  CHECK(fg::check_rules(untidy, 100).positions == 100);
  const auto listed = [left = std::vector<heap>{0, 0, 1, 2}](heap n) {
    return option_list{left.at(n)};
  };
  CHECK(fg::grundy(by_formula{{listed}, [](heap n) { return n % 2; }}, 3) == 1);
}

// No call checks these, so this is what their short cuts rest on. The named codes add only data.
TEST_CASE("the shipped heap rules pass check_rules") {
  const auto check = [](const auto& rules) { CHECK(fg::check_rules(rules, 60).positions == 60); };
  check(fg::nim{});
  check(fg::laskers_nim{});
  check(fg::grundys_game{});
  check(fg::octal{"4.1234567"});
  for (const char* text : {"C.18F09A", "0.1[37]", "4!.35![6!]"}) check(test_rules::any_code{text});
  check(fg::subtraction{std::vector{2, 5, 40}});
  check(fg::all_but{std::vector{2, 5}});
  check(fg::subtraction{+[](heap taken) { return taken % 3 == 1; }});
  STATIC_REQUIRE(fg::check_rules(fg::subtraction{1, 3, 4}));
  STATIC_REQUIRE(fg::check_rules(fg::misere(fg::kayles{}), {2, 3}, {.nodes = 20}).games > 0);
}

TEST_CASE("check_rules finds a heap that does not shrink, and a member that is not there") {
  CHECK_THROWS_WITH(fg::check_rules(test_rules::own_code({{2}})),
                    ContainsSubstring("smaller heaps"));
  CHECK(fg::check_rules(fg::grundys_game{}, 9, {.expect = "digit most_taken unequal_parts"}));
  CHECK_THROWS_WITH(fg::check_rules(moves_of(fg::nim{}), 9, {.expect = "nim_value"}),
                    ContainsSubstring("`nim_value` is expected"));
}
