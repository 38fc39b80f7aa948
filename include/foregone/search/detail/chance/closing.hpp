// Sweeping one stretch of the order until its bounds are close enough, or can come no closer.
#pragma once

#include <foregone/search/detail/chance/stalling.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// The stretch is a component with a cycle, or some that have none and so need one sweep.
template <dice_graph Graph>
class closing {
 public:
  constexpr closing() = default;

  /// No gap is to be wider than `allowed`.
  constexpr closing(std::size_t from, std::size_t to, std::uint64_t allowed)
      : is_done(from == to), end(to), from_(from), next_(from), allowed_(allowed) {}

  bool is_done = true;
  std::size_t end = 0;

  /// Once it is done, no gap is wider.
  [[nodiscard]] constexpr std::uint64_t widest_gap() const { return swept_.widest_gap; }

  /// Does a little more, and gives the number of positions that it has looked at.
  constexpr std::size_t step(const Graph& graph, ceilings<Graph>& known, const std::uint32_t* order,
                             stall_breaker<Graph>& stalls, budget& limits) {
    if (stalls.is_looking()) {
      const std::size_t work = stalls.step(graph, known, limits);
      if (!stalls.is_looking()) after_look(stalls.has_lowered);
      return work;
    }
    if (next_ == from_) swept_ = {};
    const std::size_t count = end - next_ < most_at_once ? end - next_ : most_at_once;
    swept_ = detail::sweep_over(graph, known, order + next_, count, swept_);
    next_ += count;
    if (next_ < end) return count;

    next_ = from_;
    sweeps_ += 1;
    is_done = swept_.widest_gap <= allowed_ ||
              (sweeps_ > most_sweeps && sweeps_ * (end - from_) > most_work);
    if (is_done || !may_have_stalled()) return count;
    if (has_looked_) {
      stalls.look_again();
    } else {
      stalls.take_up(graph, order + from_, end - from_, limits);
    }
    has_looked_ = true;
    return count;
  }

 private:
  static constexpr std::size_t most_at_once = Graph::room == on_heap ? 16'384 : 64;

  /// The most sweeps of one component, unless that is under `most_work` positions in all.
  static constexpr std::uint64_t most_sweeps = 100'000;
  static constexpr std::uint64_t most_work = 200'000'000;

  /// Most games cannot stall, so that is looked into only when sweeps are slow, and then for as
  /// long as it helps.
  constexpr bool may_have_stalled() {
    if (swept_.has_changed && sweeps_ < next_look_) return false;
    const bool is_slow = swept_.widest_gap > gap_at_last_look_ / 2;
    gap_at_last_look_ = swept_.widest_gap;
    next_look_ = 2 * sweeps_ + 32;
    return !swept_.has_changed || is_slow || has_looked_;
  }

  constexpr void after_look(bool has_helped) {
    if (has_helped) next_look_ = sweeps_ + 1;
    is_done = !has_helped && !swept_.has_changed;
  }

  std::size_t from_ = 0;
  std::size_t next_ = 0;
  std::uint64_t allowed_ = 0;
  sweep_result swept_{.has_changed = true};
  std::uint64_t sweeps_ = 0;
  std::uint64_t next_look_ = 16;
  std::uint64_t gap_at_last_look_ = top_level;
  bool has_looked_ = false;
};

}  // namespace foregone::detail
