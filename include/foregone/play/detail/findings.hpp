// What has been found of a position's moves, in a form that is the same for every game.
#pragma once

#include <foregone/core/random.hpp>
#include <foregone/impartial/detail/stand_ins.hpp>
#include <foregone/play/decision.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace foregone::detail {

/// A `rated_move` without its move. An outcome is -1, 0 or 1. With dice what is proved is `odds`,
/// and `value` has only its whole part: a margin, or 1 for a sure win and -1 for a sure loss.
struct move_finding {
  std::optional<std::int64_t> value;
  value_bounds<double> odds{0, 0};
  std::optional<int> plies;
  std::optional<double> guess;
  std::optional<interval> confidence;
  std::optional<std::uint64_t> grundy;
  std::int64_t simulations = 0;
  bool examined = false;

  // A move is better for a higher `rank`. Ties go to the higher `favour`, and then `mean`.
  std::int64_t rank = INT64_MIN;
  std::int64_t favour = 0;
  double mean = 0;

  [[nodiscard]] std::tuple<std::int64_t, std::int64_t, double> merit() const {
    return {rank, favour, mean};
  }
};

/// "1 ply" or "1,200 plies".
[[nodiscard]] inline std::string count_text(std::int64_t count, const char* one, const char* many) {
  std::string text = std::to_string(count);
  for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
  return text + ' ' + (count == 1 ? one : many);
}

struct findings {
  bool scored = false;
  std::vector<move_finding> moves;  ///< In the order offered.
  std::size_t best = 0;
  std::optional<std::int64_t> value;  ///< Of the position, with `odds` as for a move.
  value_bounds<double> odds{0, 0};
  play_method method = play_method::chance;
  std::string reason = "by chance";

  void explain(play_method how, std::string words) {
    method = how;
    reason = std::move(words);
  }

  /// Notes a proof of the move at `index`. The winner hurries, and the loser holds out: as ranks,
  /// wins and losses lie beyond every guess.
  void prove(std::size_t index, std::int64_t worth, std::optional<int> plies) {
    constexpr std::int64_t decisive = std::int64_t{1} << 40U;
    move_finding& found = moves[index];
    found.value = worth;
    found.plies = plies;
    found.guess.reset();
    found.examined = true;
    found.rank = scored ? worth : worth * (decisive - plies.value_or(0));
  }

  /// Chooses by chance among the moves of the highest merit.
  void pick(random_source& random) {
    best = 0;
    std::uint32_t ties = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      if (moves[i].merit() < moves[best].merit()) continue;
      ties = moves[i].merit() == moves[best].merit() ? ties + 1 : 1;
      if (random.below(ties) == 0) best = i;
    }
  }

  /// The position is proved by a move that wins, or by proofs of all its moves.
  void sum_up() {
    std::int64_t most = INT64_MIN;
    bool whole = true;
    for (const move_finding& each : moves) {
      whole = whole && each.value.has_value();
      most = detail::greater(most, each.value.value_or(INT64_MIN));
    }
    if (whole || (!scored && most > 0)) value = most;
  }

  /// Whether several moves share the highest rank, and not all of them are proved.
  [[nodiscard]] bool in_doubt() const {
    std::size_t ties = 0;
    bool open = false;
    for (const move_finding& each : moves) {
      if (each.rank != moves[best].rank) continue;
      ++ties;
      open = open || !each.value;
    }
    return ties > 1 && open;
  }

  /// The indices of the chosen move and then of the others, best first.
  [[nodiscard]] std::vector<std::size_t> order() const {
    std::vector<std::size_t> indices(moves.size());
    for (std::size_t i = 0; i < indices.size(); ++i) indices[i] = i;
    std::sort(indices.begin(), indices.end(), [&](std::size_t a, std::size_t b) {
      if (a == best || b == best) return b != best;
      return moves[a].merit() != moves[b].merit() ? moves[b].merit() < moves[a].merit() : a < b;
    });
    return indices;
  }
};

}  // namespace foregone::detail
