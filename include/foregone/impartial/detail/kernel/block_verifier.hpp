// The proof that a block's values are right: each heap has a move to every smaller rare value.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/impartial/detail/kernel/bit_rows.hpp>
#include <foregone/impartial/detail/kernel/probe_plan.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// It keeps a bitmap for each of the most frequent values. Probes into those settle nearly all the
/// heaps of a block, and a scan of their splits finishes the few that are left.
template <class Void = void>
class block_verifier {
 public:
  /// Gets ready for blocks from `n` on. `counts` says how frequent each value has been of late.
  /// False if the system refuses the memory.
  [[nodiscard]] bool plan(const octal_table<Void>& table, heap n,
                          lazy_buffer<std::size_t, Void> counts) {
    probes_.choose_rows(std::move(counts));
    // The small part stays below half of the heap, so the parts are never equal.
    reach_ = detail::lesser(detail::lesser(n / 4, table.always_held - 1), most_reach);
    if (!rows_.reset(probes_.frequent.size(), reach_, n)) return false;
    probes_.choose_probes(table, reach_, rows_.stride());
    columns_.resize(table.bound);
    return true;
  }

  /// Whether the plan still holds for heap `n`.
  [[nodiscard]] bool can_serve(heap n) const {
    return rows_.can_serve(probes_.frequent.size(), reach_, n);
  }

  /// The first of the `count` heaps from `n` whose value it cannot prove, or `n + count`.
  /// A job for `run_on`.
  template <std::size_t Bytes>
  FOREGONE_INLINE heap run(const octal_table<Void>* table, heap n, std::size_t count) {
    using vector = lanes<std::uint64_t, Bytes>;
    constexpr std::size_t parts = line_bytes / Bytes;
    const nimber largest = add_block(*table, n, count);
    const unsigned char* const now = rows_.at(n);

    heap proved = n + count;
    vector above[parts]{};  // The heaps whose values exceed the one at hand.
    for (nimber value = largest + 1; value-- > 0;) {
      const std::uint64_t rare = (table->kinds.is_common(0, value) ? 0 : even_heaps) |
                                 (table->kinds.is_common(1, value) ? 0 : ~even_heaps);
      vector open[parts];
      FOREGONE_UNROLL(4)
      for (std::size_t part = 0; part < parts; ++part) {
        vector equal;
        detail::load(equal, columns_[value].bytes + part * Bytes);
        open[part] = above[part] & rare;
        above[part] |= equal;
      }
      columns_[value] = {};
      if (rare == 0 || settle(open, now, value)) continue;
      std::uint64_t left[8];
      FOREGONE_UNROLL(4)
      for (std::size_t part = 0; part < parts; ++part)
        detail::store(left + part * Bytes / 8, open[part]);
      proved = scan(*table, n, left, value, proved);
    }
    rows_.end = proved / 8 * 8;  // Later probes must not see the guesses that are thrown away.
    return proved;
  }

 private:
  static constexpr heap most_reach = heap{1} << 17U;  ///< Of a probe. Tuned.
  static constexpr std::uint64_t even_heaps = 0x5555'5555'5555'5555U;

  /// Brings the rows up to the end of the block at `n`, and gives its largest value.
  FOREGONE_NOINLINE nimber add_block(const octal_table<Void>& table, heap n, std::size_t count) {
    while (rows_.end < n) {
      const nimber largest = add_columns(table, detail::lesser(block_heaps, n - rows_.end));
      for (nimber value = 0; value <= largest; ++value) columns_[value] = {};
    }
    rows_.end = n;
    return add_columns(table, count);
  }

  /// Sorts the next `count` heaps into `columns_` and the rows, and gives their largest value.
  nimber add_columns(const octal_table<Void>& table, std::size_t count) {
    const std::uint16_t* const values = table.values.window(rows_.end);
    block_bits* const columns = columns_.data();
    nimber largest = 0;
    detail::for_each_column(count, [&](std::size_t h, std::size_t byte, unsigned char bit) {
      const nimber value = values[h];
      columns[value].bytes[byte] |= bit;
      largest = greater(largest, value);
    });
    rows_.make_room(reach_);
    for (std::size_t row = 0; row < probes_.frequent.size(); ++row) {
      rows_.put(row, columns[probes_.frequent[row]]);
    }
    rows_.end += count / 8 * 8;
    return largest;
  }

  /// Clears heaps of `open` that a probe takes to `value`, and says whether none is left. It stops
  /// at the last one or so, since a scan is then the quicker way.
  template <class Vector, std::size_t Parts>
  FOREGONE_INLINE bool settle(Vector (&open)[Parts], const unsigned char* now, nimber value) const {
    for (const probe_group* group = probes_.groups(value);; group += 2) {
      Vector any{};
      FOREGONE_UNROLL(4)
      for (const Vector& part : open) any |= part;
      const std::uint64_t places = detail::fold_or(any);
      if (group == probes_.groups(value + 1) || FOREGONE_POPCOUNT64(places) <= 1)
        return places == 0;
      FOREGONE_UNROLL(1)
      for (std::size_t i = 0; i < 2; ++i) apply(open, now, group[i]);
    }
  }

  template <class Vector, std::size_t Parts>
  FOREGONE_INLINE static void apply(Vector (&open)[Parts], const unsigned char* now,
                                    const probe_group& group) {
    Vector found[Parts + 1]{};
    FOREGONE_UNROLL(8)
    for (const std::int32_t offset : group.offsets) {
      FOREGONE_UNROLL(4)
      for (std::size_t part = 0; part < Parts; ++part) {
        Vector row;
        detail::load(row, now + offset + part * sizeof(Vector));
        found[part] |= row;
      }
    }
    FOREGONE_UNROLL(4)
    for (std::size_t part = 0; part < Parts; ++part) {
      detail::shift_down(found[part], found[part + 1], group.shift);
      open[part] &= ~found[part];
    }
  }

  /// The first heap of `open`, below `proved`, that has no move to `value`; or else `proved`.
  FOREGONE_NOINLINE static heap scan(const octal_table<Void>& table, heap n,
                                     const std::uint64_t (&open)[8], nimber value, heap proved) {
    for (std::size_t word = 0; word < 8; ++word) {
      for (std::uint64_t left = open[word]; left != 0; left &= left - 1) {
        const heap at = n + 64 * word + static_cast<heap>(std::countr_zero(left));
        if (at >= proved) return proved;
        if (!table.reaches(at, value)) return at;
      }
    }
    return proved;
  }

  heap reach_ = 0;
  probe_plan<Void> probes_;
  bit_rows<Void> rows_;
  lazy_buffer<block_bits, Void> columns_;  ///< The block's heaps by value. All clear between calls.
};

}  // namespace foregone::detail
