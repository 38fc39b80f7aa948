// What an opponent answers: a move, and why it chose that one.
#pragma once

#include <foregone/core/game.hpp>
#include <foregone/monte_carlo/interval.hpp>
#include <foregone/play/opponent_options.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace foregone {

/// What was found of one move, for the player who makes it.
template <detail::game_or_chance_game Game>
struct rated_move {
  move_of<Game> move{};                   ///< The move itself.
  std::optional<value_of<Game>> value{};  ///< Only if it is proved.
  std::optional<int> plies{};             ///< Of a proved win or loss, with this move, if known.
  /// An estimate, only if there is no proof: a score, a heuristic's units, or a share of the
  /// points.
  std::optional<double> guess{};
  std::optional<interval> confidence{};   ///< Of the guess of flat Monte Carlo.
  std::optional<std::uint64_t> grundy{};  ///< The Grundy value of the heaps that it leaves.
  std::int64_t simulations = 0;           ///< The games played after it, in earlier turns too.
  bool examined = false;                  ///< False if nothing was spent on this move alone.
};

/// What `opponent::think` answers: a move, why it was chosen, and what was found of the others.
template <detail::game_or_chance_game Game>
struct decision {
  std::optional<move_of<Game>> best{};      ///< The move chosen. None if the game is over.
  std::optional<value_of<Game>> value{};    ///< Of the position, only if it is proved.
  play_method method = play_method::proof;  ///< How the move was chosen.
  std::string reason{};                     ///< For people, such as "by looking 4 plies ahead".
  std::vector<rated_move<Game>> moves{};    ///< The one chosen, and then the others, best first.
};

}  // namespace foregone
