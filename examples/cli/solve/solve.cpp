// `foregone solve`: the value of a position and of each of its moves, or of each line of a file.
#include "command.hpp"
#include "console.hpp"
#include "games/game_command.hpp"
#include "json.hpp"
#include "line_reader.hpp"
#include "solve/engine.hpp"
#include "solve/position_file.hpp"
#include "solve/proof_progress.hpp"
#include "solve/report.hpp"
#include "solve/solver_options.hpp"
#include "text.hpp"

#include <foregone/foregone.hpp>
#include <foregone/io/size_text.hpp>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace solve_command {
namespace {

struct job {
  cli::chosen_game game;
  std::unique_ptr<cli::engine> solver;
  bool json = false;
};

foregone::solve_options typed_options(const cli::arguments& given) {
  auto options = cli::typed_solver_options<foregone::solve_options>(given);
  options.distance = !given.has("--winner-only");
  options.progress = cli::proof_progress::show;
  return options;
}

std::unique_ptr<cli::engine> typed_engine(const cli::arguments& given, const cli::chosen_game& game,
                                          const foregone::solve_options& options) {
  const std::optional<cli::book_file> book = cli::typed_book(given, game);
  if (!book) return cli::make_engine(game, options);
  std::unique_ptr<cli::book_engine> solver = cli::make_book_engine(game, options);
  solver->set_position(book->start);
  solver->open_book(book->path);
  return solver;
}

job typed_job(const cli::arguments& given) {
  const foregone::solve_options options = typed_options(given);
  const cli::chosen_game game = cli::typed_game(given, cli::dice::taken);
  if (!game.solvable && options.nodes == 0 && options.seconds <= 0) {
    throw cli::bad_input(game.name +
                         " is too large to solve, but for short tactics: set a limit with "
                         "--seconds or --nodes, or use foregone play");
  }
  return {game, typed_engine(given, game, options), given["--format"] == "json"};
}

/// Of the position in hand, which was typed as `typed`. `label` opens the line of progress, which
/// is gone when this returns.
cli::solve_report prove(job& work, std::string_view typed, const std::string& label) {
  cli::solve_report found;
  found.game = work.game.name;
  found.position = typed;
  const cli::proof_progress progress(label, work.game.scored);
  work.solver->solve(found);
  return found;
}

/// Each part is shown as soon as it is known, so a limit loses nothing that was proved.
int solve_one(job& work, std::string_view typed, std::string_view text) {
  const cli::erased_position p = work.game.text->try_read_position(text).value();
  work.solver->set_position(p);
  if (!work.json) cli::write(work.game.text->draw(p, cli::use_colour()) + '\n');
  cli::flush();
  cli::solve_report found = prove(work, typed, "");
  if (!work.json) cli::write(cli::verdict_text(found));
  cli::flush();
  try {
    const cli::proof_progress progress(found.nodes);
    work.solver->rate_moves(found);
  } catch (const foregone::error& cause) {
    if (work.json) cli::write(cli::json_line(found));
    cli::flush();
    cli::complain(std::string("the position is solved, but not each move: ") + cause.what());
    return cli::exit_failure;
  }
  cli::write(work.json ? cli::json_line(found) : cli::moves_text(found));
  return cli::exit_success;
}

/// Solves the lines of a file, and keeps the worst exit status that they call for.
class file_run {
 public:
  file_run(job& work, bool keep_lines) : work_(work), keep_lines_(keep_lines) {}

  int solve(const std::string& path) {
    const cli::text_file file(path);
    cli::line_reader lines(file.stream());
    cli::position_file positions(work_.game);
    bool is_record = false;
    while (const std::optional<std::string> line = lines.next()) {
      label_ = "line " + std::to_string(lines.number()) + ": ";
      is_record = !positions.has_rows() && foregone::plain_text(*line).starts_with("Piskvorky");
      std::string answer;
      if (is_record) {
        const std::string record = foregone::plain_text(*line) + '\n' + cli::rest_of_record(lines);
        answer = answer_to(path, work_.game.text->try_read_position(record));
      } else if (const std::optional<cli::line_position> found = positions.read(*line)) {
        answer = answer_to(found->text, found->position);
      }
      cli::write(answer.empty() && keep_lines_ ? "\n" : answer);
      cli::flush();
    }
    positions.finish();
    file.throw_if_failed();
    if (positions.has_bad_lines()) return cli::exit_bad_input;
    if (is_record || positions.has_rows()) return status_;
    cli::complain("the input holds no position");
    return positions.has_headings() ? cli::exit_bad_input : cli::exit_success;
  }

 private:
  /// A line of output, or else nothing, and the cause on standard error.
  std::string answer_to(std::string typed, const foregone::expected<cli::erased_position>& p) {
    std::ranges::replace(typed, '\t', ' ');
    try {
      work_.solver->set_position(p.value());
      const cli::solve_report found = prove(work_, typed, label_);
      return work_.json ? cli::json_line(found) : cli::line_text(found);
    } catch (const foregone::error& cause) {
      refuse(cause.what(), cli::status_of(cause.kind()));
    } catch (const cli::bad_input& cause) {
      refuse(cause.what(), cli::exit_bad_input);
    }
    return {};
  }

  void refuse(const std::string& cause, int status) {
    cli::complain(label_ + cause);
    status_ = std::max(status_, status);
  }

  job& work_;
  bool keep_lines_;
  std::string label_;
  int status_ = cli::exit_success;
};

int run(const cli::arguments& given) {
  job work = typed_job(given);
  if (given.has("--file")) {
    if (given.has("POSITION")) throw cli::bad_input("give a position or --file, but not both");
    return file_run(work, given.has("--keep-lines")).solve(given["--file"]);
  }
  if (given.has("--keep-lines")) throw cli::bad_input("--keep-lines is only for --file");
  if (!given.has("POSITION")) return solve_one(work, work.game.opening, work.game.opening);
  const std::string text = cli::joined(given.all("POSITION"), " ");
  if (text == "-" || text.ends_with(".txt") || text.ends_with(".csv") || text.ends_with(".tsv") ||
      text.ends_with(".data")) {
    throw cli::bad_input('"' + text + "\" is not a position: to read a file, put --file before it");
  }
  return solve_one(work, text, cli::typed_text(given.all("POSITION")));
}

cli::command describe() {
  return cli::game_command("solve", "Prove who wins a position, how soon, and with which moves",
                           run)
      .words("POSITION", "The position; the game's opening if it is left out")
      .option("--file", "F", "Solve the position at the start of each line; - is standard input")
      .flag("--keep-lines", "With --file, print an empty line for each line that has no answer")
      .choice("--format", {"text", "json"}, "JSON is one object on one line for each position")
      .flag("--winner-only", "Find who wins but not how soon, which is faster")
      .option("--book", "F", "Answer from this book of foregone book, where it has the position")
      .option("--book-start", "POSITION", "Where that book starts, if not at the opening")
      .option("--memory", "BYTES", "The most that the table may grow to", "1GiB")
      .option("--seconds", "S", "Give up on a position after this time")
      .option("--nodes", "N", "Give up on a position after this many visits; 0 is no limit")
      .option("--threads", "N", "Threads for the search, or 0 for one on each core", "1")
      .footer(cli::games_help(cli::dice::taken) +
              "\nExamples:\n  foregone solve tic-tac-toe .../.OO/X.X\n"
              "  foregone solve connect-four --file positions.txt --memory 80MB");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace solve_command
