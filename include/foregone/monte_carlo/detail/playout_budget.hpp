// The budget of a Monte Carlo search, which can also cut a playout or the growth of a node short.
#pragma once

#include <foregone/core/detail/budget.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// A node is a position visited, or `stretch` moves listed. The first nodes are spared, so that a
/// small game has some playouts to choose by, even if the limit was met before the call began.
class playout_budget {
 public:
  /// Work that has begun asks once in so many positions.
  static constexpr int stretch = 16;

  /// Whether a stretch ends with the position of this `index`.
  static constexpr bool ends_stretch(std::size_t index) { return index % stretch == stretch - 1; }

  constexpr playout_budget() = default;
  constexpr explicit playout_budget(const budget& limits)
      : limits_(limits), spared_(limits_.spent() ? 65'536 : 1'024) {}

  [[nodiscard]] constexpr const budget& whole() const { return limits_; }

  /// Whether to begin more playouts. Nothing is spared here.
  [[nodiscard]] constexpr bool allows_more() { return limits_.spend(); }

  /// Whether work that has begun may go on, after a stretch of positions with about `moves` moves
  /// each. Inlined, it would crowd the registers of the loops that ask.
  [[nodiscard]] FOREGONE_NOINLINE constexpr bool allows_stretch(std::size_t moves) {
    return limits_.spend(stretch + moves) || limits_.nodes() <= spared_;
  }

 private:
  budget limits_;
  std::uint64_t spared_ = 0;
};

}  // namespace foregone::detail
