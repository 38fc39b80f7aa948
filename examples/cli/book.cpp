// `foregone book`: solves every position within some plies of a start, and keeps them in a file.
#include "command.hpp"
#include "console.hpp"
#include "games/game_command.hpp"
#include "limits.hpp"
#include "progress_line.hpp"
#include "signals.hpp"
#include "solve/engine.hpp"
#include "solve/proof_progress.hpp"
#include "solve/report.hpp"
#include "solve/solver_options.hpp"
#include "text.hpp"

#include <foregone/foregone.hpp>
#include <foregone/io/replace_file.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <exception>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>

namespace book_command {
namespace {

namespace fg = foregone;
using namespace std::chrono_literals;

/// One run, which shows its progress and saves the book as it grows, and however it ends.
class book_run {
 public:
  book_run(cli::book_engine& solver, std::string path) : solver_(solver), path_(std::move(path)) {
    current = this;
  }
  book_run(const book_run&) = delete;
  book_run& operator=(const book_run&) = delete;
  ~book_run() { current = nullptr; }

  /// Returns a line on the complete book.
  std::string complete(fg::book_options options) {
    options.progress = [](const fg::book_progress& so_far) { current->note(so_far); };
    try {
      solver_.extend_book(options);
    } catch (const std::exception&) {
      line_.clear();
      if (latest_) {
        solver_.save_book(path_);
        cli::complain(count_text() + " are saved, and the same command will go on from there");
      }
      throw;
    }
    line_.clear();
    const std::size_t size = solver_.save_book(path_);
    return path_ + ": " + cli::grouped(size) + (size == 1 ? " position" : " positions") +
           " within " + cli::plies_text(solver_.book_depth()) + '\n';
  }

 private:
  using clock = std::chrono::steady_clock;

  void note(const fg::book_progress& so_far) {
    latest_ = so_far;
    const clock::time_point now = clock::now();
    if (now >= next_line_) {
      line_.show(count_text() + ", " + cli::rounded_count(static_cast<double>(so_far.nodes)) +
                 " nodes");
      next_line_ = now + 200ms;
    }
    if (now >= next_save_) {
      solver_.save_book(path_);
      // A large book takes long to write, and that must stay a small part of the run.
      next_save_ = clock::now() + 10s + 20 * (clock::now() - now);
    }
  }

  [[nodiscard]] std::string count_text() const {
    return cli::grouped(latest_->solved) + " of " + cli::grouped(latest_->total) + " positions";
  }

  static inline book_run* current = nullptr;

  cli::book_engine& solver_;
  std::string path_;
  cli::progress_line line_;
  std::optional<fg::book_progress> latest_;
  clock::time_point next_line_{};
  clock::time_point next_save_{};  // The first save comes at once, to show that one can be made.
};

fg::book_options typed_options(const cli::arguments& given) {
  auto options = cli::typed_solver_options<fg::book_options>(given);
  options.plies = static_cast<int>(cli::typed_count(given, "--plies", 0, 1'000'000));
  return options;
}

int run(const cli::arguments& given) {
  fg::book_options options = typed_options(given);
  const cli::chosen_game game = cli::typed_game(given);
  options.cancel = &cli::cancel_on_signals();
  const std::unique_ptr<cli::book_engine> solver = cli::make_book_engine(
      game, {.memory = options.memory, .seconds = options.seconds, .cancel = options.cancel});
  solver->set_position(cli::typed_position(game, given.all("POSITION")));

  const std::string& path = given["--output"];
  if (path.empty() || path == "-") throw cli::bad_input("--output needs the name of a file");
  const fg::file_lock lock = fg::file_lock::acquire(path);
  // An empty file, as mktemp makes, holds nothing to lose. Any other must be this book.
  std::error_code ignored;
  const bool is_new =
      !std::filesystem::exists(path, ignored) || std::filesystem::file_size(path, ignored) == 0;
  const auto began = std::chrono::steady_clock::now();
  solver->open_book(is_new ? "" : path);
  options.seconds = cli::seconds_left(options.seconds, began);
  if (!given.has("--plies")) options.plies = std::max(options.plies, solver->book_depth());
  cli::write(book_run(*solver, path).complete(options));

  cli::solve_report start;
  solver->solve(start);
  cli::write(cli::verdict_text(start));
  return cli::exit_success;
}

cli::command describe() {
  return cli::game_command("book", "Solve every position near the start, and keep them in a file",
                           run)
      .words("POSITION", "Where the book starts; the game's opening if it is left out")
      .option("--output", "F", "The book's file. If it is there, the run goes on from it")
      .required()
      .option("--plies", "N", "How far from the start the book reaches", "4")
      .option("--memory", "BYTES", "The most for the book and the solver's table", "1GiB")
      .option("--seconds", "S", "Save and stop after this time")
      .option("--nodes", "N", "Save and stop after this many visits; 0 is no limit")
      .option("--threads", "N", "Threads for the search, or 0 for one on each core", "1")
      .footer(cli::games_help() +
              "\nExample:\n  foregone book connect-four-6x5 --plies 6 --output 6x5.book\n"
              "  foregone solve connect-four-6x5 334 --book 6x5.book");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace book_command
