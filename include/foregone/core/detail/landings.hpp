// The landings of a move in a game with dice, and the laws that their weights must keep.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/game.hpp>

#include <concepts>
#include <cstdint>

namespace foregone::detail {

/// The most that the weights of one move may add up to.
inline constexpr std::uint32_t most_weight = 1'000'000'000;

enum class dice_fault : unsigned char { none, negative_weight, no_landing, too_heavy };

[[nodiscard]] constexpr failure failure_of(dice_fault fault) {
  if (fault == dice_fault::negative_weight) {
    return {error_kind::broken_rules, because<struct a_weight_cannot_be_negative>,
            "`play` gave a landing a negative weight"};
  }
  if (fault == dice_fault::no_landing) {
    return {error_kind::broken_rules, because<struct a_move_must_land_somewhere>,
            "`play` gave a move no landing, or none with a weight above 0"};
  }
  return {error_kind::too_large, because<struct the_weights_of_a_move_add_up_to_over_a_billion>,
          "the weights of one move add up to more than the limit of ", most_weight};
}

/// A weight that is too heavy for the result is still too heavy.
template <std::integral Weight>
[[nodiscard]] constexpr std::int64_t weight_of(Weight weight) {
  const bool is_huge = +weight > 0 && static_cast<std::uint64_t>(+weight) > most_weight;
  return is_huge ? INT64_MAX : static_cast<std::int64_t>(+weight);
}

template <class... Given>
[[nodiscard]] constexpr std::int64_t weight_of(Given... /*not_a_weight*/) {
  static_assert(sizeof...(Given) > 99,
                "foregone: call `land(next, weight)` with a whole number for the weight, such as 1 "
                "for each face of a die. For chances of 0.25 and 0.75, give 1 and 3");
  return 1;
}

/// Calls `visit(next, weight)` for each landing of the move that can happen, up to any that breaks
/// a law. `visit` must not call the rules.
template <chance_game Game>
[[nodiscard]] constexpr dice_fault for_each_landing(const Game& rules, const position_of<Game>& p,
                                                    const move_of<Game>& m, const auto& visit) {
  dice_fault fault = dice_fault::none;
  std::uint32_t total = 0;
  rules.play(p, m, [&, &visit = visit](const position_of<Game>& next, auto... given) {
    const std::int64_t weight = detail::weight_of(given...);
    if (fault != dice_fault::none || weight == 0) return;
    if (weight < 0) {
      fault = dice_fault::negative_weight;
    } else if (weight > most_weight - total) {
      fault = dice_fault::too_heavy;
    } else {
      total += static_cast<std::uint32_t>(weight);
      visit(next, static_cast<std::uint32_t>(weight));
    }
  });
  return fault == dice_fault::none && total == 0 ? dice_fault::no_landing : fault;
}

}  // namespace foregone::detail
