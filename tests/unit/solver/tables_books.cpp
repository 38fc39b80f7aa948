// Books: what they hold, how a solver uses one, and their files.
#include <foregone/foregone.hpp>
#include <foregone/io/book_file.hpp>

#include "support/catch.hpp"
#include "support/scratch_file.hpp"
#include "support/stored_rules.hpp"
#include "support/table_checks.hpp"

#include <cstddef>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace fg = foregone;
using fg::error_kind;
using support::scratch_file;

namespace {

/// The book has every position within its depth, and has each right.
template <class Game>
void check_book(const fg::book<Game>& book, const Game& rules, fg::position_of<Game> start) {
  REQUIRE(book.is_complete());
  support::distance_oracle oracle(rules);
  std::vector layer{start};
  for (int ply = 0; ply <= book.depth(); ++ply) {
    for (const auto& p : std::exchange(layer, {})) {
      support::check_entry(book, rules, p, oracle);
      rules.moves(p, [&](const auto& m) { layer.push_back(rules.play(p, m)); });
    }
  }
}

std::string refusal(const auto& loaded) {
  REQUIRE_FALSE(loaded.has_value());
  return std::string(loaded.error().message());
}

bool says(const std::string& message, const char* words) {
  return message.find(words) != std::string::npos;
}

/// The ending is all that differs from `take_away`.
struct last_loses : fg::take_away {
  static constexpr fg::outcome payoff(int /*left*/) { return fg::outcome::win; }
};

/// A rook moves left or down, and the game also ends on the square `goal`.
struct rook {
  struct position {
    int x, y;
  };
  using move = position;

  position goal{-1, -1};

  void moves(position p, auto&& offer) const {
    if (p.x == goal.x && p.y == goal.y) return;
    for (int x = 0; x < p.x; ++x) offer(move{x, p.y});
    for (int y = 0; y < p.y; ++y) offer(move{p.x, y});
  }
  static position play(position /*p*/, move m) { return m; }
};

}  // namespace

TEST_CASE("a book is right, and so is one that has been through a file") {
  const scratch_file file;
  support::for_each_kind_of_value(12, [&](const auto& rules) {
    const auto book = fg::make_book(rules, 0, {.plies = static_cast<int>(rules.seed % 4)});
    check_book(book, rules, 0);
    CHECK(fg::save_book(book, file.path) == book.size());
    check_book(fg::load_book(rules, file.path), rules, 0);
  });
}

TEST_CASE("under symmetry a book gives the move for the board that was asked about") {
  const fg::tic_tac_toe game;
  const auto book = fg::make_book(game, game.start(), {.plies = 3});
  check_book(book, game, game.start());
  CHECK(book.size() == 1 + 3 + 12 + 38);  // OEIS A008907
  CHECK_FALSE(book.contains(game.parse("XO./XO./...")));
  CHECK_FALSE(book.best(game.parse("XO./XO./...")));
}

TEST_CASE("a run that is stopped keeps its work, and ends as an unbroken one does") {
  const fg::tic_tac_toe game;
  const scratch_file file;
  fg::save_book(fg::book(game, game.start()), file.path);
  int runs = 0;
  for (std::size_t solved = 0;; ++runs) {
    auto book = fg::load_book(game, file.path);
    REQUIRE(book.size() == solved);
    const auto result = book.try_extend({.plies = 2, .nodes = 150});
    fg::save_book(book, file.path);
    if (result) break;
    REQUIRE((result.error().kind() == error_kind::budget_spent && book.size() > solved));
    REQUIRE_FALSE(book.is_complete());
    solved = book.size();
  }
  CHECK(runs > 0);
  auto book = fg::load_book(game, file.path);
  check_book(book, game, game.start());

  static std::size_t reports = 0;
  book.extend({.plies = 3, .progress = [](const fg::book_progress& so_far) {
                 CHECK((so_far.solved == 16 + ++reports && so_far.total == 54));
               }});
  CHECK(reports == 38);
  check_book(book, game, game.start());
  CHECK(book.try_extend({.plies = -1}).error().kind() == error_kind::bad_input);
}

TEST_CASE("a solver answers from a book, searches beyond it, and refuses one for other rules") {
  const fg::take_away rules{3};
  const auto book = fg::make_book(rules, 41, {.plies = 2});
  fg::solver solver(rules);
  solver.use(book);
  const auto found = solver.solve(35);
  CHECK((found.value == fg::outcome::win && found.best == 3 && found.plies == 17));
  CHECK(found.nodes == 1);
  CHECK(solver.principal_variation(41).size() == 21);
  CHECK(solver.solve(34).nodes > 1);
  solver.set_options({.distance = false});
  CHECK_FALSE(solver.solve(41).plies);

  CHECK(says(refusal(fg::solver(fg::take_away{4}).try_use(book)), "other rules"));
}

TEST_CASE("a file for other rules or another start is refused") {
  const scratch_file file;
  fg::save_book(fg::make_book(fg::take_away{3}, 500, {.plies = 2}), file.path);
  CHECK(fg::load_book(fg::take_away{3}, 500, file.path).size() == 7);
  CHECK(says(refusal(fg::try_load_book(fg::take_away{4}, 500, file.path)), "other rules"));
  CHECK(says(refusal(fg::try_load_book(fg::take_away{2}, 500, file.path)), "other rules"));
  CHECK(says(refusal(fg::try_load_book(fg::take_away{3}, 501, file.path)), "another start"));
  CHECK(says(refusal(fg::try_load_book(last_loses{}, 500, file.path)), "other rules"));
}

TEST_CASE("a damaged book is refused, whichever byte it is") {
  const fg::take_away rules{3};
  const scratch_file file;
  const auto load = [&] { return fg::try_load_book(rules, 9, file.path); };
  CHECK(load().error().kind() == error_kind::io);
  fg::save_book(fg::make_book(rules, 9, {.plies = 1}), file.path);
  const std::string whole = file.read();
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::string bytes = whole;
    bytes[i] = static_cast<char>(bytes[i] ^ 0x40);
    file.write(bytes);
    CHECK(says(refusal(load()), "damaged"));
    file.write(whole.substr(0, i));
    CHECK(load().error().kind() == error_kind::bad_input);
  }
  // With a right checksum: plies, a count, a depth, a rating and a move that cannot be.
  for (const std::size_t at : {15U, 23U, 35U, 75U, 76U}) {
    std::vector<unsigned char> bytes(whole.begin(), whole.end() - 4);
    bytes[at] ^= 0xc0U;
    const std::uint32_t sum = fg::detail::crc32(0, bytes.data(), bytes.size());
    for (const unsigned shift : {0U, 8U, 16U, 24U}) {
      bytes.push_back(static_cast<unsigned char>(sum >> shift));
    }
    file.write({bytes.begin(), bytes.end()});
    CHECK(says(refusal(load()), "do not fit together"));
  }
}

TEST_CASE("rules that differ in a member that play seldom meets do not share a book") {
  const scratch_file file;
  const rook::position start{99, 99};
  const auto book = fg::make_book(rook{}, start, {.plies = 0});
  fg::save_book(book, file.path);
  CHECK(fg::load_book(rook{}, start, file.path).value(start) == fg::outcome::loss);
  for (const rook other : {rook{{13, 12}}, rook{{12, 13}}, rook{{500, 500}}}) {
    CHECK(says(refusal(fg::try_load_book(other, start, file.path)), "other rules"));
    CHECK(says(refusal(fg::solver(other).try_use(book)), "other rules"));
  }
}

TEST_CASE("a book that was asked for too much, and stopped, can be complete at less") {
  const fg::tic_tac_toe game;
  const scratch_file file;
  fg::book stopped(game, game.start());
  REQUIRE_FALSE(stopped.try_extend({.plies = 7, .nodes = 1200}));
  const std::size_t deep = stopped.size();
  REQUIRE(deep > 0);
  fg::save_book(stopped, file.path);

  auto book = fg::load_book(game, file.path);
  CHECK((book.depth() == 7 && !book.is_complete()));
  CHECK(book.extend({.plies = 1}) == deep + 4);
  fg::save_book(book, file.path);
  book = fg::load_book(game, file.path);
  CHECK((book.depth() == 1 && book.size() == deep + 4));
  check_book(book, game, game.start());

  book.extend({.plies = 3});
  book.extend({.plies = 2});
  CHECK(book.depth() == 3);
  check_book(book, game, game.start());
}

TEST_CASE("loading a book heeds memory, time and cancellation") {
  const fg::take_away rules{3};
  const scratch_file file;
  fg::save_book(fg::make_book(rules, 60'000, {.plies = 20'000}), file.path);
  const auto load = [&](const fg::load_options& options) {
    return fg::try_load_book(rules, 60'000, file.path, options);
  };
  CHECK(load({.memory = 8'000'000})->size() == 60'001);
  CHECK(load({.memory = 1'000'000}).error().kind() == error_kind::out_of_memory);
  CHECK(load({.seconds = 1e-9}).error().kind() == error_kind::budget_spent);
  fg::cancellation stop;
  stop.cancel();
  CHECK(load({.cancel = &stop}).error().kind() == error_kind::cancelled);
}

TEST_CASE("a book of version 1 opens whole, and only for its rules") {
  const fg::tic_tac_toe game;
  const char* const path = FOREGONE_TESTS_DIR "/data/tic-tac-toe-2.book";
  const auto book = fg::load_book(game, path);
  CHECK((book.size() == 16 && book.depth() == 2));
  check_book(book, game, game.start());
  CHECK(says(refusal(fg::try_load_book(game, game.parse("X../.../..."), path)), "another start"));

  const scratch_file file;
  fg::save_book(book, file.path);
  check_book(fg::load_book(game, file.path), game, game.start());
}

TEST_CASE("a book of version 2 opens, and is what is written today") {
  const stored::amounts<1> rules;
  const scratch_file stored_book;
  std::filesystem::copy_file(FOREGONE_TESTS_DIR "/data/amounts-version-2.book", stored_book.path);
  const auto book = fg::load_book(rules, 40, stored_book.path);
  check_book(book, rules, 40);
  const scratch_file file;
  fg::save_book(book, file.path);
  CHECK(file.read() == stored_book.read());
}
