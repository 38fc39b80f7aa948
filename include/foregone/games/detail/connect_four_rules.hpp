// The rules of Connect Four, for a size that is constant or is not, and the reading of its columns.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/detail/text.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/outcome.hpp>
#include <foregone/games/detail/connect_four_board.hpp>

#include <cstdint>
#include <string_view>

namespace foregone::detail {

/// Columns count from 1, and go on from 9 with a, b, c. It is -1 for any other character.
constexpr int column_named(char letter) {
  letter = lower_case(letter);
  if (letter >= '1' && letter <= '9') return letter - '1';
  return letter >= 'a' && letter <= 'z' ? letter - 'a' + 9 : -1;
}

/// The position after the next move of `text`, which is in `column`.
template <class Game>
constexpr expected<typename Game::position> after_column(const Game& rules, int columns,
                                                         const connect_four_position& p, int column,
                                                         std::string_view text) {
  const int number = p.stones + 1;
  if (column < 0 || column >= columns) {
    return failure(error_kind::bad_input, because<struct a_move_is_not_a_column_of_the_board>,
                   "move ", number, " of \"", text, "\" is not a column from 1 to ", columns,
                   columns > 9 ? " (write a for 10, b for 11, and so on)" : "");
  }
  if (p.lost) {
    return failure(error_kind::bad_input, because<struct a_move_follows_the_end_of_the_game>,
                   "move ", number, " of \"", text, "\" comes after the game was won");
  }
  if (rules.mark_at(p, column) != '.') {
    return failure(error_kind::bad_input, because<struct a_stone_is_dropped_into_a_full_column>,
                   "move ", number, " of \"", text, "\" is in column ", column + 1,
                   ", which is full");
  }
  return rules.play(p, column);
}

template <class Sized>
class connect_four_rules : protected connect_four_board<Sized> {
  using bits = std::uint64_t;

 protected:
  using Sized::size;

 public:
  /// Make one with `start`, `play` or `try_parse`, and read it with `mark_at`.
  using position = deferred<connect_four_position, Sized>;
  using move = int;  ///< A column, from 0 on the left.

  [[nodiscard]] constexpr int rows() const { return size.rows; }
  [[nodiscard]] constexpr int columns() const { return size.columns; }

  [[nodiscard]] static constexpr position start() { return {}; }

  constexpr void moves(const position& p, auto&& offer) const {
    if (!p.lost) this->offer_columns(this->playable(p.filled), offer);
  }

  // Once it is inlined, the search makes the next position in registers.
  [[nodiscard]] FOREGONE_INLINE constexpr position play(const position& p, move column) const {
    const bits cell = (p.filled + size.bottom) & size.first_column << (column * size.stride);
    const bits filled = p.filled | cell;
    return {p.filled ^ p.mover,
            filled,
            p.other_threats & ~cell,
            this->completions(p.mover | cell) & (size.all ^ filled),
            p.stones + 1,
            (p.mover_threats & cell) != 0,
            p.o_began};
  }

  [[nodiscard]] static constexpr outcome payoff(const position& p) {
    return p.lost ? outcome::loss : outcome::draw;
  }

  /// In each column the sum has a bit just above the stones, and the mover's stones below it.
  [[nodiscard]] constexpr std::uint64_t key(const position& p) const {
    return p.mover + p.filled + size.bottom;
  }

  /// The lesser of a board and its mirror image.
  [[nodiscard]] constexpr position representative(const position& p) const {
    // A key needs only this sum, so the compiler drops the other three reflections.
    const bits sum = p.mover + p.filled;
    const bits image = this->mirrored(sum);
    const bool turn = image < sum;
    const bits filled = turn ? this->mirrored(p.filled) : p.filled;
    return {(turn ? image : sum) - filled,
            filled,
            turn ? this->mirrored(p.mover_threats) : p.mover_threats,
            turn ? this->mirrored(p.other_threats) : p.other_threats,
            p.stones,
            p.lost,
            p.o_began};
  }

  /// 'X' or 'O', whichever is to move. X starts.
  [[nodiscard]] static constexpr char mark_to_move(const position& p) {
    return p.x_moves() ? 'X' : 'O';
  }

  /// 'X', 'O' or '.'. Cells are numbered row by row from the top left, as in `mnk`.
  [[nodiscard]] constexpr char mark_at(const position& p, int cell) const {
    const int row = size.rows - 1 - cell / size.columns;
    const bits bit = bits{1} << (cell % size.columns * size.stride + row);
    if ((p.filled & bit) == 0) return '.';
    return ((p.mover & bit) != 0) == p.x_moves() ? 'X' : 'O';
  }

  /// Reads the columns played, such as "4455". Spaces and commas between them mean nothing.
  /// Errors: `bad_input` for a move that is no column, or is not legal.
  [[nodiscard]] constexpr expected<position> try_parse(std::string_view text) const {
    position p;
    for (const char letter : text) {
      if (detail::is_blank(letter) || letter == ',') continue;
      const expected<position> next =
          detail::after_column(*this, size.columns, p, detail::column_named(letter), text);
      if (!next) return next;
      p = *next;
    }
    return p;
  }
};

}  // namespace foregone::detail
