// The mean of a sample of playouts, and its confidence interval.
//
// The figures are the same to the last bit on every platform. No inexact product is added to
// anything, so a fused multiply-add changes nothing, and the square root is computed here.
#pragma once

#include <foregone/core/playout_hooks.hpp>
#include <foregone/monte_carlo/interval.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// By Newton's method, which falls toward the root from above.
[[nodiscard]] constexpr double square_root(double square) {
  if (square <= 0) return 0;
  double root = square > 1 ? square : 1;
  for (;;) {
    const double next = (root + square / root) / 2;
    if (next >= root) return root;
    root = next;
  }
}

/// What holds a sum of many scores.
template <class Game>
using total_of = std::conditional_t<has_large_scores<Game>, double, std::int64_t>;

/// The mean of `count` scores that add up to `total`. Without scores, the unit is the point: 1 for
/// a win, 1/2 for a draw and 0 for a loss.
template <game_or_chance_game Game>
[[nodiscard]] constexpr double mean_of(total_of<Game> total, std::int64_t count) {
  if constexpr (keeps_score<Game>) {
    return static_cast<double>(total) / static_cast<double>(count);
  } else {
    return static_cast<double>(total + count) / static_cast<double>(2 * count);
  }
}

/// The normal 95% interval for the mean of `count` values, at least 2, from their sum and sum of
/// squares.
[[nodiscard]] constexpr interval normal_interval(double total, double squares, double count) {
  constexpr double quantile = 1.959964;
  const double variance = (squares - total * total / count) / (count - 1);
  const double margin = square_root(quantile * quantile * variance / count);
  return {total / count - margin, total / count + margin};
}

/// The 95% interval for the mean points of `games`. Two wins and two losses are added first, as
/// Agresti and Coull do, so that a short or one-sided sample does not look certain.
[[nodiscard]] constexpr interval points_interval(const tally& games) {
  const auto wins = static_cast<double>(games.wins + 2);
  const auto draws = static_cast<double>(games.draws);
  const auto losses = static_cast<double>(games.losses + 2);
  const interval found = normal_interval(wins + draws / 2, wins + draws / 4, wins + draws + losses);
  return {found.low < 0 ? 0 : found.low, found.high > 1 ? 1 : found.high};
}

}  // namespace foregone::detail
