// Nim multiplication, under which the numbers below 2^64 are a field whose addition is XOR.
#pragma once

#include <foregone/core/expected.hpp>
#include <foregone/core/heap_list.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone {
namespace detail {

/// The logarithms of the bytes, to a base whose powers are all of them. That of 0 is so large that
/// any sum with it finds a 0 among the powers.
struct byte_logarithms {
  std::uint16_t log[256]{510};
  std::uint8_t power[1021]{};
};

/// The numbers of `Bits` bits. Let F be 2^(Bits / 2). The product of F and a smaller number is the
/// ordinary one, and F times F is F + F / 2. So a number is a pair of halves, and Karatsuba's three
/// products give those of two pairs. Bytes are multiplied by `Logarithms`, unless that is null.
template <unsigned Bits, const byte_logarithms* Logarithms>
struct nim_field {
  using halves = nim_field<Bits / 2, Logarithms>;
  static constexpr unsigned half = Bits / 2;
  static constexpr heap low = (heap{1} << half) - 1;
  static constexpr bool is_looked_up =
      Bits == 8 && !std::is_same_v<nim_field, nim_field<8, nullptr>>;

  static constexpr heap product(heap a, heap b) {
    if constexpr (Bits == 1) {
      return a & b;
    } else if constexpr (is_looked_up) {
      return Logarithms->power[Logarithms->log[a] + Logarithms->log[b]];
    } else {
      const heap lows = halves::product(a & low, b & low);
      const heap sums = halves::product((a & low) ^ a >> half, (b & low) ^ b >> half);
      return (sums ^ lows) << half |
             (lows ^ halves::times_top(halves::product(a >> half, b >> half)));
    }
  }

  /// The product with 2^(Bits - 1).
  static constexpr heap times_top(heap a) {
    if constexpr (Bits == 1 || is_looked_up) {
      return product(a, heap{1} << (Bits - 1));
    } else {
      return halves::times_top((a & low) ^ a >> half) << half |
             halves::times_top(halves::times_top(a >> half));
    }
  }
};

/// A template, so that only a program that multiplies has the compiler fill it.
template <unsigned Bits>
inline constexpr byte_logarithms logarithms_of = [] {
  constexpr heap base = 18;  // The least whose powers are all the bytes but 0.
  byte_logarithms table;
  heap power = 1;
  for (std::uint16_t log = 0; log < 255; ++log) {
    table.log[power] = log;
    table.power[log] = table.power[log + 255] = static_cast<std::uint8_t>(power);
    power = nim_field<Bits, nullptr>::product(power, base);
  }
  return table;
}();

[[nodiscard]] constexpr failure negative_nimber(std::int64_t number) {
  return {error_kind::bad_input, because<struct a_nimber_or_exponent_cannot_be_negative>,
          "a nimber or an exponent cannot be negative, but this one is ", number};
}

template <count_type Number>
[[nodiscard]] constexpr heap checked_nimber(Number number) {
  if (number < Number{}) detail::raise(negative_nimber(static_cast<std::int64_t>(+number)));
  return static_cast<heap>(+number);
}

}  // namespace detail

/// The nim product of two numbers, which is the value of one head at (a, b) in Turning Corners.
/// Errors: `bad_input` for a negative number.
template <detail::count_type A, detail::count_type B>
[[nodiscard]] constexpr heap nim_product(A a, B b) {
  constexpr unsigned byte = std::is_void_v<A> ? 0 : 8;  // It depends on `A`, to be put off.
  return detail::nim_field<64, &detail::logarithms_of<byte>>::product(detail::checked_nimber(a),
                                                                      detail::checked_nimber(b));
}

/// The nim product of `exponent` copies of `base`, which for none is 1.
/// Errors: `bad_input` for a negative number.
template <detail::count_type Base, detail::count_type Exponent>
[[nodiscard]] constexpr heap nim_power(Base base, Exponent exponent) {
  heap result = 1;
  auto square = detail::checked_nimber(base);
  for (heap rest = detail::checked_nimber(exponent); rest != 0; rest /= 2) {
    if (rest % 2 == 1) result = foregone::nim_product(result, square);
    square = foregone::nim_product(square, square);
  }
  return result;
}

/// `nim_inverse`, but it returns its error as a value.
template <detail::count_type A>
[[nodiscard]] constexpr expected<heap> try_nim_inverse(A a) {
  if (a < A{}) return detail::negative_nimber(static_cast<std::int64_t>(+a));
  if (a == A{}) {
    return failure(error_kind::bad_input, detail::because<struct zero_has_no_inverse>,
                   "0 has no inverse");
  }
  return foregone::nim_power(a, ~heap{1});  // Each a has a^(2^64 - 1) = 1.
}

/// The number whose nim product with `a` is 1.
/// Errors: `bad_input` for 0, which has none, and for a negative number.
template <detail::count_type A>
[[nodiscard]] constexpr heap nim_inverse(A a) {
  return foregone::try_nim_inverse(a).value();
}

}  // namespace foregone
