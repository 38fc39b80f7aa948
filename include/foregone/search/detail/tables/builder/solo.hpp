// Who does a table builder's work. This is the simplest team: one thread of one process.
#pragma once

#include <foregone/core/detail/budget.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// `crew` refines the first group of members for threads, and `cluster` the second for ranks. A
/// member that gives false means that the work must stop.
struct solo {
  /// The bytes that a batch should take, if there is memory for that.
  static constexpr std::size_t batch_weight = 200'000;

  [[nodiscard]] static constexpr std::size_t threads() { return 1; }

  /// Calls `task(index, thread)` for each index below `count`, in any order, or all at once. The
  /// caller's thread is 0.
  [[nodiscard]] static constexpr bool share(std::size_t count, const auto& task) {
    for (std::size_t index = 0; index < count; ++index) task(index, std::size_t{0});
    return true;
  }

  // Each position belongs to one rank, which gives it a number. Its address is that number times
  // `ranks()`, plus the rank.
  [[nodiscard]] static constexpr std::uint64_t ranks() { return 1; }
  [[nodiscard]] static constexpr std::uint64_t rank() { return 0; }
  [[nodiscard]] static constexpr std::uint64_t owner(const auto& /*key*/) { return 0; }

  // Every rank must make the same calls of the rest.

  /// Replaces each of `counts` by its sum over the ranks.
  [[nodiscard]] static constexpr bool add_up(auto&... /*counts*/) { return true; }

  /// Replaces `number` by the least that any rank has.
  [[nodiscard]] static constexpr bool take_least(std::uint64_t& /*number*/) { return true; }

  /// Sends each of `items` to the rank of `address(item)`, and replaces them by those that came.
  /// The items of the other `columns` go with them.
  [[nodiscard]] static constexpr bool send(budget& /*limits*/, const auto& /*address*/,
                                           auto& /*items*/, auto&... /*columns*/) {
    return true;
  }

  /// Replaces the answers to the items that came by the answers to those that were sent.
  [[nodiscard]] static constexpr bool reply(budget& /*limits*/, auto& /*answers*/) { return true; }
};

}  // namespace foregone::detail
