// Rules in which Left and Right have different moves, and a position does not say whose turn it is.
#pragma once

#include <foregone/core/game.hpp>

#include <concepts>

namespace foregone {

namespace detail {

template <class Rules>
concept has_sided_moves = requires(const Rules& rules, const position_of<Rules>& p, side who,
                                   any_callback offer) { rules.moves(p, who, offer); };

template <class Rules>
concept has_sided_play =
    requires(const Rules& rules, const position_of<Rules>& p, side who, const move_of<Rules>& m) {
      { rules.play(p, who, m) } -> std::convertible_to<position_of<Rules>>;
    };

}  // namespace detail

/// Rules with the types `position` and `move`, where `moves(p, who, offer)` calls `offer(m)` for
/// each move of the side `who`, in the same order every time, and `play(p, who, m)` is the position
/// after it. The player who cannot move loses. They may have `start`, `key`, `representative` and
/// `split`, as a `game` may.
template <class Rules>
concept partizan_rules =
    detail::names_position<Rules> && detail::names_move<Rules> && detail::has_plain_types<Rules> &&
    detail::has_sided_moves<Rules> && detail::has_sided_play<Rules> &&
    !detail::shows<Rules, detail::payoff_member<Rules>> &&
    detail::first_misfit<Rules> == detail::misfit::none;

}  // namespace foregone
