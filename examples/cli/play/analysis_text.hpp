// A player's analysis as a table for people.
#pragma once

#include "games/chance_text.hpp"
#include "play/match.hpp"
#include "play/table.hpp"
#include "text.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

/// "1 visit" or "1,200 visits".
inline std::string counted(std::int64_t count, std::string_view noun) {
  return grouped(static_cast<std::uint64_t>(count)) + ' ' + std::string(noun) +
         (count == 1 ? "" : "s");
}

/// A score with its sign, or a share of the points as a percentage, to one decimal place.
inline std::string guess_text(double guess, bool scored) {
  const long long tenths = std::llround(guess * (scored ? 10 : 1'000));
  const std::string size =
      std::to_string(std::llabs(tenths) / 10) + '.' + std::to_string(std::llabs(tenths) % 10);
  if (!scored) return size + '%';
  return (tenths < 0 ? '-' : '+') + size;
}

inline std::string verdict_of(const move_rating& view, bool scored) {
  if (view.chance) return "wins with chance " + chance_text(*view.chance, 6);
  if (!view.value) return view.guess ? guess_text(*view.guess, scored) : "unknown";
  if (*view.value == 0) return "draws";
  const std::string verb = *view.value > 0 ? "wins" : "loses";
  if (scored) return verb + " by " + std::to_string(std::abs(*view.value));
  return view.plies ? verb + " in " + plies_text(*view.plies) : verb;
}

struct table_style {
  std::size_t shown = 0;  ///< The most moves.
  bool headings = false;
  bool colour = false;
};

/// A proved win is green, and a proved loss red.
inline table_cell verdict_cell(const move_rating& view, bool scored, bool colour) {
  const int value = colour ? view.value.value_or(0) : 0;
  if (value == 0) return {verdict_of(view, scored)};
  return {verdict_of(view, scored), value > 0 ? "\x1b[32m" : "\x1b[31m"};
}

/// What a rating rests on, and a heading for that. Both are empty if there is nothing to add.
inline std::pair<std::string, std::string_view> evidence_of(const move_rating& view, bool scored) {
  if (view.grundy) return {"leaves Grundy value " + std::to_string(*view.grundy), "reason"};
  if (view.confidence) {
    return {guess_text(view.confidence->low, scored) + " to " +
                guess_text(view.confidence->high, scored),
            "95% interval"};
  }
  if (view.simulations > 0) return {counted(view.simulations, "visit"), "effort"};
  return {view.examined ? "" : "not tried", ""};
}

/// The chosen move and the next best.
inline std::string analysis_text(const analysis& found, bool scored, const table_style& style) {
  const std::size_t shown = std::min(found.moves.size(), style.shown);
  if (shown == 0) return {};
  table_row headings{{"move"}, {"result"}, {""}};
  std::vector<table_row> rows;
  for (const move_rating& view : std::span(found.moves).first(shown)) {
    const auto [evidence, heading] = evidence_of(view, scored);
    rows.push_back({{view.move}, verdict_cell(view, scored, style.colour), {evidence}});
    if (view.guess) headings[1].text = scored ? "estimated score" : "estimated points";
    if (!heading.empty()) headings[2].text = heading;
  }
  if (style.headings) rows.insert(rows.begin(), headings);
  const auto hidden = static_cast<std::int64_t>(found.moves.size() - shown);
  return table_text(rows, "  ") +
         (hidden > 0 ? "  and " + counted(hidden, "other move") + '\n' : "");
}

}  // namespace cli
