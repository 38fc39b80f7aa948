// The core: concepts, keys, containers, random numbers and errors.
#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/error.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/core/key.hpp>
#include <foregone/core/random.hpp>
#include <foregone/games/take_away.hpp>

#include "support/catch.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <variant>
#include <vector>

namespace fg = foregone;
using fg::detail::keyable;

namespace {

struct with_padding {
  char small;
  int large;
};
struct without_padding {
  std::int16_t at[3];
};
enum class colour : std::int8_t { black = -1, white = 1 };

static_assert(keyable<colour> && keyable<without_padding> && keyable<std::vector<bool>>);
static_assert(keyable<std::tuple<char, std::string, std::array<std::vector<int>, 2>>>);
struct inexact {
  char small;
  float large;
};
static_assert(keyable<with_padding> && keyable<std::vector<with_padding>>);
static_assert(!keyable<inexact> && !keyable<std::vector<inexact>>);
static_assert(!keyable<double> && !keyable<const int*>);

struct array_and_turn : std::array<char, 9> {
  char turn;
};
struct vector_and_score : std::vector<int> {
  int score;
};
struct only_a_vector : std::vector<int> {};
static_assert(!fg::detail::key_traits<array_and_turn>::equal({{}, 'X'}, {{}, 'O'}));
static_assert(!keyable<vector_and_score> && keyable<only_a_vector>);

template <class Key>
struct keyed_by : fg::take_away {
  static Key key(int /*left*/) { return {}; }
};
static_assert(fg::keyed_game<keyed_by<std::string>> && !fg::keyed_game<keyed_by<std::string_view>>);
static_assert(!fg::keyed_game<keyed_by<std::tuple<std::string_view, bool>>>);
static_assert(!fg::keyed_game<keyed_by<std::array<std::string_view, 2>>>);
static_assert(!fg::keyed_game<keyed_by<std::vector<std::pair<const int*, const int*>>>>);
static_assert(!keyable<std::unordered_set<int>> && keyable<std::map<int, std::string>>);
struct optional_and_turn : std::optional<int> {
  char turn;
};
static_assert(!keyable<std::variant<char, bool>> && !keyable<optional_and_turn>);

static_assert(fg::detail::has_equality<std::vector<std::variant<int, std::optional<colour>>>>);
static_assert(!fg::detail::has_equality<std::pair<int, std::vector<with_padding>>>);
static_assert(!fg::detail::has_equality<std::variant<int, with_padding>>);

struct forgot_const : fg::take_away {
  int calls = 0;
  constexpr int payoff(int /*left*/) { return ++calls; }
};
struct with_a_payoff : fg::take_away {
  static constexpr fg::outcome payoff(int /*left*/) { return fg::outcome::win; }
};
static_assert(fg::impartial_game<fg::take_away> && !fg::scored_game<fg::take_away>);
static_assert(!fg::game<forgot_const> && !fg::game<int>);
static_assert(fg::game<with_a_payoff> && !fg::impartial_game<with_a_payoff>);

static_assert(fg::loss_in(0) < fg::loss_in(2) && fg::loss_in(2) < fg::rating::draw &&
              fg::rating::draw < fg::win_in(3) && fg::win_in(3) < fg::win_in(1));

constexpr fg::failure users_own(fg::error_kind::bad_input, "row ", -3, ' ', "is off the board");
static_assert(users_own.message() == "row -3 is off the board");

/// Inserts seeded keys, many of them twice, and compares with `std::map`.
void check_map(auto make) {
  using key = decltype(fg::detail::packed(make(0, 0)));
  fg::detail::hash_map<key, int> map;
  std::map<std::pair<int, int>, std::size_t> model;
  fg::random_source random(7);
  int wrong = 0;
  for (int i = 0; i < 3000; ++i) {
    const int a = static_cast<int>(random.below(40)) - 20;
    const int b = static_cast<int>(random.below(40));
    const key identity = fg::detail::packed(make(a, b));
    const bool known = model.contains({a, b});
    const std::size_t index = model.emplace(std::pair{a, b}, model.size()).first->second;
    if ((map.find(identity) != nullptr) != known || map.insert(identity) != index) ++wrong;
  }
  CHECK(wrong == 0);
  CHECK(map.size() == model.size());
}

}  // namespace

TEST_CASE("two keys are equal exactly when their values are") {
  check_map([](int a, int b) { return a * 100 + b; });
  check_map([](int a, int b) { return std::pair{static_cast<char>(a), b}; });
  check_map([](int a, int b) { return std::array{a, 0, b}; });
  check_map([](int a, int b) { return std::vector(static_cast<std::size_t>(b) + 1, a); });
  check_map([](int a, int b) { return std::tuple{std::to_string(a), b}; });
  check_map([](int a, int b) {
    std::array<std::optional<char>, 2> cells{static_cast<char>(b), static_cast<char>(b)};
    cells[0] = static_cast<char>(a);
    if (b == 0) cells[1].reset();
    return cells;
  });
  check_map([](int a, int b) {
    return without_padding{{static_cast<std::int16_t>(a), 0, static_cast<std::int16_t>(b)}};
  });
}

TEST_CASE("a tie is keyed by its values, and an empty optional by nothing") {
  int left = 1;
  const int right = 2;
  const auto before = fg::detail::packed(std::tie(left, right));
  using tied = fg::detail::key_traits<std::remove_const_t<decltype(before)>>;
  const int other = 1;
  CHECK(tied::equal(before, fg::detail::packed(std::tie(other, right))));
  ++left;
  CHECK(!tied::equal(before, fg::detail::packed(std::tie(left, right))));

  std::array<std::optional<char>, 4> emptied{'a', 'b', 'c', 'd'};
  for (auto& cell : emptied) cell.reset();
  CHECK(fg::detail::key_traits<decltype(emptied)>::equal(emptied, {}));
}

TEST_CASE("the generator gives the published SplitMix64 sequence") {
  // The outputs of Vigna's reference implementation for this seed, as many ports quote them.
  fg::random_source random(1234567);
  CHECK(random() == 6457827717110365317U);
  CHECK(random() == 3203168211198807973U);
  CHECK(random() == 9817491932198370423U);
}

TEST_CASE("below has no bias, even where a remainder would have much") {
  // Scaling 32 bits to 3 * 2^30 without rejection would give multiples of 3 half of the time.
  fg::random_source random(1);
  int multiples = 0;
  for (int i = 0; i < 30'000; ++i) multiples += random.below(3U << 30U) % 3 == 0 ? 1 : 0;
  CHECK(multiples == Approx(10'000).margin(400));
}

TEST_CASE("a failure joins its pieces, and marks a message that it had to cut") {
  constexpr auto why = fg::detail::because<struct the_input_is_not_valid>;
  constexpr fg::failure joined(fg::error_kind::bad_input, why, "from ",
                               std::numeric_limits<std::int64_t>::min(), ' ', "to ",
                               std::numeric_limits<std::uint64_t>::max(), " by ", 0);
  CHECK(joined.message() == "from -9223372036854775808 to 18446744073709551615 by 0");

  const fg::expected<int> refused = fg::failure(fg::error_kind::io, why, std::string(999, 'x'));
  CHECK_THROWS_WITH(refused.value(), EndsWith("xxx..."));
  CHECK_THROWS_AS(refused.value(), fg::error);
}

TEST_CASE("an outcome prints as its name") {
  std::ostringstream out;
  out << fg::outcome::win << ' ' << -fg::outcome::win << ' ' << -fg::outcome::draw;
  CHECK(out.str() == "win loss draw");
}

TEST_CASE("a buffer refuses a size that no system has") {
  fg::detail::buffer<int> numbers(3, 7);
  CHECK_FALSE(numbers.try_reserve(SIZE_MAX / 2));
  CHECK_THROWS_WITH(numbers.reserve(SIZE_MAX / 8), StartsWith("out of memory"));
  CHECK(std::vector(numbers.begin(), numbers.end()) == std::vector{7, 7, 7});
}
