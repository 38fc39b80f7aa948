// How every table of solved positions is read, whatever way it stores them.
#pragma once

#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/solution.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace foregone::detail {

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

/// With no distance, a win is 1 and a loss -1.
template <game Game>
[[nodiscard]] constexpr score_of<Game> grade_of(const solution<Game>& proved) {
  return static_cast<score_of<Game>>(proved.value) * (proved.plies.value_or(0) + 1);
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

/// The first move of `p` that passes `test`, for a table that must run where there is no heap. The
/// moves are listed in batches, and tested after each.
template <game Game>
[[nodiscard]] constexpr std::optional<move_of<Game>> find_move_without_heap(
    const Game& rules, const position_of<Game>& p, const auto& test) {
  constexpr std::size_t room = sizeof(move_of<Game>) < 32 ? 128 / sizeof(move_of<Game>) : 4;
  move_of<Game> batch[room];
  for (std::size_t first = 0;; first += room) {
    std::size_t count = 0;
    rules.moves(p, [&](const move_of<Game>& m) {
      if (count >= first && count - first < room) batch[count - first] = m;
      count += 1;
    });
    for (std::size_t i = 0; i < room && first + i < count; ++i) {
      if (test(batch[i])) return batch[i];
    }
    if (count <= first + room) return std::nullopt;
  }
}

template <class Table, game Game>
class strict_reader;

/// The public members of a `Table`, which has `rules_`, and `grade(p)`, an optional grade. It may
/// also have a `grade_of_reply(p)`, which knows more positions than it contains.
template <class Table, game Game>
class table_reader {
  using position = position_of<Game>;

 public:
  /// The rules that it was made for.
  [[nodiscard]] constexpr const Game& rules() const { return table().rules_; }

  /// Whether the table has `p`, or a position symmetric to it. If not, the calls below give none.
  [[nodiscard]] constexpr bool contains(const position& p) const {
    return table().grade(p).has_value();
  }

  /// For the player to move. Endless play is a draw.
  [[nodiscard]] constexpr std::optional<value_of<Game>> value(const position& p) const {
    const auto grade = table().grade(p);
    if (!grade) return std::nullopt;
    return detail::value_of_grade<Game>(*grade);
  }

  /// The moves left if the winner hurries and the loser holds out. None for a draw or a score.
  [[nodiscard]] constexpr std::optional<deferred<int, Game>> plies(const position& p) const {
    return detail::plies_of_grade<Game>(table().grade(p).value_or(0));
  }

  /// The first move of `p` that is known to keep its value and its distance. None if it is over.
  [[nodiscard]] constexpr std::optional<move_of<Game>> best(const position& p) const {
    const auto grade = table().grade(p);
    if (!grade) return std::nullopt;
    return move_that_keeps(p, *grade);
  }

  /// The value of each move of `p` that it knows, in the order offered. Only a book can lack any.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(const position& p) const {
    std::vector<move_value<Game>> values;
    if (!contains(p)) return values;
    const Game& rules = table().rules_;
    payoff_reader<Game> payoffs;
    for (const move_of<Game>& m : move_list<Game>(rules, p)) {
      const position next = rules.play(p, m);
      const auto after = table().grade_of_reply(next);
      if (!after) continue;
      const score_of<Game> gain =
          payoffs.plus(payoffs.reward(rules, p, m),
                       detail::grade_of_move<Game>(*after, foregone::same_mover(rules, p, next)));
      if (payoffs.failed()) detail::raise(payoffs.cause());
      values.push_back({m, detail::value_of_grade<Game>(gain), detail::plies_of_grade<Game>(gain)});
    }
    return values;
  }

  /// The value, a best move and the distance at once, as `solve` gives them.
  [[nodiscard]] constexpr std::optional<solution<Game>> find(const position& p) const {
    const auto grade = table().grade(p);
    if (!grade) return std::nullopt;
    return solution_of(p, *grade);
  }

 protected:
  [[nodiscard]] constexpr solution<Game> solution_of(const position& p,
                                                     score_of<Game> grade) const {
    return {detail::value_of_grade<Game>(grade), move_that_keeps(p, grade),
            detail::plies_of_grade<Game>(grade)};
  }

  [[nodiscard]] constexpr std::optional<move_of<Game>> move_that_keeps(const position& p,
                                                                       score_of<Game> grade) const {
    const Game& rules = table().rules_;
    const auto keeps_grade = [&, &p = p](const move_of<Game>& m) {
      const position next = rules.play(p, m);
      const auto after = table().grade_of_reply(next);
      if (!after) return false;
      const auto gain = detail::grade_of_move<Game>(*after, foregone::same_mover(rules, p, next));
      return std::int64_t{grade} - gain == detail::move_score(rules, p, m);
    };
    if constexpr (std::is_trivially_destructible_v<Table>) {
      return detail::find_move_without_heap(rules, p, keeps_grade);
    } else {
      for (const move_of<Game>& m : move_list<Game>(rules, p)) {
        if (keeps_grade(m)) return m;
      }
      return std::nullopt;
    }
  }

 private:
  friend Table;
  friend strict_reader<Table, Game>;
  constexpr table_reader() = default;

  [[nodiscard]] constexpr const Table& table() const { return static_cast<const Table&>(*this); }

  [[nodiscard]] constexpr auto grade_of_reply(const position& p) const { return table().grade(p); }
};

}  // namespace foregone::detail
