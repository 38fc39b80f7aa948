// `solve` inside the compiler, past its limits on steps and depth.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/detail/constants/solving_job.hpp>

#include <type_traits>

namespace foregone {
namespace detail {

template <auto Rules, auto... Position>
using full_solving = solving_job<Rules, one_root<proof_plan::distance, 12, Rules, Position...>>;

template <int Links, auto Rules, auto... Position>
consteval solving_fault fault_of_solving() {
  constexpr solving_fault fault =
      fault_of_arguments<std::remove_cv_t<decltype(Rules)>, decltype(Position)...>;
  if constexpr (fault != solving_fault::none) {
    return fault;
  } else {
    return detail::fault_of_job<full_solving<Rules, Position...>, Links>();
  }
}

template <int Links, auto Rules, auto... Position>
consteval auto verdict_on_solving() {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  if constexpr (keyed_game<rules_type>) {
    return std::type_identity<solving_verdict<detail::fault_of_solving<Links, Rules, Position...>(),
                                              solution<rules_type>, Rules, Position...>>{};
  } else {
    return std::type_identity<not_a_game<rules_type>>{};
  }
}

template <auto Rules, auto... Position>
consteval solution<std::remove_cv_t<decltype(Rules)>> result_of_solving() {
  if constexpr (detail::fault_of_solving<any_links, Rules, Position...>() == solving_fault::none) {
    return chain_end<full_solving<Rules, Position...>>::state.results.at[0];
  } else {
    return {};
  }
}

}  // namespace detail

/// The `solution` of `Position`, or of `start()` if none is given, as a constant.
template <auto Rules, auto... Position>
inline constexpr typename decltype(detail::verdict_on_solving<detail::any_links, Rules,
                                                              Position...>())::type::type solved =
    detail::result_of_solving<Rules, Position...>();

}  // namespace foregone
