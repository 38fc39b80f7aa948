// Grundy values of games that may break a heap into three, in about quadratic time.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/impartial/detail/stand_ins.hpp>
#include <foregone/impartial/detail/tables/move_code.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// `sets[c]` has a bit for each of the nimbers 0 to 63. Gives the union, over all c, of those
/// nimbers XOR c. It uses up `sets`.
inline std::uint64_t union_of_translates(std::uint64_t (&sets)[64]) {
  std::uint64_t low = 0xFFFF'FFFF;
  for (unsigned half = 32; half != 0; half /= 2) {
    for (unsigned c = 0; c < half; ++c) {
      sets[c] |= ((sets[c + half] & low) << half) | ((sets[c + half] >> half) & low);
    }
    low ^= low << half / 2;
  }
  return sets[0];
}

/// For each size it keeps the values of all splits into two, as a bit set. A break into three is
/// its smallest part and a split of the rest, so one pass over that part tests 64 candidates.
///
/// Where values grow, a pass for each 64 below the answer would take cubic time. But a break into
/// (a, a, z) has the value of z, and those moves alone reach nearly all of them.
template <class Void = void>
class hexadecimal_method {
 public:
  /// Appends values until there are `count`. False if the budget does not last.
  bool extend(const move_code& code, lazy_buffer<nimber, Void>& values, std::size_t count,
              budget& limits) {
    if (!limits.take(bytes_ + tiles_.capacity() * sizeof(words))) return false;
    for (; listed_ < count; ++listed_) {
      const std::size_t n = listed_;
      if (!limits.spend() || !list_splits(values.data(), n, limits)) return false;
      steps += n / 2;
      add_equal_parts(code, values.data(), n);
      for (std::size_t word = 0; values.size() == n; ++word) {  // Unless the value was adopted.
        const int least = std::countr_one(reached(code, values.data(), n, word));
        if (least < 64)
          values.push_back(static_cast<nimber>(64 * word) + static_cast<nimber>(least));
      }
      while (values[n] >= 64 * words_) words_ *= 2;
    }
    return true;
  }

  heap steps = 0;  ///< The work so far.

 private:
  using words = lazy_buffer<std::uint64_t, Void>;

  /// A tile holds the sets of so many sizes: the first word of each, then the second, and so on.
  /// A pass reads much the same word for one size after another.
  static constexpr std::size_t tile = 32;

  bool list_splits(const nimber* values, std::size_t n, budget& limits) {
    if (!limits.reserve(tiles_, n / tile + 1)) return false;
    tiles_.resize(n / tile + 1);
    words& sets = tiles_.back();
    const std::size_t before = sets.capacity();
    if (!limits.reserve(sets, words_ * tile)) return false;
    bytes_ += 8 * (sets.capacity() - before);
    sets.resize(words_ * tile);
    seen_.truncate(0);
    seen_.resize(64 * words_);
    unsigned char* const seen = seen_.data();
    for (std::size_t a = 1; a <= n / 2; ++a) seen[values[a] ^ values[n - a]] = 1;
    for (std::size_t word = 0; word < words_; ++word) {
      std::uint64_t set = 0;
      for (unsigned bit = 0; bit < 64; bit += 8) set |= bits_of(seen + 64 * word + bit) << bit;
      sets[word * tile + n % tile] = set;
    }
    return true;
  }

  /// Eight bytes of 0 or 1 as bits. Compilers see one load here, and the product gathers them.
  static std::uint64_t bits_of(const unsigned char* bytes) {
    const auto at = [bytes](unsigned i) { return std::uint64_t{bytes[i]} << 8 * i; };
    return (at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7)) *
               0x0102'0408'1020'4080 >>
           56U;
  }

  /// What (a, a, z) reaches in heap `n` it reaches in n + 2, so only the largest z is new.
  void add_equal_parts(const move_code& code, const nimber* values, std::size_t n) {
    words& sets = by_equal_parts_[n % 2];
    sets.resize(words_);
    for (const heap taken : code.triples) {
      if (taken + 2 >= n) break;
      sets[values[n - taken - 2] / 64] |= std::uint64_t{1} << values[n - taken - 2] % 64;
    }
  }

  [[nodiscard]] std::uint64_t splits_of(std::size_t n, std::size_t word) const {
    const words& sets = tiles_[n / tile];
    return word * tile < sets.size() ? sets[word * tile + n % tile] : 0;
  }

  /// Which of the 64 nimbers from `64 * word` on are options of heap `n`.
  std::uint64_t reached(const move_code& code, const nimber* values, std::size_t n,
                        std::size_t word) {
    std::uint64_t set = word < words_ ? by_equal_parts_[n % 2][word] : 0;
    if (~set == 0) return set;
    if (word == 0 && code.takes_whole(n)) set |= 1U;
    for (const heap taken : code.takes) {
      if (taken < n && values[n - taken] / 64 == word) set |= 1ULL << values[n - taken] % 64;
    }
    for (const heap taken : code.splits) set |= taken < n ? splits_of(n - taken, word) : 0;
    // A word that fills up usually does so early, so the passes start short.
    for (std::size_t first = 1; ~set != 0 && first <= n / 3; first = 4 * first + 12) {
      std::uint64_t sets[64]{};
      for (const heap taken : code.triples) {
        const std::size_t rest = taken < n ? n - taken : 0;
        for (std::size_t a = first; a < 4 * first + 12 && a <= rest / 3; ++a) {
          sets[values[a] % 64] |= splits_of(rest - a, word ^ values[a] / 64);
        }
      }
      set |= union_of_translates(sets);
      steps += code.triples.size() * lesser(3 * first + 12, n / 3) + 64;
    }
    return set;
  }

  buffer<words> tiles_;
  words by_equal_parts_[2];  ///< For even heaps and for odd ones.
  lazy_buffer<unsigned char, Void> seen_;
  std::size_t listed_ = 0;  ///< The sizes whose splits are in the tiles.
  std::size_t bytes_ = 0;   ///< Those of the tiles.
  std::size_t words_ = 1;   ///< A power of two. Every value is below 64 times it.
};

}  // namespace foregone::detail
