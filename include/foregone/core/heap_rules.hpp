// What heap rules are: for a heap of one size, the heaps that a move may leave.
#pragma once

#include <foregone/core/game.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace foregone {

/// The size of a heap.
using heap = std::uint64_t;

/// A Grundy value.
using nimber = std::uint32_t;

/// Rules where `options(n, leave)` calls `leave()`, `leave(a)`, `leave(a, b)` and so on, once for
/// each move in a heap of `n`, with the heaps that the move leaves. Each is smaller than `n`.
/// Heaps of 0 may be given or left out, and have no move. The player who cannot move loses.
template <class Rules>
concept heap_rules =
    requires(const Rules& rules, heap n, detail::any_callback leave) { rules.options(n, leave); };

/// Heap rules that also give their code, as octal, hexadecimal and subtraction games do. The code
/// lets the fast tables and the periodicity theorems apply.
///
/// Bit j of `digit(k)` is set if a move may take k counters and leave exactly j non-empty heaps.
/// It is asked for k from 0 to `most_taken()`. If `unequal_parts` is there but cannot be called,
/// the code says too little, and is not used.
template <class Rules>
concept take_and_break_rules =
    heap_rules<Rules> &&
    requires(const Rules& rules, heap taken) {
      { rules.most_taken() } -> std::convertible_to<heap>;
      { rules.digit(taken) } -> std::convertible_to<unsigned>;
    } &&
    (requires(const Rules& rules) { rules.unequal_parts(); } || !requires { &Rules::unequal_parts; });

/// Heap rules in which every move takes some amount from a heap and leaves the rest whole, and
/// `takes(k)` says whether the amount k, which is positive, is allowed. There may be infinitely
/// many amounts. A table asks once for each k, in place of calling `options` on every heap.
template <class Rules>
concept subtraction_rules = heap_rules<Rules> && requires(const Rules& rules, heap taken) {
  { rules.takes(taken) } -> std::convertible_to<bool>;
};

/// Heap rules with a formula: `nim_value(n)` is the Grundy value of a heap of `n`.
template <class Rules>
concept has_nim_value = heap_rules<Rules> && requires(const Rules& rules, heap n) {
  { rules.nim_value(n) } -> std::convertible_to<heap>;
};

namespace detail {

/// Nim itself, for which Bouton's rules give the moves as well as the values.
template <class Rules>
concept nim_rules =
    heap_rules<Rules> && is_exact_type<Rules> && requires { typename Rules::is_nim; };

/// What `heaps(rules)` makes. Its member `rules` lets an algorithm work heap by heap.
template <class Game>
concept game_of_heaps =
    game<Game> && is_exact_type<Game> && requires { typename Game::rules_of_heaps; };

/// What `misere(heaps(rules))` makes. Its member `normal` is the `game_of_heaps`.
template <class Game>
concept misere_game_of_heaps =
    game<Game> && is_exact_type<Game> && game_of_heaps<typename Game::normal_play>;

/// Take-and-break rules may say `unequal_parts()`: if it is true, a heap never breaks into two of
/// the same size, as in Grundy's game.
template <take_and_break_rules Rules>
[[nodiscard]] constexpr bool has_unequal_parts([[maybe_unused]] const Rules& rules) {
  if constexpr (requires { rules.unequal_parts(); }) {
    return rules.unequal_parts();
  } else {
    return false;
  }
}

}  // namespace detail
}  // namespace foregone
