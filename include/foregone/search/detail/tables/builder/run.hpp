// The table builder as the public calls use it: with packed positions, threads and progress.
#pragma once

#include <foregone/search/detail/tables/builder/build_table.hpp>
#include <foregone/search/detail/tables/builder/crew.hpp>
#include <foregone/search/detail/tables/storage/packed_positions.hpp>

// cmake/single_header.py leaves this out of a program that has no dice.
#if !defined(FOREGONE_DETAIL_NO_DICE)
#include <foregone/search/detail/chance/build_chance_table.hpp>
#endif

#include <vector>

namespace foregone::detail {

template <keyed_rules Game>
using whole_table = solved_positions<Game, packed_positions<Game>>;

/// `build_table` on this machine, with the `threads` of `options`.
template <keyed_rules Game>
[[nodiscard]] constexpr maybe_failure solve_all(whole_table<Game>& table, const Game& rules,
                                                const auto& starts, const auto& options,
                                                budget& limits) {
  crew team(options.threads);
  std::vector<own_rules<typename whole_table<Game>::listed>> copies;
  while (copies.size() + 1 < team.threads()) copies.push_back(whole_table<Game>::copy_of(rules));
  maybe_failure fault;
  team.run([&] {
    fault = detail::build_table(table, rules, starts, team, limits, options, copies.data());
  });
  return fault;
}

/// The start by which a saved table is known.
template <keyed_rules Game>
[[nodiscard]] constexpr position_of<Game> first_of(const auto& starts) {
  return starts.begin() == starts.end() ? position_of<Game>() : position_of<Game>(*starts.begin());
}

}  // namespace foregone::detail
