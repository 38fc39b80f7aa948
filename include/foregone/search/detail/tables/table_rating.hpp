// What a table holds for a position, with dice or without, and the errors of working it out.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/core/detail/ratings.hpp>
#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/solution.hpp>

#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

struct dice_rating;

/// What a table holds for a position.
template <game_or_chance_game Game>
using table_rating = std::conditional_t<game<Game>, score_of<Game>, dice_rating>;

template <chance_game Game>
[[nodiscard]] constexpr value_of<Game> value_of_rating(const table_rating<Game>& rated) {
  return rated.value();
}

template <chance_game Game>
[[nodiscard]] constexpr std::optional<deferred<int, Game>> plies_of_rating(
    const table_rating<Game>& /*rated*/) {
  return std::nullopt;
}

/// With no distance, a win or a loss counts as one at once.
template <game Game>
[[nodiscard]] constexpr score_of<Game> rating_in(const solution<Game>& proved) {
  return static_cast<score_of<Game>>(proved.value) *
         (payoff_weight<Game> - proved.plies.value_or(0));
}

/// The first move of `p` that is known to get what it is `rated`. `look_up(next)` gives an optional
/// rating.
template <heap_use Heap, game Game>
[[nodiscard]] constexpr std::optional<move_of<Game>> first_keeping(const Game& rules,
                                                                   const position_of<Game>& p,
                                                                   std::int64_t rated,
                                                                   auto look_up) {
  const auto keeps = [&, &rules = rules, &p = p](const move_of<Game>& m) {
    const position_of<Game> next = rules.play(p, m);
    const auto after = look_up(next);
    if (!after) return false;
    const auto gain = detail::rating_of_move<Game>(*after, foregone::same_mover(rules, p, next));
    return rated - gain == detail::move_score(rules, p, m);
  };
  return detail::find_move<Heap>(rules, p, keeps);
}

[[nodiscard]] constexpr failure cycle_among_scores() {
  return {error_kind::cycle, because<struct endless_play_has_no_score>,
          "the game has a cycle, and endless play has no score: let `payoff` return an outcome, or "
          "end the game after some number of moves"};
}

/// A rating cannot count further, and must have room for one more move.
inline constexpr int most_table_plies = score_limit - 2;

[[nodiscard]] constexpr failure too_many_plies() {
  return {error_kind::too_large, because<struct a_win_takes_too_many_plies>,
          "a win takes about 100 million plies or more"};
}

}  // namespace foregone::detail
