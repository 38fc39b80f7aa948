// Short games against the definitions, the laws that they obey, and their text.
#include <foregone/partizan.hpp>

#include "support/catch.hpp"
#include "support/partizan_games.hpp"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace {

namespace fg = foregone;
using fg::dyadic;
using fg::short_game;
using fg::side;
using support::game_trees;

constexpr short_game constant("{2|-1/2}");
static_assert(constant.stop(side::right) == dyadic(-1, 2) && constant.birthday() == 3);
static_assert(constant.options(side::left).front() == 2);
static_assert([] { return fg::cool(constant, 1) == short_game::of({1}, {dyadic(1, 2)}); }());
static_assert(fg::heat(short_game::star(), 1) == short_game("+-1"));
static_assert(fg::atomic_weight(short_game("{^^|v}")) == dyadic(1, 2));
static_assert(dyadic(6, 8) - 1 == dyadic(-1, 4) && dyadic(-3, 2) < -1);

std::vector<short_game> values_of(const game_trees& trees) {
  fg::partizan_solver solver(trees);
  std::vector<short_game> values;
  for (std::size_t g = 0; g < trees.size(); ++g) values.push_back(solver.canonical_form(g));
  return values;
}

std::string complaint(const std::string& text) {
  const auto read = short_game::try_parse(text);
  return read ? "none" : std::string(read.error().message());
}

/// The x of a wall at a temperature.
dyadic wall_at(const fg::thermograph& graph, side who, dyadic t) {
  const auto& wall = graph.wall(who);
  std::size_t i = 0;
  while (i + 1 < wall.size() && wall[i + 1].temperature <= t) ++i;
  if (i + 1 == wall.size() || wall[i].value == wall[i + 1].value) return wall[i].value;
  const dyadic above = t - wall[i].temperature;
  return wall[i].value + (who == side::left ? -above : above);
}

}  // namespace

TEST_CASE("forms, comparisons and sums follow the definitions") {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    game_trees trees(seed, 24, seed % 3 == 0);
    const std::vector<short_game> values = values_of(trees);
    fg::random_source random(seed);
    for (std::size_t g = 0; g < values.size(); ++g) {
      const std::size_t form = trees.tree_of(values[g]);
      CHECK((trees.at_most(g, form) && trees.at_most(form, g) && trees.is_simplest(form)));
      CHECK((values[g].winner(side::left) == side::right) == trees.at_most(g, 0));
      CHECK((values[g].winner(side::right) == side::left) == trees.at_most(0, g));
      const std::size_t h = random.below(24);
      CHECK((values[g] <= values[h]) == trees.at_most(g, h));
      CHECK((values[g] >= values[h]) == trees.at_most(h, g));
      if (g % 4 != 0) continue;
      const std::size_t sum = trees.sum(g, h);
      const std::size_t found = trees.tree_of(values[g] + values[h]);
      CHECK((trees.at_most(sum, found) && trees.at_most(found, sum) && trees.is_simplest(found)));
    }
  }
}

TEST_CASE("short games are a partially ordered abelian group") {
  for (std::uint64_t seed = 100; seed < 110; ++seed) {
    const std::vector<short_game> values = values_of(game_trees(seed, 30, seed % 4 == 0));
    fg::random_source random(seed);
    for (int round = 0; round < 12; ++round) {
      const short_game& a = values[random.below(30)];
      const short_game& b = values[random.below(30)];
      const short_game& c = values[random.below(30)];
      CAPTURE(a, b, c);
      CHECK(a + b == b + a);
      CHECK((a + b) + c == a + (b + c));
      CHECK((a + 0 == a && a - a == 0 && -(-a) == a));
      CHECK(((a <=> b) == (a + c <=> b + c) && (a <=> b) == (-b <=> -a)));
      CHECK((!(a <= b && b <= c) || a <= c));
      CHECK(short_game(to_string(a + b)) == a + b);
    }
  }
}

TEST_CASE("games with many options add up too") {
  const short_game tiny("Tiny(2)");
  const short_game wide = tiny + short_game::star(28);
  CHECK(std::ssize(wide.options(side::left)) > 24);
  CHECK(wide - tiny == short_game::star(28));
  CHECK(wide + short_game::star(3) == tiny + short_game::star(31));
}

TEST_CASE("cooling is linear, and thermographs are the stops of cooled games") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    fg::random_source random(seed);
    std::vector<short_game> games;
    const auto any = [&] { return games[static_cast<std::size_t>(random() % games.size())]; };
    while (games.size() < 5) games.emplace_back(dyadic(std::int64_t{random.below(33)} - 16, 2));
    while (games.size() < 12) {
      std::vector<short_game> four{any(), any(), any(), any()};
      std::sort(four.begin(), four.end(), [](auto& a, auto& b) { return mean(a) < mean(b); });
      games.push_back(short_game::of({four[2], four[3]}, {four[0], four[1]}));
    }
    const short_game g = games.back();
    const short_game h = games[7];
    CAPTURE(g, h);
    const fg::thermograph graph(g);
    CHECK(mean(g + h) == graph.mean() + mean(h));
    CHECK(temperature(g + h) <= std::max(graph.temperature(), temperature(h)));
    const dyadic t(random.below(24), 8);
    const short_game cooled = cool(g, t);
    CHECK(cool(g + h, t) == cooled + cool(h, t));
    CHECK(cooled.stop(side::left) == wall_at(graph, side::left, t));
    CHECK(cooled.stop(side::right) == wall_at(graph, side::right, t));
    const dyadic below(-1 - std::int64_t{random.below(7)}, 8);
    if (seed % 4 == 0)
      CHECK(cool(games[5] + games[6], below) == cool(games[5], below) + cool(games[6], below));
    if (g.is_number()) continue;
    const short_game frozen = cool(g, graph.temperature()) - graph.mean();
    CHECK((frozen.is_infinitesimal() && frozen != 0));
  }
}

TEST_CASE("atomic weights add up, and two decide a game") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    const std::vector<short_game> values = values_of(game_trees(seed, 20, true));
    for (std::size_t i = 10; i < 20; ++i) {
      const short_game sum = values[i] + values[i - 5];
      CAPTURE(values[i], values[i - 5]);
      CHECK(atomic_weight(sum) == atomic_weight(values[i]) + atomic_weight(values[i - 5]));
      CHECK((!(atomic_weight(sum) >= 2) || sum > 0));
    }
  }
  CHECK_THROWS_WITH(fg::atomic_weight(1), ContainsSubstring("no atomic weight"));
}

/// Norton's product of `weight` and up.
short_game times_up(const short_game& weight) {
  if (weight.is_number() && mean(weight).denominator() == 1) {
    const std::int64_t count = mean(weight).numerator();
    return count == 0 ? short_game()
                      : short_game((count < 0 ? "v" : "^") + std::to_string(std::abs(count)));
  }
  std::vector<short_game> lefts = weight.options(side::left);
  std::vector<short_game> rights = weight.options(side::right);
  for (short_game& each : lefts) each = times_up(each) + short_game("^^*");
  for (short_game& each : rights) each = times_up(each) - short_game("^^*");
  return short_game::of(lefts, rights);
}

/// By the definition. No game here has a follower as large as *8.
bool weighs(const short_game& g, const short_game& weight) {
  const short_game rest = g - times_up(weight);
  return short_game("v*8") < rest && rest < short_game("^*8");
}

TEST_CASE("an infinitesimal has an atomic weight exactly if it plays as a multiple of up") {
  std::vector<short_game> likely;
  for (const char* text : {"0", "1", "-1", "2", "-2", "3", "-3", "*", "1*", "-1*", "1/2", "-1/2"})
    likely.emplace_back(text);
  int weighed = 0;
  int refused = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    fg::random_source random(seed);
    std::vector<short_game> games;
    for (const char* text : {"0", "*", "^", "vv", "^^*", "^3", "v4*", "{1|^^}", "{1|^3}", "{1|*}",
                             "{v3|-1/2}", "{^|-2}"}) {
      games.emplace_back(text);
    }
    const auto any = [&] { return games[static_cast<std::size_t>(random() % games.size())]; };
    while (games.size() < 24) {
      const short_game left = any();
      const short_game g = games.emplace_back(short_game::of({left}, {any()}));
      if (g.is_all_small() || !g.is_infinitesimal()) continue;
      CAPTURE(g);
      if (const auto weight = fg::try_atomic_weight(g)) {
        ++weighed;
        CHECK(weighs(g, *weight));
      } else {
        ++refused;
        CHECK(
            std::ranges::none_of(likely, [&](const short_game& each) { return weighs(g, each); }));
      }
    }
  }
  CHECK(weighed > 20);
  CHECK(refused > 20);

  // A tiny weighs nothing, whatever it is added to.
  for (const short_game& g : values_of(game_trees(1, 14, true))) {
    CHECK(atomic_weight(g + short_game("^5 + Tiny(2)")) == atomic_weight(g) + 5);
  }
  CHECK_THROWS_WITH(atomic_weight(short_game("{1|^3||^}")), ContainsSubstring("no atomic weight"));
}

TEST_CASE("numbers, ups and nimbers in closed form are what their options make them") {
  for (const char* number : {"0", "-2", "3/4"}) {
    for (const char* ups : {"v3", "vv", "v", "", "^", "^^", "^3"}) {
      for (const char* star : {"", "*", "*2", "*3"}) {
        const short_game g(std::string(number) + ups + star);
        CAPTURE(g);
        CHECK(short_game::of(g.options(side::left), g.options(side::right)) == g);
        std::uint64_t day = 0;
        for (const side who : {side::left, side::right}) {
          for (const short_game& each : g.options(who)) day = std::max(day, each.birthday() + 1);
        }
        CHECK(g.birthday() == day);
        CHECK(g.is_number() == (*ups == 0 && *star == 0));
        CHECK(g.is_nimber() == (*number == '0' && *ups == 0));
        CHECK(g.is_infinitesimal() == (*number == '0'));
      }
    }
  }
}

TEST_CASE("large numbers are cheap, and overflow is an error") {
  constexpr std::int64_t most = (std::int64_t{1} << 62U) - 1;
  CHECK(to_string(short_game(most - 1) + short_game("1^1000000000000*99")) ==
        "4611686018427387903^1000000000000*99");
  CHECK(temperature(short_game::of({most}, {-most})) == most);
  CHECK(short_game(-most).birthday() == most);
  CHECK_THROWS_WITH(short_game(most) + 1, StartsWith("overflow"));
  CHECK_THROWS_WITH(short_game::of({most}, {}), StartsWith("overflow"));
  CHECK_THROWS_WITH(short_game::of({0}, {dyadic(1, most + 1)}), StartsWith("overflow"));
  CHECK_THROWS_WITH(mean(short_game::of({dyadic(1, most + 1)}, {0})), StartsWith("overflow"));
  CHECK_THROWS_WITH(dyadic(most) + dyadic(1, 2), StartsWith("overflow"));
  CHECK_THROWS_WITH(dyadic(UINT64_MAX), StartsWith("overflow"));
  CHECK_THROWS_WITH(dyadic(1, 3), "the denominator 3 is not a power of two");
  CHECK_THROWS_WITH(short_game("+-1 + ^1001"), ContainsSubstring("more than 1000 ups"));
  CHECK_THROWS_WITH(cool(constant, -1), ContainsSubstring("more than -1"));
}

TEST_CASE("a value is read as books print it") {
  const std::vector<std::vector<std::string>> spellings{
      {"^*", "↑∗", " ↑ + ∗ ", "{0, ∗ | 0}", "-v*"},
      {"-3/2v", "−1½↓", "-1.5 v", "–6/4 − ↑", "\xEF\xBB\xBF-9/6\xC2\xA0v\r\n"},
      {"+-1/2", "±½", "+/- .5", "{½ ∣ −½}", "0 +-(1/2)"},
      {"{3|1}", "2 ± 1", "2+-1", "2 + +-1", "(1 + 1) - ±1"},
      {"Tiny(2)", "⧾2", "{0‖0|−2}", "-miny(2)", "{0|{0|-2}}"},
      {"^^*", "⇑∗", "^2*1", "-⇓*"},
      {"^<2>", "{0|v*}", "^[2] - ^"},
      {"^[2]", "{^|*}"},
      {"^[4]", "{0|*||*|||*||||*}"},
      {"{0|^<2>}", "{0||0|v*}"},
      {"*3", "(* + *) + *3", "(*2)*"},
      {"+-{*,^}", "+-(*, ^)", "{^,*|v,*}"},
      {"0", "{|}", "{ | }", "*0", "1 + -1", "+0"}};
  for (const auto& each : spellings) {
    for (const std::string& text : each) CHECK(to_string(short_game(text)) == each[0]);
  }
  std::ostringstream out;
  out << constant << ' ' << dyadic(-10, 8);
  CHECK(out.str() == "{2|-1/2} -5/4");
}

TEST_CASE("powers of up and their sums are written as CGSuite writes them") {
  std::vector<short_game> named;
  for (const char* number : {"", "-3/2"}) {
    for (const char* ups : {"^<2>", "v<2>", "^<4>", "v<3>", "^[2]", "v[2]", "^[3]", "v[5]"}) {
      for (const char* star : {"", "*", "*2", "*5"}) {
        const std::string text = std::string(number) + ups + star;
        CHECK(to_string(named.emplace_back(text)) == text);
      }
    }
  }
  // Games that are one option away from those keep their own text.
  fg::random_source random(1);
  for (const char* text : {"0", "*", "*2", "*3", "^", "^*", "v*", "-3/2", "-3/2*"})
    named.emplace_back(text);
  const auto any = [&] { return named[static_cast<std::size_t>(random() % named.size())]; };
  for (const short_game& g : named) {
    for (const short_game& near : {short_game::of(g.options(side::left), {any()}),
                                   short_game::of({any()}, g.options(side::right))}) {
      CHECK(short_game(to_string(near)) == near);
    }
  }
}

TEST_CASE("what CGSuite would multiply is refused") {
  CHECK(complaint("(*+*)*3") ==
        "nothing is multiplied here, so to add a nimber write + before its star at character 6: "
        "\"*3\"");
  for (const char* text :
       {"{1|0}*2", "(1)* 2", "*2*3", "Tiny(2)*3", "2*^", "2**", "2*(1)", "^*{1|0}"}) {
    CHECK_THAT(complaint(text), StartsWith("nothing is multiplied"));
  }
  CHECK(short_game("2*3") == short_game::star(3) + 2);  // This is how CGSuite writes that sum.
}

TEST_CASE("bad text names the place") {
  CHECK(complaint("") == "expected a value at the end of the text");
  CHECK(complaint("{1|") == "expected a comma, a bar or } at the end of the text");
  CHECK(complaint("↑ + x") == "expected a value at character 5: \"x\"");
  CHECK(complaint("1 2") == "expected + or -, or the end at character 3: \"2\"");
  CHECK(complaint("2(^)") == "expected + or -, or the end at character 2: \"(^)\"");
  CHECK(complaint("{1,2}") == "expected a comma or a bar at character 5: \"}\"");
  CHECK_THAT(complaint("{3|2|1}"), StartsWith("two runs of bars are equally long"));
  for (const char* text : {"* + 1/3", "* + 0.1", "* + 1/0"}) {
    CHECK_THAT(complaint(text), ContainsSubstring("power of two at character 5"));
  }
  CHECK_THAT(complaint("99999999999999999999"), StartsWith("overflow"));
  CHECK(complaint(std::string(200, '(') + '1' + std::string(200, ')')) == "none");
  CHECK_THAT(complaint(std::string(1'000'000, '{')),
             StartsWith("more than 200 brackets are open at character 201"));
}
