// What `foregone solve` found, with every game's types turned into text, and its layouts as text.
#pragma once

#include "games/chance_text.hpp"
#include "text.hpp"

#include <foregone/foregone.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cli {

/// A value for the player to move.
struct position_value {
  int number = 0;  ///< A score, or else an outcome.
  bool is_score = false;
  std::optional<int> plies;
  std::optional<foregone::value_bounds<double>> chance;  ///< Of a win: all there is with dice.

  position_value() = default;
  position_value(int score, std::optional<int> /*no plies*/) : number(score), is_score(true) {}
  position_value(foregone::outcome value, std::optional<int> distance)
      : number(static_cast<int>(value)), plies(distance) {}
  position_value(foregone::value_bounds<double> odds, std::optional<int> /*no plies*/)
      : chance(odds) {}

  /// With dice, that is as far as the bounds can tell.
  [[nodiscard]] bool is_as_good_as(const position_value& best) const {
    if (chance && best.chance) return chance->at_most >= best.chance->at_least;
    return number == best.number && plies == best.plies;
  }

  /// "win", "+3" or "0.2499999999 to 0.2500000001".
  [[nodiscard]] std::string word() const {
    if (chance) return chance_text(*chance, 10);
    if (!is_score) return to_string(static_cast<foregone::outcome>(number));
    return number > 0 ? '+' + std::to_string(number) : std::to_string(number);
  }

  /// "win in 3 plies".
  [[nodiscard]] std::string phrase() const {
    if (chance && chance->at_most <= 0) return "loss";
    if (chance) return "win with chance " + word();
    if (is_score) return "margin " + word();
    if (!plies || *plies == 0) return word();
    return word() + " in " + plies_text(*plies);
  }
};

struct rated_move {
  std::string move;
  position_value value;
};

struct solve_report {
  std::string game;
  std::string position;  ///< As it was typed.
  std::string mover;     ///< Empty if the position does not say.
  position_value value;
  std::optional<std::string> best;  ///< None if the game is over.
  std::optional<int> benchmark_score;
  std::optional<std::vector<rated_move>> moves;  ///< None if they were not all valued.
  std::uint64_t nodes = 0;
};

inline std::string verdict_text(const solve_report& found) {
  const std::string mover = found.mover.empty() ? "The player" : found.mover;
  if (found.best) {
    return mover + " to move: " + found.value.phrase() + "\nBest move: " + *found.best + '\n';
  }
  return "The game is over: " + found.value.phrase() + " for " +
         (found.mover.empty() ? "the player to move" : mover) + '\n';
}

/// A star marks each move that is as good as the best.
inline std::string moves_text(const solve_report& found) {
  if (!found.moves || found.moves->empty()) return {};
  std::size_t width = 4;
  for (const rated_move& each : *found.moves) width = std::max(width, each.move.size());
  const auto row = [width](const char* mark, std::string move, const std::string& value) {
    move.resize(width + 2, ' ');
    return mark + move + value + '\n';
  };
  std::string text = '\n' + row("  ", "move", "value");
  for (const rated_move& each : *found.moves) {
    text +=
        row(each.value.is_as_good_as(found.value) ? "* " : "  ", each.move, each.value.phrase());
  }
  return text;
}

/// `MOVES SCORE` for a game with public test sets. Otherwise the position, the value, the plies and
/// the best move, with tabs between them and a dash for one that there is not.
inline std::string line_text(const solve_report& found) {
  if (found.benchmark_score) {
    return found.position + ' ' + std::to_string(*found.benchmark_score) + '\n';
  }
  return found.position + '\t' + found.value.word() + '\t' +
         (found.value.plies ? std::to_string(*found.value.plies) : "-") + '\t' +
         found.best.value_or("-") + '\n';
}

}  // namespace cli
