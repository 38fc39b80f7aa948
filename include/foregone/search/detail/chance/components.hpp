// The strongly connected components of a game: the largest sets of positions that can all be
// reached from one another. Play that leaves one never comes back, so each can be valued by itself.
#pragma once

#include <foregone/search/detail/chance/chance_graph.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Tarjan's depth-first search, in Pearce's form, which needs one number for each position.
template <dice_graph Graph>
class components {
 public:
  /// Every position once, a component at a time. A component comes after all that it leads to, and
  /// within one a position mostly comes after those that it leads to.
  list_of<std::uint32_t, Graph::room> order;

  /// Where each component with a cycle begins and ends in `order`.
  list_of<std::uint32_t, 2 * Graph::room> loops;

  /// Begins afresh. The `order` depends on the `root` and the moves, but not on the numbers.
  constexpr void start_from(std::uint32_t root, const Graph& graph, budget& limits) {
    order.truncate(0);
    loops.truncate(0);
    earliest_.truncate(0);
    clock_ = 0;
    next_root_ = 0;
    if (!detail::make_room(earliest_, graph.size(), limits) ||
        !detail::make_room(order, graph.size(), limits)) {
      return;
    }
    earliest_.resize(graph.size(), unseen);
    if (root < graph.size()) enter(root, graph, limits);
  }

  /// Goes on with the last position of the line, until it enters another or is finished.
  constexpr void step(const Graph& graph, budget& limits) {
    if (line_.empty()) {
      if (earliest_[next_root_] == unseen) enter(next_root_, graph, limits);
      next_root_ += 1;
      return;
    }
    visit& here = line_.back();
    const landing* const landings = graph.landings.data();
    std::uint32_t* const earliest = earliest_.data();
    for (const std::uint32_t end = graph.first[here.number + 1]; here.next_landing < end;) {
      const std::uint32_t next = landings[here.next_landing].seat / 2;
      if (earliest[next] == unseen) return enter(next, graph, limits);
      if (earliest[next] < earliest[here.number]) earliest[here.number] = earliest[next];
      here.next_landing += 1;
    }
    if (!detail::make_room(waiting_, waiting_.size() + 1, limits)) return;
    waiting_.next_reserved() = here.number;
    if (earliest[here.number] == here.time) place_component(here, graph, limits);
    line_.pop_back();
  }

  /// Frees what only the search needs.
  constexpr void finish(budget& limits) {
    detail::give_up(earliest_, limits);
    detail::give_up(line_, limits);
    detail::give_up(waiting_, limits);
  }

 private:
  static constexpr std::uint32_t unseen = 0;
  static constexpr std::uint32_t placed = UINT32_MAX;

  struct visit {
    std::uint32_t number;
    std::uint32_t next_landing;
    std::uint32_t time;
  };

  constexpr void enter(std::uint32_t number, const Graph& graph, budget& limits) {
    if (!detail::make_room(line_, line_.size() + 1, limits)) return;
    clock_ += 1;
    earliest_[number] = clock_;
    line_.next_reserved() = {number, graph.first[number], clock_};
  }

  /// `last` reaches nothing earlier, so it and those that have waited since are a component.
  constexpr void place_component(const visit& last, const Graph& graph, budget& limits) {
    std::size_t from = waiting_.size() - 1;
    while (from > 0 && earliest_[waiting_[from - 1]] >= last.time) from -= 1;
    if (from + 1 < waiting_.size() || leads_to_itself(last.number, graph)) {
      if (!detail::make_room(loops, loops.size() + 2, limits)) return;
      loops.next_reserved() = static_cast<std::uint32_t>(order.size());
      loops.next_reserved() = static_cast<std::uint32_t>(order.size() + waiting_.size() - from);
    }
    for (std::size_t i = from; i < waiting_.size(); ++i) {
      earliest_[waiting_[i]] = placed;
      order.next_reserved() = waiting_[i];
    }
    waiting_.truncate(from);
  }

  [[nodiscard]] static constexpr bool leads_to_itself(std::uint32_t number, const Graph& graph) {
    const landing* const landings = graph.landings.data();
    for (std::uint32_t at = graph.first[number], end = graph.first[number + 1]; at < end; ++at) {
      if (landings[at].seat / 2 == number) return true;
    }
    return false;
  }

  std::uint32_t clock_ = 0;
  std::uint32_t next_root_ = 0;

  /// By position: the earliest time of any that it is known to reach.
  list_of<std::uint32_t, Graph::room> earliest_;
  list_of<visit, Graph::room> line_;
  list_of<std::uint32_t, Graph::room> waiting_;  // finished, but not yet in a component
};

}  // namespace foregone::detail
