// How a table is read that has every position, so that to ask about another is a mistake.
#pragma once

#include <foregone/search/detail/tables/table_reader.hpp>

#include <optional>
#include <vector>

namespace foregone::detail {

/// As `table_reader`, but these four raise an error for a position that the table lacks.
template <class Table, game_or_chance_game Game>
class strict_reader : public table_reader<Table, Game> {
  using reader = table_reader<Table, Game>;

 public:
  /// The value of `p` for the player to move. Endless play is a draw.
  /// Errors: `bad_input` if the table lacks `p`.
  [[nodiscard]] constexpr value_of<Game> value(const position_of<Game>& p) const {
    return detail::value_of_rating<Game>(known_rating(p));
  }

  /// The moves left if the winner hurries and the loser holds out. None for a draw or a score.
  /// Errors: `bad_input` if the table lacks `p`.
  [[nodiscard]] constexpr std::optional<deferred<int, Game>> plies(
      const position_of<Game>& p) const {
    return detail::plies_of_rating<Game>(known_rating(p));
  }

  /// A move that keeps the value and the distance of `p`. None if the game is over.
  /// Errors: `bad_input` if the table lacks `p`.
  [[nodiscard]] constexpr std::optional<move_of<Game>> best(const position_of<Game>& p) const {
    return reader::move_that_keeps(p, known_rating(p));
  }

  /// The value of each move of `p`, in the order offered.
  /// Errors: `bad_input` if the table lacks `p`.
  [[nodiscard]] constexpr std::vector<move_value<Game>> move_values(
      const position_of<Game>& p) const {
    static_cast<void>(known_rating(p));
    return reader::move_values(p);
  }

 private:
  friend Table;
  constexpr strict_reader() = default;

  [[nodiscard]] constexpr table_rating<Game> known_rating(const position_of<Game>& p) const {
    const auto known = static_cast<const Table&>(*this).find_rating(p);
    if (!known) {
      // Not through `raise`, whose frame would push the reason down the compiler's message.
      constexpr reason why =
          because<struct the_position_cannot_be_reached_from_the_start_of_the_table>;
      detail::because<struct the_position_cannot_be_reached_from_the_start_of_the_table>();
      detail::throw_or_abort(
          {error_kind::bad_input, why,
           "the position is not in the table, as it cannot be reached from the start "
           "that retrograde was given"});
    }
    return *known;
  }
};

}  // namespace foregone::detail
