// One way to ask partizan rules and impartial games for the moves of a side.
#pragma once

#include <foregone/core/key.hpp>
#include <foregone/core/partizan_rules.hpp>

namespace foregone::detail {

/// Partizan rules, or an impartial game, in which both sides have the same moves.
template <class Rules>
concept sided_rules = partizan_rules<Rules> || impartial_game<Rules>;

template <class Rules>
concept formed_rules = sided_rules<Rules> &&
                       (has_usable_key<Rules> || (!has_key<Rules> && keyable<position_of<Rules>>));

template <sided_rules Rules>
constexpr void sided_moves(const Rules& rules, const position_of<Rules>& p,
                           [[maybe_unused]] side who, const auto& offer) {
  if constexpr (partizan_rules<Rules>) {
    rules.moves(p, who, offer);
  } else {
    rules.moves(p, offer);
  }
}

template <sided_rules Rules>
[[nodiscard]] constexpr position_of<Rules> sided_play(const Rules& rules,
                                                      const position_of<Rules>& p,
                                                      [[maybe_unused]] side who,
                                                      const move_of<Rules>& m) {
  if constexpr (partizan_rules<Rules>) {
    return rules.play(p, who, m);
  } else {
    return rules.play(p, m);
  }
}

template <formed_rules Rules>
[[nodiscard]] constexpr auto sided_key([[maybe_unused]] const Rules& rules,
                                       const position_of<Rules>& p) {
  if constexpr (has_key<Rules>) {
    return detail::packed(rules.key(p));
  } else {
    return detail::packed(p);
  }
}

}  // namespace foregone::detail
