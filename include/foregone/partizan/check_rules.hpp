// `check_rules` for partizan rules.
#pragma once

#include <foregone/core/detail/expected_members.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/partizan/detail/partizan_checker.hpp>

#include <cstdint>

namespace foregone {
namespace detail {

template <class Rules>
concept only_partizan = partizan_rules<Rules> && formed_rules<Rules> && !game<Rules>;

template <only_partizan Rules>
inline constexpr bool checked_elsewhere<Rules> = true;

}  // namespace detail

/// `check_rules`, but it returns its error as a value.
template <detail::only_partizan Rules>
[[nodiscard]] constexpr expected<rules_report> try_check_rules(const Rules& rules,
                                                               const position_of<Rules>& start,
                                                               const check_options& options = {}) {
  if (const auto cause = detail::check_members<Rules>(options.expect)) return *cause;
  const std::int64_t nodes = detail::nodes_to_check(options);
  const detail::partizan_effort effort{.seed = options.seed,
                                       .nodes = nodes,
                                       .nodes_for_game = nodes / 8,
                                       .nodes_for_value = nodes / 50 + 100};
  return detail::partizan_checker<Rules>(rules, effort).run(detail::unshared(start));
}

template <detail::only_partizan Rules>
  requires has_start<Rules>
[[nodiscard]] constexpr expected<rules_report> try_check_rules(const Rules& rules) {
  return foregone::try_check_rules(rules, rules.start());
}

/// For partizan rules, it plays seeded random games from `start`, and tests `key`, `representative`
/// and `split` against values that are found without them.
template <detail::only_partizan Rules>
constexpr rules_report check_rules(const Rules& rules, const position_of<Rules>& start,
                                   const check_options& options = {}) {
  return foregone::try_check_rules(rules, start, options).value();
}

/// The same from the opening position.
template <detail::only_partizan Rules>
  requires has_start<Rules>
constexpr rules_report check_rules(const Rules& rules) {
  return foregone::try_check_rules(rules).value();
}

}  // namespace foregone
