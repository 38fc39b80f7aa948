// Expectimax: minimax for games with dice, in which a move is worth the mean of its landings.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/dice_walk.hpp>

#include <cstdint>
#include <optional>

namespace foregone {

/// What `expectimax` finds.
template <chance_game Game>
struct expectimax_result {
  double value = 0;  ///< The mover's expected share of the point, or with scores their margin.
  std::optional<move_of<Game>> best;  ///< The first move that gets it. None if the game is over.
  std::uint64_t nodes = 0;            ///< The positions visited, the root and repeats included.
};

namespace detail {

/// As in minimax, every score is for the player to move, and changes sign when the turn passes. A
/// win scores 1 and a loss -1. The dice choose the landing, so each counts by its chance.
template <class Game>
constexpr mean_choice<Game> average_every_move(dice_walk<Game>& walk, const position_of<Game>& p) {
  if (!walk.enter(p)) return {};
  const auto moves = walk.moves(p);
  if (moves.empty()) return walk.leave({walk.payoff(p)});

  mean_choice<Game> best;
  for (const auto& m : moves) {
    const auto landings = walk.landings(p, m);
    double score = walk.reward(p, m);
    for (const auto& [next, weight] : landings) {
      const double later = detail::average_every_move(walk, next).score;
      score += walk.sign(p, next) * later * weight / landings.total();
    }
    if (!best.has_move || score > best.score) best = {score, m, true};
  }
  return walk.leave(best);
}

template <class T>
struct has_no_dice : not_a_game<T> {};

template <game Game>
struct has_no_dice<Game> {
  static_assert(!game<Game>, "foregone: expectimax is for games with dice: use minimax");
};

}  // namespace detail

/// Minimax for a game with dice, in which a move is worth the mean of its landings. It gives the
/// value of `p` and a best move, by a visit to every node of the game tree.
/// Errors: `cycle` if a position comes twice on one line, and those of `minimax` and `sample`.
template <chance_game Game>
constexpr expectimax_result<Game> expectimax(const Game& rules, const position_of<Game>& p) {
  detail::dice_walk<Game> walk(rules);
  const detail::mean_choice<Game> root = detail::average_every_move(walk, detail::unshared(p));
  const std::uint64_t nodes = walk.finish(p).value();
  const double value = detail::keeps_score<Game> ? root.score : (root.score + 1) / 2;
  return {value, root.has_move ? std::optional<move_of<Game>>(root.move) : std::nullopt, nodes};
}

template <class T>
  requires(!chance_game<T>)
detail::has_no_dice<T> expectimax(const T&, detail::anything);

}  // namespace foregone
