// `find_period` and `find_arithmetic_period`: how a heap game's values repeat or grow, when a
// theorem proves it.
#pragma once

#include <foregone/impartial/detail/positions/heap_values.hpp>

#include <cstddef>
#include <optional>

namespace foregone {

/// A proved period: G(n + length) = G(n) for every n from `start` on.
struct period {
  heap start = 0;    ///< The least such heap.
  heap length = 0;   ///< The least such length.
  heap checked = 0;  ///< The proof rests on the values of the heaps up to this one.

  friend constexpr bool operator==(const period&, const period&) = default;
};

/// The options of `find_period` and `find_arithmetic_period`.
struct period_options {
  std::size_t memory = std::size_t{1} << 30U;  ///< The limit may be a twelfth of these bytes.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  void (*progress)(heap done) = nullptr;  ///< Told now and then how many heaps have their values.
};

namespace detail {

/// `std::optional<period>` and `std::optional<arithmetic_period>`.
template <class Rules>
using optional_period = std::optional<deferred<period, Rules>>;
template <class Rules>
using optional_growth = std::optional<deferred<arithmetic_period, Rules>>;

// As a constant, a concept does not bring all the reasons why it fails into the message.
template <class Rules>
struct has_no_period_theorem {
  static_assert(std::bool_constant<take_and_break_rules<Rules>>::value,
                "foregone: a period can be proved only for rules that have a finite code, given "
                "by `most_taken()` and `digit(k)`");
};

template <class Rules>
struct has_no_growth_theorem {
  static_assert(std::bool_constant<has_period_theorem<Rules>>::value,
                "foregone: an arithmetic period can be proved only for rules that have a finite "
                "code, given by `most_taken()` and `digit(k)`, or that have `takes(k)` and "
                "`takes_all_above()`");
};

/// The search behind both kinds of period. If none is proved, the length is 0.
template <class Rules, count_type Limit>
[[nodiscard]] constexpr expected<deferred<arithmetic_period, Rules>> look_for_period(
    const Rules& rules, Limit limit, const period_options& options) {
  if (limit < Limit{}) {
    return failure(error_kind::bad_input, because<struct a_limit_cannot_be_negative>,
                   "a limit cannot be negative, but this one is ", limit);
  }
  auto limits = budget::open<Rules>(options);
  if (!limits) return limits.error();
  heap_values<Rules> values(rules);
  const auto cause = values.look_for_period(static_cast<heap>(+limit), *limits, options.progress);
  if (cause) return *cause;
  return values.period();
}

}  // namespace detail

/// `find_period`, but it returns its error as a value.
template <take_and_break_rules Rules, detail::count_type Limit>
[[nodiscard]] constexpr expected<detail::optional_period<Rules>> try_find_period(
    const Rules& rules, Limit limit, const period_options& options = {}) {
  const auto found = detail::look_for_period(rules, limit, options);
  if (!found) return found.error();
  detail::optional_period<Rules> plain;
  if (found->length != 0 && found->saltus == 0) {
    plain = period{found->start, found->length, found->checked};
  }
  return plain;
}

/// The period that the values of heaps 0 to `limit` prove, or none if they prove none. A pattern
/// that is only observed is never returned. No more values are computed than a proof needs, give
/// or take a quarter.
/// Errors: `bad_input` for a negative limit, `too_large` for one past a twelfth of `memory`, and
/// the usual errors. Rules without a finite code do not compile.
template <take_and_break_rules Rules, detail::count_type Limit>
[[nodiscard]] constexpr detail::optional_period<Rules> find_period(
    const Rules& rules, Limit limit, const period_options& options = {}) {
  const auto result = foregone::try_find_period(rules, limit, options);
  detail::reason_of(result)();
  return result.value();
}

template <class Rules>
  requires(!take_and_break_rules<Rules>)
detail::has_no_period_theorem<Rules> find_period(const Rules&, const auto&...);

/// `find_arithmetic_period`, but it returns its error as a value.
template <detail::has_period_theorem Rules, detail::count_type Limit>
[[nodiscard]] constexpr expected<detail::optional_growth<Rules>> try_find_arithmetic_period(
    const Rules& rules, Limit limit, const period_options& options = {}) {
  const auto found = detail::look_for_period(rules, limit, options);
  if (!found) return found.error();
  detail::optional_growth<Rules> proved;
  if (found->length != 0) proved = *found;
  return proved;
}

/// The arithmetic period that the values of heaps 0 to `limit` prove, or none if they prove none. A
/// plain period has a saltus of 0. A pattern that is only observed is never returned.
/// Errors: those of `find_period`. Rules that no theorem covers do not compile.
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
