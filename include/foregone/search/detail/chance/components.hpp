// The strongly connected components of a game: the largest sets of positions that can all be
// reached from one another. Play that leaves one never comes back, so each can be valued by itself.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/search/detail/chance/chance_graph.hpp>

#include <concepts>
#include <cstdint>

namespace foregone::detail {

/// Every position once, a component at a time. A component comes after all that it leads to, and
/// within one a position mostly comes after those that it leads to.
struct components {
  buffer<std::uint32_t> order;
  buffer<std::uint32_t> loops;  ///< Where each component with a cycle begins and ends in `order`.
};

/// Tarjan's depth-first search, in Pearce's form, which needs one number for each position.
template <std::same_as<chance_graph> Graph>
class component_finder {
 public:
  constexpr component_finder(const Graph& graph, budget& limits) : graph_(graph), limits_(limits) {}

  /// False if the limits do not allow it.
  [[nodiscard]] constexpr bool run(components& found) {
    if (!limits_.reserve(earliest_, graph_.size()) ||
        !limits_.reserve(found.order, graph_.size())) {
      return false;
    }
    earliest_.resize(graph_.size());
    for (std::uint32_t root = 0; root < graph_.size(); ++root) {
      if (earliest_[root] == unseen && !enter(root)) return false;
      while (!line_.empty()) {
        if (!step(found)) return false;
      }
    }
    limits_.release(earliest_);
    limits_.release(line_);
    limits_.release(waiting_);
    return true;
  }

 private:
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t placed = UINT32_MAX;

  struct visit {
    std::uint32_t number;
    std::uint32_t next_landing;
    std::uint32_t time;
  };

  constexpr bool enter(std::uint32_t number) {
    if (!limits_.reserve(line_, line_.size() + 1)) return false;
    clock_ += 1;
    earliest_[number] = clock_;
    line_.next_reserved() = {number, graph_.first[number], clock_};
    return limits_.spend();
  }

  /// Goes on with the last position of the line, until it enters another or is finished.
  constexpr bool step(components& found) {
    visit& here = line_.back();
    for (; here.next_landing < graph_.first[here.number + 1]; here.next_landing += 1) {
      const std::uint32_t next = graph_.landings[here.next_landing].seat / 2;
      if (earliest_[next] == unseen) return enter(next);
      if (earliest_[next] < earliest_[here.number]) earliest_[here.number] = earliest_[next];
    }
    const visit last = here;
    line_.pop_back();
    if (!limits_.reserve(waiting_, waiting_.size() + 1)) return false;
    waiting_.next_reserved() = last.number;
    if (earliest_[last.number] < last.time) return true;

    // It reaches nothing earlier, so it and those that have waited since are a component.
    std::size_t from = waiting_.size() - 1;
    while (from > 0 && earliest_[waiting_[from - 1]] >= last.time) from -= 1;
    const bool has_loop = from + 1 < waiting_.size() || leads_to_itself(last.number);
    if (has_loop && !limits_.reserve(found.loops, found.loops.size() + 2)) return false;
    if (has_loop) found.loops.next_reserved() = static_cast<std::uint32_t>(found.order.size());
    for (std::size_t i = from; i < waiting_.size(); ++i) {
      earliest_[waiting_[i]] = placed;
      found.order.next_reserved() = waiting_[i];
    }
    if (has_loop) found.loops.next_reserved() = static_cast<std::uint32_t>(found.order.size());
    waiting_.truncate(from);
    return true;
  }

  [[nodiscard]] constexpr bool leads_to_itself(std::uint32_t number) const {
    for (std::uint32_t at = graph_.first[number]; at < graph_.first[number + 1]; ++at) {
      if (graph_.landings[at].seat / 2 == number) return true;
    }
    return false;
  }

  const Graph& graph_;
  budget& limits_;
  std::uint32_t clock_ = 0;
  buffer<std::uint32_t>
      earliest_;  // by position: the earliest time of any that it is known to reach
  buffer<visit> line_;
  buffer<std::uint32_t> waiting_;  // finished, but not yet in a component
};

}  // namespace foregone::detail
