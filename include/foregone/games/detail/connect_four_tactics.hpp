// Connect Four with its hooks: what can be said without a search, and how to play fast at random.
#pragma once

#include <foregone/core/playout_hooks.hpp>
#include <foregone/games/detail/connect_four_rules.hpp>

#include <cstdint>

namespace foregone::detail {

template <class Sized>
class connect_four_tactics : public connect_four_rules<Sized> {
  using bits = std::uint64_t;

 protected:
  using connect_four_rules<Sized>::size;

 public:
  /// Make one with `start`, `play` or `try_parse`, and read it with `mark_at`.
  using position = connect_four_position;

  [[nodiscard]] constexpr int plies_left(const position& p) const { return size.cells - p.stones; }

  [[nodiscard]] constexpr value_bounds<> bounds(const position& p) const {
    const int left = size.cells - p.stones;
    if (p.lost) return {loss_in(0), loss_in(0)};
    if (left == 0) return {rating::draw, rating::draw};
    if ((this->playable(p.filled) & p.mover_threats) != 0) return {win_in(1), win_in(1)};
    if (safe_cells(p) == 0) return {loss_in(2), loss_in(2)};

    rating at_most = left >= 3 ? win_in(3) : rating::draw;
    if (left % 2 == 0) {
      at_most = against_pairing(p, size.upper_rows, at_most);
    } else {
      // One cell would be left over. But a column with a threat in it never fills, so it can be
      // paired the other way round, which makes the count even.
      bits threats = p.other_threats & ~size.upper_rows & ~this->playable(p.filled);
      for (; threats != 0; threats &= threats - 1) {
        const bits column = this->column_cells(FOREGONE_CTZ64(threats) / size.stride);
        at_most = against_pairing(p, size.upper_rows ^ column, at_most);
      }
    }
    return {left >= 4 ? loss_in(4) : rating::draw, at_most};
  }

  /// The moves that do not lose at once. `bounds` has settled every position without one.
  constexpr void promising_moves(const position& p, auto&& offer) const {
    if (!p.lost) this->offer_columns(safe_cells(p), offer);
  }

  /// The weights were tuned on the node counts of random 7 by 6 positions. Once it is inlined,
  /// the search plays the move only once.
  [[nodiscard]] FOREGONE_INLINE constexpr int priority(const position& p, int column) const {
    const position next = this->play(p, column);
    const int off_centre = 2 * column - (size.columns - 1);
    const bits playable = this->playable(next.filled);
    const bits threats = next.other_threats & ~(next.mover_threats << 1U);
    // The rows that fall to this player as the board fills.
    const bits own_rows = (size.cells - p.stones) % 2 == 0 ? ~size.upper_rows : size.upper_rows;
    return 44 * this->count(threats) + 12 * this->count(threats & own_rows & ~playable) +
           ((threats >> 1U & playable) != 0 ? 12 : 0) +  // it closes a column to the opponent
           ((threats & playable) != 0 ? 8 : 0) +         // it forces the reply
           (((next.filled ^ p.filled) & own_rows) != 0 ? 4 : 0) +
           2 * (FOREGONE_CTZ64(next.filled ^ p.filled) - column * size.stride) -
           4 * (off_centre < 0 ? -off_centre : off_centre);
  }

  /// A random game needs no threats, and so is played on two words.
  [[nodiscard]] constexpr tally random_playouts(const position& p, int count,
                                                random_source& random) const {
    if (p.lost) return {.losses = count};
    tally games;
    for (int game = 0; game < count; ++game) {
      std::uint64_t mover = p.mover;
      std::uint64_t filled = p.filled;
      for (int ply = 0; filled != size.all; ++ply) {
        const std::uint64_t cell = random_cell(this->playable(filled), random);
        if (this->has_four(mover | cell)) {
          games.wins += ~ply & 1;
          games.losses += ply & 1;
          break;
        }
        mover ^= filled;
        filled |= cell;
      }
    }
    games.draws = count - games.wins - games.losses;
    return games;
  }

 private:
  /// The cells where the mover can play without losing on the next ply: the block of a single
  /// threat, and never the cell beneath one.
  [[nodiscard]] constexpr bits safe_cells(const position& p) const {
    const bits playable = this->playable(p.filled);
    const bits forced = playable & p.other_threats;
    // Masks choose, since a branch here could not be predicted.
    const bits choice =
        (playable & (0 - bits{forced == 0})) | (forced & (0 - bits{(forced & (forced - 1)) == 0}));
    return choice & ~(p.other_threats >> 1U);
  }

  /// The most that the mover can get, up to `at_most`, if the opponent only ever answers (Allis's
  /// "claimeven"). Each empty cell of `rows` is paired with the one beneath it, and the opponent
  /// takes it as soon as the mover has taken that one. Cells of `rows` that are playable already
  /// are even in number, and are paired with one another; the mover is granted them all.
  [[nodiscard]] constexpr rating against_pairing(const position& p, bits rows,
                                                 rating at_most) const {
    const bits empty = size.all ^ p.filled;
    const bits claimed = empty & rows & ~this->playable(p.filled);
    const bits fatal = claimed & p.other_threats;
    const bits reachable = empty & this->beneath(fatal);
    if (this->has_four(p.mover | (reachable & ~claimed))) return at_most;

    rating limit = rating::draw;
    if (fatal != 0) {
      limit = foregone::loss_in((this->count(reachable) + 1) / 2 * 2);
    } else if (this->has_four((p.filled ^ p.mover) | claimed)) {
      limit = foregone::loss_in(size.cells - p.stones);
    }
    return limit < at_most ? limit : at_most;
  }

  /// One of `cells`, which has at least one cell, and at most one in each column.
  constexpr bits random_cell(bits cells, random_source& random) const {
    for (;;) {
      const std::uint32_t column = random.below(static_cast<std::uint32_t>(size.columns));
      const std::uint64_t cell = cells & this->column_cells(static_cast<int>(column));
      if (cell != 0) return cell;
    }
  }
};

}  // namespace foregone::detail
