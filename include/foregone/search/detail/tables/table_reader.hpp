// How every table of solved positions is read, whatever way it stores them.
#pragma once

#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/detail/tables/grades.hpp>

// cmake/single_header.py leaves this out of a program that has no dice.
#if !defined(FOREGONE_DETAIL_NO_DICE)
#include <foregone/search/detail/chance/dice_moves.hpp>
#endif

#include <cstdint>
#include <optional>
#include <type_traits>
#include <vector>

namespace foregone::detail {

template <class Table, game_or_chance_game Game>
class strict_reader;

template <heap_use Heap, chance_game Game>
struct dice_moves;

/// The public members of a `Table`, which has `rules_`, and `grade(p)`, an optional grade. It may
/// also have a `grade_of_reply(p)`, which knows more positions than it contains.
template <class Table, game_or_chance_game Game>
class table_reader {
  using position = position_of<Game>;

 public:
  /// The rules that it was made for.
  [[nodiscard]] constexpr const Game& rules() const { return table().rules_; }

  /// Whether the table has `p`, or a position symmetric to it.
  [[nodiscard]] constexpr bool contains(const position& p) const {
    return table().grade(p).has_value();
  }

  /// The value of `p` for the player to move, or none if the table lacks it. Endless play is a
  /// draw.
  [[nodiscard]] constexpr std::optional<value_of<Game>> value(const position& p) const {
    const auto grade = table().grade(p);
    if (!grade) return std::nullopt;
    return detail::value_of_grade<Game>(*grade);
  }

  /// The moves left if the winner hurries and the loser holds out. None for a draw or a score.
  [[nodiscard]] constexpr std::optional<deferred<int, Game>> plies(const position& p) const {
    return detail::plies_of_grade<Game>(table().grade(p).value_or(table_grade<Game>{}));
  }

  /// The first move of `p` that is known to keep its value and its distance. None if it is over.
  /// With dice, always playing it gets at least the lower bound.
  [[nodiscard]] constexpr std::optional<move_of<Game>> best(const position& p) const {
    const auto grade = table().grade(p);
    if (!grade) return std::nullopt;
    return move_that_keeps(p, *grade);
  }

  /// The value of each move of `p` that it knows, in the order offered. Only a book can lack any.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(const position& p) const {
    std::vector<move_value<Game>> values;
    if (!contains(p)) return values;
    for (const move_of<Game>& m : move_list<Game>(rules(), p)) {
      const auto gain = grade_after(p, m);
      if (!gain) continue;
      values.push_back(
          {m, detail::value_of_grade<Game>(*gain), detail::plies_of_grade<Game>(*gain)});
    }
    return values;
  }

  /// The value, a best move and the distance at once, or none if the table lacks `p`.
  [[nodiscard]] constexpr std::optional<solution<Game>> find(const position& p) const {
    const auto grade = table().grade(p);
    if (!grade) return std::nullopt;
    return solution_of(p, *grade);
  }

 protected:
  [[nodiscard]] constexpr solution<Game> solution_of(const position& p,
                                                     const table_grade<Game>& grade) const {
    return {detail::value_of_grade<Game>(grade), move_that_keeps(p, grade),
            detail::plies_of_grade<Game>(grade)};
  }

  [[nodiscard]] constexpr std::optional<move_of<Game>> move_that_keeps(
      const position& p, const table_grade<Game>& grade) const {
    if constexpr (chance_game<Game>) {
      return dice_moves<heap_rule(), Game>::best(rules(), p, grade, look_up());
    } else {
      const auto reply = [this](const position& next) { return table().grade_of_reply(next); };
      return detail::first_keeping<heap_rule()>(rules(), p, grade, reply);
    }
  }

 private:
  friend Table;
  friend strict_reader<Table, Game>;
  constexpr table_reader() = default;

  [[nodiscard]] constexpr const Table& table() const { return static_cast<const Table&>(*this); }

  [[nodiscard]] constexpr auto grade_of_reply(const position& p) const { return table().grade(p); }

  [[nodiscard]] static constexpr heap_use heap_rule() {
    return std::is_trivially_destructible_v<Table> ? heap_use::forbidden : heap_use::allowed;
  }

  [[nodiscard]] constexpr auto look_up() const {
    return [this](const position& p) { return table().grade(p); };
  }

  /// The grade of the move `m` of `p`, if the table knows where it leads.
  [[nodiscard]] constexpr std::optional<table_grade<Game>> grade_after(
      const position& p, const move_of<Game>& m) const {
    if constexpr (chance_game<Game>) {
      return dice_moves<heap_rule(), Game>::grade(rules(), p, m, look_up());
    } else {
      const position next = rules().play(p, m);
      const auto after = table().grade_of_reply(next);
      if (!after) return std::nullopt;
      payoff_reader<Game> payoffs;
      const score_of<Game> gain =
          payoffs.plus(payoffs.reward(rules(), p, m),
                       detail::grade_of_move<Game>(*after, foregone::same_mover(rules(), p, next)));
      if (payoffs.failed()) detail::raise(payoffs.cause());
      return gain;
    }
  }
};

}  // namespace foregone::detail
