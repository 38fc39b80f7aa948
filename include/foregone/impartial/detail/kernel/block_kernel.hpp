// The vector kernel: it makes a block of values as if none were rare, and then proves that.
//
// A Walsh-Hadamard transform of the value counts picks the mask of the rare values, and picks it
// again when the rare heaps have grown by a quarter. The rank of a common value is its place among
// the common values. Ranks XOR as values do, so the kernel works on them, in four steps:
//
//   far_parts       Each rare heap of at least a block's size excludes common values for the whole
//                   block, by ORing shifted bitmaps.
//   near_parts      The smaller rare heaps are applied to 16 heaps at a time, and each heap takes
//                   its least free common value.
//   block_verifier  Every smaller rare value must be an option. The splits that it tries first are
//                   fitted to the latest values, and again when these drift.
//   octal_table     At the first heap that fails, the rest of the block is dropped, and that heap
//                   is done exactly.
//
// In this folder 8 is the bits of a byte and 64 those of a word. A number that is called tuned has
// no reason but speed, and no value depends on it.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/impartial/detail/kernel/block_verifier.hpp>
#include <foregone/impartial/detail/kernel/far_parts.hpp>
#include <foregone/impartial/detail/kernel/near_parts.hpp>
#include <foregone/impartial/detail/kernel/partner_thread.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace foregone::detail {

/// While one block is made, a partner thread proves the block before it and applies a share of the
/// far parts to the block after it. The share moves toward whichever thread was done first.
template <class Void = void>
class block_kernel {
 public:
  /// Whether it can, and should, go on from the end of `table`. It relies on every heap that a take
  /// may leave being common, and it needs a long run of common heaps to pay for its start.
  [[nodiscard]] static bool suits(const octal_table<Void>& table) {
    const heap n = table.values.size();
    return table.kinds.mask != 0 && table.bound <= most_bound && n >= least_start && n % 8 == 0 &&
           n > table.reach() + least_lull;
  }

  /// Gets ready to go on from the end of `table`. False if that needs more than `memory` bytes.
  [[nodiscard]] bool prepare(const octal_table<Void>& table, std::size_t memory) {
    const heap n = table.values.size();
    const bool redrawn = table.revision != revision_ || table.bound != bound_;
    if (!redrawn && n == next_ && n < next_plan_) return true;
    const std::size_t span = detail::greater(table.bound / 2, 64);
    if (bit_rows<Void>::bytes_for(rows_for(span), table.reach()) > memory) return false;
    bound_ = 0;  // Nothing is ready, should this end early.
    span_ = span;
    if (redrawn) list_ranks(table);
    if ((redrawn || n >= next_plan_ || !verifier_.can_serve(n)) && !plan(table)) return false;
    if (redrawn || !far_.rows.can_serve(rows_for(span), table.reach(), n)) {
      if (!far_.rows.reset(rows_for(span), table.reach(), n)) return false;
    }
    while (far_.rows.end < n) {
      const std::size_t count = detail::lesser(block_heaps, n - far_.rows.end);
      read_ranks(table, far_.rows.end, count);
      far_.rows.make_room(table.reach());
      add_columns(count);
    }
    parts_.truncate(0);
    for (const heap taken : table.code.takes) {
      // A take leaves a common value only if the heap that it leaves is judged as the whole one is.
      if ((table.kinds.by_heap & taken) == 0) parts_.push_back({taken, 0});
    }
    for (const rare_heap& part : table.rare) {
      for (const heap taken : table.code.splits) {
        parts_.push_back({part.size + taken, table.kinds.rank(part.value)});
      }
    }
    far_.plan(parts_, span);
    read_ranks(table, n - block_heaps, block_heaps);
    near_.plan(parts_, span, (low_rows * high_ + 63) / 64);
    revision_ = table.revision;
    bound_ = table.bound;
    return true;
  }

  /// Adds proved values until the table has at least `count`, which needs room for one block more.
  /// It stops short before a heap that it cannot do, and then returns false.
  bool extend(octal_table<Void>& table, heap count, partner_thread* partner) {
    heap n = table.values.size();
    partner_job job{this, &table, n};
    std::size_t share = 0;  // Of the far parts that have been applied to the block at n.
    bool stuck = false;
    for (unsigned turn = 0; n < count && !stuck && n < next_plan_; turn ^= 1U) {
      far_.rows.make_room(table.reach());
      job.share = partner == nullptr ? 0 : share_;
      job.excluded = ahead_[turn].data();
      if (partner != nullptr) partner->start(&partner_job::call, &job);
      const std::size_t made = make_block(table, n, share, ahead_[turn ^ 1U].data());
      if (partner == nullptr) {
        job.work();
      } else if (partner->finish()) {
        share_ = detail::lesser(share_ + 1, far_parts<Void>::all);
      } else {
        share_ = greater(share_, 2) - 1;
      }
      if (job.proved < n) break;
      share = job.share;
      table.steps += made * (steps_for_heap + parts_.size() / parts_for_step);
      job.first = n;
      job.count = made;
      stuck = made < block_heaps;
      table.values.set_size(n += made);
    }
    job.share = 0;
    if (job.proved == job.first) job.work();  // The last block has not been proved yet.
    table.values.set_size(job.proved);
    far_.rows.end = job.proved / 8 * 8;
    stuck = stuck || job.proved < n;
    next_ = stuck ? 0 : n;
    return !stuck;
  }

 private:
  // These three are tuned.
  static constexpr std::size_t most_bound = 2048;  ///< The rows grow with the values.
  static constexpr heap least_start = 2048;        ///< A smaller table is quick without blocks.
  static constexpr heap least_lull = 48;           ///< The common heaps since the last rare one.

  // What a block counts as work, as measured beside the exact way.
  static constexpr std::size_t steps_for_heap = 30;
  static constexpr std::size_t parts_for_step = 8;

  /// The values drift. Once so many have been past the candidates, a new plan repays its cost.
  static constexpr std::size_t most_misses = 8192;
  /// Another high row costs about as much as going beyond the candidates once in so many heaps.
  static constexpr std::size_t heaps_for_miss = 100;
  // A plan is fitted to the latest heaps, and lasts while the table grows by half, within limits
  // that are tuned.
  static constexpr heap most_sampled = 262'144;
  static constexpr heap least_life = 4096;
  static constexpr heap most_life = heap{1} << 22U;

  /// The far parts' rows, for ranks up to and including `span`.
  static constexpr std::size_t rows_for(std::size_t span) { return low_rows + span / low_rows + 1; }

  /// What the partner thread does in one turn.
  struct alignas(line_bytes) partner_job {
    block_kernel* kernel;
    const octal_table<Void>* table;
    heap first;  ///< Of the block to prove.
    std::size_t count = 0;
    std::size_t share = 0;
    block_bits* excluded = nullptr;
    heap proved = 0;

    static void call(void* self) { static_cast<partner_job*>(self)->work(); }

    FOREGONE_NOINLINE void work() {
      if (share != 0) {
        const std::size_t high = kernel->high_;
        std::memset(excluded, 0, low_rows * high * sizeof(block_bits));
        kernel->far_.exclude(table->unit, first + count + block_heaps, high, share, true, excluded);
      }
      proved = detail::run_on(table->unit, kernel->verifier_, table, first, count);
    }
  };

  void list_ranks(const octal_table<Void>& table) {
    for (unsigned parity = 0; parity < 2; ++parity) {
      rank_of_[parity].resize(2 * span_);
      value_of_[parity].resize(span_);
      for (nimber value = 0; value < 2 * span_; ++value) {
        const bool common = table.kinds.is_common(parity, value);
        rank_of_[parity][value] =
            static_cast<std::uint16_t>(common ? table.kinds.rank(value) : span_);
      }
      for (nimber rank = 0; rank < span_; ++rank) {
        value_of_[parity][rank] =
            static_cast<std::uint16_t>(table.kinds.common_value(parity, rank));
      }
    }
    columns_.resize(rows_for(span_));
    ranks_.reset(2 * span_);  // So that nothing is allocated while the partner is at work.
    excluded_.resize(span_);
    for (auto& rows : ahead_) rows.resize(span_);
  }

  /// Fits the number of candidates, and the verifier's probes, to the latest values.
  [[nodiscard]] bool plan(const octal_table<Void>& table) {
    const heap n = table.values.size();
    const heap sample = detail::lesser(detail::lesser(n / 2, table.always_held), most_sampled);
    lazy_buffer<std::size_t, Void> counts(table.bound);
    lazy_buffer<std::size_t, Void> by_high(span_ / low_rows);
    for (heap at = n - sample; at < n; ++at) {
      ++counts[table.values[at]];
      ++by_high[table.kinds.rank(table.values[at]) / low_rows];
    }
    for (high_ = span_ / low_rows; high_ > 1 && by_high[high_ - 1] * heaps_for_miss < sample;
         --high_) {
      by_high[high_ - 2] += by_high[high_ - 1];
    }
    next_plan_ = n + lesser(n / 2 + least_life, most_life);
    misses_ = 0;
    return verifier_.plan(table, n, std::move(counts));
  }

  FOREGONE_NOINLINE void read_ranks(const octal_table<Void>& table, heap first, std::size_t count) {
    for (std::size_t h = 0; h < count; ++h) {
      near_.ranks[h] = rank_of_[(first + h) % 2][table.values[first + h]];
    }
  }

  /// Appends the first `count` of the latest ranks to the far parts' rows.
  FOREGONE_NOINLINE void add_columns(std::size_t count) {
    block_bits* const columns = columns_.data();
    detail::for_each_column(
        count, [columns, ranks = near_.ranks](std::size_t h, std::size_t byte, unsigned char bit) {
          const std::size_t rank = ranks[h];
          columns[rank % low_rows].bytes[byte] |= bit;
          columns[low_rows + rank / low_rows].bytes[byte] |= bit;
        });
    for (std::size_t row = 0; row < columns_.size(); ++row) {
      far_.rows.put(row, columns[row]);
      columns[row] = {};
    }
    far_.rows.end += count;
  }

  /// Writes the least common value that each heap of the block cannot reach, and counts them.
  std::size_t make_block(octal_table<Void>& table, heap n, std::size_t share,
                         const block_bits* ahead) {
    block_bits* const excluded = excluded_.data();
    const std::size_t bytes = low_rows * high_ * sizeof(block_bits);
    std::memset(excluded, 0, bytes);
    // The rest of the last word of candidates is excluded throughout.
    std::memset(excluded + low_rows * high_, 0xFF, (0 - high_) % 4 * low_rows * sizeof(block_bits));
    if (share != 0) std::memcpy(excluded, ahead, bytes);
    far_.exclude(table.unit, n, high_, share, false, excluded);

    std::uint16_t* const values = table.values.window(n);
    written_ = 0;
    const auto beyond = [this, values, n](std::size_t h) { return least_free_rank(values, n, h); };
    const std::size_t made = detail::run_on(table.unit, near_, excluded, beyond);
    write_values(values, made);
    std::size_t count = 0;
    while (count < made && values[count] < bound_) ++count;  // A wider value needs new tables.
    add_columns(count);
    return count;
  }

  /// Turns the ranks of the block into `values`, up to its heap `end`.
  void write_values(std::uint16_t* values, std::size_t end) {
    for (std::size_t h = written_; h < end; ++h) values[h] = value_of_[h % 2][near_.ranks[h]];
    written_ = end;
  }

  /// The least rank that no part excludes for heap `h` of the block at `first`, or `span_`.
  FOREGONE_NOINLINE std::size_t least_free_rank(std::uint16_t* values, heap first, std::size_t h) {
    write_values(values, h);
    if (++misses_ == most_misses) next_plan_ = first;
    const std::uint16_t* const value = values + h;
    const heap n = first + h;
    ranks_.reset(2 * span_);
    const auto insert = ranks_.insert();
    for (const rare_part& part : parts_) {
      insert(rank_of_[(n - part.shift) % 2][*(value - part.shift)] ^ part.rank);
    }
    return lesser(std::size_t{ranks_.mex()}, span_);
  }

  unsigned revision_ = 0;
  std::size_t bound_ = 0;
  std::size_t span_ = 0;  ///< A power of two above every rank.
  std::size_t high_ = 0;  ///< The candidates are the ranks below `low_rows` times this.
  heap next_ = 0;         ///< The heap from which it can go on with no preparation.
  heap next_plan_ = 0;
  std::size_t misses_ = 0;   ///< The heaps since the last plan whose values were no candidates.
  std::size_t written_ = 0;  ///< The heaps of the block in hand that have their values.
  lazy_buffer<std::uint16_t, Void> rank_of_[2];  ///< By the heap's parity. `span_` if rare.
  lazy_buffer<std::uint16_t, Void> value_of_[2];
  lazy_buffer<rare_part, Void> parts_;
  lazy_buffer<block_bits, Void> columns_;
  lazy_buffer<block_bits, Void> excluded_;
  lazy_buffer<block_bits, Void> ahead_[2];
  alignas(line_bytes) far_parts<Void> far_;
  alignas(line_bytes) block_verifier<Void> verifier_;
  alignas(line_bytes) near_parts<Void> near_;
  nimber_set<Void> ranks_;
  std::size_t share_ = far_parts<Void>::all / 2;
};

}  // namespace foregone::detail
