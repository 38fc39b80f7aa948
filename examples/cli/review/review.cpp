// `foregone review`: each move of a played game, beside the best one.
#include "command.hpp"
#include "console.hpp"
#include "games/game_command.hpp"
#include "json.hpp"
#include "limits.hpp"
#include "line_reader.hpp"
#include "play/match.hpp"
#include "play/players.hpp"
#include "progress_line.hpp"
#include "review/report.hpp"
#include "text.hpp"

#include <foregone/io/size_text.hpp>
#include <foregone/play/opponent_options.hpp>
#include <foregone/threads.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace review_command {
namespace {

using cli::move_rating;

/// The words of the command line, or else the lines of standard input.
std::vector<std::string> typed_words(const cli::arguments& given) {
  std::vector<std::string> words = given.all("MOVES");
  if (!words.empty() || cli::is_terminal(stdin)) return words;
  cli::line_reader input(stdin);
  while (const std::optional<std::string> typed = input.next()) {
    const std::string line = foregone::plain_text(*typed);
    if (!line.empty() && !line.starts_with('#')) words.push_back(line);
  }
  return words;
}

/// A game that has been played through, and can be taken back.
class replay {
 public:
  struct step {
    std::size_t seat;
    std::string mover;
    std::string move;
  };

  explicit replay(cli::match& game) : game_(game) {}

  /// `text` is a move, or else a list of them with commas or semicolons, or with spaces if the
  /// moves themselves have none.
  void play(std::string text) {
    if (game_.repeats()) {
      throw cli::bad_input("move " + std::to_string(steps.size() + 1) +
                           ": the game is over, as a position has come three times");
    }
    const std::size_t seat = game_.seat();
    std::string mover = game_.mover();
    if (mover.empty()) mover = seat == 0 ? "First" : "Second";
    try {
      steps.push_back({seat, mover, game_.play(text)});
    } catch (const foregone::error& cause) {
      std::ranges::replace(text, ';', ',');
      std::ranges::replace(text, '\t', ' ');
      const char separator = cli::has_any(text, ",") ? ',' : ' ';
      const bool spaced = cli::has_any(cli::joined(game_.moves(), ""), " ");
      if (text.find(separator) == std::string::npos || (separator == ' ' && spaced)) {
        throw cli::bad_input("move " + std::to_string(steps.size() + 1) + ": " + cause.what());
      }
      std::istringstream list(text);
      for (std::string each; std::getline(list >> std::ws, each, separator);) {
        if (!each.empty()) play(each);
      }
    }
  }

  std::vector<step> steps;

 private:
  cli::match& game_;
};

/// What the position after a move says of that move. `side` is 1 if it earned another turn.
void learn_from(const cli::analysis& after, int side, bool scored, move_rating& played) {
  if (played.value && (played.plies || !after.value)) return;
  const move_rating* const reply = after.moves.empty() ? nullptr : &after.moves.front();
  if (after.value) {
    played = {.move = played.move, .value = side * *after.value};
    if (scored || *after.value == 0) return;
    const std::optional<int> rest = reply == nullptr ? 0 : reply->plies;
    if (rest) played.plies = 1 + *rest;
  } else if (const std::optional<double> worth = cli::worth_of(*reply, scored)) {
    const double both = scored ? 0 : 1;  // What the two players' estimates add up to.
    played.guess = side > 0 ? *worth : both - *worth;
  }
}

/// Compares a move with the best of the position `before` it, which learns from it in turn.
cli::reviewed_move judged(const replay::step& made, cli::analysis& before,
                          const cli::analysis& after, int side, bool scored) {
  move_rating played = *std::ranges::find(before.moves, made.move, &move_rating::move);
  learn_from(after, side, scored, played);
  move_rating& best = before.moves.front();
  if (!scored && before.value == -1) {
    // Every move loses, whatever its estimate was.
    for (move_rating* each : {&played, &best}) {
      each->value = -1;
      each->guess.reset();
    }
  }
  if (!before.value && (before.moves.size() == 1 || (!scored && played.value == 1))) {
    before.value = played.value;
  }
  const bool as_good =
      best.value ? played.value == best.value && (played.plies == best.plies || !best.plies)
                 : cli::worth_of(played, scored) >= cli::worth_of(best, scored);
  // A move that was thought best, and is now seen to be poor, is compared with the next in line.
  if (played.move == best.move && !as_good && before.moves.size() > 1 && !best.value &&
      cli::worth_of(before.moves[1], scored) > cli::worth_of(played, scored)) {
    best = before.moves[1];
  } else if (as_good || played.move == best.move) {
    best = played;
  }
  return {made.mover, played, best, before.value};
}

/// An opponent knows no history, so it must be told of a move that draws by repetition.
void count_as_draw(const std::string& move, cli::analysis& before) {
  *std::ranges::find(before.moves, move, &move_rating::move) = {.move = move, .value = 0};
  const bool all_proved = std::ranges::all_of(
      before.moves, [](const move_rating& each) { return each.value.has_value(); });
  before.value.reset();
  if (!all_proved) return;
  std::swap(before.moves.front(), *std::ranges::max_element(before.moves, {}, &move_rating::value));
  before.value = before.moves.front().value;
}

/// From the last move to the first, so that each proof helps with the one before.
cli::review_report review(cli::match& game, const std::vector<replay::step>& steps,
                          const foregone::opponent_options& options) {
  cli::review_report found{game.name(), game.has_scores(), game.repeats(), {}};
  found.moves.resize(steps.size());
  cli::progress_line progress;
  const auto think = [&](std::size_t left) {
    progress.show("Positions left: " + std::to_string(left));
    return game.think(options, cli::memory::proofs).value();
  };
  cli::analysis after{.value = found.repeats ? 0 : game.payoff()};
  if (!after.value) after = think(steps.size() + 1);
  for (std::size_t i = steps.size(); i-- > 0;) {
    const int side = game.seat() == steps[i].seat ? 1 : -1;
    game.take_back();
    cli::analysis before = think(i + 1);
    if (found.repeats && i + 1 == steps.size()) count_as_draw(steps[i].move, before);
    found.moves[i] = judged(steps[i], before, after, side, found.scored);
    after = before;
  }
  return found;
}

int run(const cli::arguments& given) {
  foregone::opponent_options options{.memory = cli::opponent_memory,
                                     .threads = foregone::threads(cli::typed_threads(given))};
  if (given.has("--seconds")) options.seconds = cli::typed_seconds(given["--seconds"]);
  if (given.has("--nodes")) {
    options.nodes = static_cast<std::uint64_t>(cli::typed_count(given, "--nodes", 1, INT64_MAX));
  }
  std::vector<std::string> opening;
  if (given.has("--from")) opening.push_back(given["--from"]);
  const cli::chosen_game chosen = cli::typed_game(given);
  cli::match game(chosen, cli::typed_position(chosen, opening), cli::typed_book(given, chosen));

  std::vector<std::string> words = typed_words(given);
  if (opening.empty() && !words.empty()) {
    const std::string text = given.has("MOVES") ? cli::typed_text(words) : cli::joined(words, "\n");
    words = game.moves_of_record(text).value_or(words);
  }
  replay played(game);
  for (const std::string& word : words) played.play(word);
  if (played.steps.empty()) throw cli::bad_input("there are no moves to review");

  const cli::review_report found = review(game, played.steps, options);
  cli::write(given["--format"] == "json" ? cli::json_line(found)
                                         : cli::review_text(found, cli::use_colour()));
  return cli::exit_success;
}

cli::command describe() {
  return cli::game_command("review", "Compare each move of a played game with the best one", run)
      .words("MOVES", "The moves in order, as play takes them; without any, standard input")
      .option("--from", "POSITION", "Where play began, if not at the usual opening")
      .option("--book", "F", "Take proofs from this book of foregone book, where it has them")
      .option("--book-start", "POSITION", "Where that book starts, if not at the opening")
      .option("--nodes", "N", "The most nodes a position: without --seconds, a million")
      .option("--seconds", "TIME", "The most time a position, such as 2 or 200ms")
      .option("--threads", "N", "Threads, or 0 for one on each core", "1")
      .choice("--format", {"text", "json"}, "JSON is one object on one line")
      .footer(cli::games_help() +
              "\nExamples:\n"
              "  foregone review tic-tac-toe b2 b3 a1 c3 a3\n"
              "  foregone review connect-four 4453 --seconds 2\n"
              "  foregone review nim --from '1 2 4' '4 -> 1' '2 -> 0'");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace review_command
