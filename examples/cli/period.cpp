// `foregone period`: the proved period of each of some heap games, one line for each.
#include <foregone/core/cancellation.hpp>
#include <foregone/impartial/find_period.hpp>
#include <foregone/io/heap_text.hpp>
#include <foregone/io/size_text.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "heap_progress.hpp"

namespace {

namespace fg = foregone;
using std::to_string;

using answer = fg::expected<std::optional<fg::period>>;

/// Nothing for Nim and Lasker's Nim, the only rules here that have no code.
std::optional<answer> search(const fg::any_heap_rules& any, fg::heap limit,
                             const fg::period_options& options) {
  return std::visit(
      [&]<class Rules>(const Rules& rules) -> std::optional<answer> {
        if constexpr (fg::take_and_break_rules<Rules>) {
          return fg::try_find_period(rules, limit, options);
        } else {
          return std::nullopt;
        }
      },
      any);
}

/// Without the option, a limit that takes a second or two at worst.
fg::heap limit_for(const fg::any_heap_rules& rules, const cli::arguments& given) {
  if (given.has("--limit")) return fg::parse_size(given["--limit"]);
  return std::holds_alternative<fg::hexadecimal>(rules) ? 10'000 : 100'000;
}

/// A search that is cancelled before it starts does nothing but check its limit.
void check_limit(const fg::any_heap_rules& rules, fg::heap limit) {
  fg::cancellation at_once;
  at_once.cancel();
  const std::optional<answer> tried = search(rules, limit, {.cancel = &at_once});
  if (tried && !*tried && tried->error().kind() != fg::error_kind::cancelled) {
    throw fg::error(tried->error());
  }
}

std::string as_text(const std::string& name, const std::optional<answer>& found, fg::heap limit) {
  if (!found) return name + ": no period, as its values grow for ever";
  const std::optional<fg::period>& proved = found->value();
  if (!proved) return name + ": not proved up to " + to_string(limit);
  return name + ": period " + to_string(proved->length) + " from heap " + to_string(proved->start) +
         ", proved by the values up to " + to_string(proved->checked);
}

std::string as_json(const std::string& name, const std::optional<answer>& found, fg::heap limit) {
  const std::string opening = R"({"rules": ")" + name + R"(", "proved": )";
  const std::optional<fg::period> proved = found ? found->value() : std::nullopt;
  if (!proved) {
    return opening + R"(false, "start": null, "length": null, "checked": )" +
           (found ? to_string(limit) : "null") + "}";
  }
  return opening + R"(true, "start": )" + to_string(proved->start) + R"(, "length": )" +
         to_string(proved->length) + R"(, "checked": )" + to_string(proved->checked) + "}";
}

int run(const cli::arguments& given) {
  std::vector<fg::any_heap_rules> games;
  for (const std::string& typed : given.all("RULES")) {
    games.push_back(fg::parse_rules(typed));
    check_limit(games.back(), limit_for(games.back(), given));
  }
  const auto line = given["--format"] == "json" ? as_json : as_text;
  for (const fg::any_heap_rules& rules : games) {
    const fg::heap limit = limit_for(rules, given);
    const std::optional<answer> found = [&] {
      const cli::heap_progress progress;
      return search(rules, limit, {.progress = cli::heap_progress::show});
    }();
    cli::write(line(fg::to_string(rules), found, limit) + '\n');
    cli::flush();
  }
  return cli::exit_success;
}

cli::command describe() {
  return cli::command("period", "Prove the period of each heap game's Grundy values", run)
      .words("RULES", "A code such as 0.77, subtract:1,3,4, or a name such as grundy or kayles")
      .required()
      .option("--limit", "N",
              "The largest heap to compute: 100000 unless given, and at most 89478485. For a "
              "hexadecimal code 10000, and at most 1048575")
      .choice("--format", {"text", "json"}, "One line of text, or one JSON object, for each game")
      .footer(
          "Examples:\n"
          "  foregone period kayles 0.137 subtract:2,5,7\n"
          "  foregone period 0.16 --limit 1e6 --format json");
}

const cli::registration registered(describe);

}  // namespace
