// What the moves of a position are worth, by a table of a game with dice.
#pragma once

#include <foregone/core/detail/landings.hpp>
#include <foregone/search/detail/chance/dice_rating.hpp>
#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstdint>
#include <optional>

namespace foregone::detail {

template <chance_game Game>
struct weighted_position {
  position_of<Game> at = position_of<Game>();
  std::uint32_t weight = 0;
};

/// In each call, `look_up(next)` looks a position up, and gives an optional rating.
template <heap_use Heap, chance_game Game>
struct dice_moves {
  /// The ceilings that the move `m` of `p` gives, with its own signature as `best`. There are none
  /// if the table lacks one of its landings.
  [[nodiscard]] static constexpr std::optional<table_rating<Game>> rate_move(
      const Game& rules, const position_of<Game>& p, const move_of<Game>& m, const auto& look_up) {
    dice_fault fault = dice_fault::none;
    const auto offer_landings = [&, &rules = rules, &p = p, &m = m](const auto& offer) {
      const auto land = [&offer = offer](const position_of<Game>& next, std::uint32_t weight) {
        offer(weighted_position<Game>{next, weight});
      };
      fault = detail::for_each_landing(rules, p, m, land);
    };
    level_scale scale;
    mean_levels mean;
    move_signature signature;
    const auto is_unknown = [&, &rules = rules, &p = p,
                             &look_up = look_up](const weighted_position<Game>& next) {
      auto after = look_up(next.at);  // If it is const, Clang's bytecode interpreter crashes.
      if (!after) return true;
      scale = after->scale;
      if (foregone::same_mover(rules, p, next.at)) {
        mean.add(after->mover, after->other, next.weight);
        signature.add(2 * after->number, next.weight);
      } else {
        mean.add(after->other, after->mover, next.weight);
        signature.add(2 * after->number + 1, next.weight);
      }
      return false;
    };
    if (detail::find_offered<weighted_position<Game>, Heap>(offer_landings, is_unknown) ||
        fault != dice_fault::none) {
      return std::nullopt;
    }
    const std::int64_t reward = detail::move_score(rules, p, m);
    return dice_rating{scale, scale.plus(mean.mover(), reward), scale.plus(mean.other(), -reward),
                       0, signature.bits()};
  }

  /// The move of `p` that its `own` rating names. It is sure to get the lower bound.
  [[nodiscard]] static constexpr std::optional<move_of<Game>> best(const Game& rules,
                                                                   const position_of<Game>& p,
                                                                   const dice_rating& own,
                                                                   const auto& look_up) {
    // A symmetric position may give the same chances by other weights, and so have no such move.
    std::optional<move_of<Game>> safest;
    std::uint64_t least = UINT64_MAX;
    const auto is_named = [&, &rules = rules, &p = p, &own = own,
                           &look_up = look_up](const move_of<Game>& m) {
      const auto gives = rate_move(rules, p, m, look_up);
      if (!gives) return false;
      if (gives->other < least) {
        safest = std::optional(m);
        least = gives->other;
      }
      return gives->best == own.best && gives->other <= own.other;
    };
    const auto named = detail::find_move<Heap>(rules, p, is_named);
    return named ? named : safest;
  }
};

}  // namespace foregone::detail
