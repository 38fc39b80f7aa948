// Numbers in as few bytes as they need, with the lowest byte first on every machine.
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace foregone::detail {

/// Small numbers of either sign become small: 0, -1, 1, -2 become 0, 1, 2, 3.
[[nodiscard]] constexpr std::uint64_t folded(std::int64_t number) {
  return static_cast<std::uint64_t>(number) << 1U ^ (number < 0 ? ~std::uint64_t{0} : 0);
}

[[nodiscard]] constexpr std::int64_t unfolded(std::uint64_t bits) {
  return static_cast<std::int64_t>(bits >> 1U ^ (0 - bits % 2));
}

/// The bytes that numbers up to `greatest` need, which is at least one.
[[nodiscard]] constexpr unsigned width_for(std::uint64_t greatest) {
  return static_cast<unsigned>(std::bit_width(greatest | 1U) + 7) / 8;
}

/// One expression costs the evaluator far fewer steps than a loop.
template <unsigned Width, class Places = std::make_integer_sequence<unsigned, Width>>
struct bytes_in_turn;

template <unsigned Width, unsigned... I>
struct bytes_in_turn<Width, std::integer_sequence<unsigned, I...>> {
  static constexpr std::uint64_t load(const unsigned char* at) {
    return (... | (std::uint64_t{at[I]} << 8 * I));
  }
  static constexpr void store(unsigned char* at, std::uint64_t number) {
    ((at[I] = static_cast<unsigned char>(number >> 8 * I)), ...);
  }
};

template <unsigned Width>
[[nodiscard]] FOREGONE_INLINE constexpr std::uint64_t load_bytes(const unsigned char* at) {
  if (FOREGONE_IN_EVALUATOR() || std::endian::native != std::endian::little)
    return bytes_in_turn<Width>::load(at);
  std::uint64_t number = 0;
  std::memcpy(&number, at, Width);
  return number;
}

template <unsigned Width>
FOREGONE_INLINE constexpr void store_bytes(unsigned char* at, std::uint64_t number) {
  if (FOREGONE_IN_EVALUATOR() || std::endian::native != std::endian::little)
    return bytes_in_turn<Width>::store(at, number);
  std::memcpy(at, &number, Width);
}

/// A number of 1 to 8 bytes, as two parts that may overlap. No byte beside it is touched, since
/// that may be another thread's.
[[nodiscard]] FOREGONE_INLINE constexpr std::uint64_t load_number(const unsigned char* at,
                                                                  unsigned width) {
  if (width == 4) return load_bytes<4>(at);
  if (width == 1) return *at;
  if (width < 4) return load_bytes<2>(at) | std::uint64_t{at[width - 1]} << 8 * (width - 1);
  return load_bytes<4>(at) | load_bytes<4>(at + width - 4) << 8 * (width - 4);
}

FOREGONE_INLINE constexpr void store_number(unsigned char* at, unsigned width,
                                            std::uint64_t number) {
  if (width == 4) {
    store_bytes<4>(at, number);
  } else if (width == 1) {
    *at = static_cast<unsigned char>(number);
  } else if (width < 4) {
    store_bytes<2>(at, number);
    at[width - 1] = static_cast<unsigned char>(number >> 8 * (width - 1));
  } else {
    store_bytes<4>(at, number);
    store_bytes<4>(at + width - 4, number >> 8 * (width - 4));
  }
}

}  // namespace foregone::detail
