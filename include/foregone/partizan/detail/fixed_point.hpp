// Dyadic numbers as 64 whole bits and 64 fractional ones, in which sums and comparisons are plain.
#pragma once

#include <foregone/core/error.hpp>

#include <bit>
#include <cstdint>

namespace foregone::detail {

/// The number `whole + fraction / 2^64`. One that `fits` leaves two bits free at each end. So a few
/// can be added or halved exactly before the result is checked, and `least_step` can mean "just
/// above" or "just below".
struct fixed_point {
  std::int64_t whole = 0;
  std::uint64_t fraction = 0;

  static constexpr int most_bits = 62;
  static constexpr std::int64_t bound = std::int64_t{1} << most_bits;

  friend constexpr bool operator==(fixed_point a, fixed_point b) {
    return a.whole == b.whole && a.fraction == b.fraction;
  }
  friend constexpr bool operator<(fixed_point a, fixed_point b) {
    return a.whole < b.whole + (a.fraction < b.fraction ? 1 : 0);  // with no branch to mispredict
  }
  friend constexpr fixed_point operator+(fixed_point a, fixed_point b) {
    const std::uint64_t low = a.fraction + b.fraction;
    return {a.whole + b.whole + (low < a.fraction ? 1 : 0), low};
  }
  friend constexpr fixed_point operator-(fixed_point a, fixed_point b) {
    return {a.whole - b.whole - (a.fraction < b.fraction ? 1 : 0), a.fraction - b.fraction};
  }
  constexpr fixed_point operator-() const { return fixed_point{} - *this; }

  [[nodiscard]] constexpr fixed_point half() const {
    return {whole >> 1, fraction >> 1U | static_cast<std::uint64_t>(whole) << 63U};
  }

  /// The denominator is 2 to this power.
  [[nodiscard]] constexpr int exponent() const { return 64 - std::countr_zero(fraction); }

  [[nodiscard]] constexpr bool fits() const {
    if (fraction == 0) return -bound < whole && whole < bound;
    const int places = exponent();
    return places <= most_bits && -(bound >> places) <= whole && whole < bound >> places;
  }

  /// It must fit.
  [[nodiscard]] constexpr std::int64_t numerator() const {
    if (fraction == 0) return whole;
    return (whole << exponent()) + static_cast<std::int64_t>(fraction >> (64 - exponent()));
  }

  /// The number that this is, or is just above or below.
  [[nodiscard]] constexpr fixed_point rounded() const {
    return {whole + (fraction == UINT64_MAX ? 1 : 0), (fraction + 1) & ~std::uint64_t{3}};
  }
};

inline constexpr fixed_point least_step{0, 1};

/// The simplest number from `low` to `high`, which must be in order.
[[nodiscard]] constexpr fixed_point simplest_number(fixed_point low, fixed_point high) {
  if (high.whole < 0) return -detail::simplest_number(-high, -low);
  if (!(fixed_point{} < low)) return {};
  if (low.fraction == 0) return low;
  if (low.whole < high.whole) return {low.whole + 1, 0};
  return {low.whole, high.fraction & (0 - std::bit_floor((low.fraction - 1) ^ high.fraction))};
}

[[nodiscard]] constexpr failure number_overflow() {
  return {error_kind::too_large, because<struct a_number_overflows_62_bits>,
          "overflow: a numerator must be below 2^62, and a denominator at most that"};
}

[[nodiscard]] constexpr failure nimber_too_large() {
  return {error_kind::too_large, because<struct a_nimber_overflows_31_bits>,
          "a nimber must be below 2^31"};
}

}  // namespace foregone::detail
