// What heap rules are: for a heap of one size, the heaps that a move may leave.
#pragma once

#include <foregone/core/detail/heap_members.hpp>
#include <foregone/core/game.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace foregone {

/// The size of a heap.
using heap = std::uint64_t;

/// A Grundy value.
using nimber = std::uint32_t;

/// A proved arithmetic period: G(n + length) = G(n) + saltus for every n from `start` on.
struct arithmetic_period {
  heap start = 0;    ///< The heap from which the period holds.
  heap length = 0;   ///< The number of heaps in one period.
  heap saltus = 0;   ///< What each period adds to the values.
  heap checked = 0;  ///< The proof rests on the heaps up to this one, or with 0 on a formula.

  friend constexpr bool operator==(const arithmetic_period&, const arithmetic_period&) = default;
};

/// Rules where `options(n, leave)` calls `leave()`, `leave(a)`, `leave(a, b)` and so on, once for
/// each move in a heap of `n`, with the heaps that the move leaves. Each is smaller than `n`. Heaps
/// of 0 may be given or left out, and have no move. The player who cannot move loses.
///
/// The concepts that refine this one are for short cuts. A short cut counts only beside the
/// `options` that it was written for, so rules that declare their own inherit none.
template <class Rules>
concept heap_rules =
    detail::has_options<Rules> && detail::fitting_short_cuts<std::remove_cvref_t<Rules>>::value;

/// Heap rules that also give their code, as octal, hexadecimal and subtraction games do. The code
/// lets the fast tables and the periodicity theorems apply.
///
/// Bit j of `digit(k)` is set if a move may take k counters and leave exactly j non-empty heaps.
/// It is asked for k from 0 to `most_taken()`.
template <class Rules>
concept take_and_break_rules =
    heap_rules<Rules> && detail::has_short_cut<Rules, detail::digit_member> &&
    detail::has_short_cut<Rules, detail::most_taken_member>;

/// Heap rules in which every move takes some amount from a heap and leaves the rest whole, and
/// `takes(k)` says whether the amount k, which is positive, is allowed. There may be infinitely
/// many amounts. A table asks once for each k, in place of calling `options` on every heap.
template <class Rules>
concept subtraction_rules = heap_rules<Rules> && detail::has_short_cut<Rules, detail::takes_member>;

/// Subtraction rules that allow every amount above `takes_all_above()`. Their values grow for ever,
/// and `find_arithmetic_period` can prove how.
template <class Rules>
concept all_but_rules =
    subtraction_rules<Rules> && detail::has_short_cut<Rules, detail::takes_all_above_member>;

/// Heap rules with a formula: `nim_value(n)` is the Grundy value of a heap of `n`.
template <class Rules>
concept has_nim_value = heap_rules<Rules> && detail::has_short_cut<Rules, detail::nim_value_member>;

/// Specialize this as true for rules with `nim_value` whose moves are exactly Nim's. Bouton's rules
/// then give their winning moves, in misère play too. No derived type inherits it.
template <class Rules>
inline constexpr bool plays_like_nim = false;

// Two adaptors that take anyone's rules. Algorithms see through exactly these types, and not
// through one that derives from them and may have changed the moves.

template <heap_rules Rules>
struct heap_game;

template <game Game>
struct misere_game;

namespace detail {

template <class Rules>
concept nim_rules = has_nim_value<Rules> && plays_like_nim<Rules>;

/// Rules with a formula that also say how it grows, and what their moves are: those of `digit(k)`
/// up to `takes_all_above()`, and past that any amount, leaving the rest whole.
template <class Rules>
concept has_nim_period =
    has_nim_value<Rules> && has_short_cut<Rules, nim_period_member> &&
    has_short_cut<Rules, digit_member> && has_short_cut<Rules, takes_all_above_member>;

template <class Rules>
concept has_code = take_and_break_rules<Rules> || subtraction_rules<Rules>;

/// Heap rules that are not also a game. Where a type is both, it is played as the game.
template <class Rules>
concept bare_heap_rules = !botches_short_cut<Rules> && heap_rules<Rules> && !game<Rules>;

/// The library's own tests hold the short cuts of exactly these rules against their `options`, so
/// no call needs to.
template <class Rules>
inline constexpr bool is_tested = false;

/// Exactly these rules prove a period within a few hundred heaps, so a table that ends with the
/// period does without the fast methods, which are slow to compile. No value depends on it.
template <class Rules>
inline constexpr bool has_early_period = false;

template <class T, class... Choices>
concept one_of = (std::same_as<T, Choices> || ...);

template <class Rules>
struct unwrapped : std::type_identity<Rules> {};
template <class Rules>
struct unwrapped<heap_game<Rules>> : std::type_identity<Rules> {};
template <class Rules>
struct unwrapped<misere_game<heap_game<Rules>>> : std::type_identity<Rules> {};

/// The type of `rules` for `heaps(rules)` and `misere(rules)`, and otherwise `T` itself.
template <class T>
using heap_rules_in = typename unwrapped<T>::type;

template <class Game>
concept game_of_heaps = std::same_as<Game, heap_game<heap_rules_in<Game>>>;

template <class Game>
concept misere_game_of_heaps = std::same_as<Game, misere_game<heap_game<heap_rules_in<Game>>>>;

template <class Rules>
[[nodiscard]] constexpr const heap_rules_in<Rules>& heap_rules_of(const Rules& given) {
  if constexpr (misere_game_of_heaps<Rules>) {
    return given.normal.rules;
  } else if constexpr (game_of_heaps<Rules>) {
    return given.rules;
  } else {
    return given;  // NOLINT(bugprone-return-const-ref-from-parameter): as the other two do.
  }
}

template <class Rules>
concept says_unequal_parts = has_short_cut<Rules, unequal_parts_member>;

/// Take-and-break rules may say `unequal_parts()`: if it is true, a heap never breaks into two of
/// the same size, as in Grundy's game.
template <take_and_break_rules Rules>
[[nodiscard]] constexpr bool has_unequal_parts(const Rules& rules) {
  if constexpr (says_unequal_parts<Rules>) {
    return rules.unequal_parts();
  } else {
    return false;
  }
}

/// The digit for taking so many counters, from whichever short cut gives it.
template <class Rules>
  requires has_code<Rules> || has_nim_period<Rules>
[[nodiscard]] constexpr unsigned digit_of(const Rules& rules, heap taken) {
  if constexpr (take_and_break_rules<Rules>) {
    return taken <= rules.most_taken() ? rules.digit(taken) : 0;
  } else if constexpr (subtraction_rules<Rules>) {
    return taken > 0 && rules.takes(taken) ? 3 : 0;
  } else {
    return taken <= rules.takes_all_above() ? rules.digit(taken) : 3;
  }
}

}  // namespace detail
}  // namespace foregone
