// The error for a game with dice whose bounds have not closed.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/outcome.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A number with twelve decimal places, for a message. It is rounded away from the other bound.
constexpr failure with_bound(const failure& text, double bound, bool is_upper) {
  constexpr std::int64_t places = 1'000'000'000'000;
  const double size = bound < 0 ? -bound : bound;
  if (const bool fits = size < 1e18; !fits) {
    return {text.kind(), text.reason(), text.message(), bound < 0 ? "-" : "", "infinity"};
  }
  auto whole = static_cast<std::int64_t>(size);
  const double rest = (size - static_cast<double>(whole)) * places;
  auto digits = static_cast<std::int64_t>(rest);
  if (is_upper == (bound > 0) && rest > static_cast<double>(digits)) digits += 1;
  whole += digits / places;
  const failure padded(text.kind(), places + digits % places);
  return {text.kind(),
          text.reason(),
          text.message(),
          bound < 0 ? "-" : "",
          whole,
          ".",
          padded.message().substr(1)};
}

constexpr failure with_bounds(const failure& before, value_bounds<double> bounds) {
  failure text(before.kind(), before.reason(), before.message(), "from ");
  text = detail::with_bound(text, bounds.at_least, false);
  text = {text.kind(), text.reason(), text.message(), " to "};
  return detail::with_bound(text, bounds.at_most, true);
}

constexpr failure slow_bounds() {
  return {error_kind::too_large, because<struct the_bounds_do_not_close_to_the_tolerance>,
          "the bounds close too slowly, or cannot be as close as the tolerance asks"};
}

/// The error for bounds that did not close, of so many `positions`. It gives those of the `start`.
constexpr failure open_bounds(value_bounds<double> start, std::size_t positions, budget& limits) {
  failure text = detail::slow_bounds();
  if (limits.spent()) text = limits.cause(positions, " positions, before their bounds closed");
  text = {text.kind(), text.reason(), text.message(), ". The start is worth "};
  return detail::with_bounds(text, start);
}

}  // namespace foregone::detail
