// Reading what the table builder has listed of a game with dice into a graph.
#pragma once

#include <foregone/core/detail/landings.hpp>
#include <foregone/search/detail/chance/chance_graph.hpp>
#include <foregone/search/detail/tables/builder/listing.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

[[nodiscard]] constexpr failure too_many_landings() {
  return {error_kind::too_large,
          because<struct a_game_with_dice_has_too_many_positions>,
          "a game with dice may have at most ",
          chance_graph::most_positions,
          " positions and ",
          chance_graph::most_landings,
          " landings"};
}

/// `Listing` is one of `chosen_dice` that tells the note of each landing.
template <class Listing>
class graph_reader {
 public:
  constexpr graph_reader(Listing& listed, chance_graph& graph, bool has_rewards)
      : listed_(listed), graph_(graph), has_rewards_(has_rewards) {}

  [[nodiscard]] constexpr bool run() {
    const std::uint64_t count = listed_.progress.positions;
    const std::uint64_t landings = listed_.progress.moves;
    if (count > chance_graph::most_positions || landings > chance_graph::most_landings) {
      listed_.fault = detail::too_many_landings();
      return false;
    }
    start_ = static_cast<std::uint32_t>(landings);
    if (!make_room(graph_.first, count + 1) || !make_room(graph_.landings, landings + 1) ||
        !make_room(graph_.rewards, has_rewards_ ? landings : 0)) {
      return false;
    }
    graph_.landings[start_] = {0, 1};
    unread_ = static_cast<std::uint32_t>(count);
    graph_.first[unread_] = start_;

    // The positions come from the last to the first, so the graph is filled from its end.
    const auto every = [](const auto& /*position_or_batch*/) { return true; };
    const auto read_round = [this](std::size_t batches) {
      for (std::size_t i = 0; i < batches && !listed_.fault; ++i) read(listed_.batches[i]);
      return !listed_.fault;
    };
    if (!listed_.pass(reading::is_last, every, every, read_round)) return false;
    while (unread_ > 0) graph_.first[--unread_] = start_;
    return true;
  }

 private:
  template <class T>
  constexpr bool make_room(buffer<T>& items, std::uint64_t count) {
    listed_.memory.clear(count * sizeof(T));
    return detail::set_size(items, static_cast<std::size_t>(count), listed_.memory.limits);
  }

  constexpr void read(const work_batch& batch) {
    std::size_t end = batch.targets.size();
    for (std::size_t i = batch.sources.size(); i-- > 0 && !listed_.fault;) {
      while (unread_ > batch.sources[i] + 1) graph_.first[--unread_] = start_;
      const auto begin = static_cast<std::size_t>(end - batch.counts[i]);
      if (end - begin > start_) listed_.fault = detail::moves_have_changed();
      for (; end > begin && !listed_.fault; --end) {
        const std::int64_t note = detail::unfolded(batch.rewards[end - 1]);
        if (note < 2) listed_.fault = detail::failure_of(static_cast<dice_fault>(-note));
        graph_.landings[--start_] = {seat_of(batch.targets[end - 1]),
                                     static_cast<std::uint32_t>(note)};
        if (has_rewards_ && note % 2 == 1) {
          end -= 1;
          graph_.rewards[start_] = detail::unfolded(batch.rewards[end - 1]);
        }
      }
      graph_.first[--unread_] = start_;
    }
  }

  /// The builder adds 1 for an extra turn, if the game has any.
  static constexpr std::uint32_t seat_of(std::uint64_t target) {
    return static_cast<std::uint32_t>(Listing::kind::ways == 2 ? target ^ 1U : 2 * target + 1);
  }

  Listing& listed_;
  chance_graph& graph_;
  bool has_rewards_;
  std::uint32_t start_ = 0;   // of the landings that have been read
  std::uint32_t unread_ = 0;  // the positions before this one have not been
};

}  // namespace foregone::detail
