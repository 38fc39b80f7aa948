// The values found so far: all of them while they fit, and then the first and the latest.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/heap_rules.hpp>
#include <foregone/impartial/detail/kernel/vectors.hpp>
#include <foregone/impartial/detail/stand_ins.hpp>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace foregone::detail {

/// One array holds the head, and right after it the window:
///
///   heaps   0 ... head_size()   (dropped)   window_start() ... size()
///
/// Values are kept as their low 16 bits. A second array for the high bits appears when needed.
template <class Void = void>
class value_history {
 public:
  [[nodiscard]] heap size() const { return size_; }
  [[nodiscard]] bool whole() const { return dropped_ == 0; }
  [[nodiscard]] heap head_size() const { return whole() ? size_ : head_; }
  [[nodiscard]] heap window_start() const { return whole() ? 0 : head_ + dropped_; }
  [[nodiscard]] std::size_t held() const { return size_ - dropped_; }

  /// The value of a heap that is held.
  nimber operator[](heap n) const {
    const std::size_t at = n < head_ ? n : n - dropped_;
    return wide_ ? low_[at] | (nimber{high_[at]} << 16U) : low_[at];
  }

  /// The low bits from heap `n` of the window on. They may be written up to the room reserved.
  [[nodiscard]] std::uint16_t* window(heap n) { return low_.data() + (n - dropped_); }
  [[nodiscard]] const std::uint16_t* window(heap n) const { return low_.data() + (n - dropped_); }

  /// Copies the values of heaps `first` to `end`, which lie all in the head or all in the window.
  void copy(heap first, heap end, nimber* into) const {
    const std::uint16_t* const low = first < head_ ? low_.data() + first : window(first);
    std::size_t i = 0;
    for (; !wide_ && i + 16 <= end - first; i += 16) {
      for (std::size_t j = 0; j < 16; ++j) into[i + j] = low[i + j];
    }
    for (; i < end - first; ++i) into[i] = (*this)[first + i];
  }

  /// Makes room to hold `count` values. False if the system refuses.
  [[nodiscard]] bool reserve(std::size_t count) {
    return regrow(low_, count) && (!wide_ || regrow(high_, count));
  }

  /// There must be room. False if the system refuses the array for high bits.
  [[nodiscard]] bool push_back(nimber value) {
    if (value > 0xFFFF && !wide_) {
      if (!high_.try_reserve(low_.capacity())) return false;
      high_.resize(held());
      wide_ = true;
    }
    low_[held()] = static_cast<std::uint16_t>(value);
    if (wide_) high_[held()] = static_cast<std::uint16_t>(value >> 16U);
    ++size_;
    return true;
  }

  /// Takes in what was written through `window`, or forgets the latest values.
  void set_size(heap count) { size_ = count; }

  /// Drops the heaps from `head` to `start`, which may lie past `size()`. The head never changes
  /// once something has been dropped.
  void drop(heap head, heap start) {
    if (whole()) head_ = head;
    size_ = greater(size_, start);
    if (size_ != start) {
      const std::size_t bytes = 2 * (size_ - start);
      std::memmove(low_.data() + head_, low_.data() + (start - dropped_), bytes);
      if (wide_) std::memmove(high_.data() + head_, high_.data() + (start - dropped_), bytes);
    }
    dropped_ = start - head_;
  }

  /// Whether heaps a and `sum - a` XOR to `value`, for some a from `first` up to but not including
  /// `end`. Each a is in the head, and each partner in the window. A job for `run_on`.
  template <std::size_t Bytes>
  FOREGONE_INLINE bool run(heap sum, heap first, heap end, nimber value) const {
    constexpr std::size_t width = Bytes / 2;
    using vector = lanes<std::uint16_t, Bytes>;
    for (; first + 4 * width <= end; first += 4 * width) {
      vector zeros{};
      FOREGONE_UNROLL(4)
      for (std::size_t i = 0; i < 4; ++i) {
        vector heads;
        vector partners;
        detail::load(heads, low_.data() + first + i * width);
        detail::load(partners, window(sum - first - (i + 1) * width + 1));
        detail::reverse_lanes(partners, std::make_index_sequence<width>{});
        const vector difference = heads ^ partners ^ static_cast<std::uint16_t>(value);
        zeros |= (difference - 1) & ~difference;  // Only a lane of 0 sets its top bit.
      }
      if ((detail::fold_or(zeros) & 0x8000'8000'8000'8000U) == 0) continue;
      if ((!wide_ && value <= 0xFFFF) || has_pair(sum, first, first + 4 * width, value))
        return true;
    }
    return has_pair(sum, first, end, value);
  }

 private:
  using halves = lazy_buffer<std::uint16_t, Void>;

  [[nodiscard]] FOREGONE_NOINLINE bool has_pair(heap sum, heap first, heap end,
                                                nimber value) const {
    while (first < end && ((*this)[first] ^ (*this)[sum - first]) != value) ++first;
    return first < end;
  }

  /// The buffers serve as raw memory, so that pages are not touched before they are used.
  [[nodiscard]] bool regrow(halves& half, std::size_t count) const {
    if (count <= half.capacity()) return true;
    halves larger;
    if (!larger.try_reserve(count)) return false;
    if (held() > 0) std::memcpy(larger.data(), half.data(), 2 * held());
    half.swap(larger);
    return true;
  }

  halves low_;
  halves high_;
  bool wide_ = false;
  heap size_ = 0;
  heap head_ = 0;
  heap dropped_ = 0;
};

}  // namespace foregone::detail
