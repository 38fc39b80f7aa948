// The serial part of the kernel: the rare heaps smaller than a block, and the choice of each value.
//
// Here a heap's excluded ranks are the bits of a few words, and a vector holds one word of several
// heaps. A block is made in batches: vectors apply what is known when a batch starts, and each new
// value is then pushed by hand to the rest of its batch.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/impartial/detail/kernel/bit_rows.hpp>
#include <foregone/impartial/detail/kernel/vectors.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace foregone::detail {

template <class Void = void>
class near_parts {
 public:
  /// The ranks of the latest block. A rare heap has the rank `span`.
  std::uint16_t ranks[block_heaps]{};

  /// Takes the parts that are near enough. `ranks` must hold the block before the next one.
  void plan(const lazy_buffer<rare_part, Void>& parts, std::size_t span, std::size_t words) {
    span_ = span;
    words_ = words;
    shifts_.truncate(0);
    groups_.truncate(0);
    pushes_.truncate(0);
    lazy_buffer<rare_part, Void> nearby;
    lazy_buffer<unsigned char, Void> used(span);
    for (const rare_part& part : parts) {
      if (part.shift >= block_heaps) continue;
      nearby.push_back(part);
      used[part.rank] = 1;
    }
    sources_ = words;
    for (nimber rank = 0; rank < span; ++rank) {
      if (used[rank] == 0) continue;
      for (const rare_part& part : nearby) {
        if (part.rank == rank) shifts_.push_back(part.shift);
      }
      groups_.push_back({rank, shifts_.size()});
      if (rank >= 64) sources_ = span / 64;
    }
    groups_.push_back({0, shifts_.size()});  // An empty group, which ends `gather` at rank 0.
    for (std::size_t shift = 1; shift <= batch; ++shift) {
      pushes_below_[shift - 1] = pushes_.size();
      for (const rare_part& part : nearby) {
        if (part.shift == shift && shift < batch) pushes_.push_back(part);
      }
    }
    single_.truncate(0);
    single_.resize((span / 64 + 1) * row_length);
    pending_.resize(span / 64 * batch);
    for (std::size_t h = 0; h < block_heaps; ++h) record(h, ranks[h]);
  }

  /// Fills `ranks` for the next block, given what the far parts exclude in `64 * words` rows, which
  /// it uses up. If those are all excluded for heap h of the block, `beyond(h)` gives its rank.
  /// Returns the number of heaps done, which is short if that rank was `span`. A job for `run_on`.
  template <std::size_t Bytes, class Beyond>
  FOREGONE_INLINE std::size_t run(block_bits* excluded, Beyond beyond) {
    const std::size_t words = words_;
    for (std::size_t word = 0; word < words; ++word) transpose<Bytes>(excluded + 64 * word);
    begin_block();
    std::uint64_t* const pending = pending_.data();
    const rare_part* const first_push = pushes_.begin();

    for (std::size_t start = 0; start < block_heaps; start += batch) {
      for (std::size_t word = 0; word < words; ++word) gather<Bytes>(start, word);
      for (std::size_t j = 0; j < batch; ++j) {
        const std::size_t h = start + j;
        std::size_t rank = 64 * words;
        for (std::size_t word = words; word-- > 0;) {
          std::uint64_t set = 0;
          detail::load(set, excluded[64 * word + h % 64].bytes + h / 64 * 8);
          const std::uint64_t free = ~(set | pending[word * batch + j]);
          const std::size_t least = 64 * word + static_cast<std::size_t>(std::countr_zero(free));
          rank = free != 0 ? least : rank;
        }
        if (rank == 64 * words) [[unlikely]] {
          rank = beyond(h);
          if (rank == span_) return h;
        }
        const rare_part* const last_push = first_push + pushes_below_[batch - 1 - j];
        for (const rare_part* push = first_push; push != last_push; ++push) {
          const std::size_t target = rank ^ push->rank;
          pending[target / 64 * batch + j + push->shift] |= std::uint64_t{1} << target % 64;
        }
        ranks[h] = static_cast<std::uint16_t>(rank);
        record(h, rank);
      }
    }
    return block_heaps;
  }

 private:
  /// It divides a block, and is whole vectors of words. A longer one has more to push by hand.
  static constexpr std::size_t batch = 16;
  static constexpr std::size_t row_length = 2 * block_heaps + 8;  ///< And a vector to spare.

  /// For each power of two, the bits of a word whose place does not have it.
  static constexpr std::uint64_t lower_bits[6] = {0x5555'5555'5555'5555, 0x3333'3333'3333'3333,
                                                  0x0F0F'0F0F'0F0F'0F0F, 0x00FF'00FF'00FF'00FF,
                                                  0x0000'FFFF'0000'FFFF, 0x0000'0000'FFFF'FFFF};

  struct group {
    nimber rank;
    std::size_t end;  ///< In `shifts_`.
  };

  /// The latest block becomes the one before.
  FOREGONE_NOINLINE void begin_block() {
    for (std::size_t word = 0; word < sources_; ++word) {
      std::uint64_t* const row = single_.data() + word * row_length;
      std::memcpy(row, row + block_heaps, 8 * block_heaps);
      std::memset(row + block_heaps, 0, 8 * block_heaps);
    }
  }

  void record(std::size_t h, std::size_t rank) {
    single_[rank / 64 * row_length + block_heaps + h] = std::uint64_t{1} << rank % 64;
  }

  /// Transposes each of the eight squares of 64 by 64 bits that lie side by side in `rows`.
  template <std::size_t Bytes>
  FOREGONE_INLINE static void transpose(block_bits* rows) {
    for (unsigned round = 0; round < 6; ++round) {
      const unsigned apart = 1U << round;
      const std::uint64_t lower = lower_bits[round];
      for (unsigned i = 0; i < 64; i = ((i | apart) + 1) & ~apart) {  // Those without that bit.
        for (std::size_t byte = 0; byte < line_bytes; byte += Bytes) {
          lanes<std::uint64_t, Bytes> first;
          lanes<std::uint64_t, Bytes> second;
          detail::load(first, rows[i].bytes + byte);
          detail::load(second, rows[i + apart].bytes + byte);
          const auto moved = ((first >> apart) ^ second) & lower;
          detail::store(rows[i].bytes + byte, first ^ (moved << apart));
          detail::store(rows[i + apart].bytes + byte, second ^ moved);
        }
      }
    }
  }

  /// Moves each bit to its place XOR `by`.
  template <class Vector, std::size_t Count>
  FOREGONE_INLINE static void translate(Vector (&sets)[Count], nimber by) {
    for (by %= 64; by != 0; by &= by - 1) {
      const std::uint64_t lower = lower_bits[std::countr_zero(by)];
      const unsigned distance = by & (0 - by);
      FOREGONE_UNROLL(8)
      for (Vector& set : sets) set = ((set & lower) << distance) | ((set >> distance) & lower);
    }
  }

  /// One word of what the heaps so far exclude for a batch. The sets are kept XORed with the rank
  /// of the group at hand, so that a part costs only a load.
  template <std::size_t Bytes>
  FOREGONE_INLINE void gather(std::size_t start, std::size_t word) {
    constexpr std::size_t width = Bytes / 8;
    lanes<std::uint64_t, Bytes> sets[batch / width]{};
    nimber frame = 0;
    std::size_t i = 0;
    for (const group& same : groups_) {
      translate(sets, frame ^ same.rank);
      frame = same.rank;
      const std::uint64_t* const now =
          single_.data() + (word ^ frame / 64) * row_length + block_heaps + start;
      for (; i < same.end; ++i) {
        FOREGONE_UNROLL(8)
        for (std::size_t part = 0; part < batch / width; ++part) {
          lanes<std::uint64_t, Bytes> partners;
          detail::load(partners, now - shifts_[i] + part * width);
          sets[part] |= partners;
        }
      }
    }
    FOREGONE_UNROLL(8)
    for (std::size_t part = 0; part < batch / width; ++part) {
      detail::store(pending_.data() + word * batch + part * width, sets[part]);
    }
  }

  std::size_t span_ = 0;
  std::size_t words_ = 0;    ///< Of candidates.
  std::size_t sources_ = 0;  ///< The rows of `single_` that are read.
  lazy_buffer<std::size_t, Void> shifts_;
  buffer<group> groups_;
  lazy_buffer<rare_part, Void> pushes_;       ///< The parts that act within a batch, nearest first.
  std::size_t pushes_below_[batch]{};         ///< How many of them shift by at most so much.
  lazy_buffer<std::uint64_t, Void> single_;   ///< Two blocks of ranks, each as one bit of one row.
  lazy_buffer<std::uint64_t, Void> pending_;  ///< For each word, the sets of a batch.
};

}  // namespace foregone::detail
