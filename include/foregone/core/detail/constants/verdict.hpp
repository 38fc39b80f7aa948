// How every constant ends: with its answer, or with one short message that says why there is none.
//
// A job gives a *verdict*, a class with a member `type`. For an answer that is a class which holds
// it. Any other verdict fails an assertion when it is completed, and its `type` is `bool`. The
// public constants complete it in a default template argument, that is, at the user's own line. So
// the compiler's backtrace is short, and the verdict's template arguments are the evidence.
#pragma once

#include <foregone/core/detail/constants/chain.hpp>

#include <type_traits>

namespace foregone::detail {

/// What a `consteval` function returns to name a verdict without completing it.
template <class Verdict>
inline constexpr std::type_identity<Verdict> verdict_is{};

template <class Answer>
struct answer {
  using type = Answer;
};

/// Whether a verdict is an answer, which can be asked without completing it.
template <class Verdict>
inline constexpr bool is_answer = false;

template <class Answer>
inline constexpr bool is_answer<answer<Answer>> = true;

template <class...>
inline constexpr bool never = false;

/// The effort that a message advises, which on GCC stays within about 5 GB.
inline constexpr int advised_effort = 2;

/// The effort of a constant that is no claim, unless it is given one.
inline constexpr int full_effort = short_evaluations ? 16 : 3;

enum class constant_fault : unsigned char {
  none,
  arguments,
  unfit_position,
  owns_memory,
  kind_of_claim,
  predicate,
  needs_effort,
  too_large,
  too_many_positions,
  too_many_heaps,
  cycle_with_scores,
  cycle_in_a_form,
  payoff_out_of_range,
  broken_law,
  broken_weights,
  open_bounds,
  heap_does_not_shrink,
  wrong_shortcut,
};

template <constant_fault Fault>
struct refusal {
  using type = bool;

  static_assert(Fault != constant_fault::arguments,
                "foregone: after the rules give a position, unless they have start(), and then the "
                "claim if there is one. An effort{n}, with n at least 1, may come last");
  static_assert(Fault != constant_fault::unfit_position,
                "foregone: this position cannot be a template argument, because it has a private "
                "member, or a part that has one, such as a std::optional. Give the rules a start() "
                "that returns it, and leave the argument out");
  static_assert(Fault != constant_fault::owns_memory,
                "foregone: a position, key or move that allocates cannot pass between constant "
                "evaluations. Use a std::array in it, or make the call at run time");
  static_assert(Fault != constant_fault::kind_of_claim,
                "foregone: in a game with scores a claim is an integer, with dice it is a "
                "value_bounds<double>, and in any other it is an outcome, win_in(n) or loss_in(n)");
  static_assert(Fault != constant_fault::predicate,
                "foregone: the claim must take (position, value) or (position, value, plies), or "
                "for heap rules (heap, nimber), and return a bool");
  static_assert(
      Fault != constant_fault::needs_effort,
      "foregone: this is too large to do quickly in the compiler. Add effort{2} as a last "
      "argument, or let the build solve the game with foregone_bake");
  static_assert(Fault != constant_fault::too_large,
                "foregone: this is too large for the compiler. Call solve, retrograde or "
                "canonical_form at run time, or let the build solve the game with foregone_bake");
  static_assert(Fault != constant_fault::too_many_positions,
                "foregone: this is too large for the compiler, which lists at most 250,000 "
                "positions. Call solve, retrograde or find_counterexample at run time, or let the "
                "build solve the game with foregone_bake");
  static_assert(Fault != constant_fault::too_many_heaps,
                "foregone: this table is too large for the compiler; call grundy_values(rules, "
                "count) at run time");
  static_assert(Fault != constant_fault::cycle_with_scores,
                "foregone: the game has a cycle, and endless play has no score");
  static_assert(Fault != constant_fault::cycle_in_a_form,
                "foregone: the game has a cycle, so it has no canonical form");
  static_assert(Fault != constant_fault::payoff_out_of_range,
                "foregone: a payoff is beyond a hundred million, or a reward or total beyond the "
                "limit of its `score`");
  static_assert(Fault != constant_fault::broken_law,
                "foregone: the rules break a law, as when `to_move` names a third player, or `key` "
                "merges positions that play differently. Call check_rules to see which");
  static_assert(
      Fault != constant_fault::broken_weights,
      "foregone: a move must land somewhere, with no negative weight, and its weights may "
      "add up to at most a billion");
  static_assert(Fault != constant_fault::open_bounds,
                "foregone: the bounds do not close to 10^-9. Call solve at run time, with a wider "
                "`tolerance`");
  static_assert(Fault != constant_fault::heap_does_not_shrink,
                "foregone: a move must leave smaller heaps");
  static_assert(Fault != constant_fault::wrong_shortcut,
                "foregone: `nim_value`, `takes` or `digit` does not agree with `options`; mend "
                "it, or remove it");
};

template <constant_fault Fault>
inline constexpr std::type_identity<refusal<Fault>> refused{};

template <class Verdict>
inline constexpr bool is_about_size =
    std::is_same_v<Verdict, refusal<constant_fault::needs_effort>> ||
    std::is_same_v<Verdict, refusal<constant_fault::too_large>> ||
    std::is_same_v<Verdict, refusal<constant_fault::too_many_positions>>;

/// A chain swallows the compiler's reason for a failure. So where it is stuck, the job's `retry`
/// calls the user's code once more in the open, and the compiler points at the line.
template <class End>
struct mistake {
  using type = bool;

  static_assert(End::job::retry(End::state) && never<End>,
                "foregone: one position is too much work for the compiler. Make the call at run "
                "time");
};

/// Whether the chain has come to the end of its job, and its state has no `fault`.
template <class End>
concept succeeded = End::done && End::state.fault == constant_fault::none;

/// The verdict on a chain that has not `succeeded`.
template <class End>
consteval auto verdict_on_failure() {
  if constexpr (End::stuck) {
    return verdict_is<mistake<End>>;
  } else if constexpr (End::done) {
    return refused<End::state.fault>;
  } else if constexpr (End::effort < advised_effort) {
    return refused<constant_fault::needs_effort>;
  } else {
    return refused<constant_fault::too_large>;
  }
}

}  // namespace foregone::detail
