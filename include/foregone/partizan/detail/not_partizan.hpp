// One short message, in place of a page of failed constraints, when rules have no canonical forms.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/partizan/detail/form_search.hpp>

#include <type_traits>

namespace foregone::detail {

template <class T>
struct lacks_partizan_member {
  using type = bool;  // Where it stands for a verdict.
  static constexpr bool typed = names_position<T> && names_move<T> && has_plain_types<T>;
  static_assert(typed,
                "foregone: the rules need the member types `position` and `move`, which must be "
                "default-constructible and copyable");
  static_assert(!typed || has_sided_moves<T> || impartial_game<T>,
                "foregone: the rules lack the member `moves(position, side, offer) const`, and are "
                "not an impartial game");
  static_assert(!typed || !has_sided_moves<T> || has_sided_play<T>,
                "foregone: the rules lack the member `play(position, side, move) const`, which "
                "returns the next position");
  static_assert(!typed || !has_sided_moves<T> || !has_sided_play<T> || partizan_rules<T>,
                "foregone: partizan rules have no `payoff`: the player who cannot move loses");
  static_assert(!sided_rules<T>,
                "foregone: the position cannot be a key, so the rules need a member `key(position) "
                "const` that returns an integer, array, vector or tuple");
};

/// Rules that are sound but for an optional member, or for a `key` that no longer counts. The
/// message is the one for a game.
template <class T>
concept has_unfit_member =
    has_plain_types<T> && (has_sided_moves<T> || has_moves<T>) && !shows<T, payoff_member<T>> &&
    (first_misfit<T> != misfit::none || (sided_rules<T> && has_outgrown<T, key_member>));

template <class T>
inline constexpr lack unfit_member =
    first_misfit<T> != misfit::none ? lack::fitting_members : lack::old_key;

/// As with `not_a_game`, completing this type fails exactly one assertion.
template <class T>
using not_partizan = std::conditional_t<has_unfit_member<T>, not_a_game<T, unfit_member<T>>,
                                        lacks_partizan_member<T>>;

}  // namespace foregone::detail
