// The rules of gomoku, and its hooks: which moves are forced, which look good, how to play fast.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/games/detail/gomoku_playouts.hpp>

#include <cstdint>
#include <optional>

namespace foregone::detail {

template <int Size, bool ExactFive>
class gomoku_rules {
  using board = gomoku_board<Size>;

 public:
  using position = gomoku_position<Size, ExactFive>;
  using move = int;

  [[nodiscard]] static constexpr position start() { return {}; }

  static constexpr void moves(const position& p, auto&& offer) {
    if (p.won) return;
    for (int row = 0; row < Size; ++row) gomoku_rules::offer_row(row, p.empty_in(row), offer);
  }

  [[nodiscard]] static constexpr position play(const position& p, move cell) {
    position next = p;
    next.place(cell);
    return next;
  }

  [[nodiscard]] static constexpr outcome payoff(const position& p) {
    return p.won ? outcome::loss : outcome::draw;
  }

  /// Each player's rows.
  [[nodiscard]] static constexpr auto key(const position& p) {
    struct {
      typename board::line at[2][static_cast<unsigned>(Size)];
    } both{};
    for (int row = 0; row < Size; ++row) {
      both.at[0][row] = p.stones[0].at[row];
      both.at[1][row] = p.stones[1].at[row];
    }
    return both;
  }

  [[nodiscard]] static constexpr int plies_left(const position& p) {
    return board::cells - p.count;
  }

  [[nodiscard]] static constexpr value_bounds<> bounds(const position& p) {
    if (p.won) return {loss_in(0), loss_in(0)};
    if (p.over()) return {rating::draw, rating::draw};
    const int me = p.mover();
    if (p.fours[me].any()) return {win_in(1), win_in(1)};
    if (p.fours[1 - me].any()) {
      if (p.has_two_wins(1 - me)) return {loss_in(2), loss_in(2)};
    } else if (p.threes[me].any()) {
      return {win_in(3), win_in(3)};
    }
    return {loss_in(4), win_in(3)};
  }

  /// A four must be blocked. An open three must be spoilt or met with a four, as any other move
  /// loses in 4 plies, and no move loses sooner.
  static constexpr void promising_moves(const position& p, auto&& offer) {
    if (p.over()) return;
    const int me = p.mover();
    if (p.fours[me].any()) {
      offer(p.winning_cell(me));
    } else if (p.fours[1 - me].any()) {
      offer(p.winning_cell(1 - me));
    } else if (p.threes[1 - me].any()) {
      offer_answers_to_threes(p, offer);
    } else {
      for (int row = 0; row < Size; ++row) offer_row(row, p.empty_in(row), offer);
    }
  }

  /// A cell is worth the unblocked windows of five that cross it, the fuller the more. Nearness to
  /// the centre breaks ties.
  [[nodiscard]] static constexpr int priority(const position& p, int cell) {
    const int row = cell / Size;
    const int column = cell % Size;
    const typename board::crossings places = board::through(row, column);
    int worth = 0;
    for (const auto& where : places.at) {
      // The nine cells around this one.
      const auto around = [&](std::uint32_t line) { return line << 4U >> where.bit & 0x1ffU; };
      const std::uint32_t own = around(p.stones[p.mover()].at[where.line]);
      const std::uint32_t other = around(p.stones[1 - p.mover()].at[where.line]);
      if ((own | other) == 0) continue;
      const std::uint32_t outside = ~around(board::extent.at[where.line]);
      for (unsigned first = 0; first < 5; ++first) {
        const int attack = ((other | outside) >> first & 31U) == 0 ? 5 : 0;
        const int defence = ((own | outside) >> first & 31U) == 0 ? 4 : 0;
        worth += (attack + defence) * window_worth.at[(own | other) >> first & 31U];
      }
    }
    const auto off_centre = [](int at) { return at < Size / 2 ? Size / 2 - at : at - Size / 2; };
    return 32 * worth - off_centre(row) - off_centre(column);
  }

  [[nodiscard]] static constexpr std::optional<move> random_move(const position& p,
                                                                 random_source& random) {
    if (p.over()) return std::nullopt;
    return random_cell(p, random, 0);
  }

  /// It takes a win, blocks a four, makes an open four, spoils an open three, or else takes the
  /// best of four cells, which it prefers to draw from beside the stones.
  [[nodiscard]] static constexpr std::optional<move> playout_move(const position& p,
                                                                  random_source& random) {
    if (p.over()) return std::nullopt;
    const int me = p.mover();
    if (p.fours[me].any()) return p.winning_cell(me);
    if (p.fours[1 - me].any()) return p.winning_cell(1 - me);
    if (p.threes[me].any()) return p.open_four_cell(me);
    if (p.threes[1 - me].any()) {
      const int index = p.threes[1 - me].first();
      std::uint32_t cells = p.seen_by(1 - me, index).defences();
      if (cells == 0) return p.open_four_cell(1 - me);
      const auto choices = static_cast<std::uint32_t>(FOREGONE_POPCOUNT32(cells));
      for (std::uint32_t skip = random.below(choices); skip > 0; --skip) cells &= cells - 1;
      return board::cell_at(index, FOREGONE_CTZ32(cells));
    }
    int best = 0;
    int highest = -2 * Size;
    for (int draws = 0; draws < 4; ++draws) {
      const int cell = random_cell(p, random, 4 * Size);
      const int worth = priority(p, cell);
      best = worth > highest ? cell : best;
      highest = worth > highest ? worth : highest;
    }
    return best;
  }

  [[nodiscard]] static constexpr tally random_playouts(const position& p, int count,
                                                       random_source& random) {
    if (p.won) return {.losses = count};
    gomoku_playouts<Size, ExactFive> board_in_play(p);
    tally games;
    for (int game = 0; game < count; ++game) {
      const int score = board_in_play.play(random);
      games.wins += score > 0 ? 1 : 0;
      games.draws += score == 0 ? 1 : 0;
      games.losses += score < 0 ? 1 : 0;
    }
    return games;
  }

 private:
  static constexpr void offer_row(int row, std::uint32_t cells, auto& offer) {
    for (; cells != 0; cells &= cells - 1) offer(row * Size + FOREGONE_CTZ32(cells));
  }

  struct worth_table {
    int at[32];
  };

  /// By the five bits of a window.
  static constexpr worth_table window_worth = [] {
    constexpr int by_count[] = {0, 1, 6, 20, 1'000, 0};
    worth_table table{};
    for (unsigned bits = 0; bits < 32; ++bits) table.at[bits] = by_count[FOREGONE_POPCOUNT32(bits)];
    return table;
  }();

  /// Any empty cell, but the first `choosy_tries` draws count only beside a stone.
  static constexpr int random_cell(const position& p, random_source& random, int choosy_tries) {
    for (;; --choosy_tries) {
      const auto cell = static_cast<int>(random.below(board::cells));
      const std::uint32_t wanted = choosy_tries > 0 ? p.fringe[cell / Size + 1] : ~0U;
      if (((p.empty_in(cell / Size) & wanted) >> cell % Size & 1U) != 0) return cell;
    }
  }

  static constexpr void offer_answers_to_threes(const position& p, auto& offer) {
    std::uint32_t rows[static_cast<unsigned>(Size)]{};
    const auto include = [&](int cell) { rows[cell / Size] |= 1U << cell % Size; };
    const auto include_all = [&](int index, std::uint32_t cells) {
      for (; cells != 0; cells &= cells - 1) include(board::cell_at(index, FOREGONE_CTZ32(cells)));
    };
    // A defence must spoil every three, so those of any one line are enough.
    const int other = 1 - p.mover();
    const int threatened = p.threes[other].first();
    const std::uint32_t defences = p.seen_by(other, threatened).defences();
    include_all(threatened, defences);
    if (defences == 0) include(p.open_four_cell(other));
    for (int index = 0; index < board::line_count; ++index) {
      include_all(index, p.seen_by(p.mover(), index).forcing_cells());
    }
    for (int row = 0; row < Size; ++row) offer_row(row, rows[row], offer);
  }
};

}  // namespace foregone::detail
