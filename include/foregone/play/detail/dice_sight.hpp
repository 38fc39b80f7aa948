// An opponent's sight in a game with dice: each move is rated by expectimax to a horizon.
#pragma once

#include <foregone/play/detail/foresight.hpp>
#include <foregone/search/detail/outlook/outlook.hpp>

#include <concepts>
#include <cstddef>

namespace foregone::detail {

/// Looks at most `plies` ahead, and chooses. False if the rules or the heuristic are at fault.
template <chance_game Game, class Heuristic>
bool choose_by_expectimax(turn<Game>& now, const Heuristic& heuristic, int plies) {
  const turn_share given = now.share();
  budget limits = *budget::open<Game>(given);
  outlook<Game, Heuristic> search(now.rules, heuristic, given.memory);
  now.setback = search.deepen(now.at, plies, limits);
  now.nodes_used += limits.nodes();
  if (now.setback) return false;

  // With no heuristic, a position at the horizon counts as a draw.
  constexpr bool shares_points = !keeps_score<Game> && std::same_as<Heuristic, no_heuristic>;
  for (std::size_t i = 0; i < now.moves.size(); ++i) {
    const auto& [seen, guess] = search.moves[i];
    move_finding& found = now.found.moves[i];
    found.guess = shares_points ? (seen.guess + 1) / 2 : guess;
    found.examined = true;
    found.rank = 0;
    if (const auto value = detail::proved_value_of<Game>(seen)) now.prove(i, *value);
    found.mean = seen.guess;
  }
  now.found.pick(now.random);
  if (const auto value = detail::proved_value_of<Game>(search.whole.seen)) {
    now.prove_position(*value);
    now.found.best = search.best;
  }
  now.found.explain(play_method::look_ahead,
                    "by looking " + detail::count_text(search.depth, "ply", "plies") + " ahead");
  return true;
}

}  // namespace foregone::detail
