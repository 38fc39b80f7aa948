// The step from a position to the one after a move: what the rules say of it, and how its window
// and its value are turned round.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/search/detail/solver/node.hpp>

#include <cstdint>

namespace foregone::detail {

/// Offers the moves that a search tries in `p`. A move's place is counted among these. Only the
/// `root` can be a position that `bounds` has settled.
template <game Game>
constexpr void offer_moves(const Game& rules, const position_of<Game>& p,
                           [[maybe_unused]] bool root, const auto& offer) {
  if constexpr (has_promising_moves<Game> && has_bounds<Game>) {
    if (root && rules.bounds(p).at_least == rules.bounds(p).at_most) return rules.moves(p, offer);
  }
  if constexpr (has_promising_moves<Game>) {
    rules.promising_moves(p, offer);
  } else {
    rules.moves(p, offer);
  }
}

/// What the `bounds` of the rules say of `p`. One at the end of the range says nothing, so that a
/// score may be bounded by the least and greatest of its type.
template <has_bounds Game>
constexpr value_bounds<score_of<Game>> bounds_of(const Game& rules, const position_of<Game>& p,
                                                 [[maybe_unused]] payoff_reader<Game>& payoffs) {
  const auto bounds = rules.bounds(p);
  const auto low = static_cast<score_of<Game>>(bounds.at_least);
  const auto high = static_cast<score_of<Game>>(bounds.at_most);
  if constexpr (!scored_game<Game>) return {low, high};
  if (low == high) return {payoffs.checked(low), payoffs.checked(low)};
  return {low <= -greatest<Game> ? -unbounded<Game> : payoffs.checked(low),
          high >= greatest<Game> ? unbounded<Game> : payoffs.checked(high)};
}

/// The value of the finished position `p`.
template <game Game>
constexpr score_of<Game> value_at_end(const Game& rules, const position_of<Game>& p,
                                      payoff_reader<Game>& payoffs) {
  return payoffs(rules, p) * payoff_weight<Game>;
}

/// The part of a search that talks to the rules.
template <keyed_game Game>
struct referee {
  using number = score_of<Game>;
  using position = position_of<Game>;

  const Game* rules = nullptr;
  payoff_reader<Game> payoffs{};

  /// Makes `next` the position after a move, with all but its key. It is written in place, since to
  /// copy a node that has just been put together stalls the processor.
  FOREGONE_INLINE constexpr void step(parameter<position> p, parameter<move_of<Game>> made,
                                      node<Game>& next) {
    if constexpr (has_to_move<Game> || has_reward<Game> || has_bounds<Game>) {
      position at = rules->play(p, made);
      value_bounds<number> bounds{-unbounded<Game>, unbounded<Game>};
      if constexpr (has_bounds<Game>) bounds = detail::bounds_of(*rules, at, payoffs);
      next.flips = !foregone::same_mover(*rules, p, at);
      next.reward = payoffs.reward(*rules, p, made);
      next.hash = 0;
      next.low = bounds.at_least;
      next.high = bounds.at_most;
      next.at = static_cast<position&&>(at);
    } else {
      next = {rules->play(p, made), {}, 0, -unbounded<Game>, unbounded<Game>, 0, true};
    }
  }

  [[nodiscard]] constexpr key_of<Game> key(parameter<position> p) const {
    if constexpr (is_own_key<Game>) {
      return FOREGONE_BIT_CAST(word_of<position>, p);
    } else {
      return detail::class_key(*rules, p);
    }
  }

  constexpr void identify(node<Game>& next) const {
    next.identity = key(next.at);
    next.hash = key_traits<key_of<Game>>::hash(next.identity);
  }

  /// Counts the moves of `next`, and narrows its bounds by whether it is over.
  constexpr std::uint32_t count_moves(node<Game>& next) {
    std::uint32_t count = 0;
    detail::offer_moves(*rules, next.at, false, [&count](parameter<move_of<Game>>) { count += 1; });
    if (count == 0) {
      next.low = next.high = detail::value_at_end(*rules, next.at, payoffs);
    } else if constexpr (!scored_game<Game>) {
      next.narrow(least_unfinished<Game>, greatest_unfinished<Game>);
    }
    return count;
  }

  /// What a move is worth, if the position after it is worth `value` to its own mover.
  constexpr number for_parent(number value, bool flips, [[maybe_unused]] number reward) {
    if constexpr (has_reward<Game>) {
      return payoffs.plus(reward, detail::rating_of_move<Game>(value, !flips));
    } else {
      return detail::rating_of_move<Game>(value, !flips);
    }
  }

  /// The reverse, for the `lower` or the upper edge of a window.
  [[nodiscard]] static constexpr number for_child(number edge, [[maybe_unused]] bool lower,
                                                  bool flips, [[maybe_unused]] number reward) {
    if constexpr (has_reward<Game>) {
      if (edge == (lower ? -unbounded<Game> : unbounded<Game>)) return flips ? -edge : edge;
      // However far a window is shifted, it keeps some value inside it or at its edge.
      const std::int64_t least = lower ? -unbounded<Game> : -greatest<Game>;
      const std::int64_t most = lower ? greatest<Game> : unbounded<Game>;
      std::int64_t moved = std::int64_t{edge} - reward;
      if (moved < least) moved = least;
      edge = static_cast<number>(moved > most ? most : moved);
    }
    return (flips ? -1 : 1) * (scored_game<Game> ? edge : edge + (edge > 0) - (edge < 0));
  }

  /// A window of the position before `next`, as the player to move in `next` sees it.
  [[nodiscard]] static constexpr window<number> window_for(const node<Game>& next,
                                                           window<number> asked) {
    const number lower = for_child(asked.alpha, true, next.flips, next.reward);
    const number upper = for_child(asked.beta, false, next.flips, next.reward);
    return next.flips ? window<number>{upper, lower} : window<number>{lower, upper};
  }
};

}  // namespace foregone::detail
