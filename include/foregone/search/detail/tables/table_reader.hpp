// How every table of solved positions is read, whatever way it stores them.
#pragma once

#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tables/find_offered.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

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

/// The public members of a `Table`, which has `rules_`, and `find_rating(p)`, an optional rating.
/// It may also have a `rating_of_reply(p)`, which knows more positions than it contains.
template <class Table, game_or_chance_game Game>
class table_reader {
  using position = position_of<Game>;

 public:
  /// The rules that it was made for.
  [[nodiscard]] constexpr const Game& rules() const { return table().rules_; }

  /// Whether the table has `p`, or a position symmetric to it.
  [[nodiscard]] constexpr bool contains(const position& p) const {
    return table().find_rating(p).has_value();
  }

  /// The value of `p` for the player to move, or none if the table lacks it. Endless play is a
  /// draw.
  [[nodiscard]] constexpr std::optional<value_of<Game>> value(const position& p) const {
    const auto rated = table().find_rating(p);
    if (!rated) return std::nullopt;
    return detail::value_of_rating<Game>(*rated);
  }

  /// The moves left if the winner hurries and the loser holds out. None for a draw or a score.
  [[nodiscard]] constexpr std::optional<deferred<int, Game>> plies(const position& p) const {
    return detail::plies_of_rating<Game>(table().find_rating(p).value_or(table_rating<Game>{}));
  }

  /// The first move of `p` that is known to keep its value and its distance. None if it is over.
  /// With dice, always playing it gets at least the lower bound.
  [[nodiscard]] constexpr std::optional<move_of<Game>> best(const position& p) const {
    const auto rated = table().find_rating(p);
    if (!rated) return std::nullopt;
    return move_that_keeps(p, *rated);
  }

  /// The value of each move of `p` that it knows, in the order offered. Only a book can lack any.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(const position& p) const {
    std::vector<move_value<Game>> values;
    if (!contains(p)) return values;
    for (const move_of<Game>& m : move_list<Game>(rules(), p)) {
      const auto gain = rating_after(detail::unshared(p), m);
      if (!gain) continue;
      values.push_back(
          {m, detail::value_of_rating<Game>(*gain), detail::plies_of_rating<Game>(*gain)});
    }
    return values;
  }

  /// The value, a best move and the distance at once, or none if the table lacks `p`.
  [[nodiscard]] constexpr std::optional<solution<Game>> find(const position& p) const {
    const auto rated = table().find_rating(p);
    if (!rated) return std::nullopt;
    return solution_of(p, *rated);
  }

 protected:
  [[nodiscard]] constexpr solution<Game> solution_of(const position& p,
                                                     const table_rating<Game>& rated) const {
    return {detail::value_of_rating<Game>(rated), move_that_keeps(p, rated),
            detail::plies_of_rating<Game>(rated)};
  }

  [[nodiscard]] constexpr std::optional<move_of<Game>> move_that_keeps(
      const position& p, const table_rating<Game>& rated) const {
    if constexpr (chance_game<Game>) {
      return dice_moves<heap_rule(), Game>::best(rules(), detail::unshared(p), rated, look_up());
    } else {
      const auto reply = [this](const position& next) { return table().rating_of_reply(next); };
      return detail::first_keeping<heap_rule()>(rules(), detail::unshared(p), rated, reply);
    }
  }

 private:
  friend Table;
  friend strict_reader<Table, Game>;
  constexpr table_reader() = default;

  [[nodiscard]] constexpr const Table& table() const { return static_cast<const Table&>(*this); }

  [[nodiscard]] constexpr auto rating_of_reply(const position& p) const {
    return table().find_rating(p);
  }

  [[nodiscard]] static constexpr heap_use heap_rule() {
    return std::is_trivially_destructible_v<Table> ? heap_use::forbidden : heap_use::allowed;
  }

  [[nodiscard]] constexpr auto look_up() const {
    return [this](const position& p) { return table().find_rating(p); };
  }

  /// The rating of the move `m` of `p`, if the table knows where it leads.
  [[nodiscard]] constexpr std::optional<table_rating<Game>> rating_after(
      const position& p, const move_of<Game>& m) const {
    if constexpr (chance_game<Game>) {
      return dice_moves<heap_rule(), Game>::rate_move(rules(), p, m, look_up());
    } else {
      const position next = rules().play(p, m);
      const auto after = table().rating_of_reply(next);
      if (!after) return std::nullopt;
      payoff_reader<Game> payoffs;
      const score_of<Game> gain = payoffs.plus(
          payoffs.reward(rules(), p, m),
          detail::rating_of_move<Game>(*after, foregone::same_mover(rules(), p, next)));
      if (payoffs.failed()) detail::raise(payoffs.cause());
      return gain;
    }
  }
};

}  // namespace foregone::detail
