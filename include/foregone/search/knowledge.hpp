// What the solver knows about one position, packed into a word.
//
//   bits  0-27  the lower bound, as its distance from the least score
//   bits 28-55  the upper bound, as its distance from the greatest
//   bits 56-58  how many times the position has been searched, from 1 to 7
//   bits 59-63  the logarithm of the work that this took
//
// So 0 means that nothing is known. A value is exact only where the two bounds meet, and a bound
// can never be mistaken for one.
#pragma once

#include <foregone/core/game.hpp>

#include <cstdint>

namespace foregone::detail {

using knowledge = std::uint64_t;

inline constexpr knowledge bound_mask = (knowledge{1} << 28U) - 1;
static_assert(2 * score_limit <= bound_mask);

[[nodiscard]] constexpr int lower_bound_of(knowledge known) noexcept {
  return static_cast<int>(known & bound_mask) - score_limit;
}

[[nodiscard]] constexpr int upper_bound_of(knowledge known) noexcept {
  return score_limit - static_cast<int>(known >> 28U & bound_mask);
}

[[nodiscard]] constexpr unsigned searches_of(knowledge known) noexcept {
  return static_cast<unsigned>(known >> 56U) & 7U;
}

[[nodiscard]] constexpr unsigned effort_of(knowledge known) noexcept {
  return static_cast<unsigned>(known >> 59U);
}

[[nodiscard]] constexpr knowledge make_knowledge(int low, int high, unsigned searches,
                                                 unsigned effort) noexcept {
  return static_cast<knowledge>(low + score_limit) |
         static_cast<knowledge>(score_limit - high) << 28U | knowledge{searches} << 56U |
         knowledge{effort} << 59U;
}

}  // namespace foregone::detail
