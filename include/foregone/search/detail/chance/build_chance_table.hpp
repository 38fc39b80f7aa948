// Building the table of a game with dice. Read this file first.
//
// The table builder lists the positions, as for any game. Only the way of working back differs.
#pragma once

#include <foregone/search/detail/chance/chosen_dice.hpp>
#include <foregone/search/detail/chance/graph_reader.hpp>
#include <foregone/search/detail/chance/open_bounds.hpp>
#include <foregone/search/detail/chance/valuation.hpp>
#include <foregone/search/detail/tables/builder/run.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace foregone::detail {

template <keyed_chance_game Game>
struct valued_positions {
  packed_positions<chosen_dice<Game, true>> store;
  ceilings known;  ///< Here each `best` is a `signature`.
};

/// What a landing adds to the signature of its move. Symmetric positions may offer their moves in
/// different orders, so a table knows its best move by where it lands.
[[nodiscard]] constexpr std::uint32_t signature(std::uint32_t seat, std::uint32_t weight) {
  return static_cast<std::uint32_t>(detail::mix(detail::mix(seat + 1U)) >> 32U) * (2 * weight + 1);
}

/// Replaces each best move by its signature.
constexpr void sign_best_moves(const chance_graph& graph, ceilings& known) {
  for (std::uint32_t number = 0; number < graph.size(); ++number) {
    if (graph.is_over(number)) continue;
    const std::uint32_t move = known.best[number];
    known.best[number] = 0;
    for (std::uint32_t at = move, end = graph.after(move); at < end; ++at) {
      known.best[number] += detail::signature(graph.landings[at].seat, graph.landings[at].note / 2);
    }
  }
}

/// Lists what play can reach from `start` into `table.store`, `graph` and `ends`.
template <keyed_chance_game Game>
[[nodiscard]] constexpr maybe_failure list_with_dice(
    valued_positions<Game>& table, chance_graph& graph, buffer<finished_position>& ends,
    const Game& rules, const position_of<Game>& start, const retrograde_options& options,
    budget& limits) {
  using told = chosen_dice<Game, true>;
  const told played{rules};
  crew team(options.threads);
  std::vector<own_rules<told>> copies;
  while (copies.size() + 1 < team.threads()) copies.push_back({played});
  numbered_game<told, decltype(table.store), crew> numbered(played, copies.data(), table.store,
                                                            team);
  listing<kind_of<told>, crew> positions(numbered, team, limits, options.progress);

  const auto at_end = [&, &ends = ends, &limits = limits](std::uint64_t number,
                                                          std::int64_t payoff) {
    if (payoff < -scoring<Game>::most || payoff > scoring<Game>::most) {
      positions.fault = failure(error_kind::broken_rules, because<struct a_payoff_is_out_of_range>,
                                "a payoff of ", payoff, " is past the limit of ",
                                scoring<Game>::most, " either way");
      return false;
    }
    positions.memory.clear(
        ends.size() < ends.capacity() ? 0 : ends.capacity_for(0) * sizeof(finished_position));
    if (!limits.reserve(ends, ends.size() + 1)) return false;
    ends.next_reserved() = {static_cast<std::uint32_t>(number), payoff};
    return true;
  };
  bool is_listed = false;
  team.run([&, &start = start, &graph = graph] {
    is_listed = numbered.start_from(start, positions.memory) && positions.list(at_end) &&
                graph_reader(positions, graph, has_reward<Game>).run();
  });
  if (!is_listed) return positions.cause();
  positions.close();
  return {};
}

/// Fills the empty `table` with all that play can reach from `start`, or says why it could not.
template <keyed_chance_game Game>
[[nodiscard]] constexpr maybe_failure build_chance_table(valued_positions<Game>& table,
                                                         const Game& rules,
                                                         const position_of<Game>& start,
                                                         const retrograde_options& options,
                                                         budget& limits) {
  if (const bool is_valid = options.tolerance > 0; !is_valid) {
    return failure(error_kind::bad_input, because<struct the_tolerance_must_be_above_zero>,
                   "the tolerance must be a number above 0");
  }

  // 1. List the positions, with the landings of their moves.
  const chosen_dice<Game, false> checked{rules};
  audit<chosen_dice<Game, false>, laws_of_tables> checks;
  chance_graph graph;
  buffer<finished_position> ends;
  if (const auto& fault = checks.keep_up(checked, start, 0, limits)) return fault;
  if (const auto fault = detail::list_with_dice(table, graph, ends, rules, start, options, limits))
    return fault;
  if (const auto& fault = checks.keep_up(checked, start, graph.landings.size(), limits))
    return fault;

  // 2. Close in on their values.
  if (const auto fault =
          valuation(graph, table.known, limits).run(ends, keeps_score<Game>, options.tolerance)) {
    return fault;
  }
  if (table.known.best.empty()) return limits.cause(graph.size(), " positions");
  detail::sign_best_moves(graph, table.known);
  return detail::check_closed(table.known, options.tolerance, limits);
}

}  // namespace foregone::detail
