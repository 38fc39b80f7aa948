// Building the table of a game with dice. Read this file first.
//
// The table builder lists the positions, as for any game. Only the way of working back differs.
#pragma once

#include <foregone/search/detail/chance/graph_reader.hpp>
#include <foregone/search/detail/chance/open_bounds.hpp>
#include <foregone/search/detail/chance/valuation.hpp>
#include <foregone/search/detail/tables/builder/build_table.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone::detail {

template <keyed_chance_game Game, class Store>
struct solved_positions<Game, Store> {
  Store store;
  level_scale scale;
  number_array marks;  ///< The mover's ceilings.
  number_array gaps;
  number_array signatures;

  using listed = listed_rules<Game>;
  [[nodiscard]] static constexpr own_rules<listed> copy_of(const Game& rules) { return {{rules}}; }

  [[nodiscard]] constexpr std::uint64_t size() const { return store.keys.size(); }

  [[nodiscard]] constexpr dice_rating rating_at(std::uint64_t number) const {
    return dice_rating::with_gap(scale, marks[number], gaps[number], number, signatures[number]);
  }

  [[nodiscard]] constexpr std::optional<table_rating<Game>> find_rating(
      const Game& rules, const position_of<Game>& p) const {
    const std::uint64_t number = store.keys.find(Store::key_for(rules, p));
    if (number >= no_number) return std::nullopt;
    return rating_at(number);
  }

  /// Takes what a valuation has found, and frees each list of it as soon as it can.
  template <dice_graph Graph>
  [[nodiscard]] constexpr bool keep(valuation<Graph>& valued, Graph& graph, table_memory& memory) {
    ceilings<Graph>& known = valued.known;
    std::uint64_t gap_bits = 0;
    for (std::uint32_t number = 0; number < size(); ++number) {
      const dice_rating found = valued.rating_at(graph, number);
      known.best[number] = found.best;
      known.levels[2 * std::size_t{number} + 1] = found.gap();
      gap_bits |= found.gap();
    }
    memory.limits.release(graph.first);
    memory.limits.release(graph.landings);
    memory.limits.release(graph.rewards);
    memory.limits.release(graph.ends);
    if (!marks.reserve(size(), top_level, memory) || !gaps.reserve(size(), gap_bits, memory) ||
        !signatures.reserve(size(), UINT32_MAX, memory)) {
      return false;
    }
    scale = known.scale;
    for (std::size_t number = 0; number < size(); ++number) {
      marks.all().set(number, known.levels[2 * number]);
      gaps.all().set(number, known.levels[2 * number + 1]);
      signatures.all().set(number, known.best[number]);
    }
    memory.limits.release(known.levels);
    memory.limits.release(known.best);
    return true;
  }
};

/// As for any game, with the `tolerance` and `progress` of `options`.
template <keyed_chance_game Game, class Store, class Team>
[[nodiscard]] constexpr maybe_failure build_table(solved_positions<Game, Store>& table,
                                                  const Game& rules, const auto& starts, Team& team,
                                                  budget& limits, const auto& options,
                                                  const own_rules<listed_rules<Game>>* copies) {
  if (const bool is_valid = options.tolerance > 0; !is_valid) {
    return failure(error_kind::bad_input, because<struct the_tolerance_must_be_above_zero>,
                   "the tolerance must be a number above 0");
  }
  using lister = listing<kind_of<listed_rules<Game>>, Team>;
  using graph_type = deferred<chance_graph<on_heap, on_heap>, Game>;
  const listed_rules<Game> played{rules};
  numbered_game<listed_rules<Game>, Store, Team> numbered(played, copies, table.store, team);
  lister positions(numbered, team, limits, options.progress);
  const chosen_dice<Game, false> checked{rules};
  audit<chosen_dice<Game, false>, laws_of_tables> checks;

  // 1. List the positions, with the landings of their moves.
  for (const auto& start : starts) {
    if (const auto& fault = checks.keep_up(checked, start, table.size(), limits)) return fault;
    if (!numbered.start_from(start, positions.memory) || !limits.spend()) return positions.cause();
  }
  if (table.size() == 0) return {};
  graph_type graph;
  if (!graph_reader<Game, lister, graph_type>(positions, graph).run()) return positions.cause();
  if (const auto& fault = checks.keep_up(checked, *starts.begin(), graph.landings.size(), limits)) {
    return fault;
  }

  // 2. Close in on their values.
  const auto name_of = [&table = table](std::uint32_t number) {
    return detail::name_of_key(table.store.keys[number]);
  };
  valuation<graph_type> valued(options.tolerance);
  while (!valued.is_done && positions.spend(valued.step(graph, name_of, limits))) {
    positions.progress.solved = valued.settled();
  }
  if (valued.fault) return valued.fault;
  if (!valued.has_bounds()) return limits.spent() ? positions.cause() : detail::slow_bounds();
  if (!valued.is_closed()) {
    return detail::open_bounds(detail::value_of_rating<Game>(valued.rating_at(graph, 0)),
                               graph.size(), limits);
  }
  if (!table.keep(valued, graph, positions.memory)) return positions.cause();
  positions.close();
  return {};
}

}  // namespace foregone::detail
