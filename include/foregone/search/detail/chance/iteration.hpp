// Closing in on the values of a game with dice from both sides, so that the bounds are a proof.
//
// Each position has two *seats*: that of its mover, and that of the other player. Each seat has a
// ceiling, which starts at the top and only comes down. The mover can expect no more than the best
// move gives, and the other player no more than the worst leaves. A sweep applies that to each
// position of a component, and sweeps go on until the two ceilings of each all but meet.
#pragma once

#include <foregone/search/detail/chance/chance_graph.hpp>
#include <foregone/search/detail/chance/levels.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace foregone::detail {

/// What is known of each position.
struct ceilings {
  level_scale scale;
  buffer<std::uint64_t>
      levels;  ///< By seat: the mover's is at twice the number, and the other's next.

  /// By position: the move that last lowered the other player's ceiling. A move that only equals it
  /// might go round in circles, but this one is sure to keep the mover's lower bound.
  buffer<std::uint32_t> best;

  /// How far apart the bounds of a position are.
  [[nodiscard]] constexpr std::uint64_t gap(std::uint32_t number) const {
    return levels[2 * std::size_t{number}] + levels[2 * std::size_t{number} + 1] - top_level;
  }

  /// Gives whether that was lower than before.
  constexpr bool lower(std::uint32_t seat, std::uint64_t level, std::uint32_t move) {
    if (level >= levels[seat]) return false;
    levels[seat] = level;
    if (seat % 2 == 1) best[seat / 2] = move;
    return true;
  }
};

/// The most that one move gives each player.
struct prospects_of_move {
  std::uint64_t mover;
  std::uint64_t other;
  std::uint32_t next_move;
};

[[nodiscard]] FOREGONE_INLINE constexpr prospects_of_move weigh(const chance_graph& graph,
                                                                const ceilings& known,
                                                                std::uint32_t move) {
  const landing* const landings = graph.landings.data();
  const std::uint64_t* const levels = known.levels.data();
  mean_level mover;
  mean_level other;
  std::uint64_t total = 0;
  std::uint32_t at = move;
  do {
    const std::uint32_t weight = landings[at].note / 2;
    mover.add(levels[landings[at].seat], weight);
    other.add(levels[landings[at].seat ^ 1U], weight);
    total += weight;
    at += 1;
  } while (landings[at].note % 2 == 0);
  if (graph.rewards.empty()) return {mover.rounded_up(total), other.rounded_up(total), at};
  return {known.scale.plus(mover.rounded_up(total), graph.rewards[move]),
          known.scale.plus(other.rounded_up(total), -graph.rewards[move]), at};
}

/// A sweep jumps about in memory, so it fetches what the positions `ahead` will need. The landings
/// can be found only once `first` has come.
FOREGONE_INLINE inline void fetch_for(const chance_graph& graph, const ceilings& known,
                                      const std::uint32_t* ahead) {
  FOREGONE_PREFETCH(&graph.first[ahead[24]]);
  FOREGONE_PREFETCH(&known.levels[2 * std::size_t{ahead[24]}]);
  FOREGONE_PREFETCH(&known.best[ahead[24]]);
  FOREGONE_PREFETCH(&graph.landings[graph.first[ahead[12]]]);
}

struct sweep_result {
  bool has_changed = false;
  std::uint64_t widest_gap = 0;
};

/// Lowers the ceilings of each position in turn, and uses the new ones at once.
constexpr sweep_result sweep_once(const chance_graph& graph, ceilings& known,
                                  std::span<const std::uint32_t> positions) {
  sweep_result result;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    if (!std::is_constant_evaluated() && i + 24 < positions.size())
      detail::fetch_for(graph, known, &positions[i]);
    const std::uint32_t number = positions[i];
    if (graph.is_over(number)) continue;
    std::uint64_t most = 0;
    std::uint64_t least = top_level;
    std::uint32_t safest = graph.first[number];
    for (std::uint32_t move = safest, end = graph.first[number + 1]; move < end;) {
      const prospects_of_move gives = detail::weigh(graph, known, move);
      if (gives.mover > most) most = gives.mover;
      if (gives.other < least) {
        least = gives.other;
        safest = move;
      }
      move = gives.next_move;
    }
    result.has_changed |= known.lower(2 * number, most, safest);
    result.has_changed |= known.lower(2 * number + 1, least, safest);
    if (known.gap(number) > result.widest_gap) result.widest_gap = known.gap(number);
  }
  return result;
}

}  // namespace foregone::detail
