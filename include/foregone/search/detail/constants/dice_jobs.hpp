// The steps of `build_chance_table.hpp` after the listing, each as the job of a chain of constants.
#pragma once

#include <foregone/core/detail/constants/arguments.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/chance/graph_filler.hpp>
#include <foregone/search/detail/chance/valuation.hpp>
#include <foregone/search/detail/tables/storage/packed_positions.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Makes a graph of `Listed`, the end of a `listing_job` on `chosen_dice`. A listing numbers from
/// 1, and a graph from 0. A unit of fuel is one position or one move.
template <keyed_chance_game Game, class Listed>
struct graph_job {
  using graph_type = chance_graph<Listed::state.size() + 1, Listed::state.moves.end>;

  struct state {
    constant_fault fault = constant_fault::none;
    graph_filler filler{};
    graph_type graph{};
  };
  static constexpr std::uint64_t most_fuel = short_evaluations ? 16'384 : 65'536;
  static constexpr std::uint64_t first_fuel = most_fuel;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) {
    return !now.graph.first.empty() && now.filler.positions_left == 0;
  }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    state now = before;
    if (now.graph.first.empty()) {
      now.graph.first.resize(Listed::state.size() + 1);
      now.graph.landings.resize(Listed::state.moves.end);
      now.graph.rewards.resize(has_reward<Game> ? Listed::state.moves.end : 0);
      now.graph.has_scores = keeps_score<Game>;
      now.filler.begin(now.graph);
      return now;
    }
    for (std::uint64_t spent = 0; spent < fuel && !done(now);) spent += 1 + add_position(now);
    if (now.filler.fault != dice_fault::none) now.fault = constant_fault::broken_weights;
    return now;
  }

 private:
  /// Gives the number of its moves.
  static constexpr std::uint32_t add_position(state& now) {
    const std::uint32_t row = now.filler.positions_left;
    const auto* const expanded = Listed::state.expanded.holder(row);
    const std::uint32_t count = expanded->own.move_counts[row - expanded->first];
    if (count == 0) {
      const std::int64_t payoff = expanded->own.payoffs[row - expanded->first];
      if (!detail::is_valid_payoff<Game>(payoff)) now.fault = constant_fault::payoff_out_of_range;
      now.graph.ends.next_reserved() = {row - 1, payoff};
    }
    for (std::uint32_t i = 0; i < count; ++i) {
      const auto* const moves = Listed::state.moves.holder(now.filler.moves_left);
      const std::uint32_t index = now.filler.moves_left - moves->first;
      now.filler.add_move(now.graph, moves->own.targets[index] - 1, moves->own.rewards[index]);
    }
    now.filler.close_from(now.graph, row - 1);
    return count;
  }
};

/// Brings the bounds of the graph that `Made` has within 10^-`Places`, if it can. A unit of fuel is
/// one look at a position.
template <auto Rules, class Listed, class Made, int Places>
struct valuation_job {
  struct state {
    constant_fault fault = constant_fault::none;
    valuation<typename Made::job::graph_type> valued{Places == 9 ? 1e-9 : 1e-14};
  };
  static constexpr std::uint64_t first_fuel = 4096;
  static constexpr std::uint64_t most_fuel = 262'144;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.valued.is_done; }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    state now = before;
    budget none;
    for (std::uint64_t spent = 0; spent < fuel && !now.valued.is_done;) {
      spent += now.valued.step(Made::state.graph, name_of, none);
    }
    if (now.valued.fault) {
      const bool is_cycle = (*now.valued.fault).kind() == error_kind::cycle;
      now.fault =
          is_cycle ? constant_fault::cycle_with_scores : constant_fault::payoff_out_of_range;
    }
    return now;
  }

 private:
  static constexpr std::uint64_t name_of(std::uint32_t number) {
    using store = packed_positions<type_of<Rules>>;
    return detail::name_of_key(store::key_for(Rules, Listed::state.position_at(number + 1)));
  }
};

}  // namespace foregone::detail
