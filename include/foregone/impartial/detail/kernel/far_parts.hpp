// What the rare heaps of at least a block's size exclude, for a whole block at once.
//
// A bitmap for each rank would cost a load for each part and candidate. Instead a rank is cut into
// its low four bits and the rest, and each of the two has a row for every value that it can take:
//
//   heap m has rank 16 * h + l   exactly when   low row l AND high row h   has bit m
//
// So 4 low rows and 5 high rows, once loaded, serve 20 candidates from registers.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/impartial/detail/kernel/bit_rows.hpp>
#include <foregone/impartial/detail/kernel/vectors.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// The values of a rank's low four bits, and so the candidates that one high row serves.
inline constexpr std::size_t low_rows = 16;

template <class Void = void>
class far_parts {
 public:
  /// A share of the work is so many out of this.
  static constexpr std::size_t all = 256;

  /// The low rows, then the high ones, and then one for rare heaps.
  bit_rows<Void> rows;

  /// Takes the parts that are far enough. `rows` must be ready, for ranks below `span`.
  void plan(const lazy_buffer<rare_part, Void>& parts, std::size_t span) {
    for (std::size_t i = 0; i < low_rows * low_rows; ++i) {
      low_starts_[i] = (i / low_rows ^ i % low_rows) * rows.stride();
    }
    bands_ = bands_for(parts);
    distant_.truncate(0);
    for (residue& group : residues_) group.steps.truncate(0);
    for (int pass = 0; pass < 2; ++pass) {
      const bool ahead = pass == 1;
      for (residue& group : residues_) group.first_ahead = group.steps.size();
      for (nimber high = 0; high < span / low_rows; ++high) add_runs(parts, ahead, high);
    }
    for (residue& group : residues_) measure_runs(group.steps);
  }

  /// Asks the cache for what the farthest parts will load a few blocks after the one at `n`. They
  /// look so far back that nothing else has touched it.
  void prefetch(heap n, std::size_t high) const {
    for (const step& part : distant_) {
      const unsigned char* const then = rows.at(n) - part.bytes_back + 3 * line_bytes;
      for (std::size_t l = 0; l < low_rows; ++l) FOREGONE_PREFETCH(then + l * rows.stride(), 0, 2);
      for (std::size_t h = 0; h < high; ++h) FOREGONE_PREFETCH(then + high_start(part, h), 0, 2);
    }
  }

  /// Sets, in `excluded[rank]`, the heaps of the block at `n` for which a part excludes that rank.
  /// The ranks below `low_rows * high` are done.
  ///
  /// The parts are cut in two at `share`. Those `ahead` look so far back that they can be applied
  /// while the block before is still being made.
  FOREGONE_NOINLINE void exclude(vector_unit unit, heap n, std::size_t high, std::size_t share,
                                 bool ahead, block_bits* excluded) const {
    if (ahead || share == 0) prefetch(n, high);
    for (std::size_t done = 0, tiles = (high + tile_height - 1) / tile_height; tiles > 0; --tiles) {
      const std::size_t height = (high - done) / tiles;
      for (std::size_t index = 0; index < 8 * bands_; ++index) {
        const residue& group = residues_[index];
        const unsigned bits = index % 8;
        const std::size_t movable = group.steps.size() - group.first_ahead;
        const step* const cut = group.steps.end() - (movable * share + all * bits / 8) / all;
        const task job{.first = ahead ? cut : group.steps.begin(),
                       .last = ahead ? group.steps.end() : cut,
                       .now = rows.at(n),
                       .first_high = done,
                       .height = height,
                       .shift = 8 - bits,
                       .excluded = excluded + low_rows * done};
        if (job.first != job.last) detail::run_on(unit, *this, &job);
      }
      done += height;
    }
  }

  /// Applies the parts of one residue to a few high rows. A job for `run_on`.
  template <std::size_t Bytes, class Task>
  FOREGONE_INLINE void run(const Task* job) const {
    using vector = lanes<std::uint64_t, Bytes>;
    constexpr std::size_t width = Bytes == 64 ? 4 : 2;  // As many as the registers hold.
    for (std::size_t low = 0; low < low_rows; low += width) {
      for (std::size_t start = 0; start < block_heaps / 8; start += Bytes - 1) {
        const std::size_t byte = lesser(start, line_bytes - Bytes);
        vector hit[tile_height * width];
        switch (job->height) {
          case 1:
            tile<1, width>(*job, byte, low, hit);
            break;
          case 2:
            tile<2, width>(*job, byte, low, hit);
            break;
          case 3:
            tile<3, width>(*job, byte, low, hit);
            break;
          case 4:
            tile<4, width>(*job, byte, low, hit);
            break;
          case 5:
            tile<5, width>(*job, byte, low, hit);
            break;
          default:
            tile<tile_height, width>(*job, byte, low, hit);
        }
        const unsigned shift = job->shift;
        block_bits* const excluded = job->excluded + low;
        for (std::size_t h = 0, height = job->height; h < height; ++h) {
          FOREGONE_UNROLL(4)
          for (std::size_t l = 0; l < width; ++l) {
            unsigned char* const into = excluded[h * low_rows + l].bytes + byte;
            vector before;
            vector found = hit[h * width + l];
            detail::load(before, into);
            detail::shift_down(found, vector{}, shift);
            detail::store(into, before | found);
          }
        }
      }
    }
  }

 private:
  /// The most high rows at once. With 4 low rows that makes 24 sets, of the 32 widest registers.
  static constexpr std::size_t tile_height = 6;
  /// The rows for so many heaps fit the first-level cache, so the parts are applied band by band.
  static constexpr std::size_t band_heaps = 8192;
  static constexpr std::size_t most_bands = 4;  ///< Tuned.
  /// One more band costs as much as a few dozen parts, and pays only if it serves hundreds.
  static constexpr std::size_t least_in_band = 300;
  /// Two blocks and a margin: such a part needs nothing of the block before.
  static constexpr heap least_shift_ahead = 2 * block_heaps + 32;
  static constexpr std::size_t least_bytes_to_prefetch = 131'072;  ///< Tuned.

  /// A part, as the inner loop wants it.
  struct step {
    std::size_t bytes_back;
    const std::size_t* low_starts;  ///< With the part's rank already XORed in.
    nimber high;                    ///< The part's rank, without its low four bits.
    std::uint32_t run;              ///< So many steps from this one on have the same `high`.
  };

  /// The parts of a band whose shifts agree modulo 8. They load at whole bytes, and share one shift
  /// of bits.
  struct residue {
    buffer<step> steps;
    std::size_t first_ahead = 0;
  };

  struct task {
    const step* first;
    const step* last;
    const unsigned char* now;  ///< The block's byte in the first row.
    std::size_t first_high;
    std::size_t height;
    unsigned shift;
    block_bits* excluded;
  };

  [[nodiscard]] std::size_t high_start(const step& part, std::size_t row) const {
    return (low_rows + (row ^ part.high)) * rows.stride();
  }

  [[nodiscard]] static std::size_t bands_for(const lazy_buffer<rare_part, Void>& parts) {
    std::size_t bands = 1;
    for (; bands < most_bands; ++bands) {
      std::size_t beyond = 0;
      for (const rare_part& part : parts) beyond += part.shift >= bands * band_heaps ? 1 : 0;
      if (beyond < least_in_band) break;
    }
    return bands;
  }

  void add_runs(const lazy_buffer<rare_part, Void>& parts, bool ahead, nimber high) {
    for (const rare_part& part : parts) {
      if (part.rank / low_rows != high || part.shift < block_heaps) continue;
      if ((part.shift >= least_shift_ahead) != ahead) continue;
      const std::size_t band =
          part.shift < bands_ * band_heaps ? part.shift / band_heaps : bands_ - 1;
      const step next{static_cast<std::size_t>(part.shift / 8 + 1),
                      low_starts_.data() + part.rank % low_rows * low_rows, high, 1};
      residues_[8 * band + part.shift % 8].steps.push_back(next);
      if (next.bytes_back >= least_bytes_to_prefetch) distant_.push_back(next);
    }
  }

  static void measure_runs(buffer<step>& steps) {
    for (std::size_t i = steps.size(); i-- > 1;) {
      if (steps[i - 1].high == steps[i].high) steps[i - 1].run = steps[i].run + 1;
    }
  }

  /// The heaps that the parts exclude, for `Height` high rows by `Width` low ones, before the
  /// shift. Only this loop is compiled for each height, so that its sets stay in registers.
  template <std::size_t Height, std::size_t Width, class Vector>
  FOREGONE_INLINE void tile(const task& job, std::size_t byte, std::size_t low,
                            Vector* found) const {
    const unsigned char* const now = job.now + byte;
    const step* const last = job.last;
    Vector hit[Height * Width];
    FOREGONE_UNROLL(24)
    for (std::size_t i = 0; i < Height * Width; ++i) hit[i] = Vector{};
    for (const step* first = job.first; first != last;) {
      std::size_t highs[Height];  // They stay in registers for a whole run.
      FOREGONE_UNROLL(6)
      for (std::size_t h = 0; h < Height; ++h) highs[h] = high_start(*first, job.first_high + h);
      const auto run = static_cast<std::ptrdiff_t>(first->run);
      const step* const end = run < last - first ? first + run : last;
      for (; first != end; ++first) {
        const unsigned char* const then = now - first->bytes_back;
        Vector lows[Width];
        FOREGONE_UNROLL(4)
        for (std::size_t l = 0; l < Width; ++l)
          detail::load(lows[l], then + first->low_starts[low + l]);
        FOREGONE_UNROLL(6)
        for (std::size_t h = 0; h < Height; ++h) {
          Vector row;
          detail::load_once(row, then + highs[h]);
          FOREGONE_UNROLL(4)
          for (std::size_t l = 0; l < Width; ++l) hit[h * Width + l] |= row & lows[l];
        }
      }
    }
    FOREGONE_UNROLL(24)
    for (std::size_t i = 0; i < Height * Width; ++i) found[i] = hit[i];
  }

  std::size_t bands_ = 1;
  residue residues_[8 * most_bands];
  lazy_buffer<std::size_t, Void> low_starts_{low_rows * low_rows};
  buffer<step> distant_;
};

}  // namespace foregone::detail
