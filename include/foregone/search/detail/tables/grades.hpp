// The value of a position and its distance as one number, which is how tables hold them.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/solution.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

struct dice_grade;

/// What a table holds for a position.
template <game_or_chance_game Game>
using table_grade = std::conditional_t<game<Game>, score_of<Game>, dice_grade>;

/// A grade is a score in a game with scores. In any other it is 0 for a draw, 1 + plies for a win,
/// and the negative of that for a loss. This is the grade of a move to a position of `grade`, apart
/// from its reward.
template <game Game>
[[nodiscard]] constexpr score_of<Game> grade_of_move(score_of<Game> grade, bool same_mover) {
  if constexpr (!scored_game<Game>) grade += (grade > 0) - (grade < 0);
  return same_mover ? grade : -grade;
}

/// Of two wins the faster is better, and of two losses the slower.
template <game Game>
[[nodiscard]] constexpr bool is_better(score_of<Game> grade, score_of<Game> other) {
  const bool alike = (grade > 0 && other > 0) || (grade < 0 && other < 0);
  return !scored_game<Game> && alike ? grade < other : grade > other;
}

template <game Game>
[[nodiscard]] constexpr value_of<Game> value_of_grade(score_of<Game> grade) {
  return static_cast<value_of<Game>>(scored_game<Game> ? grade : (grade > 0) - (grade < 0));
}

template <game Game>
[[nodiscard]] constexpr std::optional<deferred<int, Game>> plies_of_grade(score_of<Game> grade) {
  if (scored_game<Game> || grade == 0) return std::nullopt;
  return static_cast<int>(grade < 0 ? -grade : grade) - 1;
}

template <chance_game Game>
[[nodiscard]] constexpr value_of<Game> value_of_grade(const table_grade<Game>& grade) {
  return grade.value();
}

template <chance_game Game>
[[nodiscard]] constexpr std::optional<deferred<int, Game>> plies_of_grade(
    const table_grade<Game>& /*grade*/) {
  return std::nullopt;
}

/// With no distance, a win is 1 and a loss -1.
template <game Game>
[[nodiscard]] constexpr score_of<Game> grade_of(const solution<Game>& proved) {
  return static_cast<score_of<Game>>(proved.value) * (proved.plies.value_or(0) + 1);
}

/// The first move of `p` that is known to keep its `grade`. `look_up(next)` gives a grade, or none.
template <heap_use Heap, game Game>
[[nodiscard]] constexpr std::optional<move_of<Game>> first_keeping(const Game& rules,
                                                                   const position_of<Game>& p,
                                                                   std::int64_t grade,
                                                                   auto look_up) {
  const auto keeps = [&, &rules = rules, &p = p](const move_of<Game>& m) {
    const position_of<Game> next = rules.play(p, m);
    const auto after = look_up(next);
    if (!after) return false;
    const auto gain = detail::grade_of_move<Game>(*after, foregone::same_mover(rules, p, next));
    return grade - gain == detail::move_score(rules, p, m);
  };
  return detail::find_move<Heap>(rules, p, keeps);
}

[[nodiscard]] constexpr failure cycle_among_scores() {
  return {error_kind::cycle, because<struct endless_play_has_no_score>,
          "the game has a cycle, and endless play has no score: let `payoff` return an outcome, or "
          "end the game after some number of moves"};
}

/// Writes the moves of `p` to `out` as far as there is `room`, and gives their whole number. A
/// table plays them afterwards, as the rules may not be called from inside `moves`.
template <game Game>
[[nodiscard]] constexpr std::uint32_t list_moves(const Game& rules, const position_of<Game>& p,
                                                 move_of<Game>* out, std::size_t room) {
  std::uint32_t count = 0;
  rules.moves(p, [&count, out, room](parameter<move_of<Game>> m) {
    if (count < room) out[count] = m;
    count += 1;
  });
  return count;
}

}  // namespace foregone::detail
