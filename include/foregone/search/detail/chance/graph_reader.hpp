// Reading what the table builder has listed of a game with dice into a graph.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/chance/graph_filler.hpp>
#include <foregone/search/detail/tables/builder/listing.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// `Listing` is one of `chosen_dice` that tells the note of each landing.
template <keyed_chance_game Game, class Listing, dice_graph Graph>
class graph_reader {
 public:
  constexpr graph_reader(Listing& listed, Graph& graph) : listed_(listed), graph_(graph) {}

  /// Lists the positions, and then reads their moves. False if the listing has a `cause` to stop.
  [[nodiscard]] constexpr bool run() {
    const auto at_end = [this](std::uint64_t number, std::int64_t payoff) {
      return add_end(number, payoff);
    };
    if (!listed_.list(at_end) || !size_the_graph()) return false;

    const auto every = [](const auto& /*position_or_batch*/) { return true; };
    const auto read_round = [this](std::size_t batches) {
      for (std::size_t i = 0; i < batches && !listed_.fault; ++i) read(listed_.batches[i]);
      return !listed_.fault;
    };
    if (!listed_.pass(reading::is_last, every, every, read_round)) return false;
    filler_.close_from(graph_, 0);
    return true;
  }

 private:
  static constexpr std::uint64_t most_positions = 2'000'000'000;
  static constexpr std::uint64_t most_landings = 4'000'000'000;

  constexpr bool add_end(std::uint64_t number, std::int64_t payoff) {
    if (!detail::is_valid_payoff<Game>(payoff)) {
      listed_.fault = detail::bad_payoff<Game>(payoff);
      return false;
    }
    if (graph_.ends.size() == graph_.ends.capacity()) {
      listed_.memory.clear(graph_.ends.capacity_for(0) * sizeof(finished_position));
    }
    if (!listed_.memory.limits.reserve(graph_.ends, graph_.ends.size() + 1)) return false;
    graph_.ends.next_reserved() = {static_cast<std::uint32_t>(number), payoff};
    return true;
  }

  constexpr bool size_the_graph() {
    const std::uint64_t count = listed_.progress.positions;
    const std::uint64_t landings = listed_.progress.moves;
    if (count > most_positions || landings > most_landings) {
      listed_.fault = failure(error_kind::too_large, because<struct too_many_positions_for_dice>,
                              "a game with dice may have at most ", most_positions,
                              " positions and ", most_landings, " landings");
      return false;
    }
    if (!set_size(graph_.first, count + 1) || !set_size(graph_.landings, landings + 1) ||
        !set_size(graph_.rewards, has_reward<Game> ? landings : 0)) {
      return false;
    }
    filler_.begin(graph_);
    graph_.has_scores = keeps_score<Game>;
    return true;
  }

  template <class T>
  constexpr bool set_size(buffer<T>& items, std::uint64_t count) {
    listed_.memory.clear(count * sizeof(T));
    const std::size_t size = detail::held_between(0, count, SIZE_MAX);
    if (!detail::make_room(items, size, listed_.memory.limits)) return false;
    items.truncate(size);
    return true;
  }

  constexpr void read(const work_batch& batch) {
    std::size_t at = batch.targets.size();
    if (at > filler_.moves_left) listed_.fault = detail::moves_have_changed();
    for (std::size_t i = batch.sources.size(); i-- > 0 && !listed_.fault;) {
      const auto number = static_cast<std::uint32_t>(batch.sources[i]);
      filler_.close_from(graph_, number + 1);
      for (const auto first = static_cast<std::size_t>(at - batch.counts[i]); at > first; --at) {
        filler_.add_move(graph_, static_cast<std::uint32_t>(batch.targets[at - 1]),
                         detail::unfolded(batch.rewards[at - 1]));
      }
      filler_.close_from(graph_, number);
      if (filler_.fault != dice_fault::none) listed_.fault = detail::failure_of(filler_.fault);
    }
  }

  Listing& listed_;
  Graph& graph_;
  graph_filler filler_;
};

}  // namespace foregone::detail
