// Three Men's Morris: tic-tac-toe with three pieces each, which move once they are all placed.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/games/detail/board_text.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace foregone {

/// The players place their pieces in turn, X first, and then slide one along a line to the next
/// free cell. Three in a line wins, and a player who cannot move loses. Positions can repeat, so
/// solve it with `retrograde`. Cells are numbered row by row from 0.
struct three_mens_morris {
  static constexpr int rows = 3;
  static constexpr int columns = 3;

  bool diagonals = true;     ///< The two diagonals are lines, to win on and to slide along.
  bool centre_first = true;  ///< The first piece may be placed in the centre.
  bool jumps = false;        ///< A piece may move to any free cell.

  /// Bit c stands for cell c.
  struct position {
    std::uint16_t mover = 0;  ///< The pieces of the player to move.
    std::uint16_t other = 0;  ///< The pieces of the other player.
    bool x_moves = true;      ///< Whether X is to move.

    friend constexpr bool operator==(const position&, const position&) = default;
  };

  /// The `from` of a move that places a new piece.
  static constexpr int hand = -1;

  /// A piece that is placed, or moved.
  struct move {
    int from = hand;  ///< The cell that it leaves, or `hand`.
    int to = 0;       ///< The cell that it goes to.

    friend constexpr bool operator==(const move&, const move&) = default;
  };

  [[nodiscard]] static constexpr position start() { return {}; }

  constexpr void moves(position p, auto&& offer) const {
    if (has_line(p.other)) return;
    const unsigned vacant = everywhere & ~(unsigned{p.mover} | p.other);
    const auto offer_each = [&, &offer = offer](int from, unsigned cells) {
      for (; cells != 0; cells &= cells - 1) offer(move{from, FOREGONE_CTZ32(cells)});
    };
    if (FOREGONE_POPCOUNT32(p.mover) < 3) {
      offer_each(hand, p.other == 0 && !centre_first ? vacant & ~centre : vacant);
      return;
    }
    for (unsigned pieces = p.mover; pieces != 0; pieces &= pieces - 1) {
      const int from = FOREGONE_CTZ32(pieces);
      offer_each(from, vacant & reach(from));
    }
  }

  [[nodiscard]] static constexpr position play(position p, move m) {
    const unsigned lifted = m.from == hand ? 0U : 1U << m.from;
    return {p.other, static_cast<std::uint16_t>((p.mover ^ lifted) | 1U << m.to), !p.x_moves};
  }

  /// It leaves out the colours, which do not affect play.
  [[nodiscard]] static constexpr std::uint32_t key(position p) {
    return std::uint32_t{p.mover} << 9U | p.other;
  }

  /// 'X' or 'O', whichever is to move.
  [[nodiscard]] static constexpr char mark_to_move(position p) { return p.x_moves ? 'X' : 'O'; }

  /// 'X', 'O' or '.'.
  [[nodiscard]] static constexpr char mark_at(position p, int cell) {
    const unsigned bit = 1U << cell;
    if ((p.mover & bit) != 0) return mark_to_move(p);
    if ((p.other & bit) != 0) return p.x_moves ? 'O' : 'X';
    return '.';
  }

  /// `parse`, but it returns its error as a value.
  template <class Unused = void>
  [[nodiscard]] constexpr expected<detail::deferred<position, Unused>> try_parse(
      std::string_view text) const {
    using detail::because;
    const char named = take_mover<Unused>(text);
    const auto marks = detail::read_x_and_o<Unused>(text, rows, columns);
    if (!marks) return marks.error();
    const auto x = static_cast<std::uint16_t>(marks->x);
    const auto o = static_cast<std::uint16_t>(marks->o);
    if (std::popcount(x) > 3) {
      return failure(error_kind::bad_input, because<struct a_player_has_only_three_pieces>,
                     "impossible board: it has ", std::popcount(x), " X, but each player has 3");
    }
    if (has_line(x) && has_line(o)) {
      return failure(error_kind::bad_input, because<struct both_players_have_a_line>,
                     "impossible board: X and O both have a winning line");
    }
    const char usual = std::popcount(x) > std::popcount(o) || has_line(x) ? 'O' : 'X';
    const char mover = named != 0 ? named : usual;
    if (mover != usual && (std::popcount(o) < 3 || has_line(x) || has_line(o))) {
      return failure(error_kind::bad_input, because<struct it_is_the_other_players_turn>,
                     "impossible board: it is the turn of ", usual, ", not of ", mover);
    }
    return mover == 'X' ? position{x, o, true} : position{o, x, false};
  }

  /// Reads a board as `mnk` does, and then the player to move, as in "XO./.XO/OX. O". That may be
  /// left out: it is X, unless X has more pieces or has won.
  /// Errors: `bad_input` for a text that is no board, or an impossible one.
  template <class Unused = void>
  [[nodiscard]] constexpr position parse(std::string_view text) const {
    return try_parse<Unused>(text).value();
  }

 private:
  // In octal, each digit of a set is one row, with the top row last.
  static constexpr unsigned everywhere = 0777;
  static constexpr unsigned centre = 0020;
  static constexpr unsigned corners = 0505;
  static constexpr unsigned beside[9] = {0012, 0025, 0042, 0121, 0252, 0424, 0210, 0520, 0240};

  /// With only three pieces, a player's set must be the line itself.
  [[nodiscard]] constexpr bool has_line(unsigned pieces) const {
    if (pieces == 0421 || pieces == 0124) return diagonals;
    return pieces == 0007 || pieces == 0070 || pieces == 0700 || pieces == 0111 || pieces == 0222 ||
           pieces == 0444;
  }

  /// The cells to which a piece on `cell` may move if they are free.
  [[nodiscard]] constexpr unsigned reach(int cell) const {
    if (jumps || (diagonals && 1U << cell == centre)) return everywhere;
    return diagonals && (1U << cell & corners) != 0 ? beside[cell] | centre : beside[cell];
  }

  /// Removes the player to move from the end of `text`: a tenth mark that stands apart. Returns
  /// 'X' or 'O', or 0 if there is none.
  template <class Unused>
  static constexpr char take_mover(std::string_view& text) {
    constexpr std::string_view spacing = " \t\r\n/|";
    int marks = 0;
    for (const char letter : text) marks += spacing.find(letter) == std::string_view::npos ? 1 : 0;
    if (marks != 10) return 0;
    const std::size_t last = text.find_last_not_of(spacing);
    const std::size_t spelling = std::string_view("XxOo0").find(text[last]);
    if (spelling > 4 || spacing.find(text[last - 1]) == std::string_view::npos) return 0;
    // After a board that is spelt with the letter, a digit is some other field, such as a score.
    if (text[last] == '0' && text.find_first_of("Oo") != std::string_view::npos) return 0;
    text = text.substr(0, last);
    return spelling < 2 ? 'X' : 'O';
  }
};

}  // namespace foregone
