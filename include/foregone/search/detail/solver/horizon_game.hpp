// A game cut off at a horizon, where a heuristic gives the payoff.
//
// Solving it exactly is a depth-limited search of the real game, so the solver serves for both.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/detail/guess.hpp>

#include <concepts>
#include <utility>

namespace foregone::detail {

/// The deepest horizon.
inline constexpr int horizon_limit = 1'000'000;

/// In a game without scores, a real win scores this plus the plies left to the horizon, so a sooner
/// one scores more. Guesses are held below it.
inline constexpr int horizon_win = score_limit - horizon_limit;

template <keyed_game Game, class Heuristic>
struct horizon_game {
  /// It counts its plies from the root, so that it keeps its key when the horizon moves.
  struct position {
    position_of<Game> real = position_of<Game>();  // its constructor may be explicit
    int ply = 0;
  };
  using move = move_of<Game>;
  using score = score_of<Game>;

  /// The greatest size of a guess. If wins come first, they score this more than their payoff.
  static constexpr score most_guessed =
      sizeof(score) > 4 || has_reward<Game> ? scoring<Game>::most / 2 : horizon_win - 1;

  /// What a search has met.
  struct findings {
    payoff_reader<Game> payoffs;
    bool guessed = false;  ///< A payoff has come from the heuristic.
  };

  const Game* rules;
  const Heuristic* heuristic;
  findings* met;
  bool wins_first;
  int depth;

  constexpr void moves(const position& p, auto&& offer) const {
    if (p.ply < depth) rules->moves(p.real, offer);
  }

  [[nodiscard]] constexpr position play(const position& p, const move& made) const {
    return {rules->play(p.real, made), p.ply + 1};
  }

  [[nodiscard]] constexpr score reward(const position& p, const move& made) const
    requires has_reward<Game>
  {
    return met->payoffs.reward(*rules, p.real, made);
  }

  [[nodiscard]] constexpr score payoff(const position& p) const {
    if (p.ply == depth && !foregone::is_over(*rules, p.real)) {
      met->guessed = true;
      return detail::whole_guess((*heuristic)(p.real), most_guessed,
                                 scored_game<Game> && !wins_first);
    }
    const score real = met->payoffs(*rules, p.real);
    if constexpr (!scored_game<Game>) return real * (horizon_win + depth - p.ply);
    return real + (wins_first ? ((real > 0) - (real < 0)) * most_guessed : 0);
  }

  [[nodiscard]] constexpr auto to_move(const position& p) const
    requires has_to_move<Game>
  {
    return rules->to_move(p.real);
  }

  /// Symmetry is left out, since a heuristic need not respect it.
  [[nodiscard]] constexpr std::pair<key_of<Game>, int> key(const position& p) const {
    return {detail::position_key(*rules, p.real), p.ply};
  }

  [[nodiscard]] constexpr int plies_left(const position& p) const { return depth - p.ply; }

  [[nodiscard]] constexpr int priority(const position& p, const move& made) const
    requires has_priority<Game>
  {
    return rules->priority(p.real, made);
  }
};

/// It needs room for a win above every guess.
template <class Game, class Heuristic>
struct scoring<horizon_game<Game, Heuristic>> {
  using type = score_of<Game>;
  static constexpr type most =
      scoring<Game>::most > score_limit ? scoring<Game>::most : 2 * score_limit;
};

}  // namespace foregone::detail
