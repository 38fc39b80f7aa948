// `solve` inside the compiler, past its limits on steps and depth.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/search/detail/constants/dice.hpp>
#include <foregone/search/detail/constants/solving.hpp>

#include <type_traits>

namespace foregone {
namespace detail {

struct solving_position {
  static constexpr int usual_effort = full_effort;

  template <auto Rules, int Effort, auto... Position>
  static consteval auto judge() {
    if constexpr (chance_game<type_of<Rules>>) {
      return detail::verdict_on_dice<Rules, Effort, Position...>();
    } else if constexpr (suits_constants<type_of<Rules>, decltype(Position)...>) {
      constexpr proof_order<score_of<type_of<Rules>>> order;
      return solving<Rules, one_root<Rules, Position...>, order, Effort>::verdict();
    } else {
      return detail::verdict_on_game<type_of<Rules>, decltype(Position)...>();
    }
  }
};

/// Without an answer there has been an error, and this only keeps more from following it.
template <class Game, class Answer>
consteval auto solution_in() {
  if constexpr (!std::is_same_v<Answer, bool>) {
    return Answer::solution_at(0);
  } else if constexpr (game_or_chance_game<Game>) {
    return solution<Game>{};
  } else {
    return false;
  }
}

}  // namespace detail

/// The `solution` that `solve` would give, as a constant. The compiler spreads the work over as
/// many evaluations as it needs.
///
///   solved<rules>              of start()
///   solved<rules, position>    an effort may follow either
///
/// Errors: it does not compile if the rules are broken or not `constexpr`, if positions own memory,
/// or if the job is too large for its `effort`. The message says which.
template <auto Rules, detail::argument First = detail::absent{},
          detail::argument Second = detail::absent{},
          class Answer =
              typename decltype(detail::verdict_on<detail::solving_position, Rules, First.value,
                                                   Second.value>())::type::type>
inline constexpr auto solved = detail::solution_in<detail::type_of<Rules>, Answer>();

}  // namespace foregone
