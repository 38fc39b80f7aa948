// Retrograde analysis on the ranks of a communicator. Every rank makes the same call.
#pragma once

#include <foregone/mpi/cluster_table.hpp>
#include <foregone/search/retrograde.hpp>

#include <span>
#include <utility>

namespace foregone {
namespace detail {

template <keyed_game Game>
expected<cluster_table<Game>> analyse_together(MPI_Comm ranks, const Game& rules,
                                               const auto& starts,
                                               const retrograde_options& options) {
  static_assert(can_travel<position_of<Game>>,
                "foregone: positions are sent from rank to rank, so they must be plain structs of "
                "numbers, arrays, vectors or strings, with no pointer or hidden data");
  cluster team(ranks);
  whole_table<Game> found;
  const maybe_failure cause = team.link.together([&]() -> maybe_failure {
    auto limits = budget::open<Game>(options);
    if (!limits) return limits.error();
    const maybe_failure own = detail::build_table(found, rules, starts, team, *limits, options);
    return team.fault ? team.fault : own;
  });
  if (cause) return *cause;
  return cluster_table<Game>(rules, detail::first_of<Game>(starts), std::move(found),
                             std::move(team));
}

}  // namespace detail

/// `retrograde`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] expected<cluster_table<Game>> try_retrograde(MPI_Comm ranks, const Game& rules,
                                                           const position_of<Game>& start,
                                                           const retrograde_options& options = {}) {
  return detail::analyse_together(ranks, rules, std::span(&start, 1), options);
}

template <keyed_game Game, detail::position_list<Game> Starts>
[[nodiscard]] expected<cluster_table<Game>> try_retrograde(MPI_Comm ranks, const Game& rules,
                                                           const Starts& starts,
                                                           const retrograde_options& options = {}) {
  return detail::analyse_together(ranks, rules, starts, options);
}

template <keyed_game Game>
  requires has_start<Game>
[[nodiscard]] expected<cluster_table<Game>> try_retrograde(MPI_Comm ranks, const Game& rules) {
  return foregone::try_retrograde(ranks, rules, rules.start());
}

/// Solves every position that play from `start` can reach, and shares them among the `ranks`. Every
/// rank must make the same call, and the limits of `options` are those of each.
/// Errors: those of `retrograde` on one machine. Whichever rank meets one, all get the same. A
/// position that holds a pointer does not compile.
template <keyed_game Game>
[[nodiscard]] cluster_table<Game> retrograde(MPI_Comm ranks, const Game& rules,
                                             const position_of<Game>& start,
                                             const retrograde_options& options = {}) {
  return foregone::try_retrograde(ranks, rules, start, options).value();
}

/// The same from each of several positions.
template <keyed_game Game, detail::position_list<Game> Starts>
[[nodiscard]] cluster_table<Game> retrograde(MPI_Comm ranks, const Game& rules,
                                             const Starts& starts,
                                             const retrograde_options& options = {}) {
  return foregone::try_retrograde(ranks, rules, starts, options).value();
}

/// The same from the opening position.
template <keyed_game Game>
  requires has_start<Game>
[[nodiscard]] cluster_table<Game> retrograde(MPI_Comm ranks, const Game& rules) {
  return foregone::try_retrograde(ranks, rules).value();
}

}  // namespace foregone
