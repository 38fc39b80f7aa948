// More games with no hook, of other shapes, so that the search is not fitted to a few.
#pragma once

#include "support/plain_games.hpp"

#include <array>
#include <cstdint>
#include <vector>

// They index with plain `int`, as people do.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace plain {

// `Line` marks in a row win, and a full board is a draw.
template <int Rows, int Columns, int Line>
struct in_a_row {
  struct position {
    grid<Rows, Columns> board;
    bool won = false;
  };
  using move = int;
  constexpr position start() const { return {}; }
  constexpr void moves(const position& p, auto&& offer) const {
    for (int cell = 0; cell < Rows * Columns && !p.won; ++cell)
      if (p.board.at(cell / Columns, cell % Columns) == 0) offer(cell);
  }
  constexpr position play(position p, int cell) const {
    const int r = cell / Columns, c = cell % Columns;
    p.board.put(r, c, p.board.turn);
    for (int way = 5; way < 9; ++way) {
      const int down = way / 3 - 1, right = way % 3 - 1;
      int line = 1;
      for (int side = -1; side <= 1; side += 2)
        for (int k = side; p.board.at(r + k * down, c + k * right) == p.board.turn; k += side)
          ++line;
      p.won = p.won || line >= Line;
    }
    return {p.board.handed_over(), p.won};
  }
  constexpr foregone::outcome payoff(const position& p) const {
    return p.won ? foregone::outcome::loss : foregone::outcome::draw;
  }
};

// Amazons, with one queen each in opposite corners. She moves, and then shoots an arrow.
template <int Rows, int Columns>
struct amazons {
  using position = grid<Rows, Columns>;
  struct move {
    int from = 0, to = 0, arrow = 0;
  };
  constexpr position start() const {
    position p;
    p.put(0, 0, 1);
    p.put(Rows - 1, Columns - 1, 2);
    return p;
  }
  static constexpr void slide(const position& p, int from, auto&& reach) {
    for (int way = 0; way < 9; ++way) {
      const int down = way / 3 - 1, right = way % 3 - 1;
      for (int r = from / Columns + down, c = from % Columns + right; way != 4 && p.at(r, c) == 0;
           r += down, c += right)
        reach(r * Columns + c);
    }
  }
  constexpr void moves(position p, auto&& offer) const {
    for (int from = 0; from < Rows * Columns; ++from) {
      if (p.at(from / Columns, from % Columns) != p.turn) continue;
      p.put(from / Columns, from % Columns, 0);
      slide(p, from,
            [&](int to) { slide(p, to, [&](int arrow) { offer(move{from, to, arrow}); }); });
      return;
    }
  }
  constexpr position play(position p, move m) const {
    p.put(m.from / Columns, m.from % Columns, 0);
    p.put(m.to / Columns, m.to % Columns, p.turn);
    p.put(m.arrow / Columns, m.arrow % Columns, 3);
    return p.handed_over();
  }
};

// Col. A player colours a cell that has no neighbour of that colour.
template <int Rows, int Columns>
struct col {
  using position = grid<Rows, Columns>;
  using move = int;
  constexpr position start() const { return {}; }
  constexpr void moves(const position& p, auto&& offer) const {
    for (int r = 0; r < Rows; ++r)
      for (int c = 0; c < Columns; ++c)
        if (p.at(r, c) == 0 && p.at(r - 1, c) != p.turn && p.at(r + 1, c) != p.turn &&
            p.at(r, c - 1) != p.turn && p.at(r, c + 1) != p.turn)
          offer(r * Columns + c);
  }
  constexpr position play(position p, int cell) const {
    p.put(cell / Columns, cell % Columns, p.turn);
    return p.handed_over();
  }
};

// Chomp. A position is the length of each row, and square 0 is poisoned.
template <int Rows, int Columns>
struct chomp {
  using position = std::array<char, Rows>;
  using move = step;  // the row and the column
  constexpr position start() const {
    position p{};
    p.fill(Columns);
    return p;
  }
  constexpr void moves(const position& p, auto&& offer) const {
    int row = 0;
    for (const char length : p) {
      for (int column = row == 0 ? 1 : 0; column < length; ++column) offer(step{row, column});
      ++row;
    }
  }
  constexpr position play(position p, step m) const {
    int row = 0;
    for (char& length : p)
      if (row++ >= m.from && length > m.to) length = char(m.to);
    return p;
  }
};

// Kalah, with the stores in the position. The mover's pits come first.
template <int Pits, int Seeds>
struct kalah {
  static constexpr int side = Pits + 1;
  struct position {
    char holes[2 * side]{};
    char turn = 0;
  };
  using move = int;
  constexpr position start() const {
    position p;
    for (int pit = 0; pit < Pits; ++pit) p.holes[pit] = p.holes[side + pit] = Seeds;
    return p;
  }
  static constexpr int sum(const position& p, int first, int count) {
    int seeds = 0;
    for (int i = 0; i < count; ++i) seeds += p.holes[first + i];
    return seeds;
  }
  constexpr void moves(const position& p, auto&& offer) const {
    if (sum(p, side, Pits) == 0) return;
    for (int pit = 0; pit < Pits; ++pit)
      if (p.holes[pit] > 0) offer(pit);
  }
  constexpr position play(position p, int hole) const {
    int hand = static_cast<unsigned char>(p.holes[hole]);
    for (p.holes[hole] = 0; hand > 0; --hand) ++p.holes[hole = (hole + 1) % (2 * side - 1)];
    if (hole == Pits) return p;
    if (hole < Pits && p.holes[hole] == 1 && p.holes[2 * Pits - hole] > 0) {
      p.holes[Pits] = char(p.holes[Pits] + 1 + p.holes[2 * Pits - hole]);
      p.holes[hole] = p.holes[2 * Pits - hole] = 0;
    }
    position next;
    for (int i = 0; i < 2 * side; ++i) next.holes[i] = p.holes[(i + side) % (2 * side)];
    next.turn = char(1 - p.turn);
    return next;
  }
  constexpr int to_move(const position& p) const { return p.turn; }
  constexpr int payoff(const position& p) const { return sum(p, 0, side) - sum(p, side, side); }
};

// Dots and Boxes again, with its boxes as rewards. Both players have the same moves, so the key
// leaves out whose turn it is.
template <int Rows, int Columns>
struct dots_with_rewards {
  using running = dots<Rows, Columns>;
  struct position {
    unsigned drawn = 0;
    bool second = false;
  };
  using move = int;
  using score = int;
  constexpr position start() const { return {}; }
  constexpr void moves(const position& p, auto&& offer) const { running{}.moves({p.drawn}, offer); }
  constexpr score reward(const position& p, int line) const {
    return running::closed(p.drawn | 1u << line) - running::closed(p.drawn);
  }
  constexpr position play(const position& p, int line) const {
    return {p.drawn | 1u << line, reward(p, line) > 0 ? p.second : !p.second};
  }
  constexpr bool to_move(const position& p) const { return p.second; }
  constexpr unsigned key(const position& p) const { return p.drawn; }
};

// Take the coin at either end of a row.
struct coin_row {
  struct position {
    int first, end;
  };
  using move = bool;
  using score = std::int64_t;
  std::vector<score> coins;
  position start() const { return {0, int(coins.size())}; }
  void moves(position p, auto&& offer) const {
    if (p.first < p.end) {
      offer(true);
      offer(false);
    }
  }
  position play(position p, move first) const { return {p.first + first, p.end - !first}; }
  score reward(position p, move first) const { return coins[first ? p.first : p.end - 1]; }
};

}  // namespace plain

#pragma GCC diagnostic pop
