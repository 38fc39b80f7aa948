// Seeded random numbers that are the same on every platform, and in constant expressions.
#pragma once

#include <cstdint>

namespace foregone {

/// The SplitMix64 generator of Steele, Lea and Flood. It also serves the standard library's
/// distributions, whose results differ from one library to the next; `below` does not.
class random_source {
 public:
  using result_type = std::uint64_t;

  /// The same seed always gives the same numbers.
  constexpr explicit random_source(std::uint64_t seed = 0) noexcept : state_(seed) {}

  /// The least number that it gives, which is 0.
  [[nodiscard]] static constexpr result_type(min)() noexcept { return 0; }

  /// The greatest number that it gives, which is 2^64 - 1.
  [[nodiscard]] static constexpr result_type(max)() noexcept { return ~result_type{0}; }

  /// The next 64 bits.
  constexpr result_type operator()() noexcept {
    std::uint64_t bits = state_ += 0x9e37'79b9'7f4a'7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58'476d'1ce4'e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d0'49bb'1331'11ebU;
    return bits ^ (bits >> 31U);
  }

  /// One of 0 to `count` - 1, each exactly as likely, by Lemire's multiply-and-reject method.
  /// `count` must be positive.
  constexpr std::uint32_t below(std::uint32_t count) noexcept {
    std::uint64_t scaled = ((*this)() >> 32U) * count;
    if (static_cast<std::uint32_t>(scaled) < count) [[unlikely]] {
      const std::uint32_t surplus = (0U - count) % count;
      while (static_cast<std::uint32_t>(scaled) < surplus) scaled = ((*this)() >> 32U) * count;
    }
    return static_cast<std::uint32_t>(scaled >> 32U);
  }

 private:
  std::uint64_t state_;
};

}  // namespace foregone
