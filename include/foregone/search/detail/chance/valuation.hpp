// Working back in a game with dice: one component at a time, from the ends towards the start.
#pragma once

#include <foregone/search/detail/chance/components.hpp>
#include <foregone/search/detail/chance/stalling.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace foregone::detail {

struct finished_position {
  std::uint32_t number;
  std::int64_t payoff;
};

template <std::same_as<chance_graph> Graph>
class valuation {
  using positions = std::span<const std::uint32_t>;

 public:
  constexpr valuation(const Graph& graph, ceilings& known, budget& limits)
      : graph_(graph), known_(known), limits_(limits), stalls_(graph, known, limits) {}

  /// Brings the bounds of every position within `tolerance` if it can. They are sound in any case,
  /// once there are any. It gives a fault of the game, and leaves the limits to its caller.
  [[nodiscard]] constexpr maybe_failure run(const buffer<finished_position>& ends, bool has_scores,
                                            double tolerance) {
    if (!component_finder(graph_, limits_).run(parts_) || !make_room()) return {};
    if (has_scores) {
      if (const auto fault = choose_scale(ends)) return fault;
    }
    begin(ends);

    // The bounds of a component cannot be closer than those that it leads to. So each one with a
    // cycle may be a little wider than the one before, and half is kept for the rounding.
    const double width = has_scores ? 2 * static_cast<double>(known_.scale.greatest_margin) : 1;
    const double share = tolerance < width ? tolerance / width : 1;
    const auto allowed = static_cast<std::uint64_t>(share * static_cast<double>(even_level));
    const std::size_t loops = parts_.loops.size() / 2;
    const positions order(parts_.order.data(), parts_.order.size());
    std::size_t done = 0;
    for (std::size_t i = 0; i < loops && !limits_.spent(); ++i) {
      const std::size_t from = parts_.loops[2 * i];
      detail::sweep_once(graph_, known_, order.subspan(done, from - done));
      done = parts_.loops[2 * i + 1];
      close(order.subspan(from, done - from), allowed / loops * (i + 1));
    }
    detail::sweep_once(graph_, known_, order.subspan(done));
    stalls_.release();
    limits_.release(parts_.order);
    limits_.release(parts_.loops);
    return {};
  }

 private:
  /// The most sweeps of one component, unless that is under `most_work` positions in all.
  static constexpr std::uint64_t most_sweeps = 100'000;
  static constexpr std::uint64_t most_work = 200'000'000;

  constexpr bool make_room() {
    const std::size_t count = graph_.size();
    if (!limits_.reserve(known_.best, count) || !limits_.reserve(known_.levels, 2 * count)) {
      return false;
    }
    known_.levels.resize(2 * count);
    return true;
  }

  /// Finds the largest margin that any line of play has, for which the levels serve as scratch.
  constexpr maybe_failure choose_scale(const buffer<finished_position>& ends) {
    if (!parts_.loops.empty()) {
      return failure(error_kind::cycle, because<struct endless_play_has_no_score>,
                     "the game has a cycle, and endless play has no score: let `payoff` return an "
                     "outcome, or end the game after some number of moves");
    }
    const auto size_of = [](std::int64_t points) {
      return static_cast<std::uint64_t>(points < 0 ? -points : points);
    };
    buffer<std::uint64_t>& largest = known_.levels;
    for (const finished_position& end : ends) largest[end.number] = size_of(end.payoff);
    std::uint64_t of_all = 1;
    for (const std::uint32_t number : parts_.order) {
      std::uint64_t reward = 0;
      for (std::uint32_t at = graph_.first[number]; at < graph_.first[number + 1]; ++at) {
        const landing& each = graph_.landings[at];
        if (!graph_.rewards.empty() && each.note % 2 == 1) reward = size_of(graph_.rewards[at]);
        const std::uint64_t total = reward + largest[each.seat / 2];
        if (total > largest[number]) largest[number] = total;
      }
      if (largest[number] > of_all) of_all = largest[number];
      if (of_all > even_level) {
        return failure(error_kind::too_large, because<struct a_margin_is_too_large_for_dice>,
                       "in a game with dice, the points of a line of play may add up to at most ",
                       even_level);
      }
    }
    known_.scale.greatest_margin = std::bit_ceil(of_all);
    return {};
  }

  constexpr void begin(const buffer<finished_position>& ends) {
    for (std::uint64_t& level : known_.levels) level = top_level;
    for (std::uint32_t number = 0; number < graph_.size(); ++number) {
      known_.best.next_reserved() = graph_.first[number];
    }
    for (const finished_position& end : ends) {
      known_.lower(2 * end.number, known_.scale.plus(even_level, end.payoff), 0);
      known_.lower(2 * end.number + 1, known_.scale.plus(even_level, -end.payoff), 0);
    }
  }

  /// Sweeps a component with a cycle until no gap is wider than `allowed`, or none can narrow.
  constexpr void close(positions component, std::uint64_t allowed) {
    // Most games cannot stall, so that is looked into only when sweeps are slow, and then for as
    // long as it helps.
    std::uint64_t next_look = 1;
    std::uint64_t gap_at_last_look = top_level + 1;
    bool is_taken_up = false;
    for (std::uint64_t sweeps = 1; limits_.spend(component.size()); ++sweeps) {
      const sweep_result swept = detail::sweep_once(graph_, known_, component);
      if (swept.widest_gap <= allowed) return;
      if (sweeps > most_sweeps && sweeps * component.size() > most_work) return;
      if (swept.has_changed && sweeps < next_look) continue;

      const bool is_slow = swept.widest_gap > gap_at_last_look / 2;
      gap_at_last_look = swept.widest_gap;
      next_look = 2 * sweeps + 32;
      if (swept.has_changed && !is_slow && !is_taken_up) continue;
      if (!is_taken_up && !stalls_.take_up(component)) return;
      is_taken_up = true;
      if (stalls_.run()) {
        next_look = sweeps + 1;
      } else if (!swept.has_changed) {
        return;
      }
    }
  }

  const Graph& graph_;
  ceilings& known_;
  budget& limits_;
  components parts_;
  stall_breaker<Graph> stalls_;
};

}  // namespace foregone::detail
