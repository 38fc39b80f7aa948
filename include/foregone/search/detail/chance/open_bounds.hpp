// The error for a game with dice whose bounds have not closed.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/chance/iteration.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A number with twelve decimal places, for a message. It is rounded away from the other bound.
constexpr failure with_bound(const failure& text, double bound, bool is_upper) {
  constexpr std::int64_t places = 1'000'000'000'000;
  const double size = bound < 0 ? -bound : bound;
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

/// The error for bounds that did not close, if some have not. It gives those of the start.
constexpr maybe_failure check_closed(const ceilings& known, double tolerance, budget& limits) {
  for (std::size_t seat = 0; seat < known.levels.size(); seat += 2) {
    const auto [at_least, at_most] = known.scale.bounds(known.levels[seat], known.levels[seat + 1]);
    if (at_most - at_least <= tolerance) continue;
    failure text(error_kind::too_large, because<struct the_bounds_do_not_close_to_the_tolerance>,
                 "the bounds close too slowly, or cannot be as close as the tolerance asks");
    if (limits.spent())
      text = limits.cause(known.best.size(), " positions, before their bounds closed");
    const value_bounds<double> start = known.scale.bounds(known.levels[0], known.levels[1]);
    text = {text.kind(), text.reason(), text.message(), ". The start is worth from "};
    text = detail::with_bound(text, start.at_least, false);
    text = {text.kind(), text.reason(), text.message(), " to "};
    return detail::with_bound(text, start.at_most, true);
  }
  return {};
}

}  // namespace foregone::detail
