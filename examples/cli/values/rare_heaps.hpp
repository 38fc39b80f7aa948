// The rare heaps of a summary, under the mask that makes them fewest (Winning Ways, chapter 4).
#pragma once

#include "values/summary.hpp"

#include <foregone/foregone.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cli {

/// A heap is rare if its value has an even count of 1 bits under the mask.
struct rare_heaps {
  std::uint64_t mask = 0;
  std::optional<unsigned> heap_parity;  ///< Heaps of this parity count one more bit.
  foregone::heap count = 0;
  foregone::heap last = 0;
};

/// For each mask, the items whose index has even parity under it, less the others.
inline std::vector<std::int64_t> walsh_hadamard(const std::vector<std::uint64_t>& counts) {
  std::vector<std::int64_t> sums(counts.begin(), counts.end());
  for (std::size_t bit = 1; bit < sums.size(); bit *= 2) {
    for (std::size_t i = bit; i < sums.size(); i = (i + 1) | bit) {
      const std::int64_t without_bit = sums[i - bit];
      sums[i - bit] = without_bit + sums[i];
      sums[i] = without_bit - sums[i];
    }
  }
  return sums;
}

/// `takes_even` and `takes_odd` say which amounts a split may take. If they are all of one parity,
/// the parity of a heap may count as a bit of its value.
inline rare_heaps fewest_rare(const value_summary& summary, bool takes_even, bool takes_odd) {
  // The lowest bit of an index is the heap's parity, and so is that of a mask of indices.
  const std::vector<std::int64_t> sums = walsh_hadamard(summary.counts);
  const auto flips = [&](std::size_t mask) { return takes_odd && mask % 2 == 1; };
  std::size_t best = 0;
  std::int64_t least = sums[0] + 1;
  for (std::size_t mask = 2; mask < sums.size(); mask += takes_even && takes_odd ? 2 : 1) {
    const std::int64_t excess = flips(mask) ? -sums[mask] : sums[mask];
    if (excess >= least) continue;
    least = excess;
    best = mask;
  }
  rare_heaps found;
  found.mask = best / 2;
  if (best % 2 == 1) found.heap_parity = takes_odd ? 0U : 1U;
  for (std::size_t i = 0; i < sums.size(); ++i) {
    if ((std::popcount(i & best) % 2 == 1) != flips(best)) continue;
    found.count += summary.counts[i];
    found.last = std::max(found.last, summary.lasts[i]);
  }
  return found;
}

/// None unless some move splits a heap in two, and none in three.
template <foregone::heap_rules Rules>
std::optional<rare_heaps> find_rare_heaps([[maybe_unused]] const Rules& rules,
                                          const value_summary& summary) {
  unsigned digits[2]{};  // Those for even and for odd amounts, ORed together.
  if constexpr (foregone::take_and_break_rules<Rules>) {
    // A code has at most 63 digits, so twice as many show all of a tail that repeats.
    for (foregone::heap taken = 0; taken <= rules.most_taken() && taken < 128; ++taken) {
      digits[taken % 2] |= rules.digit(taken);
    }
  }
  constexpr unsigned in_two = 4;
  constexpr unsigned in_three = 8;
  if (((digits[0] | digits[1]) & (in_two | in_three)) != in_two) return std::nullopt;
  if (summary.largest() >= value_summary::most_counted) return std::nullopt;
  return fewest_rare(summary, (digits[0] & in_two) != 0, (digits[1] & in_two) != 0);
}

}  // namespace cli
