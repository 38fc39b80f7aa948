// `foregone play`: a game between a person and the program, two people, or two of its players.
#include "command.hpp"
#include "console.hpp"
#include "games/game_command.hpp"
#include "limits.hpp"
#include "play/match.hpp"
#include "play/players.hpp"
#include "play/session.hpp"

#include <foregone/io/size_text.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>

namespace play_command {
namespace {

using cli::player;
using cli::typed_count;

double typed_strength(const std::string& typed) {
  char* end = nullptr;
  const double strength = std::strtod(typed.c_str(), &end);
  if (end != typed.c_str() && *end == '\0' && strength >= 0 && strength <= 1) return strength;
  throw cli::bad_input("--strength must be a number from 0 to 1, such as 0.3, but it is " + typed);
}

cli::session_options typed_options(const cli::arguments& given) {
  cli::session_options options;
  options.seats[0] = cli::player_named(given["--first"]);
  const player usual = given.has("--strength") ? player::automatic : player::mcts;
  options.seats[1] = options.seats[0] == player::person ? usual : player::person;
  if (given.has("--second")) options.seats[1] = cli::player_named(given["--second"]);
  options.style = {static_cast<std::size_t>(typed_count(given, "--show", 0, 1'000'000)),
                   given.has("--headings") || cli::is_terminal(stdout), cli::use_colour()};

  cli::move_budget& budget = options.budget;
  if (given.has("--simulations")) {
    budget.simulations = typed_count(given, "--simulations", 1, 2'000'000'000);
  }
  if (given.has("--seconds")) budget.seconds = cli::typed_seconds(given["--seconds"]);
  budget.strength = typed_strength(given["--strength"]);
  if (given.has("--strength") && options.seats[0] != usual && options.seats[1] != usual) {
    throw cli::bad_input("--strength is for the player auto, and neither player is that one");
  }
  budget.depth = static_cast<int>(typed_count(given, "--depth", 1, 1'000));
  budget.threads = cli::typed_threads(given);
  budget.seed = given.has("--seed") ? foregone::parse_size(given["--seed"])
                                    : std::random_device()() % 1'000'000;
  return options;
}

int run(const cli::arguments& given) {
  const cli::session_options options = typed_options(given);
  const cli::chosen_game chosen = cli::typed_game(given, cli::dice::taken);
  cli::match game(chosen, cli::typed_position(chosen, given.all("POSITION")),
                  cli::typed_book(given, chosen));
  game.seed_dice(options.budget.seed);
  cli::write(game.name() + ": " + cli::name_of(options.seats[0]) + " against " +
             cli::name_of(options.seats[1]) + ", with --seed " +
             std::to_string(options.budget.seed) + ".\n");
  cli::session(game, options).run();
  return cli::exit_success;
}

cli::command describe() {
  return cli::game_command("play", "Play against the program, or watch two of its players", run)
      .words("POSITION", "Where play begins, if not at the usual opening")
      .option("--first", "PLAYER", "Who moves first", "person")
      .option("--second", "PLAYER", "Who replies: mcts to a person, and else a person")
      .option("--strength", "S", "From 0 to 1, for auto, which then replies to a person", "1")
      .option("--simulations", "N", "Playouts a turn for flat and mcts: usually 100,000")
      .option("--seconds", "TIME", "The most time a turn, such as 2 or 200ms")
      .option("--depth", "PLIES", "How far the depth player looks", "6")
      .option("--threads", "N", "Threads for mcts, or 0 for one on each core", "1")
      .option("--book", "F", "Take proofs from this book of foregone book, where it has them")
      .option("--book-start", "POSITION", "Where that book starts, if not at the opening")
      .option("--seed", "N", "Repeats a game; without it, one is drawn and shown")
      .option("--show", "N", "The most moves in a table of analysis", "9")
      .flag("--headings", "Name the tables' columns in a pipe or a file too")
      .footer(
          "Players:\n"
          "  person   You. Type a move, or hint, undo, moves, help or quit\n"
          "  auto     Proves what it can and estimates the rest, at any --strength\n"
          "  perfect  Proves each move's value, or after 3 seconds asks mcts\n"
          "  flat     Flat Monte Carlo: the best mean of random games\n"
          "  mcts     Monte Carlo tree search\n"
          "  depth    Looks a few plies ahead\n\n" +
          cli::games_help(cli::dice::taken) +
          "\nExamples:\n"
          "  foregone play gomoku\n"
          "  foregone play connect-four --strength 0.4\n"
          "  foregone play nim 3 4 5 --second perfect\n"
          "  foregone play connect-four --first flat --second mcts --seed 1");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace play_command
