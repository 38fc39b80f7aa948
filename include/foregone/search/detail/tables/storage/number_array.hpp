// A long array of whole numbers, each in the bytes that the greatest needs.
#pragma once

#include <foregone/search/detail/tables/storage/table_memory.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// The numbers of an array, until it grows. A loop keeps one in registers, where it would have to
/// read the array's members again after storing any byte.
struct number_span {
  unsigned char* bytes;
  unsigned width;
  std::uint64_t greatest;

  /// It also reads the bytes that follow, so no thread may be writing those.
  [[nodiscard]] FOREGONE_INLINE constexpr std::uint64_t operator[](std::uint64_t index) const {
    if (FOREGONE_IN_EVALUATOR() && width == 1) return bytes[index];
    return load_bytes<8>(bytes + index * width) & greatest;
  }

  /// These two leave the other numbers to other threads.
  [[nodiscard]] FOREGONE_INLINE constexpr std::uint64_t get(std::uint64_t index) const {
    return detail::load_number(bytes + index * width, width);
  }
  FOREGONE_INLINE constexpr void set(std::uint64_t index, std::uint64_t number) const {
    detail::store_number(bytes + index * width, width, number);
  }

  FOREGONE_INLINE constexpr void prefetch(std::uint64_t index) const {
    if (!FOREGONE_IN_EVALUATOR()) FOREGONE_PREFETCH(bytes + index * width);
  }
};

/// Each number begins as 0.
class number_array {
 public:
  [[nodiscard]] FOREGONE_INLINE constexpr number_span all() const {
    return {block_.data(), width_, greatest_};
  }

  [[nodiscard]] FOREGONE_INLINE constexpr std::uint64_t operator[](std::uint64_t index) const {
    return all()[index];
  }

  /// Makes room for `count` numbers up to `greatest`. False if the memory does not allow it.
  [[nodiscard]] constexpr bool reserve(std::uint64_t count, std::uint64_t greatest,
                                       table_memory& memory) {
    return (count <= capacity_ && greatest <= greatest_) || grow(count, greatest, memory);
  }

  /// The same for a count that will go on rising. A large array takes small steps.
  [[nodiscard]] constexpr bool extend(std::uint64_t count, std::uint64_t greatest,
                                      table_memory& memory) {
    if (count > capacity_) count += block_.size() < memory.total / 32 ? count : count / 16;
    return reserve(count, greatest, memory);
  }

  /// Says that the numbers before `index` will not be read again.
  constexpr void discard_before(std::uint64_t index) {
    block_.discard_before(static_cast<std::size_t>(index * width_));
  }

  constexpr void release(table_memory& memory) {
    memory.release(block_);
    *this = {};
  }

 private:
  /// The old block is given back as it is copied, so that the two are never held whole.
  FOREGONE_NOINLINE constexpr bool grow(std::uint64_t count, std::uint64_t greatest,
                                        table_memory& memory) {
    if (count < capacity_) count = capacity_;
    const unsigned width = detail::width_for(greatest | greatest_);
    if (const std::uint64_t bytes = count * width + 8; width == width_ && bytes <= block_.room()) {
      if (!memory.take(bytes - block_.size())) return false;
      block_.grow(static_cast<std::size_t>(bytes));
      capacity_ = count;
      return true;
    }
    const std::size_t reused = can_discard_pages ? block_.size() : 0;
    page_block larger;
    if (!memory.allocate(larger, count * width + 8, reused)) return false;
    const std::uint64_t slice = capacity_ / 64 + 4096;
    const number_span from = all();
    const number_span to{larger.data(), width, UINT64_MAX >> (64 - 8 * width)};
    for (std::uint64_t first = 0; first < capacity_; first += slice) {
      const std::uint64_t end = capacity_ - first < slice ? capacity_ : first + slice;
      if (width == width_) {
        detail::copy_bytes(to.bytes + first * width, from.bytes + first * width,
                           static_cast<std::size_t>((end - first) * width));
      } else {
        for (std::uint64_t i = first; i < end; ++i) to.set(i, from[i]);
      }
      block_.discard_before(static_cast<std::size_t>(end * width_));
    }
    memory.limits.give_back(block_.size() - reused);
    block_ = std::move(larger);
    capacity_ = count;
    greatest_ = to.greatest;
    width_ = width;
    return true;
  }

  page_block block_;
  std::uint64_t capacity_ = 0;
  std::uint64_t greatest_ = 255;
  unsigned width_ = 1;
};

}  // namespace foregone::detail
