// The Grundy values of a game that breaks heaps in two, in few steps of the constant evaluator.
//
// The evaluator spends about as long on the widest integer as on the narrowest, so this settles a
// block of heaps at once, with a bit for each. Let bitmap w mark the heaps of value w. If heap a
// has value u, then bitmap w, shifted by a, marks heaps that have an option of value u ^ w.
//
// For each pair of values it walks the heaps of the scarcer one and shifts the bitmap of the other.
// Where most values are common and a few are rare, this is the rare-value method, with no mask to
// choose. The walk for a value stops once the heap in hand is found to have it as an option, and
// goes on from there if a later heap of the block needs more.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/heap_rules.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// A bitmap is kept as words of `Width` bits that begin `Stride` heaps apart. They overlap, so one
/// read and one shift give a block of `Width - Stride` heaps, wherever it begins.
template <class Word, int Width, int Stride>
struct bitmap_layout {
  using word = Word;
  static constexpr int width = Width;
  static constexpr int stride = Stride;
};

using narrow_layout = bitmap_layout<std::uint64_t, 64, 16>;

/// Clang's bytecode interpreter gets wide integers wrong, which shows when one becomes a `bool`.
template <class Layout>
using if_trusted =
    std::conditional_t<static_cast<bool>(typename Layout::word{1} << 100U), Layout, narrow_layout>;

#if defined(FOREGONE_GNU) && defined(__clang__) && __BITINT_MAXWIDTH__ >= 4096
__extension__ using widest_word = unsigned _BitInt(4096);
using widest_layout = if_trusted<bitmap_layout<widest_word, 4096, 512>>;
#elif defined(FOREGONE_GNU) && defined(__SIZEOF_INT128__)
__extension__ using widest_word = unsigned __int128;
using widest_layout = if_trusted<bitmap_layout<widest_word, 128, 16>>;
#else
using widest_layout = narrow_layout;
#endif

/// The most counters that a move may take when it leaves two heaps.
inline constexpr heap most_taken_by_split = 63;

/// For heaps 0 to `Count` - 1, in order: `least_missing` finds a value, and `record` enters it.
template <std::size_t Count, class Layout = widest_layout, int ValueLimit = 1024>
class split_bitmaps {
  using word = typename Layout::word;
  static constexpr int stride = Layout::stride;
  static constexpr int block = Layout::width - stride;
  static constexpr int count = static_cast<int>(Count);

 public:
  /// Every recorded value must be below this.
  static constexpr int value_limit = ValueLimit;

  constexpr split_bitmaps() = default;
  constexpr explicit split_bitmaps(bool unequal_parts) : unequal_(unequal_parts) {}

  /// Says, before any heap is recorded, that a move may take `taken` counters and leave two heaps.
  constexpr void allow_split(int taken) {
    taken_[ways_++] = taken;
    taken_bits_ |= word{1} << taken;
  }

  /// Gives the heap in hand an option of another kind.
  constexpr void add_option(int value) { reached_[value] |= in_hand_; }

  /// The value of the heap in hand. If `fuel` runs out, the answer is -1, and the next call goes on
  /// from where this one stopped.
  constexpr int least_missing(std::int64_t& fuel) {
    const word heap_bit = in_hand_;
    for (int value = 0;; ++value) {
      while (reached_[value] & heap_bit) ++value;
      if (walked_[value] < kinds_ && walk(value, fuel)) continue;
      fuel -= value / 4 + small_kinds_ / 2 + 4;
      return walked_[value] < kinds_ ? -1 : value;
    }
  }

  /// Enters the value of the heap in hand, and takes up the next.
  constexpr void record(int value) {
    if (heap_ > 0) {
      if (!unequal_) add_small_part(value);
      pair_with_small_parts(value);
      if (unequal_) add_small_part(value);
      add_to_bitmap(value);
    }
    in_hand_ <<= 1;
    if (++heap_ == first_ + block) begin_block();
  }

 private:
  /// Heap n is bit `margin + n` of a bitmap, so that no shift reads before its start.
  static constexpr int margin = 2 * Layout::width;

  /// Marks the heaps of this block that break into two earlier heaps whose values XOR to `value`,
  /// until the heap in hand is one of them, which makes the answer true.
  ///
  /// It takes four heaps between two tests, since that saves GCC's evaluator a quarter of its
  /// memory. The last heap of a list leads to itself.
  constexpr bool walk(int value, std::int64_t& fuel) {
    const word heap_bit = in_hand_;
    word found = reached_[value];
    int rank = walked_[value];
    int way = way_[value];
    int a = cursor_[value];
    int spent = 0;
    for (const int kinds = kinds_; rank < kinds; ++rank) {
      if (rank_[by_rank_[rank] ^ value] <= rank) continue;  // absent, or the more frequent
      const int w = by_rank_[rank];
      const int last = last_[w ^ value];
      for (; way < ways_ && !(found & heap_bit) && spent < fuel; ++way) {
        const int base = margin + first_ - taken_[way];
        if (a == 0) a = count + (w ^ value);
        if (value == 0 && unequal_) {
          for (; a != last && !(found & heap_bit); ++spent) {
            a = next_[a];
            found |= bits_[w][(base - a) / stride] >> (base - a) % stride & ~twin_bit(a, way);
          }
        } else {
          for (; a != last && !(found & heap_bit); spent += 3) {
            a = next_[a];
            found |= bits_[w][(base - a) / stride] >> (base - a) % stride;
            a = next_[a];
            found |= bits_[w][(base - a) / stride] >> (base - a) % stride;
            a = next_[a];
            found |= bits_[w][(base - a) / stride] >> (base - a) % stride;
            a = next_[a];
            found |= bits_[w][(base - a) / stride] >> (base - a) % stride;
          }
        }
        spent += 4;
        if (a != last) break;
        a = 0;
      }
      if (way < ways_) break;
      way = 0;
    }
    fuel -= spent + (rank - walked_[value]) / 2 + 4;
    reached_[value] = found;
    walked_[value] = rank;
    way_[value] = way;
    cursor_[value] = a;
    return (found & heap_bit) != 0;
  }

  /// The bit of the heap that would break into two heaps of `a`, if it is in this block.
  [[nodiscard]] constexpr word twin_bit(int a, int way) const {
    const int place = 2 * a + taken_[way] - first_;
    return place >= 0 && place < block ? word{1} << place : word{0};
  }

  constexpr void add_small_part(int value) {
    if (heap_ >= block) return;
    int kind = 0;
    while (kind < small_kinds_ && small_value_[kind] != value) ++kind;
    if (kind == small_kinds_) {
      small_value_[kind] = value;
      least_small_[small_kinds_++] = heap_;
      least_small_[small_kinds_] = block;
    }
    small_bits_[kind] |= taken_bits_ << heap_;
  }

  /// A part that lies in the block can only be paired with one that is smaller than a block.
  constexpr void pair_with_small_parts(int value) {
    const int place = heap_ - first_;
    const int rest = block - place;
    for (int kind = 0; least_small_[kind] < rest; ++kind)
      reached_[value ^ small_value_[kind]] |= small_bits_[kind] << place;
  }

  constexpr void add_to_bitmap(int value) {
    const int bit = margin + heap_;
    int index = bit / stride;
    for (int place = bit % stride; place < Layout::width; place += stride)
      bits_[value][index--] |= word{1} << place;
    if (frequency_[value]++ == 0) {
      by_rank_[values_seen_++] = value;
      last_[value] = count + value;
      while (value >= span_) span_ *= 2;
    }
    next_[last_[value]] = next_[heap_] = heap_;
    last_[value] = heap_;
  }

  /// Ranks the values by an insertion sort, since their order changes little.
  constexpr void begin_block() {
    first_ = heap_;
    in_hand_ = 1;
    kinds_ = values_seen_;
    for (int i = 0; i < kinds_; ++i) {
      const int value = by_rank_[i];
      int rank = i;
      for (; rank > 0 && frequency_[by_rank_[rank - 1]] < frequency_[value]; --rank) {
        by_rank_[rank] = by_rank_[rank - 1];
        rank_[by_rank_[rank]] = rank + 1;
      }
      by_rank_[rank] = value;
      rank_[value] = rank + 1;
    }
    for (int value = 0; value <= span_; ++value) {
      reached_[value] = 0;
      walked_[value] = way_[value] = cursor_[value] = 0;
    }
  }

  // The evaluators store only the rows and elements that are written, so the spare room is free.
  static constexpr std::size_t room = 2 * std::size_t{ValueLimit};

  bool unequal_ = false;
  int ways_ = 0;
  int taken_[most_taken_by_split + 1]{};
  word taken_bits_ = 0;

  int heap_ = 0;   // the heap in hand
  int first_ = 0;  // the first heap of its block
  word in_hand_ = 1;

  // By value: its bitmap, and a list of its heaps that starts at next_[count + value].
  word bits_[room / 2][(Count + margin) / stride + 1]{};
  int next_[Count + room / 2]{};
  int last_[room]{};
  int frequency_[room]{};
  int values_seen_ = 0;
  int span_ = 1;  // a power of two above every value

  // The values of the earlier blocks, the most frequent first. Rank r is kept as r + 1.
  int kinds_ = 0;
  int by_rank_[room]{};
  int rank_[room]{};

  // By value, for this block: the heaps known to have such an option, and where its walk stands.
  word reached_[room]{};
  int walked_[room]{};
  int way_[room]{};
  int cursor_[room]{};

  // The values of the first block in order of appearance, each with the bits `heap + taken`.
  int small_kinds_ = 0;
  int small_value_[room]{};
  int least_small_[room]{block};
  word small_bits_[room]{};
};

}  // namespace foregone::detail
