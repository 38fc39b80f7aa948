// Prints results and writes files that must be the same on every platform, or reads those files.
// Usage: tour write|read FOLDER
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/partizan.hpp>
#include <foregone/play.hpp>
#if !defined(__EMSCRIPTEN__)
#include <foregone/threads.hpp>
#endif

#include "data/piglet_2.hpp"
#include "data/pile_2.hpp"
#include "data/tic_tac_toe_1.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

namespace {

namespace fg = foregone;
namespace fs = std::filesystem;

/// A user's game, whose position is neither one word nor a whole number of them.
struct rows_of_coins {
  struct position {
    std::array<std::uint16_t, 5> coins;
    bool operator==(const position&) const = default;
  };
  using move = unsigned;

  static constexpr position start() { return {{2, 3, 4, 5, 9}}; }
  static constexpr void moves(const position& p, auto&& offer) {
    for (move m = 0; m < 15; ++m) {
      if (p.coins[m / 3] > m % 3) offer(m);
    }
  }
  static constexpr position play(position p, move m) {
    p.coins[m / 3] = static_cast<std::uint16_t>(p.coins[m / 3] - m % 3 - 1);
    return p;
  }
};

static_assert(fg::solved<rows_of_coins{}, rows_of_coins::position{{1, 1, 2, 2, 0}}>.value ==
              fg::outcome::loss);

// The compiler of each platform must find this header's rules unchanged, and spell its enum alike.
static_assert(fg::detail::late_check<pile_2_foregone_record>() == nullptr);
static_assert(pile_2.value({28, stored::pile::second}) == fg::outcome::loss);
static_assert(fg::detail::late_check<piglet_2_foregone_record>() == nullptr);

void show(const char* what, const auto&... numbers) {
  std::printf("%s:", what);
  (std::printf(" %s", std::to_string(numbers).c_str()), ...);
  std::printf("\n");
}

void insist(bool holds, const char* what) {
  if (holds) return;
  std::printf("FAILED: %s\n", what);
  std::exit(1);  // NOLINT(concurrency-mt-unsafe): no other thread is running.
}

fg::workers two_threads() {
#if defined(__EMSCRIPTEN__)
  return {};
#else
  return fg::threads(2);
#endif
}

/// A hash of the values that the stream gives before it has passed `end`.
std::uint64_t digest(auto& stream, fg::heap end) {
  std::uint64_t sum = 0;
  while (stream.position() < end) {
    const auto block = stream.next();
    fg::heap size = block->first();
    for (const fg::nimber value : *block) sum = size++ < end ? sum * 1'000'003 + value : sum;
  }
  return sum;
}

/// The moves of a game that the seeded searches play against each other.
template <class Game>
void show_match(const Game& rules, int plies) {
  auto p = rules.start();
  for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(plies); ++seed) {
    const auto best = seed % 2 == 0
                          ? fg::mcts(rules, p, {.simulations = 500, .seed = seed}).best
                          : fg::monte_carlo(rules, p, {.playouts = 99, .seed = seed}).best;
    if (!best) break;
    show("seeded move", *best);
    p = rules.play(p, *best);
  }
}

void show_results() {
  fg::random_source random(1);
  const std::uint64_t bits = random();
  show("random", bits, random.below(1000));
  show_match(rows_of_coins{}, 12);
  show_match(fg::connect_four<7, 6>{}, 12);
  show_match(fg::gomoku<9>{}, 4);

  const fg::connect_four<7, 6> full;
  fg::opponent bot(full, {.seed = 1, .nodes = 20'000, .strength = 0.8});
  for (const char* played : {"4", "4453", "1234567"})
    show("opponent", *bot.choose(full.parse(played)));

  const auto coins = fg::solve(rows_of_coins{}, rows_of_coins::start());
  show("coins", static_cast<int>(coins.value), *coins.plies, *coins.best, coins.nodes);
  const fg::connect_four<5, 4> four;
  const auto opened = fg::solve(four, four.parse("1"), {.seconds = 600, .threads = two_threads()});
  show("connect four", static_cast<int>(opened.value), opened.plies.value_or(-1));

  std::puts(to_string(fg::canonical_form(fg::domineering<3, 5>{}) + fg::short_game("^*")).c_str());

  const auto odds = fg::solve(support::pig{12}, {0, 0, 3, 0}).value;
  show("dice", std::bit_cast<std::uint64_t>(odds.at_least),
       std::bit_cast<std::uint64_t>(odds.at_most));

  // A heap has 64 bits, whatever a size has.
  constexpr fg::heap huge = (fg::heap{1} << 32U) + 5;
  show("huge heaps", fg::grundy(fg::kayles{}, huge), fg::grundy(fg::subtraction{1, 3, 4}, huge));
  insist(!fg::try_grundy_values(fg::grundys_game{}, huge * 256), "a huge table is refused");

  // These are long enough for the vector kernel.
  for (const char* code : {"0.56", "0.6", "0.16", "0.644"}) {
    fg::value_stream stream(fg::octal{code}, 60'000, {.threads = two_threads()});
    show(code, digest(stream, 60'000));
  }
}

constexpr fg::heap heaps_saved = 100'000;
constexpr fg::heap heaps_in_all = 150'000;

/// It is not all ASCII, nor in any one code page of Windows.
fs::path book_in(const fs::path& folder) { return folder / u8"b\u00fccher-\u672c.book"; }

void write(const fs::path& folder) {
  show_results();
  fg::value_stream stream(fg::grundys_game{}, heaps_in_all);
  show("Grundy's game", digest(stream, heaps_saved));
  for (const char* notes : {"to be replaced", "notes\r\n"}) {
    fg::save_checkpoint(stream, folder / "grundy.checkpoint", notes);
  }
  const rows_of_coins coins;
  fg::save_book(fg::make_book(coins, coins.start(), {.plies = 2}), book_in(folder));
  fg::save_book(fg::make_book(stored::amounts<1>{}, 40, {.plies = 2}), folder / "amounts.book");
  fg::save_table(fg::retrograde(coins, coins.start(), {.threads = two_threads()}),
                 folder / "coins.table");
  fg::save_table(fg::retrograde(support::pig{12}), folder / "pig.table");
  fg::bake(coins, coins.start(), folder / "baked.hpp", {.name = "coins", .rules = "rules{}"});

#if !defined(__EMSCRIPTEN__)
  const auto held = fg::file_lock::acquire(folder / "locked");
  const auto second = fg::file_lock::try_acquire(folder / "locked");
  insist(!second && second.error().message().ends_with("in use by another run"), "a lock holds");
#endif
}

void read(const fs::path& folder) {
  fg::value_stream stream(fg::grundys_game{}, heaps_in_all);
  const auto saved = fg::load_checkpoint(stream, folder / "grundy.checkpoint");
  insist(saved && saved->notes == "notes\r\n", "the checkpoint opens");
  insist(stream.position() >= heaps_saved, "the checkpoint keeps its place");
  stream.seek(0);
  show("Grundy's game, resumed", digest(stream, heaps_in_all));

  const auto book = fg::load_book(rows_of_coins{}, book_in(folder));
  show("book", book.size(), *book.plies(rows_of_coins::start()));
  insist(fg::load_book(stored::amounts<1>{}, 40, folder / "amounts.book").is_complete(),
         "a book knows its rules' members");
  insist(fg::load_table(rows_of_coins{}, folder / "coins.table").plies(rows_of_coins::start()) ==
             book.plies(rows_of_coins::start()),
         "a table opens");
  insist(fg::load_table(support::pig{12}, folder / "pig.table").best({0, 0, 3, 0}) ==
             support::pig::move::roll,
         "a table of a game with dice opens");
  insist(tic_tac_toe_1.best(fg::tic_tac_toe::parse(".../..O/.XX")) == 6, "a baked table reads");
}

}  // namespace

int main(int argc, char** argv) {
  insist(argc == 3, "usage: tour write|read FOLDER");
  std::string_view(argv[1]) == "write" ? write(argv[2]) : read(argv[2]);
}
