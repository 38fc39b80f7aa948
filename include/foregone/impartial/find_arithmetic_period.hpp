// `find_arithmetic_period`: how a heap game's values grow, when a theorem proves it.
#pragma once

#include <foregone/impartial/find_period.hpp>

namespace foregone {
namespace detail {

template <class Rules>
struct has_no_growth_theorem {
  static_assert(has_period_theorem<Rules>,
                "foregone: an arithmetic period can be proved only for rules that have a finite "
                "code, given by `most_taken()` and `digit(k)`, or that have `takes(k)` and "
                "`takes_all_above()`");
};

}  // namespace detail

/// The arithmetic period that the values of heaps 0 to `limit` prove, or none if they prove none. A
/// plain period has a saltus of 0. A pattern that is only observed is never returned.
template <detail::has_period_theorem Rules, detail::count_type Limit>
[[nodiscard]] constexpr expected<detail::optional_growth<Rules>> try_find_arithmetic_period(
    const Rules& rules, Limit limit, const period_options& options = {}) {
  const auto found = detail::look_for_period(rules, limit, options);
  if (!found) return found.error();
  detail::optional_growth<Rules> proved;
  if (found->length != 0) proved = *found;
  return proved;
}

template <detail::has_period_theorem Rules, detail::count_type Limit>
[[nodiscard]] constexpr detail::optional_growth<Rules> find_arithmetic_period(
    const Rules& rules, Limit limit, const period_options& options = {}) {
  const auto result = foregone::try_find_arithmetic_period(rules, limit, options);
  detail::reason_of(result)();
  return result.value();
}

template <class Rules>
  requires(!detail::has_period_theorem<Rules>)
detail::has_no_growth_theorem<Rules> find_arithmetic_period(const Rules&, const auto&...);

}  // namespace foregone
