// The best move so far in a game too large to solve, by iterative deepening with a heuristic.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/outlook/outlook.hpp>
#include <foregone/search/detail/solver/horizon_game.hpp>
#include <foregone/search/detail/solver/prover.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone {

/// A function that guesses a position's value for the player to move: a number, or in a game
/// without scores an `outcome`.
template <class Heuristic, class Game>
concept heuristic_for =
    std::is_arithmetic_v<detail::guess_of<const Heuristic, Game>> ||
    (!detail::keeps_score<Game> && std::same_as<detail::guess_of<const Heuristic, Game>, outcome>);

/// The options of `iterative_deepening`, which ends at the first limit that it meets, or with a
/// proof. 0 means no limit, but there must be one. The first ply is always searched whole, so that
/// there is a move to give.
struct deepening_options {
  int depth = 0;                               ///< The most plies to look ahead.
  std::size_t memory = std::size_t{1} << 28U;  ///< The most bytes that the table may grow to.
  std::uint64_t nodes = 0;                     ///< A limit on the positions visited, or 0 for none.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  /// In a game with scores: an end with a positive payoff outranks every guess, and one with a
  /// negative payoff ranks below them all. Not for rules with `reward`, whose ends name no winner.
  bool wins_first = false;
};

/// What the deepest finished search found, for the player to move. `Guess` is `double` if the
/// heuristic gives fractions, or the game has dice.
template <detail::game_or_chance_game Game, class Guess = detail::score_of<Game>>
struct estimate {
  std::optional<move_of<Game>> best{};                 ///< The best move. None if the game is over.
  std::optional<value_of<Game>> value{};               ///< The value, only if it is proved.
  std::optional<detail::deferred<int, Game>> plies{};  ///< Of a proved win or loss with no dice.
  Guess guess = 0;          ///< The score in the heuristic's units, which proves nothing.
  int depth = 0;            ///< The plies of the deepest search that finished.
  std::uint64_t nodes = 0;  ///< The positions that all the searches visited.
};

namespace detail {

template <class Game, class Heuristic>
using estimate_by =
    estimate<Game, std::conditional_t<chance_game<Game> ||
                                          std::floating_point<guess_of<const Heuristic, Game>>,
                                      double, score_of<Game>>>;

/// Notes in `found` what a search of `found.depth` plies has found, if it gave `score` and has
/// `guessed` or not. A score past `most_guessed` is an end of the game that was put first.
template <keyed_game Game, class Guess>
constexpr void note_score(estimate<Game, Guess>& found, score_of<Game> score, bool guessed,
                          score_of<Game> most_guessed, bool in_points) {
  const int sign = (score > 0) - (score < 0);
  const bool ended = !in_points && sign * score > most_guessed;
  if constexpr (scored_game<Game>) {
    if (ended) score -= sign * most_guessed;
    if (!guessed) found.value = score;
  } else if (ended) {
    found.value = static_cast<outcome>(sign);
    found.plies = found.depth - (sign * score - horizon_win);
  } else if (!guessed) {
    found.value = outcome::draw;
  }
  if constexpr (std::floating_point<Guess>) {
    found.guess = detail::guess_from<Guess>(score, in_points || ended);
  } else {
    found.guess = score;
  }
}

/// Alpha-beta, up to the `last` depth.
template <keyed_game Game, class Heuristic>
constexpr expected<estimate_by<Game, Heuristic>> deepen(const Game& rules,
                                                        const position_of<Game>& p,
                                                        const Heuristic& heuristic,
                                                        const deepening_options& options, int last,
                                                        budget& limits) {
  using cut_off = horizon_game<Game, Heuristic>;
  prover<cut_off> search(options.memory);
  audit<Game, laws_of_tables> audit;
  estimate_by<Game, Heuristic> found;
  score_of<Game> scores[2] = {};  // of the latest even depth and odd depth
  for (int depth = 1; depth <= last && !found.value; ++depth) {
    // The order of the moves is kept. The values go, so that no old guess can pass for a proof.
    search.forget_values();
    typename cut_off::findings met;
    budget first_ply;
    const auto result =
        search.prove({&rules, &heuristic, &met, options.wins_first, depth}, {p, 0},
                     {.distance = false}, depth == 1 ? first_ply : limits, {scores[depth % 2]});
    if (depth == 1) limits.count(first_ply.nodes());
    found.nodes = limits.nodes();
    if (met.payoffs.failed()) return met.payoffs.cause();
    if (!result) {
      const error_kind kind = result.error().kind();
      if (kind == error_kind::budget_spent || kind == error_kind::cancelled) break;
      return result.error();
    }
    const auto plies = static_cast<std::size_t>(depth);
    if (const auto& fault = audit.keep_up(rules, p, found.nodes, limits, plies)) return *fault;
    found.best = result->best;
    scores[depth % 2] = result->value;
    found.depth = depth;
    detail::note_score(found, result->value, met.guessed, cut_off::most_guessed,
                       scored_game<Game> && !options.wins_first);
  }
  return found;
}

/// With dice it is expectimax.
template <chance_game Game, class Heuristic>
constexpr expected<estimate_by<Game, Heuristic>> deepen(const Game& rules,
                                                        const position_of<Game>& p,
                                                        const Heuristic& heuristic,
                                                        const deepening_options& options, int last,
                                                        budget& limits) {
  outlook<Game, Heuristic> search(rules, heuristic, options.memory);
  if (const auto fault = search.deepen(p, last, limits)) return *fault;
  estimate_by<Game, Heuristic> found{.value = detail::proved_value_of<Game>(search.whole.seen),
                                     .guess = search.whole.guess,
                                     .depth = search.depth,
                                     .nodes = limits.nodes()};
  if (!search.moves.empty()) found.best = std::optional(detail::move_at(rules, p, search.best));
  return found;
}

/// Alpha-beta needs a table, and expectimax can do without.
template <class Game>
concept can_deepen = keyed_game<Game> || chance_game<Game>;

}  // namespace detail

/// `iterative_deepening`, but it returns its error as a value.
template <detail::can_deepen Game, heuristic_for<Game> Heuristic>
[[nodiscard]] constexpr expected<detail::estimate_by<Game, Heuristic>> try_iterative_deepening(
    const Game& rules, const position_of<Game>& p, const Heuristic& heuristic,
    const deepening_options& options) {
  auto limits = detail::budget::open<Game>(options);
  if (!limits) return limits.error();
  const bool limited =
      options.depth > 0 || options.nodes > 0 || options.seconds > 0 || options.cancel != nullptr;
  if (!limited || options.depth < 0) {
    return failure(error_kind::bad_input, detail::because<struct iterative_deepening_needs_a_limit>,
                   "iterative deepening needs a positive limit on its depth, nodes or seconds, or "
                   "a cancellation");
  }
  const int last = options.depth > 0 && options.depth < detail::horizon_limit
                       ? options.depth
                       : detail::horizon_limit;
  if (has_reward<Game> && options.wins_first) {
    return failure(
        error_kind::bad_input,
        detail::because<struct an_end_names_no_winner_in_a_game_with_rewards>,
        "wins_first needs a payoff that says who has won, and rules with `reward` have none");
  }
  if (chance_game<Game> && options.wins_first) {
    return failure(error_kind::bad_input, detail::because<struct no_end_comes_first_with_dice>,
                   "wins_first is not for a game with dice, whose ends are averaged with guesses");
  }

  return detail::deepen(rules, detail::unshared(p), heuristic, options, last, *limits);
}

/// Searches 1, 2, 3 ... plies ahead of `p`. `heuristic(q)` guesses the value of an unfinished
/// position for the player to move there. The game may have cycles, and dice.
/// Errors: `bad_input` if no limit is set, or for `wins_first` with rewards or dice, and
/// `broken_rules`. To meet a limit on depth, nodes or time is no error, and nor is a cancellation.
template <detail::can_deepen Game, heuristic_for<Game> Heuristic>
[[nodiscard]] constexpr detail::estimate_by<Game, Heuristic> iterative_deepening(
    const Game& rules, const position_of<Game>& p, const Heuristic& heuristic,
    const deepening_options& options) {
  return foregone::try_iterative_deepening(rules, p, heuristic, options).value();
}

template <class T>
  requires(!detail::can_deepen<T>)
detail::not_a_game<T> try_iterative_deepening(const T&, detail::anything, detail::anything,
                                              const deepening_options&);

template <class T>
  requires(!detail::can_deepen<T>)
detail::not_a_game<T> iterative_deepening(const T&, detail::anything, detail::anything,
                                          const deepening_options&);

}  // namespace foregone
