// The moves that a table builder has room to keep, as records that it reads from last to first.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/detail/system_pages.hpp>
#include <foregone/search/detail/tables/storage/number_bytes.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Each record has the moves of a range of positions. Records lie in slabs, any of which can be
/// dropped when the memory is needed, so there may be gaps between the ranges.
class kept_moves {
 public:
  /// In a slab it is three numbers of 8 bytes, and then its code.
  struct record {
    std::uint64_t first = 0;
    std::uint64_t end = 0;  ///< One past its last position, or 0 if there is no record.
    std::size_t size = 0;
    const unsigned char* code = nullptr;
  };

  constexpr explicit kept_moves(budget& limits)
      : limits_(limits), largest_slab_(std::bit_floor(limits.memory_left() / 128 | 1U)) {}

  [[nodiscard]] constexpr std::size_t bytes() const { return held_; }

  /// Adds a record for positions after all the others, or during a pass, one that the next pass
  /// will read after those added so far. False if there is no room.
  [[nodiscard]] constexpr bool add(const record& added, bool during_pass) {
    buffer<slab>& slabs = during_pass ? rewritten_ : slabs_;
    const std::size_t bytes = header + added.size;
    if ((slabs.empty() || slabs.back().room() < bytes) && !add_slab(slabs, bytes)) return false;
    slab& last = slabs.back();
    if (!during_pass && last.end == 0) last.begin = last.end = last.bytes.size();
    if (!during_pass) last.begin -= bytes;
    unsigned char* const at = last.bytes.data() + (during_pass ? last.end : last.begin);
    if (during_pass) last.end += bytes;
    store_bytes<8>(at, added.first);
    store_bytes<8>(at + 8, added.end);
    store_bytes<8>(at + 16, added.size);
    detail::copy_bytes(at + header, added.code, added.size);
    return true;
  }

  /// Frees a slab. False if none is left.
  [[nodiscard]] constexpr bool drop_some() {
    for (slab& each : slabs_) {
      if (drop(each)) return true;
    }
    for (slab& each : rewritten_) {
      if (drop(each)) return true;
    }
    return false;
  }

  constexpr void begin_pass() {
    unread_ = slabs_.size();
    read_ = 0;
  }

  /// The first record that this pass has not read.
  [[nodiscard]] constexpr record next() {
    for (; unread_ > 0; --unread_) {
      const slab& current = slabs_[unread_ - 1];
      if (current.begin + read_ < current.end) {
        const unsigned char* const at = current.bytes.data() + current.begin + read_;
        const auto size = static_cast<std::size_t>(load_bytes<8>(at + 16));
        return {load_bytes<8>(at), load_bytes<8>(at + 8), size, at + header};
      }
      read_ = 0;
    }
    return {};
  }

  [[nodiscard]] constexpr record take_next() {
    const record taken = next();
    read_ += header + taken.size;
    return taken;
  }

  /// Frees the slabs that this pass has left behind.
  constexpr void drop_read() {
    for (; slabs_.size() > unread_; slabs_.pop_back()) drop(slabs_.back());
  }

  /// Ends a pass that has dropped what it read. What it added takes the place of that.
  constexpr void replace() {
    unread_ = 0;
    drop_read();
    for (; !rewritten_.empty(); rewritten_.pop_back())
      slabs_.push_back(std::move(rewritten_.back()));
  }

 private:
  static constexpr std::size_t header = 24;

  /// Its records lie from `begin` to `end`. It is filled from either side.
  struct slab {
    page_block bytes;
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] constexpr std::size_t room() const { return bytes.size() - (end - begin); }
  };

  /// Slabs grow with what is held, but stay a small part of the memory.
  constexpr bool add_slab(buffer<slab>& slabs, std::size_t least) {
    std::size_t size = std::bit_floor(held_ / 4 + 512);
    if (size > std::size_t{1} << 22U) size = std::size_t{1} << 22U;
    if (size > largest_slab_) size = largest_slab_;
    if (size < 4 * least) size = 4 * least;
    if (size > limits_.memory_left()) return false;
    page_block bytes(size);
    if (bytes.size() == 0 || !limits_.take(size)) return false;
    held_ += size;
    slabs.push_back({std::move(bytes)});
    return true;
  }

  constexpr bool drop(slab& dropped) {
    const std::size_t size = dropped.bytes.size();
    limits_.give_back(size);
    held_ -= size;
    dropped = {};
    return size != 0;
  }

  budget& limits_;
  std::size_t largest_slab_;
  std::size_t held_ = 0;
  buffer<slab> slabs_;      // by their positions, from first to last
  buffer<slab> rewritten_;  // from last to first
  std::size_t unread_ = 0;  // the slabs that this pass has not left
  std::size_t read_ = 0;    // the bytes that it has read of the last of those
};

}  // namespace foregone::detail
