// A heuristic's guess as the whole number that a search compares.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/game.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class Heuristic, class Game>
using guess_of = std::remove_cvref_t<std::invoke_result_t<Heuristic&, const position_of<Game>&>>;

/// The bits of a positive `float` are in the order of its value. Without the last five they are
/// below 67 million, and still hold five decimal digits.
inline constexpr unsigned dropped_bits = 5;

/// `guess`, or the nearer of `most` and its negative. A fraction is rounded if it is `in_points`,
/// to compete with scores. Otherwise only its order matters, and that is kept.
template <class Score, class Guess>
[[nodiscard]] constexpr Score whole_guess(Guess guess, Score most,
                                          [[maybe_unused]] bool in_points) {
  if constexpr (std::floating_point<Guess>) {
    if (guess < 0) return -detail::whole_guess(-guess, most, in_points);
    if (const bool positive = guess > 0; !positive) return 0;  // It may be no number at all.
    const auto size = static_cast<double>(guess < Guess(1e30F) ? guess : Guess(1e30F));
    if (in_points)
      return size + 1 < static_cast<double>(most)
                 ? static_cast<Score>(static_cast<std::int64_t>(2 * size + 1) / 2)
                 : most;
    return static_cast<Score>(FOREGONE_BIT_CAST(std::uint32_t, static_cast<float>(size)) >>
                              dropped_bits);
  } else if constexpr (std::integral<Guess>) {
    if (std::cmp_greater(+guess, most)) return most;
    return std::cmp_less(+guess, -most) ? -most : static_cast<Score>(guess);
  } else {
    return static_cast<Score>(guess);
  }
}

/// The reverse, for a heuristic that returns a `Guess`.
template <class Guess>
[[nodiscard]] constexpr double guess_from(std::int64_t whole, bool in_points) {
  if (!std::floating_point<Guess> || in_points) return static_cast<double>(whole);
  const auto bits = static_cast<std::uint32_t>(whole < 0 ? -whole : whole) << dropped_bits;
  const double size = FOREGONE_BIT_CAST(float, bits);
  return whole < 0 ? -size : size;
}

}  // namespace foregone::detail
