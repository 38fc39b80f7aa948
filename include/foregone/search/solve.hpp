// Solving one position in one call.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/solver.hpp>

#include <vector>

namespace foregone {

/// `solve`, but it returns its error as a value.
template <detail::keyed_rules Game>
[[nodiscard]] constexpr expected<solution<Game>> try_solve(const Game& rules,
                                                           const position_of<Game>& p,
                                                           const solve_options& options = {}) {
  return solver<Game>(rules, options).try_solve(p);
}

/// Proves the value of `p` for the player to move, and gives a best move: the fastest win, or the
/// slowest loss. It takes any game, and chooses its method by itself. Endless play is a draw.
/// Errors: `cycle` if a game with scores has one that the search cannot do without, `too_large` if
/// a line passes 50,000,000 plies or the bounds of a game with dice do not close, and the usual
/// errors. It does not compile if positions cannot be told apart: see `keyed_game`.
template <detail::keyed_rules Game>
[[nodiscard]] constexpr solution<Game> solve(const Game& rules, const position_of<Game>& p,
                                             const solve_options& options = {}) {
  return foregone::try_solve(rules, p, options).value();
}

template <detail::keyed_rules Game>
  requires has_start<Game>
[[nodiscard]] constexpr expected<solution<Game>> try_solve(const Game& rules) {
  return foregone::try_solve(rules, rules.start());
}

/// The same for the opening position.
template <detail::keyed_rules Game>
  requires has_start<Game>
[[nodiscard]] constexpr solution<Game> solve(const Game& rules) {
  return foregone::try_solve(rules).value();
}

/// `best_moves`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] constexpr expected<std::vector<move_of<Game>>> try_best_moves(
    const Game& rules, const position_of<Game>& p, solve_options options = {}) {
  options.distance = false;
  const auto rated = solver<Game>(rules, options).try_move_values(p);
  if (!rated) return rated.error();
  std::vector<move_of<Game>> best;
  value_of<Game> value{};
  for (const move_value<Game>& each : *rated) {
    if (best.empty() || each.value > value) {
      best.clear();
      value = each.value;
    }
    if (each.value == value) best.push_back(each.move);
  }
  return best;
}

/// Every move that keeps the value of `p`, however slowly, in the order offered.
/// Errors: those of `solve`.
template <keyed_game Game>
[[nodiscard]] constexpr std::vector<move_of<Game>> best_moves(const Game& rules,
                                                              const position_of<Game>& p,
                                                              const solve_options& options = {}) {
  return foregone::try_best_moves(rules, p, options).value();
}

template <class T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> try_solve(const T&, detail::anything, const solve_options& = {});

template <class T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> solve(const T&, detail::anything, const solve_options& = {});

template <detail::names_start T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> try_solve(const T&);

template <detail::names_start T>
  requires(!detail::keyed_rules<T>)
detail::not_keyed<T> solve(const T&);

template <class T>
  requires(!keyed_game<T>)
detail::not_a_game<T> try_best_moves(const T&, detail::anything, const solve_options& = {});

template <class T>
  requires(!keyed_game<T>)
detail::not_a_game<T> best_moves(const T&, detail::anything, const solve_options& = {});

}  // namespace foregone
