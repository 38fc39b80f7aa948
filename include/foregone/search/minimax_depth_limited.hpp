// Minimax with a horizon: look a few plies ahead, and let a heuristic guess the rest.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/guess.hpp>
#include <foregone/search/detail/tree_walk.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace foregone {

/// The value of a proved win when a game without scores is searched with a heuristic that gives
/// numbers. A proved loss is its negative, and guesses are held strictly between the two.
inline constexpr int proved_win = INT32_MAX - 1;

/// What a depth-limited search finds. `Value` is `outcome` or an integer, after the heuristic.
template <game Game, class Value>
struct depth_limited_result {
  Value value;                        ///< For the player to move.
  std::optional<move_of<Game>> best;  ///< None if the game is over, or the depth is 0.
  std::uint64_t nodes;                ///< The positions visited, the root and repeats included.
  bool exact;                         ///< False if the heuristic was consulted at all.
};

namespace detail {

template <class Heuristic, class Game>
using guessed_value =
    std::conditional_t<std::same_as<guess_of<Heuristic, Game>, outcome>, outcome, score_of<Game>>;

/// A heuristic's guess as a score, which never reaches that of a proof, and leaves room for the
/// rewards on the way to it.
template <class Game, class Guess>
constexpr score_of<Game> guessed_score(Guess guess, bool in_points = true) {
  score_of<Game> most = proved_win - 1;
  if (has_large_scores<Game>) most = scoring<Game>::most / (has_reward<Game> ? 2 : 1);
  return detail::whole_guess(guess, most, in_points);
}

/// `guesses` counts the calls of `heuristic`.
template <class Game, class Tracer, class Value>
constexpr choice<Game> look_ahead(tree_walk<Game, Tracer, Value>& walk, const position_of<Game>& p,
                                  int depth, auto& heuristic, std::uint64_t& guesses) {
  if (!walk.enter(p)) return choice<Game>(0);
  const auto moves = walk.moves(p);
  if (moves.empty()) {
    // Guesses at a score are in the payoff's own units. Any other guess ranks below a proof.
    constexpr int weight = scored_game<Game> ? 1 : proved_win;
    return walk.leave(choice<Game>(weight * walk.payoff(p).score));
  }
  if (depth == 0) {
    ++guesses;
    return walk.leave(choice<Game>(detail::guessed_score<Game>(heuristic(p))), finding::estimate);
  }

  const std::uint64_t guesses_before = guesses;
  choice<Game> best(-infinity<Game>);
  for (const auto& m : moves) {
    const position_of<Game> next = walk.rules.play(p, m);
    const auto later = detail::look_ahead(walk, next, depth - 1, heuristic, guesses).score;
    const auto score = walk.reward(p, m) + walk.sign(p, next) * later;
    if (score > best.score) best = {score, m};
  }
  const bool proved =
      guesses == guesses_before ||
      (!scored_game<Game> && (best.score == proved_win || best.score == -proved_win));
  return walk.leave(best, proved ? finding::exact : finding::estimate);
}

}  // namespace detail

/// The value of `p` and a best move, as far as `depth` plies can show. `heuristic(q)` guesses the
/// value of an unfinished position for the player to move there, as an integer or, in a game
/// without scores, as an `outcome`.
/// Errors: `bad_input` for a negative depth, and those of `minimax`.
template <game Game, std::invocable<const position_of<Game>&> Heuristic,
          class Value = detail::guessed_value<Heuristic, Game>,
          tracer_for<Game, Value> Tracer = detail::no_tracer>
constexpr depth_limited_result<Game, Value> minimax_depth_limited(const Game& rules,
                                                                  const position_of<Game>& p,
                                                                  int depth, Heuristic&& heuristic,
                                                                  Tracer&& tracer = {}) {
  using guess = detail::guess_of<Heuristic, Game>;
  static_assert(
      std::integral<guess> || (std::same_as<guess, outcome> && !scored_game<Game>),
      "foregone: a heuristic must return an integer, or an outcome if there are no scores");
  if (depth < 0) {
    detail::raise({error_kind::bad_input, detail::because<struct a_depth_cannot_be_negative>,
                   "a depth cannot be negative, but this one is ", depth});
  }
  detail::tree_walk<Game, std::remove_reference_t<Tracer>, Value> walk(rules, tracer);
  std::uint64_t guesses = 0;
  const detail::choice<Game> root =
      detail::look_ahead(walk, detail::unshared(p), depth, heuristic, guesses);
  walk.check_rules(p, static_cast<std::size_t>(depth));
  return walk.template result<depth_limited_result<Game, Value>>(root, guesses == 0).value();
}

template <class T>
  requires(!game<T>)
detail::not_a_game<T> minimax_depth_limited(const T&, detail::anything, const auto&...);

}  // namespace foregone
