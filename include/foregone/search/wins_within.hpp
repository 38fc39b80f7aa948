// The moves that force a quick win, which is what a composer of puzzles asks.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/solver/prover.hpp>

#include <vector>

namespace foregone {

/// `wins_within`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] constexpr expected<std::vector<move_of<Game>>> try_wins_within(
    const Game& rules, const position_of<Game>& p, int plies, solve_options options = {}) {
  static_assert(!scored_game<Game>, "foregone: wins_within needs a game that is won or lost");
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  if (plies < 0) {
    return failure(error_kind::bad_input, detail::because<struct the_plies_cannot_be_negative>,
                   "a win cannot come within ", plies, " plies");
  }
  options.distance = true;
  detail::audit<Game, detail::laws_of_solving> audit;
  detail::prover<Game> prover(options.memory);
  detail::payoff_reader<Game> payoffs;
  std::vector<move_of<Game>> winning;
  if (plies == 0) return winning;
  if (const auto& fault = audit.keep_up(rules, p, 0, *limits)) return *fault;
  for (const move_of<Game>& made : foregone::legal_moves(rules, p)) {
    const auto reply = prover.prove(rules, rules.play(detail::unshared(p), made), options, *limits,
                                    {.within = plies - 1});
    if (const auto& fault = audit.keep_up(rules, p, limits->nodes(), *limits)) return *fault;
    if (!reply) return reply.error();
    const move_value<Game> rated =
        detail::value_of_move(rules, detail::unshared(p), made, *reply, payoffs);
    if (rated.value == outcome::win && rated.plies <= plies) winning.push_back(made);
  }
  return winning;
}

/// The moves of `p` that force a win in at most `plies`, which count the move itself, in the order
/// offered. It looks no further than that, so the game may be of any size.
/// Errors: `bad_input` for negative plies, and the usual errors. A game with scores does not
/// compile.
template <keyed_game Game>
[[nodiscard]] constexpr std::vector<move_of<Game>> wins_within(const Game& rules,
                                                               const position_of<Game>& p,
                                                               int plies,
                                                               const solve_options& options = {}) {
  return foregone::try_wins_within(rules, p, plies, options).value();
}

template <class T>
  requires(!keyed_game<T>)
detail::not_a_game<T> try_wins_within(const T&, detail::anything, int, const solve_options& = {});

template <class T>
  requires(!keyed_game<T>)
detail::not_a_game<T> wins_within(const T&, detail::anything, int, const solve_options& = {});

}  // namespace foregone
