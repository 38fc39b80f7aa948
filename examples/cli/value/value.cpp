// `foregone value`: the canonical form of a partizan position or expression, and what follows from
// it.
#include <foregone/io/size_text.hpp>
#include <foregone/partizan.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "json.hpp"
#include "limits.hpp"
#include "text.hpp"
#include "value/positions.hpp"
#include "value/report.hpp"
#include "value/thermograph_plot.hpp"
#include "values/plot_file.hpp"

namespace value_command {
namespace {

namespace fg = foregone;
using fg::side;

struct known_game {
  std::string_view name;  ///< In lower case, and with nothing but its letters.
  cli::valued_sum (*value)(const std::vector<std::string>&, const fg::partizan_options&);
  std::string_view example;
};

constexpr known_game games[] = {{"domineering", cli::value_of_domineering, "4x4"},
                                {"clobber", cli::value_of_clobber, "xox/ox."},
                                {"cram", cli::value_of_cram, "4x5"},
                                {"toads", cli::value_of_toads, "TT..FF"},
                                {"toadsandfrogs", cli::value_of_toads, "TT..FF"}};

/// A game's name may end in a size, as in domineering-4x4.
cli::valued_sum evaluate(const std::vector<std::string>& words,
                         const fg::partizan_options& options) {
  const std::string first = cli::lower_case(fg::plain_text(words[0]));
  const std::size_t size_at = std::min(first.find_first_of("0123456789"), first.size());
  std::string name = first.substr(0, size_at);
  std::erase_if(name, [](char letter) { return cli::has_any({&letter, 1}, " -_"); });
  for (const known_game& game : games) {
    if (game.name != name) continue;
    std::vector<std::string> parts;
    if (size_at < first.size()) parts.push_back(first.substr(size_at));
    for (std::size_t i = 1; i < words.size(); ++i) {
      if (words[i] != "+") parts.push_back(fg::plain_text(words[i]));
    }
    if (!parts.empty()) return game.value(parts, options);
    throw cli::bad_input("give a position, as in: foregone value " + first + ' ' +
                         std::string(game.example));
  }
  const auto value = fg::short_game::try_parse(cli::joined(words, " "), options);
  if (!value && name.size() > 2 &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos) {
    throw cli::bad_input('"' + words[0] + "\" is neither a value nor a game: use domineering, " +
                         "clobber, cram or toads-and-frogs");
  }
  return {value.value(), {}};
}

std::optional<std::string> text_if_short(const fg::short_game& value) {
  const auto text = fg::try_to_string(value);
  return text ? std::optional(*text) : std::nullopt;
}

std::optional<std::string> atomic_weight_of(const fg::short_game& value,
                                            const fg::partizan_options& options) {
  if (!value.is_infinitesimal()) return std::nullopt;
  const auto weight = fg::try_atomic_weight(value, options);
  if (!weight && weight.error().kind() == fg::error_kind::bad_input) return std::nullopt;
  return text_if_short(weight.value());
}

cli::short_game_report report_on(const cli::valued_sum& found, const fg::thermograph& graph,
                                 const fg::partizan_options& options) {
  const fg::short_game& value = found.value;
  const side with_left_first = value.winner(side::left);
  std::string winner = cli::lower_case(fg::to_string(with_left_first));
  if (with_left_first != value.winner(side::right)) {
    winner = with_left_first == side::left ? "first" : "second";
  }
  return {text_if_short(value),
          winner,
          to_string(value.stop(side::left)),
          to_string(value.stop(side::right)),
          to_string(graph.mean()),
          to_string(graph.temperature()),
          atomic_weight_of(value, options),
          found.sides,
          found.parts};
}

std::string as_text(const cli::short_game_report& found) {
  std::string winner = "whoever moves " + found.winner;
  if (found.winner == "left") winner = "Left, whoever begins";
  if (found.winner == "right") winner = "Right, whoever begins";
  std::string text = "Value: " + found.value.value_or("too large to write") +
                     "\nWinner: " + winner + "\nMean: " + found.mean +
                     "\nTemperature: " + found.temperature + '\n';
  if (found.atomic_weight) text += "Atomic weight: " + *found.atomic_weight + '\n';
  for (const cli::side_report& each : found.sides) {
    std::vector<std::string> moves;
    for (const cli::named_move& one : each.wins) {
      moves.push_back(one.move + (found.parts > 1 ? " in part " + std::to_string(one.part) : ""));
    }
    text += each.name + "'s winning moves: " + (moves.empty() ? "none" : cli::joined(moves, ", ")) +
            '\n';
  }
  return text;
}

int run(const cli::arguments& given) {
  fg::partizan_options options{.memory = cli::typed_bytes(given["--memory"])};
  if (given.has("--seconds")) options.seconds = cli::typed_seconds(given["--seconds"]);
  const std::string& plot = given["--plot"];
  if (given.has("--plot")) {
    const std::string ending = cli::lower_case(std::filesystem::path(plot).extension().string());
    if (ending != ".svg" && !cli::is_stream(plot)) {
      throw cli::bad_input("--plot needs a file whose name ends in .svg");
    }
    cli::check_plot_file(plot);
  }
  const cli::valued_sum found = evaluate(given.all("GAME"), options);
  const fg::thermograph graph = fg::thermograph::try_make(found.value, options).value();
  const cli::short_game_report report = report_on(found, graph, options);
  cli::write(given["--format"] == "json" ? cli::json_line(report) : as_text(report));
  cli::flush();
  if (given.has("--plot")) {
    const bool named = report.value && report.value->size() <= 60;
    cli::write_plot_file(
        plot, cli::thermograph_svg(graph, "Thermograph" + (named ? " of " + *report.value : "")));
  }
  return cli::exit_success;
}

cli::command describe() {
  return cli::command("value", "Find the canonical form of a partizan position or expression", run)
      .words("GAME",
             "An expression, or else domineering, clobber, cram or toads-and-frogs and then "
             "one position or a sum of several")
      .required()
      .option("--plot", "FILE.svg", "Draw the thermograph too")
      .option("--memory", "BYTES", "The most memory for positions and values", "1GiB")
      .option("--seconds", "S", "Give up if a search takes this long")
      .choice("--format", {"text", "json"}, "Lines of text, or one JSON object")
      .footer(
          "Examples:\n"
          "  foregone value '{2|-1/2} + ^ + *'\n"
          "  foregone value domineering 4x4\n"
          "  foregone value clobber xox/ox. xxo\n"
          "  foregone value toads TTT..FF --plot thermograph.svg\n"
          "  foregone value -- '-^ + Tiny(2)'");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace value_command
