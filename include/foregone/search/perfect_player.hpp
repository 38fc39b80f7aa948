// `perfect_player`: every reachable position of a game, solved by the compiler into read-only data.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/search/detail/constants/dice.hpp>
#include <foregone/search/detail/constants/solving.hpp>
#include <foregone/search/detail/constants/static_player.hpp>

#include <type_traits>

namespace foregone {
namespace detail {

struct solving_everything {
  static constexpr int usual_effort = full_effort;

  template <auto Rules, int Effort, auto... Position>
  static consteval auto judge() {
    if constexpr (chance_game<type_of<Rules>>) {
      return detail::verdict_on_dice<Rules, Effort, Position...>();
    } else if constexpr (suits_constants<type_of<Rules>, decltype(Position)...>) {
      return detail::verdict_on_table<Rules, Effort, true, Position...>();
    } else {
      return detail::verdict_on_game<type_of<Rules>, decltype(Position)...>();
    }
  }
};

template <auto Rules, class Answer>
consteval auto player_in() {
  if constexpr (std::is_same_v<Answer, bool>) {
    return nullptr;
  } else {
    using job = sorting_job<type_of<Rules>, Answer>;
    return typename job::player(Rules, chain_end<job, any_effort>::state.sorted);
  }
}

}  // namespace detail

/// The solution of every position that play can reach, as read-only data that the compiler makes.
/// It is a table, and is read by the same members as a `baked_table`.
///
///   perfect_player<rules>              from start()
///   perfect_player<rules, position>    an effort may follow either
///
/// Errors: those of `solved`. It holds at most 250,000 positions, and a game may have cycles or
/// scores, but not both.
template <auto Rules, detail::argument First = detail::absent{},
          detail::argument Second = detail::absent{},
          class Answer =
              typename decltype(detail::verdict_on<detail::solving_everything, Rules, First.value,
                                                   Second.value>())::type::type>
inline constexpr auto perfect_player = detail::player_in<Rules, Answer>();

}  // namespace foregone
