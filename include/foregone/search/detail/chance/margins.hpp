// Choosing the range of the levels in a game with scores.
//
// With rewards, no bound on the values is known beforehand. So a range is tried, and levels are
// held inside it. If every ceiling ends well below the top, then none was held, and each is at
// least what its moves give. That makes it a true bound, since play cannot go on for ever.
// Otherwise the range is made wider, and the work begins again.
#pragma once

#include <foregone/search/detail/chance/iteration.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

class margin_range {
 public:
  /// A power of two, or 0 in a game without scores.
  std::uint64_t greatest_margin = 0;

  constexpr void begin(const dice_graph auto& graph) {
    if (!graph.has_scores) return;
    const landing* const landings = graph.landings.data();
    const std::size_t last = graph.rewards.empty() ? 0 : graph.first[graph.size()];
    for (std::size_t at = graph.first[0]; at < last; ++at) {
      if (landings[at].note % 2 == 1) note(graph.rewards[at], greatest_reward_);
    }
    std::uint64_t greatest = greatest_reward_ > 0 ? greatest_reward_ : 1;
    for (const finished_position& end : graph.ends) note(end.payoff, greatest);
    greatest_margin = std::bit_ceil(greatest);
    if (greatest_reward_ > 0 && !is_too_wide()) widen();
  }

  constexpr void widen() { greatest_margin *= 4; }

  [[nodiscard]] constexpr bool is_too_wide() const { return greatest_margin > even_level; }

  /// Whether the ceilings are true bounds, with room above them for any move's reward.
  template <dice_graph Graph>
  [[nodiscard]] constexpr bool holds(const ceilings<Graph>& known) const {
    if (greatest_reward_ == 0) return true;
    const std::uint64_t most =
        known.scale.plus(top_level, -static_cast<std::int64_t>(greatest_reward_));
    for (const std::uint64_t level : known.levels) {
      if (level >= most) return false;
    }
    return true;
  }

 private:
  static constexpr void note(std::int64_t points, std::uint64_t& greatest) {
    const auto size = static_cast<std::uint64_t>(points < 0 ? -points : points);
    if (size > greatest) greatest = size;
  }

  std::uint64_t greatest_reward_ = 0;
};

}  // namespace foregone::detail
