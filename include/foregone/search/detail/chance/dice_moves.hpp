// What the moves of a position are worth, by a table of a game with dice.
#pragma once

#include <foregone/core/detail/landings.hpp>
#include <foregone/search/detail/chance/dice_grade.hpp>
#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/detail/tables/grades.hpp>

#include <cstdint>
#include <optional>

namespace foregone::detail {

template <chance_game Game>
struct weighted_position {
  position_of<Game> at = position_of<Game>();
  std::uint32_t weight = 0;
};

/// In each call, `grade_of(next)` looks a position up, and gives an optional grade.
template <heap_use Heap, chance_game Game>
struct dice_moves {
  /// The ceilings that the move `m` of `p` gives, with its own signature as `best`. There are none
  /// if the table lacks one of its landings.
  [[nodiscard]] static constexpr std::optional<table_grade<Game>> grade(const Game& rules,
                                                                        const position_of<Game>& p,
                                                                        const move_of<Game>& m,
                                                                        const auto& grade_of) {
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
                             &grade_of = grade_of](const weighted_position<Game>& next) {
      auto after = grade_of(next.at);  // If it is const, Clang's bytecode interpreter crashes.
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
    return dice_grade{scale, scale.plus(mean.mover(), reward), scale.plus(mean.other(), -reward), 0,
                      signature.bits()};
  }

  /// The move of `p` that its `own` grade names. It is sure to get the lower bound.
  [[nodiscard]] static constexpr std::optional<move_of<Game>> best(const Game& rules,
                                                                   const position_of<Game>& p,
                                                                   const dice_grade& own,
                                                                   const auto& grade_of) {
    // A symmetric position may give the same chances by other weights, and so have no such move.
    std::optional<move_of<Game>> safest;
    std::uint64_t least = UINT64_MAX;
    const auto is_named = [&, &rules = rules, &p = p, &own = own,
                           &grade_of = grade_of](const move_of<Game>& m) {
      const auto gives = grade(rules, p, m, grade_of);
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
