// What a search knows of an expected value: a guess, and bounds that hold in spite of rounding.
//
// No inexact product is added to anything, so the figures are the same on every platform.
#pragma once

#include <foregone/core/outcome.hpp>

#include <cstdint>

namespace foregone::detail {

[[nodiscard]] constexpr double magnitude(double number) { return number < 0 ? -number : number; }

/// A number that is not above the exact sum of `a` and `b`, and is that sum if it can be.
[[nodiscard]] constexpr double sum_down(double a, double b) {
  const double sum = a + b;
  const bool is_exact = sum - a <= b && sum - b <= a;
  return is_exact ? sum : sum - detail::magnitude(sum) * 0x1p-52;
}

[[nodiscard]] constexpr value_bounds<double> sum_of(value_bounds<double> a,
                                                    value_bounds<double> b) {
  return {detail::sum_down(a.at_least, b.at_least), 0 - detail::sum_down(-a.at_most, -b.at_most)};
}

[[nodiscard]] constexpr value_bounds<double> negated(value_bounds<double> value) {
  return {0 - value.at_most, 0 - value.at_least};
}

/// Bounds on a weighted mean, from bounds on its terms. There must be at least one.
class bounded_mean {
 public:
  /// The term has `weight` parts of the `total`.
  constexpr void add(value_bounds<double> term, std::uint32_t weight, std::uint32_t total) {
    sum_.at_least += term.at_least * weight / total;
    sum_.at_most += term.at_most * weight / total;
    if (count_ == 0 || term.at_least < span_.at_least) span_.at_least = term.at_least;
    if (count_ == 0 || term.at_most > span_.at_most) span_.at_most = term.at_most;
    ++count_;
  }

  /// Each step has been rounded by at most a part in 2^53 of the largest term. A mean also lies
  /// within the span of its terms, so that of equal terms is exact.
  [[nodiscard]] constexpr value_bounds<double> bounds() const {
    const double largest = -span_.at_least > span_.at_most ? -span_.at_least : span_.at_most;
    const double slack = largest * (count_ + 3) * 0x1p-52;
    const double at_least = sum_.at_least - slack;
    const double at_most = sum_.at_most + slack;
    return {at_least > span_.at_least ? at_least : span_.at_least,
            at_most < span_.at_most ? at_most : span_.at_most};
  }

 private:
  value_bounds<double> sum_{0, 0};
  value_bounds<double> span_{0, 0};
  std::uint32_t count_ = 0;
};

/// The margin that a player can expect. Without scores, a win has a margin of 1.
struct prospect {
  double guess = 0;
  /// These hold the true margin, but with scores only if nothing `is_guessed`.
  value_bounds<double> proved{0, 0};
  bool is_guessed = false;  ///< Some line has been cut short at the horizon.

  [[nodiscard]] constexpr prospect turned() const {
    return {0 - guess, detail::negated(proved), is_guessed};
  }

  /// Of equal guesses, the one that is surer to come true is the better.
  [[nodiscard]] constexpr bool beats(const prospect& other) const {
    if (guess != other.guess) return guess > other.guess;
    if (proved.at_least != other.proved.at_least) return proved.at_least > other.proved.at_least;
    return proved.at_most > other.proved.at_most;
  }

  /// Lets the player choose between this and the `other`.
  constexpr void allow(const prospect& other) {
    if (other.guess > guess) guess = other.guess;
    if (other.proved.at_least > proved.at_least) proved.at_least = other.proved.at_least;
    if (other.proved.at_most > proved.at_most) proved.at_most = other.proved.at_most;
    is_guessed = is_guessed || other.is_guessed;
  }
};

}  // namespace foregone::detail
