// `dyadic`: an exact fraction whose denominator is a power of two, as is every short game's number.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/partizan/detail/fixed_point.hpp>

#include <bit>
#include <compare>
#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <type_traits>

namespace foregone {

/// An exact fraction whose denominator is a power of two. In lowest terms, the numerator is below
/// 2^62 in size, and the denominator is at most that.
/// Errors: `too_large` for a result past those limits.
class dyadic {
 public:
  constexpr dyadic() = default;

  /// A whole number.
  template <std::integral Integer>
  constexpr dyadic(Integer whole)  // NOLINT(google-explicit-constructor)
      : dyadic(detail::fixed_point{static_cast<std::int64_t>(whole), 0}) {
    if (std::is_unsigned_v<Integer> && exact_.whole < 0) detail::raise(detail::number_overflow());
  }

  /// The fraction `top / bottom`.
  /// Errors: `bad_input` unless `bottom` is a power of two.
  constexpr dyadic(std::int64_t top, std::int64_t bottom) : dyadic(try_make(top, bottom).value()) {}

  /// For the library's own use.
  constexpr explicit dyadic(detail::fixed_point number) : exact_(number) {
    if (!number.fits()) detail::raise(detail::number_overflow());
  }

  /// The fraction `top / bottom`, but it returns its error as a value.
  [[nodiscard]] static constexpr expected<dyadic> try_make(std::int64_t top, std::int64_t bottom) {
    if (bottom <= 0 || (bottom & (bottom - 1)) != 0) {
      return failure(error_kind::bad_input,
                     detail::because<struct a_denominator_must_be_a_power_of_two>,
                     "the denominator ", bottom, " is not a power of two");
    }
    const int places = std::countr_zero(static_cast<std::uint64_t>(bottom));
    const detail::fixed_point number{top >> places, static_cast<std::uint64_t>(top)
                                                        << (63 - places) << 1U};
    if (!number.fits()) return detail::number_overflow();
    return dyadic(number);
  }

  /// The numerator in lowest terms, which has the sign.
  [[nodiscard]] constexpr std::int64_t numerator() const { return exact_.numerator(); }

  /// The denominator in lowest terms.
  [[nodiscard]] constexpr std::int64_t denominator() const {
    return std::int64_t{1} << exact_.exponent();
  }

  /// The nearest `double`.
  constexpr explicit operator double() const {
    return static_cast<double>(numerator()) / static_cast<double>(denominator());
  }

  /// For the library's own use.
  [[nodiscard]] constexpr detail::fixed_point exact() const { return exact_; }

  /// The exact sum.
  friend constexpr dyadic operator+(dyadic a, dyadic b) { return dyadic(a.exact_ + b.exact_); }

  /// The exact difference, and the negative.
  friend constexpr dyadic operator-(dyadic a, dyadic b) { return dyadic(a.exact_ - b.exact_); }
  constexpr dyadic operator-() const { return dyadic(-exact_); }
  constexpr dyadic& operator+=(dyadic other) { return *this = *this + other; }
  constexpr dyadic& operator-=(dyadic other) { return *this = *this - other; }

  friend constexpr bool operator==(dyadic a, dyadic b) { return a.exact_ == b.exact_; }

  /// The usual order of numbers.
  friend constexpr std::strong_ordering operator<=>(dyadic a, dyadic b) {
    return int{b.exact_ < a.exact_} <=> int{a.exact_ < b.exact_};
  }

 private:
  detail::fixed_point exact_;
};

/// A number as text, such as "-3" or "5/4".
[[nodiscard]] inline std::string to_string(dyadic number) {
  const std::string top = std::to_string(number.numerator());
  return number.denominator() == 1 ? top : top + '/' + std::to_string(number.denominator());
}

/// Writes a number as `to_string` does.
template <class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, dyadic number) {
  return out << foregone::to_string(number).c_str();
}

}  // namespace foregone
