// What `foregone review` found of each move of a game, and its layout as text.
#pragma once

#include "play/analysis_text.hpp"
#include "play/match.hpp"
#include "play/table.hpp"

#include <optional>
#include <string>
#include <vector>

namespace cli {

[[nodiscard]] inline int sign_of(double number) { return (number > 0) - (number < 0); }

/// A proof or an estimate, as a score or else as a share of the points.
[[nodiscard]] inline std::optional<double> worth_of(const move_rating& view, bool scored) {
  if (!view.value) return view.guess;
  return scored ? *view.value : (*view.value + 1) / 2.0;
}

struct reviewed_move {
  std::string mover;
  move_rating played;
  move_rating best;           ///< The move played, if none is known to be better.
  std::optional<int> before;  ///< The value of the position, if it is proved.

  /// Whether it turned a win or a draw into something less. None unless that is proved.
  [[nodiscard]] std::optional<bool> changed() const {
    if (!before || !played.value) return std::nullopt;
    return sign_of(*before) != sign_of(*played.value);
  }

  /// Whether nothing is proved, but it seems to give away a quarter of the points, or a lead.
  [[nodiscard]] bool suspect(bool scored) const {
    const std::optional<double> had = worth_of(best, scored);
    const std::optional<double> left = worth_of(played, scored);
    if (changed() || !had || !left) return false;
    return scored ? *had - *left >= 1 && sign_of(*had) != sign_of(*left) : *had - *left >= 0.25;
  }

  [[nodiscard]] std::string remark(bool scored) const {
    if (changed() == true) return "changed the result";
    if (suspect(scored)) return "may have changed the result";
    if (changed() && *before != *played.value) {
      return "cost " + std::to_string(*before - *played.value);
    }
    return {};
  }
};

struct review_report {
  std::string game;
  bool scored = false;
  bool repeats = false;  ///< The last move drew by repetition.
  std::vector<reviewed_move> moves;
};

inline std::string review_text(const review_report& found, bool colour) {
  bool estimated = false;
  const auto verdict = [&](const move_rating& view) {
    table_cell cell = verdict_cell(view, found.scored, colour);
    if (view.guess) cell.text = "about " + cell.text;
    estimated = estimated || view.guess.has_value();
    return cell;
  };
  std::vector<table_row> rows{{{"ply"}, {"player"}, {"move"}, {"value"}, {"best"}, {"value"}}};
  for (const reviewed_move& each : found.moves) {
    rows.push_back({{std::to_string(rows.size())},
                    {each.mover},
                    {each.played.move},
                    verdict(each.played),
                    {each.best.move},
                    verdict(each.best),
                    {each.remark(found.scored)}});
  }
  std::string text = table_text(rows, "");
  if (found.repeats) text.append("\n").append(draw_by_repetition).append("\n");
  if (!estimated) return text;
  return text + "\n\"about\" marks an estimate of the " +
         (found.scored ? "final margin" : "share of the points") +
         ", which proves nothing. More --seconds may bring proofs.\n";
}

}  // namespace cli
