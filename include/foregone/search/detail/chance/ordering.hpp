// The order in which the positions of a game with dice are valued.
//
// The order decides which of two equal moves is called best. A player who calls `solve` afresh at
// each turn must not be sent from A to B by one call, and back by the next. So where the start has
// a choice and lies on a cycle, the order is not found from the start. It is found from that
// position of its component whose name is least, which is the same for all of them.
#pragma once

#include <foregone/core/detail/digest.hpp>
#include <foregone/search/detail/chance/components.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// The name of a position, from its key in a table. It is the same on every machine.
[[nodiscard]] constexpr std::uint64_t name_of_key(const auto& key) {
  member_digest name;
  name.add_key(key);
  return name.values.bits;
}

template <dice_graph Graph>
class ordering {
 public:
  components<Graph> parts;

  [[nodiscard]] constexpr bool is_done() const { return stage_ == stage::done; }

  /// `name_of(number)` gives the name of a position.
  constexpr void step(const Graph& graph, const auto& name_of, budget& limits) {
    if (stage_ == stage::fresh) {
      parts.start_from(0, graph, limits);
      stage_ = stage::from_start;
    } else if (stage_ == stage::naming) {
      consider_next_root(graph, name_of, limits);
    } else if (parts.order.size() < graph.size()) {
      parts.step(graph, limits);
    } else if (stage_ == stage::from_start && start_could_circle(graph)) {
      next_ = parts.loops[parts.loops.size() - 2];
      stage_ = stage::naming;
    } else {
      parts.finish(limits);
      stage_ = stage::done;
    }
  }

 private:
  enum class stage : unsigned char { fresh, from_start, naming, from_least, done };

  [[nodiscard]] constexpr bool start_could_circle(const Graph& graph) {
    return !parts.loops.empty() && parts.loops.back() == graph.size() && parts.order.back() == 0 &&
           graph.after(graph.first[0]) < graph.first[1];
  }

  constexpr void consider_next_root(const Graph& graph, const auto& name_of, budget& limits) {
    if (const std::uint64_t name = name_of(parts.order[next_]); name <= least_name_) {
      least_name_ = name;
      root_ = parts.order[next_];
    }
    next_ += 1;
    if (next_ < graph.size()) return;
    if (root_ != 0) parts.start_from(root_, graph, limits);
    stage_ = stage::from_least;
  }

  stage stage_ = stage::fresh;
  std::size_t next_ = 0;
  std::uint64_t least_name_ = UINT64_MAX;
  std::uint32_t root_ = 0;
};

}  // namespace foregone::detail
