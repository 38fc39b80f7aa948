// Baked tables. A header is read back as text here, and tests/consumer has a build compile one.
#include <foregone/foregone.hpp>
#include <foregone/io/bake.hpp>

#include "data/pile_1.hpp"
#include "data/pile_2.hpp"
#include "data/row_of_heaps_1.hpp"
#include "data/run_time_pile_2.hpp"
#include "data/short_stack_1.hpp"
#include "data/tic_tac_toe_1.hpp"
#include "data/two_stacks_1.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"
#include "support/table_checks.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace fg = foregone;
using fg::outcome;

namespace {

// A header of version 1, as a user would have stored it.
static_assert(tic_tac_toe_1.size() == 765 && tic_tac_toe_1.value({}) == outcome::draw);
static_assert(tic_tac_toe_1.best(fg::tic_tac_toe::parse(".../..O/.XX")) == 6);

// Taking 1 to 3, the multiples of 4 lose.
static_assert(pile_1.value({28, stored::pile::second}) == outcome::loss && pile_1.best({}) == 2);
static_assert(pile_2.value({28, stored::pile::second}) == outcome::loss && pile_2.best({}) == 2);
static_assert(run_time_pile_2.value(8) == outcome::loss);
static_assert(fg::detail::late_check<pile_2_foregone_record>() == nullptr);

// In Nim, two heaps lose if they are equal.
static_assert(row_of_heaps_1.value({{2, 2}}) == outcome::loss);
static_assert(row_of_heaps_1.value({{2, 3}}) == outcome::win && !row_of_heaps_1.contains({{3, 3}}));

// Whoever adds the third item wins.
static_assert(short_stack_1.value({{2}, 1}) == outcome::loss);
static_assert(short_stack_1.value({{2, 1}, 2}) == outcome::win);
static_assert(two_stacks_1.value({}) == outcome::win);
static_assert(two_stacks_1.value(stored::two_stacks::play({}, 2)) == outcome::loss);

/// Bakes the game, and gives `check` the table that the header's literals and numbers make.
template <class Game>
void with_baked(const Game& rules, const fg::position_of<Game>& start, const auto& check) {
  const support::scratch_file file;
  const fg::bake_report report = fg::bake(rules, start, file.path, {.name = "t", .rules = "r"});
  const std::string text = file.read();
  std::vector<std::string> pages(1);
  for (std::size_t at = text.find("[] = {"); text[at] != '}'; ++at) {
    if (text[at] == ',') pages.emplace_back();
    if (text[at] == '\\')
      pages.back() += static_cast<char>(std::stoi(text.substr(at + 1, 3), {}, 8));
  }
  std::vector<const char*> starts;
  for (const std::string& page : pages) starts.push_back(page.data());
  const auto root = static_cast<std::uint32_t>(std::stoul(text.substr(text.rfind("_pages,") + 7)));
  check(fg::baked_table(rules, {starts.data(), root, report.positions}, nullptr));
}

/// Take from the end of a word, with every kind of member that a position can have.
struct mixture {
  enum class turn : signed char { first = -1, second = 1 };
  struct position {
    std::string word = "ab\351d";
    std::vector<std::int64_t> taken;
    std::optional<std::pair<bool, std::uint64_t>> last;
    turn who = turn::first;
    short spare[2]{};
    std::vector<bool> took_two{};
  };
  using move = std::size_t;

  static void moves(const position& p, auto&& offer) {
    for (move count = 1; count <= 2 && count <= p.word.size(); ++count) offer(count);
  }
  static position play(position p, move count) {
    p.word.resize(p.word.size() - count);
    p.taken.push_back(count == 1 ? INT64_MIN : INT64_MAX);
    p.took_two.push_back(count == 2);
    p.last.emplace(count == 1, UINT64_MAX - count);
    p.who = p.who == turn::first ? turn::second : turn::first;
    return p;
  }
};

/// Its position hides its members, and its bytes are its key.
struct hidden {
  class position {
   public:
    position() = default;
    explicit position(int left) : left_(left) {}
    [[nodiscard]] int left() const { return left_; }

   private:
    int left_ = 0;
  };
  using move = int;
  static void moves(position p, auto&& offer) { fg::take_away{2}.moves(p.left(), offer); }
  static position play(position p, move m) { return position(p.left() - m); }
};

/// A rook moves left or down. The statics stand for lines of the rules that may change.
struct changing_rook {
  struct position {
    int x, y;
  };
  using move = position;

  static inline position goal{-1, -1};
  static inline int drift = 0;
  static inline outcome at_the_end = outcome::loss;

  static void moves(position p, auto&& offer) {
    if (p.x == goal.x && p.y == goal.y) return;
    for (int x = 0; x < p.x; ++x) offer(move{x, p.y});
    for (int y = 0; y < p.y; ++y) offer(move{p.x, y});
  }
  static position play(position /*p*/, move m) { return {m.x == 7 ? m.x - drift : m.x, m.y}; }
  static outcome payoff(position /*p*/) { return at_the_end; }
};

/// Whether the rules give each sample in a header the hash that it holds.
template <class Game>
bool samples_hold(const std::string& text, const Game& rules, const fg::position_of<Game>& start) {
  bool hold = true;
  std::size_t at = text.find("foregone_samples[]");
  while ((at = text.find("{\"", at)) != std::string::npos) {
    std::string script;
    for (; text[at] != ','; ++at) {
      if (text[at] >= 'a' && text[at] <= 'p') script += text[at];
    }
    const auto begin = [&](fg::position_of<Game>& p) { p = start; };
    hold = hold && fg::detail::script_player(rules, script.c_str()).run(begin) ==
                       std::stoull(text.substr(at + 1, 30));
  }
  return hold;
}

/// A header cannot give a bit-field its value.
struct packed_pile {
  struct position {
    unsigned left : 7;
  };
  using move = unsigned;

  unsigned most = 2;

  void moves(position p, auto&& offer) const {
    for (move taken = 1; taken <= most && taken <= p.left; ++taken) offer(taken);
  }
  static position play(position p, move taken) { return {(p.left - taken) & 127U}; }
};

}  // namespace

TEST_CASE("a baked table has the reachable positions, and no others") {
  support::for_each_kind_of_value(8, [](const auto& rules) {
    with_baked(rules, 0, [&](const auto& table) {
      support::check_table(table, rules, 0);
      std::size_t held = 0;
      for (int p = -100; p < 1000; ++p) held += table.contains(p) ? 1U : 0U;
      CHECK(held == table.size());
      CHECK(held == support::reachable_positions(rules, 0).size());
    });
  });
  support::check_table(tic_tac_toe_1, fg::tic_tac_toe{}, {});
}

TEST_CASE("any position that can be a key can be baked") {
  with_baked(mixture{}, {}, [](const auto& table) {
    support::check_table(table, mixture{}, {});
    CHECK_FALSE(table.contains({.word = "ab", .taken = {}, .last = {}}));
  });
  with_baked(hidden{}, hidden::position(300), [](const auto& table) {
    support::check_table(table, hidden{}, hidden::position(300));
  });
}

TEST_CASE("a baked table spans pages, and holds a game with cycles") {
  with_baked(fg::take_away{3}, 20'000, [](const auto& table) {
    for (int left = 0; left <= 20'000; ++left) {
      REQUIRE(table.plies(left) == left / 4 * 2 + (left % 4 == 0 ? 0 : 1));
    }
  });
  const support::random_graph<support::ending::outcomes> endless{3, 200};
  const auto solved = fg::retrograde(endless);
  with_baked(endless, 0, [&](const auto& table) {
    for (const int p : support::reachable_positions(endless, 0)) {
      REQUIRE(std::tuple(table.value(p), table.plies(p), table.best(p)) ==
              std::tuple(solved.value(p), solved.plies(p), solved.best(p)));
    }
  });
}

TEST_CASE("the samples of a small game show a change in any one position") {
  const support::scratch_file file;
  const changing_rook rules;
  fg::bake(rules, {24, 24}, file.path, {.name = "t", .rules = "r"});
  const std::string text = file.read();
  CHECK(samples_hold(text, rules, {}));
  for (int cell = 1; cell < 625; cell += 13) {
    changing_rook::goal = {cell % 25, cell / 25};
    REQUIRE_FALSE(samples_hold(text, rules, {}));
  }
  changing_rook::goal = {-1, -1};
  changing_rook::drift = 1;
  CHECK_FALSE(samples_hold(text, rules, {}));
  changing_rook::drift = 0;
}

TEST_CASE("the samples of a long game show a change at its end") {
  const support::scratch_file file;
  const changing_rook rules;
  fg::bake(rules, {2000, 0}, file.path, {.name = "t", .rules = "r"});
  CHECK(samples_hold(file.read(), rules, {}));
  changing_rook::at_the_end = outcome::draw;
  CHECK_FALSE(samples_hold(file.read(), rules, {}));
  changing_rook::at_the_end = outcome::loss;
}

TEST_CASE("positions that a header cannot make are reached from the start") {
  const support::scratch_file file;
  CHECK_THROWS_WITH(fg::bake(packed_pile{}, {99}, file.path, {.name = "t", .rules = "r"}),
                    ContainsSubstring("the option `start`"));
  fg::bake(packed_pile{}, {99}, file.path, {.name = "t", .rules = "r", .start = "{99}"});
  CHECK(file.read().find("foregone_first = {99}") != std::string::npos);
  CHECK(samples_hold(file.read(), packed_pile{}, {99}));
  CHECK_FALSE(samples_hold(file.read(), packed_pile{3}, {99}));
}

TEST_CASE("rules that the compiler cannot run are checked at the first look-up") {
  // The check is made once for each record, so the changed rules need one of their own.
  struct changed : run_time_pile_2_foregone_record {};
  CHECK(fg::detail::late_check<run_time_pile_2_foregone_record>() != nullptr);
  support::check_table(run_time_pile_2, stored::run_time_pile{}, 12);

  stored::run_time_pile::most = 4;
  const fg::baked_table stale(stored::run_time_pile{}, {run_time_pile_2_foregone_pages, 0, 13},
                              fg::detail::late_check<changed>());
  CHECK_THROWS_WITH(stale.value(8), ContainsSubstring("changed since run_time_pile_2 was baked"));
  CHECK_THROWS_AS(stale.best(8), fg::error);
  stored::run_time_pile::most = 3;
}

TEST_CASE("a header of version 2 is what is written today, whatever the sign of an enum") {
  const support::scratch_file file;
  const support::scratch_file stored_header;
  std::filesystem::copy_file(FOREGONE_TESTS_DIR "/data/pile_2.hpp", stored_header.path);
  fg::bake(stored::pile{}, {}, file.path,
           {.name = "pile_2", .include = "support/stored_rules.hpp", .rules = "stored::pile{}"});
  CHECK(file.read() == stored_header.read());
  support::check_table(pile_1, stored::pile{}, {});
  support::check_table(pile_2, stored::pile{}, {});

  enum class with_sign : int { first, second };
  const auto spelt = [](auto value) {
    std::string letters;
    const auto append = [&](unsigned letter) { letters += static_cast<char>(letter); };
    fg::detail::speller<decltype(append)>{append, 2}(value);
    return letters;
  };
  CHECK(spelt(stored::pile::second) == spelt(with_sign::second));
}

TEST_CASE("bad options are refused, and the file is left as it was") {
  const support::scratch_file file;
  file.write("kept");
  for (const fg::bake_options& options :
       {fg::bake_options{.name = "", .rules = "r"}, fg::bake_options{.name = "4x4", .rules = "r"},
        fg::bake_options{.name = "a b", .rules = "r"}, fg::bake_options{.name = "t"},
        fg::bake_options{"t", "a\"\nb", "r"}}) {
    CHECK(fg::try_bake(fg::take_away{3}, 9, file.path, options).error().kind() ==
          fg::error_kind::bad_input);
  }
  CHECK(file.read() == "kept");
}
