// The rounds in which a table builder works: its batches, their sizes, and its limits.
#pragma once

#include <foregone/search/detail/tables/builder/game_graph.hpp>
#include <foregone/search/retrograde_options.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

[[nodiscard]] constexpr std::size_t held_between(std::uint64_t least, std::uint64_t number,
                                                 std::uint64_t most) {
  if (number > most) number = most;
  return static_cast<std::size_t>(number < least ? least : number);
}

using progress_listener = void (*)(const retrograde_progress& so_far);

/// A member that gives false has stopped the work, and `cause` says why.
template <class Team>
class rounds {
 public:
  constexpr rounds(game_graph& game, Team& workers, budget& limits, progress_listener listener)
      : graph(game),
        team(workers),
        memory(limits, game.can_play_again),
        listener_(std::is_constant_evaluated() ? nullptr : listener) {
    // A batch should fit in a cache, and all of them in a small part of the memory.
    const std::size_t share = memory.total / 48;
    const std::size_t wanted = team.threads() == 1 ? 1 : 8 * team.threads();
    const std::size_t count = detail::held_between(1, share / least_weight, wanted);
    weight_ = detail::held_between(least_weight, share / count, Team::batch_weight);
    spare.limits = limits.portion(0, false);
    spare.limits.lift_node_limit();
    for (std::size_t i = 0; i < count; ++i) {
      work_batch& each = batches.grow_by_one();
      each.limits = spare.limits;
      each.index = i;
    }
  }

  game_graph& graph;
  Team& team;
  table_memory memory;
  buffer<work_batch> batches;
  work_batch spare;              ///< One that no thread takes.
  retrograde_progress progress;  ///< Of all the ranks.
  maybe_failure fault;

  /// About the most moves that a batch should hold.
  [[nodiscard]] constexpr std::size_t batch_size() const { return weight_ / 40; }

  /// The most positions that a batch should play.
  [[nodiscard]] constexpr std::uint64_t span() const { return span_; }

  /// Empties a batch, and gives it a range of positions.
  constexpr work_batch& deal(std::size_t index, std::uint64_t first, std::uint64_t end) {
    work_batch& each = batches[index];
    each.clear(first, end);
    each.kept = nullptr;
    each.endings.truncate(0);
    each.missing.truncate(0);
    each.positions = each.weight = each.owned = 0;
    each.is_too_heavy = false;
    return each;
  }

  [[nodiscard]] constexpr bool play(work_batch& each, std::size_t thread) {
    return graph.play(each, thread, 2 * weight_);
  }

  /// Calls `task(batch, thread)` for the first `count` batches, on the threads.
  [[nodiscard]] constexpr bool share(std::size_t count, const auto& task) {
    const auto run = [&](std::size_t index, std::size_t thread) {
      batches[index].has_stopped = !task(batches[index], thread);
    };
    if (!team.share(count, run)) return false;
    for (std::size_t i = 0; i < count; ++i) {
      if (!settle(batches[i])) return false;
    }
    return true;
  }

  /// Takes up any trouble that a batch has met, and charges what it has allocated to the job.
  [[nodiscard]] constexpr bool settle(work_batch& each) {
    if (each.bad_payoff != 0) {
      fault = graph.bad_payoff(each.bad_payoff);
    } else if (each.has_stopped && each.limits.spent()) {
      fault = each.limits.cause(found(), " positions");
    } else if (each.has_stopped && !each.missing.empty()) {
      fault = detail::moves_have_changed();
    }
    if (fault || each.has_stopped) return false;
    const std::size_t held = memory.total - each.limits.memory_left() + each.owned;
    return held <= each.charged || memory.take(held - std::exchange(each.charged, held));
  }

  /// Sets the `span` by the weight of so many batches that have been played. If one was too heavy,
  /// it is the last that counts, so this gives the number that do.
  constexpr std::size_t adapt(std::size_t count) {
    const work_batch& first = batches[0];
    if (first.weight > weight_ || first.positions == span_) {
      span_ = detail::held_between(1, first.positions * weight_ / (first.weight + 1), 2 * span_);
    }
    for (std::size_t i = 0; i < count; ++i) {
      if (!batches[i].is_too_heavy) continue;
      span_ -= span_ / 2;
      return i + 1;
    }
    return count;
  }

  /// Counts the positions of so many batches against the limits.
  [[nodiscard]] constexpr bool end_round(std::size_t count) {
    std::uint64_t positions = 0;
    for (std::size_t i = 0; i < count; ++i) {
      positions += batches[i].sources.size() + batches[i].endings.size();
    }
    return spend(positions);
  }

  [[nodiscard]] constexpr bool spend(std::uint64_t positions) {
    if (listener_ != nullptr && is_time_to_tell()) tell();
    // A round is long enough to be worth a look at the clock, unless it has few positions.
    if (positions > 64 && memory.limits.spent()) return false;
    return memory.limits.spend(positions + 1);
  }

  /// For a quick loop over all the positions.
  [[nodiscard]] constexpr bool must_stop_at(std::uint64_t number) {
    return number % 65'536 == 0 && memory.limits.spent();
  }

  [[nodiscard]] constexpr failure cause() const { return fault ? *fault : memory.cause(found()); }

  /// Gives back the memory of the batches and the kept moves, and tells the listener that all is
  /// done.
  constexpr void close() {
    memory.kept.replace();
    for (const work_batch& each : batches) memory.limits.give_back(each.charged);
    memory.limits.give_back(spare.charged);
    progress.solved = progress.positions;
    if (listener_ != nullptr) tell();
  }

 private:
  static constexpr std::size_t least_weight = 1024;

  [[nodiscard]] constexpr std::uint64_t found() const {
    return progress.positions > graph.size() ? progress.positions : graph.size();
  }

  bool is_time_to_tell() {
    const double now = clock_seconds();
    if (now < next_report_) return false;
    return std::exchange(next_report_, now + 0.1) != 0;
  }

  void tell() {
    progress.bytes = memory.held();
    listener_(progress);
  }

  progress_listener listener_;
  double next_report_ = 0;
  std::size_t weight_ = 0;  // the bytes that a batch should take
  std::uint64_t span_ = 4;
};

}  // namespace foregone::detail
