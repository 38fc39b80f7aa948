// A rating as books, baked headers and `perfect_player` store it: a quick end is a small number.
#pragma once

#include <foregone/core/detail/ratings.hpp>

namespace foregone::detail {

/// A score stays as it is. A draw becomes 0, a win 1 + plies, and a loss the negative of that.
template <game Game>
[[nodiscard]] constexpr score_of<Game> to_stored(score_of<Game> rated) {
  if (scored_game<Game> || rated == 0) return rated;
  return (rated > 0 ? score_limit + 1 : -score_limit - 1) - rated;
}

/// That change is its own reverse.
template <game Game>
[[nodiscard]] constexpr score_of<Game> from_stored(score_of<Game> stored) {
  return detail::to_stored<Game>(stored);
}

}  // namespace foregone::detail
