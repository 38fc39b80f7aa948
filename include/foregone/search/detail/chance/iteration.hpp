// Closing in on the values of a game with dice from both sides, so that the bounds are a proof.
//
// Each seat has a ceiling, which starts at the top and only comes down. The mover can expect no
// more than the best move gives, and the other player no more than the worst leaves. A sweep
// applies that to each position of a component, and sweeps go on until the two ceilings of each all
// but meet.
#pragma once

#include <foregone/search/detail/chance/chance_graph.hpp>
#include <foregone/search/detail/chance/levels.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// What is known of each position.
template <dice_graph Graph>
struct ceilings {
  level_scale scale;
  list_of<std::uint64_t, 2 * Graph::room> levels;  ///< By seat.

  /// By position: the move that last lowered the other player's ceiling. A move that only equals it
  /// might go round in circles, but this one is sure to keep the mover's lower bound.
  list_of<std::uint32_t, Graph::room> best;
};

/// The most that one move gives each player.
struct prospects_of_move {
  std::uint64_t mover;
  std::uint64_t other;
  std::uint32_t next_move;
};

template <dice_graph Graph>
[[nodiscard]] FOREGONE_INLINE constexpr prospects_of_move weigh(const Graph& graph,
                                                                const ceilings<Graph>& known,
                                                                std::uint32_t move) {
  const landing* const landings = graph.landings.data();
  const std::uint64_t* const levels = known.levels.data();
  const std::uint32_t seat = landings[move].seat;
  prospects_of_move gives{levels[seat], levels[seat ^ 1U], move + 1};
  if (landings[move + 1].note % 2 == 0) {
    mean_levels mean;
    std::uint32_t at = move;
    do {
      mean.add(levels[landings[at].seat], levels[landings[at].seat ^ 1U], landings[at].note / 2);
      at += 1;
    } while (landings[at].note % 2 == 0);
    gives = {mean.mover(), mean.other(), at};
  }
  if (!graph.has_scores || graph.rewards.empty()) return gives;
  return {known.scale.plus(gives.mover, graph.rewards[move]),
          known.scale.plus(gives.other, -graph.rewards[move]), gives.next_move};
}

/// A sweep jumps about in memory, so it fetches what the positions `ahead` will need. The landings
/// can be found only once `first` has come, and their levels only after that.
template <dice_graph Graph>
FOREGONE_INLINE inline void fetch_for(const Graph& graph, const ceilings<Graph>& known,
                                      const std::uint32_t* ahead) {
  FOREGONE_PREFETCH(&graph.first[ahead[32]]);
  FOREGONE_PREFETCH(&known.levels[2 * std::size_t{ahead[16]}]);
  FOREGONE_PREFETCH(&known.best[ahead[16]]);
  FOREGONE_PREFETCH(&graph.landings[graph.first[ahead[16]]]);
  FOREGONE_PREFETCH(&graph.landings[graph.first[ahead[16] + 1]]);
  const std::uint32_t from = graph.first[ahead[8]];
  const std::uint32_t to = graph.first[ahead[8] + 1];
  FOREGONE_PREFETCH(&known.levels[graph.landings[from].seat]);
  FOREGONE_PREFETCH(&known.levels[graph.landings[(from + to) / 2].seat]);
  FOREGONE_PREFETCH(&known.levels[graph.landings[to - (to > from ? 1 : 0)].seat]);
}

struct sweep_result {
  bool has_changed = false;
  std::uint64_t widest_gap = 0;  ///< Between the bounds of a position.
};

/// Lowers the ceilings of `count` positions in turn, and uses the new ones at once.
template <dice_graph Graph>
[[nodiscard]] constexpr sweep_result sweep_over(const Graph& graph, ceilings<Graph>& known,
                                                const std::uint32_t* positions, std::size_t count,
                                                sweep_result result) {
  const std::uint32_t* const first = graph.first.data();
  std::uint64_t* const levels = known.levels.data();
  std::uint32_t* const best = known.best.data();
  for (std::size_t i = 0; i < count; ++i) {
    if (!FOREGONE_IN_EVALUATOR() && i + 32 < count) detail::fetch_for(graph, known, &positions[i]);
    const std::size_t number = positions[i];
    if (first[number] == first[number + 1]) continue;
    std::uint64_t most = 0;
    std::uint64_t least = levels[2 * number + 1];
    for (std::uint32_t move = first[number], end = first[number + 1]; move < end;) {
      const prospects_of_move gives = detail::weigh(graph, known, move);
      if (gives.mover > most) most = gives.mover;
      if (gives.other < least) {
        least = gives.other;
        best[number] = move;
      }
      move = gives.next_move;
    }
    if (most > levels[2 * number]) most = levels[2 * number];
    if (most != levels[2 * number] || least != levels[2 * number + 1]) result.has_changed = true;
    if (most + least - top_level > result.widest_gap) result.widest_gap = most + least - top_level;
    levels[2 * number] = most;
    levels[2 * number + 1] = least;
  }
  return result;
}

}  // namespace foregone::detail
