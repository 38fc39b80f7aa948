// Holding a baked header of version 1, which has no samples of play, to its rules.
#pragma once

#include <foregone/search/detail/tables/spelling.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <type_traits>

namespace foregone::detail {

/// Whether each rating along a line from `start()` is the best that the moves give. It looks at 40
/// moves at most. `look_up(p)` is an optional rating.
template <keyed_game Game>
[[nodiscard]] constexpr bool ratings_fit(const Game& rules, auto look_up) {
  position_of<Game> p = rules.start();
  if (!look_up(p)) return true;  // It was baked from another start.
  bool fits = true;
  for (std::size_t moves_left = 40;; p = rules.play(p, detail::move_at(rules, p, 0))) {
    std::size_t count = 0;
    rules.moves(p, [&count](const move_of<Game>& /*made*/) { ++count; });
    if (count == 0) {
      const std::int64_t payoff = detail::final_score(rules, p);
      return fits && look_up(p) == payoff * payoff_weight<Game>;
    }
    if (count > moves_left) return fits;
    moves_left -= count;

    score_of<Game> best = 0;
    for (std::size_t place = 0; place < count; ++place) {
      const move_of<Game> made = detail::move_at(rules, p, place);
      const position_of<Game> next = rules.play(p, made);
      const auto after = look_up(next);
      if (!after) return false;
      const auto gain = static_cast<score_of<Game>>(
          detail::move_score(rules, p, made) +
          detail::rating_of_move<Game>(*after, foregone::same_mover(rules, p, next)));
      if (place == 0 || gain > best) best = gain;
    }
    fits = look_up(p) == best && fits;
  }
}

/// Runs that check three times with no table, and says whether its words were few enough that a
/// real run is sure to fit in the evaluator's limit.
template <keyed_game Game>
constexpr bool rehearse_check() {
  const Game rules{};
  int letters = 0;
  const auto look_up = [&](const position_of<Game>& p) {
    detail::spell_class(rules, p, 1, [&letters](unsigned /*letter*/) { ++letters; });
    return std::optional<score_of<Game>>(0);
  };
  for (int run = 0; run < 3; ++run) static_cast<void>(detail::ratings_fit(rules, look_up));
  return letters <= 3 * 2000;
}

/// Only rules with no data can be tried before the header's own object is at hand.
template <class Game>
concept is_quick_to_check =
    std::is_empty_v<Game> && std::default_initializable<Game> && has_start<Game> &&
    requires { requires std::bool_constant<detail::rehearse_check<Game>()>::value; };

}  // namespace foregone::detail
