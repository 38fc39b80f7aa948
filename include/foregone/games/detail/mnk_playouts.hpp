// Uniformly random m,n,k games: one at a time, or 64 at once with one game in each bit of a word.
#pragma once

#include <foregone/core/playout_hooks.hpp>
#include <foregone/games/detail/mnk_board.hpp>

#include <bit>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

template <class Board>
concept has_constant_size = std::is_empty_v<Board>;

template <class Board>
constexpr void play_one_mnk_game(const Board& board, std::uint64_t mover, std::uint64_t other,
                                 random_source& random, tally& games) {
  const auto cells = static_cast<unsigned>(board.rows * board.columns);
  std::uint8_t empties[Board::most_cells]{};
  std::uint32_t left = 0;
  FOREGONE_UNROLL(16)
  for (unsigned cell = 0; cell < cells; ++cell) {
    empties[left] = static_cast<std::uint8_t>(cell);
    left += ~(mover | other) >> cell & 1U;
  }
  for (int ply = 0; left > 0; ++ply) {
    std::uint8_t& drawn = empties[random.below(left)];
    const std::uint64_t marks = mover | std::uint64_t{1} << drawn;
    if (board.has_line(marks)) {
      games.wins += ~ply & 1;
      games.losses += ply & 1;
      return;
    }
    drawn = empties[--left];
    mover = other;
    other = marks;
  }
}

template <has_constant_size Board>
class sliced_mnk_games {
  static constexpr unsigned cells = Board::most_cells;

 public:
  /// Fewer games than this are faster one by one.
  static constexpr int fewest = cells < 128 / 3 ? 3 * cells / 2 : 64;

  /// Bit g belongs to game g. Here a board is a word for each cell, and a number is a word for each
  /// of its binary digits. All games have made the same number of moves.
  using lanes = std::uint64_t;

  static constexpr void play(std::uint64_t mover, std::uint64_t other, lanes running,
                             random_source& random, tally& games) {
    lanes marks[2][cells];
    lanes empty[cells];
    FOREGONE_UNROLL(16)
    for (unsigned cell = 0; cell < cells; ++cell) {
      marks[0][cell] = 0 - (mover >> cell & 1U);
      marks[1][cell] = 0 - (other >> cell & 1U);
      empty[cell] = ~(marks[0][cell] | marks[1][cell]);
    }
    constexpr auto most_digits = static_cast<unsigned>(std::bit_width((cells - 1) | 1U));
    lanes won[2] = {0, 0};
    auto left = cells - static_cast<unsigned>(std::popcount(mover | other));
    for (unsigned turn = 0; left > 0 && running != 0; --left) {
      mark_at_random<most_digits>(marks[turn], empty, left, running, random);
      const lanes ended = lines_in(marks[turn]) & running;
      won[turn] |= ended;
      running ^= ended;
      turn ^= 1U;
    }
    games.wins += std::popcount(won[0]);
    games.losses += std::popcount(won[1]);
  }

 private:
  /// Each running game draws a number below `left`, and counts it down along its empty cells. It
  /// marks the cell at which the count passes zero, which is where the subtraction borrows.
  template <unsigned Digits>
  static constexpr void mark_at_random(lanes* marks, lanes* empty, unsigned left, lanes running,
                                       random_source& random) {
    if constexpr (Digits > 1) {
      if (left <= 1U << (Digits - 1)) {
        mark_at_random<Digits - 1>(marks, empty, left, running, random);
        return;
      }
    }
    lanes number[Digits]{};
    for (lanes redraw = left > 1 ? running : 0; redraw != 0;) {
      lanes too_high = 0;  // above left - 1, in the digits so far
      FOREGONE_UNROLL(8)
      for (unsigned digit = 0; digit < Digits; ++digit) {
        number[digit] ^= random() & redraw;
        const lanes zero_in_limit = lanes{(left - 1) >> digit & 1U} - 1;
        too_high = (too_high & number[digit]) | ((too_high | number[digit]) & zero_in_limit);
      }
      redraw = too_high;
    }
    FOREGONE_UNROLL(16)
    for (unsigned cell = 0; cell < cells; ++cell) {
      lanes borrow = empty[cell];
      FOREGONE_UNROLL(8)
      for (unsigned digit = 0; digit < Digits; ++digit) {
        number[digit] ^= borrow;
        borrow &= number[digit];
      }
      marks[cell] |= borrow;
      empty[cell] ^= borrow;
    }
  }

  /// The games in which `marks` hold a line.
  static constexpr lanes lines_in(const lanes* marks) {
    lanes found = 0;
    FOREGONE_UNROLL(16)
    for (unsigned index = 0; index != Board::line_count; ++index) {
      lanes whole = ~lanes{0};
      std::uint64_t line = Board::geometry.lines[index];
      FOREGONE_UNROLL(8)
      for (int i = 0; i < Board::line_length; ++i) {
        whole &= marks[FOREGONE_CTZ64(line)];
        line &= line - 1;
      }
      found |= whole;
    }
    return found;
  }
};

/// `count` games from the position with those marks.
template <class Board>
constexpr tally mnk_playouts(const Board& board, std::uint64_t mover, std::uint64_t other,
                             int count, random_source& random) {
  if (board.has_line(other)) return {.losses = count};
  tally games;
  int left = count;
  if constexpr (has_constant_size<Board>) {
    for (; left >= sliced_mnk_games<Board>::fewest; left -= 64) {
      const std::uint64_t running = ~std::uint64_t{0} >> (left < 64 ? 64 - left : 0);
      sliced_mnk_games<Board>::play(mover, other, running, random, games);
    }
  }
  for (; left > 0; --left) detail::play_one_mnk_game(board, mover, other, random, games);
  games.draws = count - games.wins - games.losses;
  return games;
}

}  // namespace foregone::detail
