// Building a table: list the positions, then work back from the ends. Read this file first.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/search/detail/tables/builder/numbered_game.hpp>
#include <foregone/search/detail/tables/builder/solo.hpp>
#include <foregone/search/detail/tables/builder/work_back.hpp>

#include <cstdint>
#include <optional>

namespace foregone::detail {

/// What a builder leaves. On a cluster, it is one rank's share.
template <keyed_rules Game, class Store>
struct solved_positions {
  Store store;
  number_array marks;

  /// The rules by which it is listed, and a copy of them for a thread.
  using listed = Game;
  [[nodiscard]] static constexpr own_rules<listed> copy_of(const Game& rules) { return {rules}; }

  [[nodiscard]] constexpr std::uint64_t size() const { return store.keys.size(); }

  [[nodiscard]] constexpr score_of<Game> rating_at(std::uint64_t number) const {
    return static_cast<score_of<Game>>(detail::rating_of_mark(marks[number], scored_game<Game>));
  }

  [[nodiscard]] constexpr std::optional<score_of<Game>> find_rating(
      const Game& rules, const position_of<Game>& p) const {
    const std::uint64_t number = store.keys.find(Store::key_for(rules, p));
    if (number >= no_number) return std::nullopt;
    return rating_at(number);
  }
};

/// Fills the empty `table` with all that play can reach from `starts`, or says why it could not.
/// `copies` of the rules are for the other threads.
template <keyed_game Game, class Store, class Team>
[[nodiscard]] constexpr maybe_failure build_table(solved_positions<Game, Store>& table,
                                                  const Game& rules, const auto& starts, Team& team,
                                                  budget& limits, const auto& options,
                                                  const own_rules<Game>* copies = nullptr) {
  using lister = listing<kind_of<Game>, Team>;
  numbered_game<Game, Store, Team> graph(rules, copies, table.store, team);
  lister positions(graph, team, limits, options.progress);
  marking<lister> known{positions, table.marks};
  audit<Game, laws_of_tables> checks;

  // 1. List the positions, and mark those that are over.
  for (const auto& start : starts) {
    if (const auto& fault = checks.keep_up(rules, start, table.size(), limits)) return fault;
    if (!graph.start_from(start, positions.memory) || !limits.spend()) return positions.cause();
  }
  std::uint64_t over = 0;
  if (!known.list(over)) return positions.cause();
  const retrograde_progress listed = positions.progress;
  if (listed.positions != 0) {
    const std::uint64_t work = listed.moves / team.ranks();
    if (const auto& fault = checks.keep_up(rules, *starts.begin(), work, limits)) return fault;
  }

  // 2. Work back from them. What gets no mark is a draw by endless play.
  open_part left{listed.positions - over, listed.moves, listed.positions == over};
  if (!detail::work_back(known, left)) return positions.cause();
  if (scored_game<Game> && left.positions != 0) return detail::cycle_among_scores();
  positions.close();
  return {};
}

}  // namespace foregone::detail
