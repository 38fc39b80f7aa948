// The memory of a table builder. The kept moves have whatever nothing else needs.
#pragma once

#include <foregone/search/detail/tables/storage/kept_moves.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

class table_memory {
 public:
  /// Kept moves are dropped only if they `can_be_played_again`.
  constexpr explicit table_memory(budget& whole, bool can_be_played_again = false)
      : limits(whole), kept(whole), total(whole.memory_left()), may_drop_(can_be_played_again) {}

  budget& limits;
  kept_moves kept;
  const std::size_t total;
  bool is_short = false;  ///< Some moves have had to give way.

  [[nodiscard]] constexpr std::size_t held() const { return total - limits.memory_left(); }

  /// What could be had if every move that can give way did so.
  [[nodiscard]] constexpr std::size_t available() const {
    return limits.memory_left() + (may_drop_ ? kept.bytes() : 0);
  }

  /// Drops kept moves until `bytes` are free, or none is left.
  constexpr void clear(std::uint64_t bytes) {
    while (bytes > limits.memory_left() && drop_moves()) continue;
  }

  /// Counts `bytes` as held. If they do not fit, it is false, and the work must stop.
  [[nodiscard]] constexpr bool take(std::uint64_t bytes) {
    clear(bytes);
    return limits.take(bytes);
  }

  /// Fills the empty `block` with so many zeros, unless the limit or the system refuses. Some of
  /// them may be `paid` for already, by a block that is growing.
  [[nodiscard]] constexpr bool allocate(page_block& block, std::uint64_t bytes,
                                        std::size_t paid = 0) {
    if (!take(bytes - paid)) return false;
    do {
      block = page_block(static_cast<std::size_t>(bytes), paid != 0);
    } while (block.size() != bytes && drop_moves());
    return block.size() == bytes || refuse(static_cast<std::size_t>(bytes));
  }

  /// Notes that the system has refused a request, and is false.
  constexpr bool refuse(std::size_t bytes) {
    refused_ = bytes;
    return false;
  }

  constexpr void release(page_block& block) {
    limits.give_back(block.size());
    block = {};
  }

  [[nodiscard]] constexpr bool has_stopped() { return refused_ != 0 || limits.spent(); }

  /// Why the work had to stop, after it had found so many positions.
  [[nodiscard]] constexpr failure cause(std::uint64_t positions) const {
    return refused_ != 0 ? detail::out_of_memory(refused_) : limits.cause(positions, " positions");
  }

 private:
  constexpr bool drop_moves() {
    is_short = true;
    return may_drop_ && kept.drop_some();
  }

  bool may_drop_;
  std::size_t refused_ = 0;
};

}  // namespace foregone::detail
