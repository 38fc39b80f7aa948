// The values that the hooks are held against, found with no hook and little effort.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/core/detail/ratings.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/core/key.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Bounds on a rating.
using value_range = value_bounds<std::int64_t>;

inline constexpr value_range below_everything{INT64_MIN, INT64_MIN};

/// What is known of the better of two choices.
constexpr value_range better_of(value_range a, value_range b) {
  return {a.at_least > b.at_least ? a.at_least : b.at_least,
          a.at_most > b.at_most ? a.at_most : b.at_most};
}

/// What the move `m` from `p` to `next` is worth, given what `next` is worth to its own mover.
template <game Game>
constexpr value_range worth_of_move(const Game& rules, const position_of<Game>& p,
                                    [[maybe_unused]] const move_of<Game>& m,
                                    const position_of<Game>& next, value_range worth) {
  const bool stays = foregone::same_mover(rules, p, next);
  const auto before = [stays](std::int64_t after) {
    return detail::rating_of_move<Game>(static_cast<score_of<Game>>(after), stays);
  };
  worth = {before(worth.at_least), before(worth.at_most)};
  if (!stays) worth = {worth.at_most, worth.at_least};
  if constexpr (has_reward<Game>) {
    constexpr std::int64_t most = greatest<Game>;
    const std::int64_t gain = detail::held_within(most, detail::move_score(rules, p, m));
    worth = {detail::held_within(most, worth.at_least + gain),
             detail::held_within(most, worth.at_most + gain)};
  }
  return worth;
}

/// What the finished position `p` is worth. A payoff that is out of range says nothing.
template <game Game>
constexpr value_range worth_of_ending(const Game& rules, const position_of<Game>& p) {
  const std::int64_t score = detail::final_score(rules, p);
  if (!detail::is_valid_payoff<Game>(score)) return {-greatest<Game>, greatest<Game>};
  return {score * payoff_weight<Game>, score * payoff_weight<Game>};
}

/// Each question may play `fuel` moves. What it settles is kept, so a game that is checked from its
/// end backwards is solved further and further up, even if it is too large to solve whole.
template <game Game>
class check_oracle {
  using position = position_of<Game>;
  using move = move_of<Game>;

 public:
  constexpr explicit check_oracle(const Game& rules) : rules_(rules) {}

  /// Bounds on the value of `p` that are certainly true. `fuel` is lowered by what was used.
  constexpr value_range value(const position& p, std::int64_t& fuel) {
    value_range known = search(p, 1, fuel);
    for (int depth = 2; depth <= deepest && fuel > 0 && known.at_least < known.at_most; ++depth) {
      const value_range more = search(p, depth, fuel);
      if (more.at_least > known.at_least) known.at_least = more.at_least;
      if (more.at_most < known.at_most) known.at_most = more.at_most;
    }
    return known;
  }

 private:
  static constexpr int deepest = 64;

  /// The searches recurse, so positions and moves are kept off the stack, and only functions that
  /// are not inlined make copies of them.
  struct level {
    buffer<move> moves;
    position next{};
  };

  FOREGONE_NOINLINE constexpr const buffer<move>& list_moves(const position& p, int depth) {
    if (levels_.empty()) levels_.resize(deepest + 1);
    buffer<move>& moves = levels_.data()[depth].moves;
    moves.truncate(0);
    rules_.moves(p, [&](const move& m) { moves.push_back(m); });
    return moves;
  }

  FOREGONE_NOINLINE constexpr const position& play(const position& p, const move& m, int depth) {
    position& next = levels_.data()[depth].next;
    next = rules_.play(p, m);
    return next;
  }

  /// The position itself where possible, as the game's own `key` is among the suspects.
  static constexpr auto identity([[maybe_unused]] const Game& rules,
                                 [[maybe_unused]] const position& p) {
    if constexpr (keyable<position>) {
      return detail::packed(p);
    } else if constexpr (keyed_game<Game>) {
      return detail::position_key(rules, p);
    } else {
      return 0;
    }
  }

  using table =
      hash_map<decltype(identity(std::declval<Game>(), std::declval<position>())), std::int64_t>;

  [[nodiscard]] FOREGONE_NOINLINE constexpr const std::int64_t* recall(const table& values,
                                                                       const position& p) const {
    return values.find(identity(rules_, p));
  }

  FOREGONE_NOINLINE constexpr void remember(table& values, const position& p,
                                            std::int64_t found) const {
    if (keyed_game<Game>) values.insert(identity(rules_, p), found);
  }

  constexpr value_range search(const position& p, int depth, std::int64_t& fuel) {
    if (const auto* const known = recall(values_, p)) return {*known, *known};
    const buffer<move>& moves = list_moves(p, depth);
    if (moves.empty()) return detail::worth_of_ending(rules_, p);
    constexpr std::int64_t most = scored_game<Game> ? greatest<Game> : static_cast<int>(win_in(1));
    if (depth == 0 || fuel <= 0) return {-most, most};
    value_range best = below_everything;
    for (const move& m : moves) {
      const position& next = play(p, m, depth);
      --fuel;
      best = detail::better_of(
          best, detail::worth_of_move(rules_, p, m, next, search(next, depth - 1, fuel)));
    }
    if (best.at_least == best.at_most) remember(values_, p, best.at_least);
    return best;
  }

  const Game& rules_;
  buffer<level> levels_;  ///< By the depth that is left.
  table values_;
};

}  // namespace foregone::detail
