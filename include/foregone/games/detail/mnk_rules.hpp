// The rules and hooks of the m,n,k game, for a board whose size is constant or is not.
#pragma once

#include <foregone/core/detail/deferred.hpp>
#include <foregone/games/detail/board_text.hpp>
#include <foregone/games/detail/mnk_playouts.hpp>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace foregone::detail {

/// `Board` has the size, the set `all`, `has_line(marks)`, `each_line()`, and
/// `image(marks, turn)` for each of its `symmetries`.
template <class Board>
class mnk_rules {
  using cell_set = typename Board::cell_set;

  /// Whether a position says which mark is to move. If not, the counts of the marks do.
  static constexpr bool keeps_marks = requires(typename Board::position p) { p.x_moves; };

 public:
  /// It has the sets `mover` and `other`, with bit c for cell c.
  using position = typename Board::position;
  using move = int;  ///< A cell.

  [[nodiscard]] constexpr int rows() const { return board_.rows; }
  [[nodiscard]] constexpr int columns() const { return board_.columns; }

  [[nodiscard]] static constexpr position start() { return {}; }

  constexpr void moves(position p, auto&& offer) const {
    if (board_.has_line(p.other)) return;
    std::uint64_t cells = board_.all & ~(std::uint64_t{p.mover} | p.other);
    for (; cells != 0; cells &= cells - 1) offer(FOREGONE_CTZ64(cells));
  }

  [[nodiscard]] static constexpr position play(const position& p, move cell) {
    const auto marks = static_cast<cell_set>(p.mover | std::uint64_t{1} << cell);
    if constexpr (keeps_marks) {
      return {p.other, marks, !p.x_moves};
    } else {
      return {p.other, marks};
    }
  }

  [[nodiscard]] constexpr outcome payoff(const position& p) const {
    return board_.has_line(p.other) ? outcome::loss : outcome::draw;
  }

  /// It leaves out which mark is to move, which does not affect play.
  [[nodiscard]] constexpr auto key(const position& p) const
    requires keeps_marks
  {
    return std::array<cell_set, 2>{p.mover, p.other};
  }

  [[nodiscard]] static constexpr char mark_to_move(const position& p) {
    if constexpr (keeps_marks) {
      return p.x_moves ? 'X' : 'O';
    } else {
      return std::popcount(p.mover) == std::popcount(p.other) ? 'X' : 'O';
    }
  }

  [[nodiscard]] static constexpr char mark_at(const position& p, int cell) {
    const std::uint64_t bit = std::uint64_t{1} << cell;
    if (((p.mover | p.other) & bit) == 0) return '.';
    return ((p.mover & bit) != 0) == (mark_to_move(p) == 'X') ? 'X' : 'O';
  }

  /// Reads a board from the top row down, such as ".../.OO/X.X".
  /// Errors: `bad_input` for a text that is no board, or one that play cannot reach.
  [[nodiscard]] constexpr expected<position> try_parse(std::string_view text) const {
    const auto marks = detail::read_x_and_o<Board>(text, rows(), columns());
    if (!marks) return marks.error();
    const auto x = static_cast<cell_set>(marks->x);
    const auto o = static_cast<cell_set>(marks->o);
    const bool x_moves = std::popcount(x) == std::popcount(o);
    position p = x_moves ? position{x, o} : position{o, x};
    if constexpr (keeps_marks) p.x_moves = x_moves;
    if (board_.has_line(x) && board_.has_line(o)) {
      return failure(error_kind::bad_input, because<struct both_players_have_a_line>,
                     "impossible board: X and O both have a winning line");
    }
    if (board_.has_line(p.mover) || had_line_before(p.other)) {
      return failure(error_kind::bad_input, because<struct play_went_on_after_a_win>,
                     "impossible board: play went on after ", board_.has_line(x) ? 'X' : 'O',
                     " had won");
    }
    return p;
  }

  /// The least of the board's rotations and reflections.
  [[nodiscard]] constexpr position representative(position p) const {
    position least = p;
    for (int turn = 1; turn < board_.symmetries; ++turn) {
      const cell_set other = board_.image(p.other, turn);
      if (other > least.other) continue;
      const cell_set mover = board_.image(p.mover, turn);
      if (other == least.other && mover >= least.mover) continue;
      least.mover = mover;
      least.other = other;
    }
    return least;
  }

  [[nodiscard]] constexpr int plies_left(const position& p) const {
    return FOREGONE_POPCOUNT64(board_.all & ~(std::uint64_t{p.mover} | p.other));
  }

  [[nodiscard]] constexpr value_bounds<> bounds(const position& p) const {
    if (board_.has_line(p.other)) return {loss_in(0), loss_in(0)};
    const int left = plies_left(p);
    if (left == 0) return {rating::draw, rating::draw};
    const prospects mine = prospects_of(p.mover, p.other, (left + 1) / 2);
    if (mine.threats != 0) return {win_in(1), win_in(1)};
    const prospects theirs = prospects_of(p.other, p.mover, left / 2);
    if ((theirs.threats & (theirs.threats - 1)) != 0) return {loss_in(2), loss_in(2)};
    // The theorem of Erdős and Selfridge: every line of a player can be blocked if their potential
    // is below 1 with the blocker to move, or below 1/2 with that player to move.
    return {theirs.potential < certainty ? rating::draw : loss_in(4),
            mine.potential < certainty / 2 ? rating::draw : win_in(3)};
  }

  /// A single threat must be blocked. `bounds` has settled every win in one and double threat.
  constexpr void promising_moves(position p, auto&& offer) const {
    std::uint64_t cells = prospects_of(p.other, p.mover, 1).threats;
    if (cells == 0) cells = board_.all & ~(std::uint64_t{p.mover} | p.other);
    for (; cells != 0; cells &= cells - 1) offer(FOREGONE_CTZ64(cells));
  }

  /// A cell is worth more the more open lines cross it, and the fuller they are.
  [[nodiscard]] constexpr int priority(position p, move cell) const {
    int worth = 0;
    for (const std::uint64_t line : board_.each_line()) {
      if ((line >> cell & 1U) == 0) continue;
      if ((line & p.other) == 0) worth += 1 << (FOREGONE_POPCOUNT64(line & p.mover) & 15);
      if ((line & p.mover) == 0) worth += 1 << (FOREGONE_POPCOUNT64(line & p.other) & 15);
    }
    return worth;
  }

  [[nodiscard]] constexpr tally random_playouts(const position& p, int count,
                                                random_source& random) const {
    if constexpr (!has_constant_size<Board>) {
      // The two usual boards are played 64 games at a time, which takes a size that is constant.
      const int side = rows() == columns() && rows() == board_.line_length ? rows() : 0;
      if (side == 3) return detail::mnk_playouts(square<3>{}, p.mover, p.other, count, random);
      if (side == 4) return detail::mnk_playouts(square<4>{}, p.mover, p.other, count, random);
    }
    return detail::mnk_playouts(board_, p.mover, p.other, count, random);
  }

 protected:
  Board board_;

 private:
  /// A potential of 1, in fixed point.
  static constexpr std::uint64_t certainty = std::uint64_t{1} << 32U;

  template <int Side>
  using square = deferred<fixed_mnk_board<Side, Side, Side>, Board>;

  struct prospects {
    std::uint64_t threats = 0;    ///< The empty cells that would complete a line.
    std::uint64_t potential = 0;  ///< The sum of 2^-missing over the open lines.
  };

  /// What the owner of `marks`, who has no line yet, can still make in `turns` more moves.
  [[nodiscard]] constexpr prospects prospects_of(std::uint64_t marks, std::uint64_t blocked,
                                                 int turns) const {
    prospects found;
    for (const std::uint64_t line : board_.each_line()) {
      if ((line & blocked) != 0 || line == 0) continue;
      const int missing = FOREGONE_POPCOUNT64(line & ~marks);
      if (missing > turns) continue;
      if (missing == 1) found.threats |= line & ~marks;
      found.potential += certainty >> missing;
    }
    return found;
  }

  /// Whether `marks` held a line before the last of them was made, whichever that was.
  [[nodiscard]] constexpr bool had_line_before(std::uint64_t marks) const {
    for (std::uint64_t rest = marks; rest != 0; rest &= rest - 1) {
      if (!board_.has_line(marks ^ (rest & (0 - rest)))) return false;
    }
    return marks != 0;
  }
};

}  // namespace foregone::detail
