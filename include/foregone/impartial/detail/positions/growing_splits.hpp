// Where the splits of a huge heap can reach a value, when values grow by a power of 2 each period.
#pragma once

#include <foregone/impartial/detail/positions/heap_values.hpp>

#include <cstddef>

namespace foregone::detail {

/// A value is its height times the saltus, plus a rest that repeats. So once the parts' places in
/// the period are chosen, their heights have a known sum and a known XOR. Half the difference of
/// those is the bits that two or more heights share, and that leaves each bit of the first height
/// either fixed or free.
template <class Rules>
class growing_splits {
 public:
  /// For `total` in two or three parts, none of which is before the period's start or empty.
  constexpr growing_splits(const heap_values<Rules>& values, heap total, std::size_t parts,
                           heap target, const auto& may_try)
      : length_(values.period().length), most_(total / parts) {
    const heap saltus = values.period().saltus;
    const heap first = detail::greater(values.period().start, 1);
    const heap x = target / saltus;
    for (heap a = first; a < first + length_ && a <= most_; ++a) {
      // With two parts, the one in the middle is an empty heap.
      for (heap b = parts == 2 ? 0 : first; b < (parts == 2 ? 1 : first + length_); ++b) {
        if (a + b + first > total || !may_try()) break;
        const heap periods = (total - a - b - first) / length_;
        const heap c = total - a - b - periods * length_;
        if ((values[a] ^ values[b] ^ values[c] ^ target) % saltus != 0) continue;
        // The sum is `periods + base`, which may not fit in a word.
        const heap base = values[a] / saltus + values[b] / saltus + values[c] / saltus;
        const heap half = periods / 2 + (base + periods % 2) / 2;
        if ((periods + base + x) % 2 != 0 || half < x / 2) continue;
        const heap shared = half - x / 2;
        if (parts == 3) choices_.push_back({a, values[a] / saltus, shared & x, shared ^ x});
        if (parts == 2 && (shared & x) == 0) choices_.push_back({a, values[a] / saltus, shared, x});
      }
    }
  }

  /// The least size from `from` on that the smallest part can have, or 0. A size that comes to
  /// nothing is one that a split with a smaller part has too, or one of a few near the start.
  [[nodiscard]] constexpr heap next(heap from) {
    heap least = none;
    for (choice& each : choices_) {
      if (each.next < from) each.next = advance(each, from);
      least = detail::lesser(least, each.next);
    }
    return least == none ? 0 : least;
  }

 private:
  static constexpr heap none = ~heap{0};

  struct choice {
    heap place = 0;   ///< The first heap of this place in the period,
    heap height = 0;  ///< and its height.
    heap fixed = 0;   ///< The bits that the part's height must have,
    heap free = 0;    ///< and those that it may.
    heap next = 0;
  };

  [[nodiscard]] constexpr heap advance(const choice& at, heap from) const {
    const heap lowest = at.height + (from <= at.place ? 0 : (from - at.place - 1) / length_ + 1);
    heap height = lowest;
    // The least height above it keeps its high bits, sets one that it lacks, and frees none below.
    for (heap bit = 1; (height & ~at.free) != at.fixed; bit *= 2) {
      if (bit == 0) return none;
      if ((lowest & bit) == 0) height = ((lowest | bit) & (0 - bit)) | (at.fixed & (bit - 1));
    }
    const heap periods = height - at.height;
    return periods > (most_ - at.place) / length_ ? none : at.place + periods * length_;
  }

  heap length_;
  heap most_;
  buffer<choice> choices_;
};

}  // namespace foregone::detail
