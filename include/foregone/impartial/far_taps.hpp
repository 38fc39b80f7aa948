// What the rare heaps of at least a block's size exclude, for a whole block at once.
//
// A bitmap for each rank would cost one load for each tap and candidate. Instead a rank is cut into
// its low four bits and the rest, and each of the two has a row for every value that it can take:
//
//   heap m has rank 16 * h + l   exactly when   low row l AND high row h   has bit m
//
// So 4 low rows and 5 high rows, once loaded, serve 20 candidates from registers.
#pragma once

#include <foregone/core/buffer.hpp>
#include <foregone/core/deferred.hpp>
#include <foregone/impartial/bit_rows.hpp>
#include <foregone/impartial/vectors.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

template <class Void = void>
class far_taps {
  template <class T>
  using array = buffer<deferred<T, Void>>;

 public:
  /// Shares of the taps are counted in these parts.
  static constexpr std::size_t all = 256;

  /// Rows 0 to 15 are the low ones. The high ones follow, and then one for rare heaps.
  bit_rows<Void> rows;

  /// Takes the taps that are far enough. `rows` must be ready, for ranks below `span`.
  void plan(const array<tap>& taps, std::size_t span) {
    row_starts_.truncate(0);
    for (std::size_t rank = 0; rank < span; ++rank) {
      for (std::size_t l = 0; l < 16; ++l) row_starts_.push_back((l ^ rank % 16) * rows.stride());
      for (std::size_t h = 0; h < span / 16; ++h) {
        row_starts_.push_back((16 + (h ^ rank / 16)) * rows.stride());
      }
    }
    for (residue& group : residues_) group.steps.truncate(0);
    for (const bool ahead : {false, true}) {
      for (residue& group : residues_) group.first_ahead = group.steps.size();
      for (const tap& part : taps) {
        if (part.shift < block_heaps || (part.shift >= 2 * block_heaps + 32) != ahead) continue;
        residues_[part.shift % 8].steps.push_back(
            {part.shift / 8 + 1, row_starts_.data() + part.rank * (16 + span / 16)});
      }
    }
  }

  /// Asks the cache for what the farthest taps will load two blocks after the one at `n`. They look
  /// so far back that nothing else has touched it.
  void prefetch(heap n, std::size_t high) const {
    for (const residue& group : residues_) {
      for (const step* next = group.steps.end(); next != group.steps.begin();) {
        --next;
        if (next->bytes_back < 131'072) break;
        const unsigned char* const then = rows.at(n) - next->bytes_back + 192;
        for (std::size_t row = 0; row < 16 + high; ++row) {
          __builtin_prefetch(then + next->row_starts[row], 0, 2);
        }
      }
    }
  }

  /// Sets, in `excluded[rank]`, the heaps of the block at `n` for which a tap excludes that rank.
  /// The ranks below `16 * high` are done. A job for `run_on`.
  ///
  /// The taps are cut in two at `share`. Those `ahead` look so far back that they can be applied
  /// while the block before is still being made.
  template <std::size_t Bytes>
  [[gnu::always_inline]] void run(heap n, std::size_t high, std::size_t share, bool ahead,
                                  block_bits* excluded) const {
    if (ahead || share == 0) prefetch(n, high);
    for (std::size_t done = 0, tiles = (high + 5) / 6; tiles > 0; --tiles) {
      const std::size_t height = (high - done) / tiles;
      const task job{n, done, share, ahead, excluded + 16 * done};
      if (height == 1) apply<Bytes, 1>(job);
      if (height == 2) apply<Bytes, 2>(job);
      if (height == 3) apply<Bytes, 3>(job);
      if (height == 4) apply<Bytes, 4>(job);
      if (height == 5) apply<Bytes, 5>(job);
      if (height == 6) apply<Bytes, 6>(job);
      done += height;
    }
  }

 private:
  struct step {
    std::size_t bytes_back;
    const std::size_t* row_starts;  ///< With the tap's rank already XORed in.
  };

  /// The taps whose shifts agree modulo 8. They load at whole bytes, and share one shift of bits.
  struct residue {
    buffer<step> steps;
    std::size_t first_ahead = 0;
  };

  struct task {
    heap n;
    std::size_t first_high;
    std::size_t share;
    bool ahead;
    block_bits* excluded;
  };

  template <std::size_t Bytes, std::size_t Height>
  [[gnu::always_inline]] void apply(const task& job) const {
    constexpr std::size_t width = Bytes == 64 ? 4 : 2;  // As many as the registers hold.
    for (unsigned bits = 0; bits < 8; ++bits) {
      const residue& group = residues_[bits];
      const std::size_t movable = group.steps.size() - group.first_ahead;
      const step* const cut = group.steps.end() - (movable * job.share + all * bits / 8) / all;
      const step* const first = job.ahead ? cut : group.steps.begin();
      const step* const last = job.ahead ? group.steps.end() : cut;
      for (std::size_t start = 0; first != last && start < block_heaps / 8; start += Bytes - 1) {
        const std::size_t byte = start < 64 - Bytes ? start : 64 - Bytes;
        for (std::size_t low = 0; low < 16; low += width) {
          tile<Bytes, Height, width>(job, first, last, byte, low, 8 - bits);
        }
      }
    }
  }

  template <std::size_t Bytes, std::size_t Height, std::size_t Width>
  [[gnu::always_inline]] void tile(const task& job, const step* first, const step* last,
                                   std::size_t byte, std::size_t low, unsigned shift) const {
    using vector = lanes<std::uint64_t, Bytes>;
    const unsigned char* const now = rows.at(job.n) + byte;
    const std::size_t high = 16 + job.first_high;
    vector hit[Height * Width];
#pragma GCC unroll 24
    for (std::size_t i = 0; i < Height * Width; ++i) hit[i] = vector{};
    for (; first != last; ++first) {
      const unsigned char* const then = now - first->bytes_back;
      vector lows[Width];
#pragma GCC unroll 4
      for (std::size_t l = 0; l < Width; ++l) load(lows[l], then + first->row_starts[low + l]);
#pragma GCC unroll 6
      for (std::size_t h = 0; h < Height; ++h) {
        vector row;
        load(row, then + first->row_starts[high + h]);
#pragma GCC unroll 4
        for (std::size_t l = 0; l < Width; ++l) hit[h * Width + l] |= row & lows[l];
      }
    }
#pragma GCC unroll 24
    for (std::size_t i = 0; i < Height * Width; ++i) {
      unsigned char* const into = job.excluded[i / Width * 16 + low + i % Width].bytes + byte;
      vector before;
      load(before, into);
      shift_down(hit[i], vector{}, shift);
      store(into, before | hit[i]);
    }
  }

  residue residues_[8];
  array<std::size_t> row_starts_;
};

}  // namespace foregone::detail
