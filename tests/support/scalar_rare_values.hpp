// The scalar rare-value method: the oracle for the vector kernel, and its benchmark's baseline.
//
// It shares no code with the library. A value is common if its bits under a mask have odd parity.
// Splits with a rare part give the least common value that is not an option. A scan of the other
// splits must then find every rare value below it, and the least one that it misses is the value.
#pragma once

#include <foregone/core/heap_rules.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace support {

class scalar_rare_values {
 public:
  template <foregone::take_and_break_rules Rules>
  explicit scalar_rare_values(const Rules& rules)
      : unequal_(foregone::detail::has_unequal_parts(rules)) {
    for (std::size_t k = 0; k <= rules.most_taken(); ++k) digits_.push_back(rules.digit(k));
  }

  /// The values of the heaps below `count`.
  const std::vector<std::uint32_t>& up_to(std::size_t count) {
    while (values_.size() < count) {
      const std::size_t n = values_.size();
      const std::uint32_t value = next_value(n);
      values_.push_back(value);
      const bool wider = value == common_.size();
      if (wider || (std::has_single_bit(n) && n <= 65'536)) {
        choose_mask(common_.size() * (wider ? 2 : 1));
      } else if (n > 0 && common_[value] == 0) {
        rare_.push_back(n);
      }
    }
    return values_;
  }

 private:
  std::uint32_t next_value(std::size_t n) {
    const std::uint32_t* const g = values_.data();
    seen_.assign(common_.size() + 1, 0);
    unsigned char* const seen = seen_.data();
    for (std::size_t k = 0; k < digits_.size() && k <= n; ++k) {
      const std::size_t rest = n - k;
      if ((digits_[k] & 1U) != 0 && rest == 0) seen[0] = 1;
      if ((digits_[k] & 2U) != 0 && rest != 0) seen[g[rest]] = 1;
      if ((digits_[k] & 4U) == 0) continue;
      const std::size_t forbidden = unequal_ ? rest : 0;
      for (const std::size_t a : rare_) {
        if (a < rest && 2 * a != forbidden) seen[g[a] ^ g[rest - a]] = 1;
      }
    }
    std::uint32_t candidate = 0;
    std::size_t missing = 0;
    for (; candidate < common_.size(); ++candidate) {
      if (seen[candidate] != 0) continue;
      if (common_[candidate] != 0) break;
      ++missing;
    }
    for (std::size_t k = 0; k < digits_.size() && k < n; ++k) {
      if ((digits_[k] & 4U) == 0) continue;
      const std::size_t rest = n - k;
      const std::size_t last = (unequal_ ? rest - 1 : rest) / 2;
      for (std::size_t a = 1; missing != 0 && a <= last; ++a) {
        const std::uint32_t value = g[a] ^ g[rest - a];
        missing -= static_cast<std::size_t>(value < candidate) & (seen[value] ^ 1U);
        seen[value] = 1;
      }
    }
    return static_cast<std::uint32_t>(std::find(seen, seen + candidate, 0) - seen);
  }

  void choose_mask(std::size_t bound) {
    std::vector<std::size_t> counts(bound);
    for (const std::uint32_t value : values_) ++counts[value];
    std::size_t best = 0;
    std::size_t most_common = 0;
    for (std::size_t mask = 1; mask < bound; ++mask) {
      std::size_t common = 0;
      for (std::size_t v = 0; v < bound; ++v) common += is_odd(v & mask) ? counts[v] : 0;
      if (common > most_common) {
        most_common = common;
        best = mask;
      }
    }
    common_.resize(bound);
    for (std::size_t v = 0; v < bound; ++v) common_[v] = is_odd(v & best) ? 1 : 0;
    rare_.clear();
    for (std::size_t a = 1; a < values_.size(); ++a) {
      if (common_[values_[a]] == 0) rare_.push_back(a);
    }
  }

  static bool is_odd(std::size_t bits) { return std::popcount(bits) % 2 == 1; }

  std::vector<unsigned> digits_;
  bool unequal_;
  std::vector<std::uint32_t> values_;
  std::vector<std::size_t> rare_;
  std::vector<unsigned char> common_{0};  ///< By value. Its size is a power of two above them all.
  std::vector<unsigned char> seen_;
};

}  // namespace support
