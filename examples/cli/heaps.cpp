// `foregone heaps`: who wins a position of heaps, and by which moves.
#include <foregone/foregone.hpp>

#include <cstddef>
#include <string>

#include "command.hpp"
#include "console.hpp"
#include "heap_progress.hpp"
#include "heap_rules.hpp"
#include "heaps.hpp"
#include "json.hpp"
#include "text.hpp"

namespace heaps_command {
namespace {

namespace fg = foregone;

constexpr fg::heap most_moves = 100'000;

template <class Rules>
void examine(const Rules& rules, const fg::grundy_options& options, cli::heaps_report& found) {
  const cli::heap_progress progress;
  fg::heap_solver solver(rules, options);
  // No limit bears on a formula, so its refusal comes before those that `--limit` lifts.
  if constexpr (fg::has_nim_value<Rules>) found.grundy = solver.grundy(found.heaps);
  try {
    found.moves = solver.winning_moves(found.heaps);
    found.value = found.moves.empty() ? solver.value(found.heaps) : fg::outcome::win;
    if constexpr (fg::heap_rules<Rules>) found.grundy = solver.grundy(found.heaps);
  } catch (const fg::error& cause) {
    if (cause.kind() != fg::error_kind::too_large || options.limit != 0) throw;
    throw cli::bad_input(
        cause.what() +
        std::string(". With --limit N, heaps up to N are computed however long that takes"));
  }
  found.more_moves = found.moves.size() == options.first;
  if (found.more_moves) found.moves.pop_back();
}

std::string as_text(const cli::heaps_report& found) {
  const bool wins = found.value == fg::outcome::win;
  std::string text = wins ? "The player to move wins" : "The player to move loses";
  if (found.grundy) text += " (Grundy value " + std::to_string(*found.grundy) + ")";
  if (wins && found.moves.empty() && !found.more_moves) text += ", having no move";
  text += ".\n";
  for (const fg::heap_move& each : found.moves) text += fg::to_string(each) + '\n';
  if (found.more_moves) text += "There are more winning moves: raise --moves to list them.\n";
  return text;
}

int run(const cli::arguments& given) {
  const fg::any_heap_rules rules = fg::parse_rules(given["RULES"]);
  cli::heaps_report found;
  found.rules = fg::to_string(rules);
  found.heaps = fg::parse_heaps(cli::joined(given.all("HEAP"), " "));
  const fg::heap listed = fg::parse_size(given["--moves"]);
  if (listed > most_moves) throw cli::bad_input("--moves may be at most 100000");
  const fg::grundy_options options{
      .limit = given.has("--limit") ? fg::parse_size(given["--limit"]) : 0,
      .first = static_cast<std::size_t>(listed) + 1,  // one extra shows that there are more
      .progress = cli::heap_progress::show};
  if (given.has("--limit") && options.limit == 0) throw cli::bad_input("--limit must be positive");

  cli::visit_heap_rules(rules, [&](const auto& held) {
    if (given.has("--misere")) {
      examine(fg::misere(held), options, found);
    } else {
      examine(held, options, found);
    }
  });
  cli::write(given["--format"] == "json" ? cli::json_line(found) : as_text(found));
  return cli::exit_success;
}

cli::command describe() {
  return cli::command("heaps", "Say who wins a position of heaps, and list the winning moves", run)
      .word("RULES", "A code such as 0.77, subtract:1,3,4, or a name such as nim or grundy")
      .required()
      .words("HEAP", "The sizes of the heaps, each up to 2^64 - 1")
      .required()
      .flag("--misere", "The player who makes the last move loses")
      .option("--moves", "N", "List at most N winning moves, up to 100000", "100")
      .option("--limit", "N",
              "Compute heaps up to N however long it takes. Without it, a job that needs more "
              "than a minute is refused, and so is a misere search of a million positions")
      .choice("--format", {"text", "json"}, "Lines of text, or one JSON object")
      .footer(
          "Examples:\n"
          "  foregone heaps nim 3 4 5\n"
          "  foregone heaps kayles 1e18 7 --moves 3\n"
          "  foregone heaps grundy 5,8,13 --misere");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace heaps_command
