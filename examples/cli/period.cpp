// `foregone period`: the proved period of each of some heap games, one line for each.
#include <foregone/foregone.hpp>

#include <concepts>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "command.hpp"
#include "console.hpp"
#include "heap_progress.hpp"
#include "heap_rules.hpp"
#include "json.hpp"
#include "period.hpp"

namespace period_command {
namespace {

namespace fg = foregone;
using std::to_string;

using answer = fg::expected<std::optional<fg::arithmetic_period>>;

answer search(const fg::any_heap_rules& any, fg::heap limit, const fg::period_options& options) {
  return cli::visit_heap_rules(any, [&]<class Rules>(const Rules& rules) -> answer {
    if constexpr (std::same_as<Rules, fg::general_code>) {
      return std::optional<fg::arithmetic_period>();  // No theorem covers it.
    } else {
      return fg::try_find_arithmetic_period(rules, limit, options);
    }
  });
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
  const answer tried = search(rules, limit, {.cancel = &at_once});
  if (!tried && tried.error().kind() != fg::error_kind::cancelled) throw fg::error(tried.error());
}

cli::period_report examine(const fg::any_heap_rules& rules, fg::heap limit) {
  const cli::heap_progress progress;
  const auto found = search(rules, limit, {.progress = cli::heap_progress::show}).value();
  cli::period_report report{fg::to_string(rules), std::nullopt, limit, std::nullopt};
  if (!found) return report;
  report.checked = found->checked != 0 ? std::optional(found->checked) : std::nullopt;
  if (found->saltus == 0) {
    report.proved = {found->start, found->length, found->checked};
    report.checked = found->checked;
  } else {
    report.growth = found;
  }
  return report;
}

std::string as_text(const cli::period_report& found) {
  if (found.growth) {
    std::string text = found.rules + ": no period, as its values grow for ever: period " +
                       to_string(found.growth->length) + " with saltus " +
                       to_string(found.growth->saltus) + " from heap " +
                       to_string(found.growth->start);
    if (found.checked) text += ", proved by the values up to " + to_string(*found.checked);
    return text + '\n';
  }
  if (!found.proved) return found.rules + ": not proved up to " + to_string(*found.checked) + '\n';
  return found.rules + ": period " + to_string(found.proved->length) + " from heap " +
         to_string(found.proved->start) + ", proved by the values up to " +
         to_string(*found.checked) + '\n';
}

int run(const cli::arguments& given) {
  std::vector<fg::any_heap_rules> games;
  for (const std::string& typed : given.all("RULES")) {
    games.push_back(fg::parse_rules(typed));
    check_limit(games.back(), limit_for(games.back(), given));
  }
  for (const fg::any_heap_rules& rules : games) {
    const cli::period_report found = examine(rules, limit_for(rules, given));
    cli::write(given["--format"] == "json" ? cli::json_line(found) : as_text(found));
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
          "  foregone period kayles 0.28 subtract:2,5,7 allbut:2,3,7\n"
          "  foregone period 0.16 --limit 1e6 --format json");
}

const cli::registration registered(describe);

}  // namespace
}  // namespace period_command
