// `grundy_solver`: values and winning moves of heaps or of an impartial game, from one table that
// it keeps between questions.
#pragma once

#include <foregone/core/detail/unshared.hpp>
#include <foregone/impartial/detail/positions/grundy_method.hpp>

// cmake/single_header.py leaves this out of a program that has no `misere`.
#if !defined(FOREGONE_DETAIL_NO_MISERE)
#include <foregone/impartial/detail/positions/misere_method.hpp>
#endif

#include <utility>
#include <vector>

namespace foregone {
namespace detail {

/// The position and the move that go with heap rules or a game.
template <class T>
struct play_types {
  using position = heap_list;
  using move = heap_move;
};

template <game Game>
struct play_types<Game> {
  using position = position_of<Game>;
  using move = move_of<Game>;
};

template <class T>
concept has_winning_moves = bare_heap_rules<T> || valued_game<T> || misere_game_of_heaps<T>;

}  // namespace detail

/// It answers as `grundy` and `winning_moves` do, with their errors, but keeps one table for many
/// questions. `Rules` are heap rules, `misere` of them, or an impartial game. The limit on time
/// holds for each call, and that on memory for all that is kept.
template <class Rules>
  requires heap_rules<Rules> || detail::has_winning_moves<Rules>
class grundy_solver {
  using position = typename detail::play_types<Rules>::position;
  using moves = std::vector<typename detail::play_types<Rules>::move>;

 public:
  /// Makes a solver with its own copy of the rules.
  constexpr explicit grundy_solver(Rules rules = {}, const grundy_options& options = {})
      : rules_(std::move(rules)), options_(options) {}

  /// For `grundy_solver({})`, which GCC would otherwise find ambiguous with a copy.
  constexpr explicit grundy_solver(detail::empty_braces /*default_rules*/) : grundy_solver() {}

  /// `grundy`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<heap> try_grundy(const position& p)
    requires(!detail::misere_game_of_heaps<Rules>)
  {
    return evaluate(p);
  }

  /// `value`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<detail::deferred<outcome, Rules>> try_value(const position& p) {
    const auto found = evaluate(p);
    if (!found) return found.error();
    return *found != 0 ? outcome::win : outcome::loss;
  }

  /// `winning_moves`, but it returns its error as a value.
  [[nodiscard]] constexpr expected<moves> try_winning_moves(const position& p) {
    const auto limits = detail::budget::open<Rules>(options_);
    if (!limits) return limits.error();
    return method_.moves_to(0, rules_, detail::unshared(p), options_, *limits);
  }

  /// The Grundy value of `p`. Misère play has none, so there this does not compile.
  [[nodiscard]] constexpr heap grundy(const position& p)
    requires(!detail::misere_game_of_heaps<Rules>)
  {
    return try_grundy(p).value();
  }

  /// Who wins `p`, for the player to move.
  [[nodiscard]] constexpr outcome value(const position& p) { return try_value(p).value(); }

  /// The winning moves of `p`, in the order of the rules. Smaller heaps come first, and of equal
  /// heaps only one is played in.
  [[nodiscard]] constexpr moves winning_moves(const position& p) {
    return try_winning_moves(p).value();
  }

 private:
  constexpr expected<heap> evaluate(const position& p) {
    const auto limits = detail::budget::open<Rules>(options_);
    if (!limits) return limits.error();
    return method_.value(rules_, detail::unshared(p), options_, *limits);
  }

  Rules rules_;
  grundy_options options_;
  detail::grundy_method<Rules> method_;
};

/// Another name of `grundy_solver`, for heap rules or `misere` of them. It is no alias, since Clang
/// deduces the arguments of one only from version 19 on.
template <class Rules>
  requires(heap_rules<Rules> || detail::misere_game_of_heaps<Rules>)
struct heap_solver : grundy_solver<Rules> {
  /// Makes a solver with its own copy of the rules.
  constexpr explicit heap_solver(Rules rules, const grundy_options& options = {})
      : grundy_solver<Rules>(std::move(rules), options) {}
};

}  // namespace foregone
