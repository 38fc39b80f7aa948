// `solver::move_values` inside the compiler.
#pragma once

#include <foregone/core/detail/claim.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/effort.hpp>
#include <foregone/search/detail/constants/solving_job.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace foregone {
namespace detail {

template <auto Rules, auto... Position>
constexpr std::size_t count_of_moves() {
  std::size_t count = 0;
  Rules.moves(detail::opening<Rules, Position...>(), [&count](const auto& /*made*/) { ++count; });
  return count;
}

/// The positions after each move, as the roots of a `solving_job`.
template <auto Rules, auto... Position>
struct root_children {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  static constexpr std::size_t count = detail::count_of_moves<Rules, Position...>();
  static constexpr proof_plan plan = proof_plan::distance;
  static constexpr int links_per_fuel = 1;

  static constexpr position_of<rules_type> parent() {
    return detail::opening<Rules, Position...>();
  }
  static constexpr position_of<rules_type> root(std::size_t index) {
    return Rules.play(parent(), detail::move_at(Rules, parent(), index));
  }
};

template <class Game, std::size_t Count>
struct moves_report {
  solving_fault fault = solving_fault::none;
  std::array<move_value<Game>, Count> values{};
};

template <int Links, auto Rules, auto... Position>
consteval auto report_on_moves() {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  using refusal = moves_report<rules_type, 0>;
  if constexpr (constexpr solving_fault fault =
                    fault_of_arguments<rules_type, decltype(Position)...>;
                fault != solving_fault::none) {
    return refusal{fault};
  } else if constexpr (!requires {
                         typename std::index_sequence<detail::count_of_moves<Rules, Position...>()>;
                       }) {
    return refusal{solving_fault::not_constant};
  } else {
    using roots = root_children<Rules, Position...>;
    using job = solving_job<Rules, roots>;
    moves_report<rules_type, roots::count> report{detail::fault_of_job<job, Links>()};
    payoff_reader<rules_type> payoffs;
    for (std::size_t i = 0; i != roots::count && report.fault == solving_fault::none; ++i) {
      report.values[i] =
          detail::value_of_move(Rules, roots::parent(), detail::move_at(Rules, roots::parent(), i),
                                chain_end<job, Links>::state.results.at[i], payoffs);
      if (payoffs.failed()) report.fault = solving_fault::payoff_out_of_range;
    }
    return report;
  }
}

template <auto Rules, auto First, auto Second>
inline constexpr auto solving_moves = [] {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  using given = arguments_of<First, Second>;
  constexpr int links = detail::links_for(given::times);
  if constexpr (given::count > 1 || links < 1) {
    return moves_report<rules_type, 0>{solving_fault::no_position};
  } else if constexpr (given::count == 1) {
    return detail::report_on_moves<links, Rules, First>();
  } else {
    return detail::report_on_moves<links, Rules>();
  }
}();

template <auto Rules, auto First, auto Second>
consteval auto verdict_on_moves() {
  if constexpr (keyed_game<std::remove_cv_t<decltype(Rules)>>) {
    return std::type_identity<solving_verdict<solving_moves<Rules, First, Second>.fault, void>>{};
  } else {
    return std::type_identity<not_a_game<std::remove_cv_t<decltype(Rules)>>>{};
  }
}

}  // namespace detail

/// A `std::array` with the `move_value` of each move of a position, in the order offered. The
/// arguments are the position, unless it is `start()`, and then an `effort` if it needs one.
template <auto Rules, auto First = detail::absent{}, auto Second = detail::absent{},
          class Checked =
              typename decltype(detail::verdict_on_moves<Rules, First, Second>())::type::type>
inline constexpr auto solved_moves = detail::solving_moves<Rules, First, Second>.values;

}  // namespace foregone
