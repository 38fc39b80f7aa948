// Results as `hana::integral_constant`, so that a type can depend on them.
//
// The result is part of the constant's type, and so a compiler's message about it shows the value
// that was found.
#pragma once

#include <foregone/hana/detail/boost_hana.hpp>
#include <foregone/impartial/grundy.hpp>
#include <foregone/search/solved.hpp>

#include <type_traits>

namespace foregone {

/// An `outcome` as a type, to compare a `value_c` with.
template <outcome Value>
inline constexpr boost::hana::integral_constant<outcome, Value> outcome_c{};

/// The value of a position: an `outcome_c`, or a `hana::int_c` for a game with scores. Its
/// arguments and its errors are those of `solved`.
template <game auto Rules, detail::argument... Position>
inline constexpr boost::hana::integral_constant<value_of<std::remove_const_t<decltype(Rules)>>,
                                                solved<Rules, Position.value...>.value>
    value_c{};

/// `hana::just` the plies of a win or a loss as a `hana::int_c`, or else `hana::nothing`.
template <game auto Rules, detail::argument... Position>
inline constexpr auto plies_c = [] {
  if constexpr (constexpr auto plies = solved<Rules, Position.value...>.plies; plies.has_value()) {
    return boost::hana::just(boost::hana::int_c<*plies>);
  } else {
    return boost::hana::nothing;
  }
}();

/// `hana::just` the best move as a constant, or `hana::nothing` if the game is over. Moves must be
/// integers or enums.
template <game auto Rules, detail::argument... Position>
  requires std::is_scalar_v<typename decltype(Rules)::move>
inline constexpr auto best_c = [] {
  if constexpr (constexpr auto best = solved<Rules, Position.value...>.best; best.has_value()) {
    return boost::hana::just(boost::hana::integral_c<typename decltype(Rules)::move, *best>);
  } else {
    return boost::hana::nothing;
  }
}();

/// `grundy(Rules, Position)`, for an impartial game and a position, or heap rules and a heap.
template <auto Rules, auto Position>
  requires impartial_game<decltype(Rules)> || heap_rules<decltype(Rules)>
inline constexpr boost::hana::integral_constant<heap, foregone::grundy(Rules, Position)> grundy_c{};

}  // namespace foregone
