// Dodgem, by Colin Vout. Each player has cars along one edge, and drives them off the far edge. A
// car goes one cell forward or sideways. Whoever has no move wins, so you may not block all of the
// other player's cars.
#pragma once

#include <foregone/foregone.hpp>

template <int Size>
struct dodgem {
  struct position {
    char cells[unsigned{Size} * Size]{};  // row by row from the bottom: '>', '^' or 0
    char turn = '>';
  };
  struct move {
    int from = 0;
    int to = 0;
  };
  static constexpr int away = -1;  // where a car goes when it leaves the board

  static constexpr position start() {
    position p;
    for (int i = 1; i < Size; ++i) {
      p.cells[i * Size] = '>';
      p.cells[i] = '^';
    }
    return p;
  }

  static constexpr void moves(const position& p, auto&& offer) {
    const int forward = p.turn == '>' ? 1 : Size;
    const int sideways = Size + 1 - forward;
    for (int cell = 0; cell < Size * Size; ++cell) {
      if (p.cells[cell] != p.turn) continue;
      const int along = cell / forward % Size;
      const int across = cell / sideways % Size;
      const auto drive = [&](int to) {
        if (to == away || p.cells[to] == 0) offer(move{cell, to});
      };
      drive(along == Size - 1 ? away : cell + forward);
      if (across > 0) drive(cell - sideways);
      if (across < Size - 1) drive(cell + sideways);
    }
  }

  static constexpr position play(position p, move m) {
    if (m.to != away) p.cells[m.to] = p.turn;
    p.cells[m.from] = 0;
    p.turn = p.turn == '>' ? '^' : '>';
    return p;
  }

  static constexpr foregone::outcome payoff(const position& /*p*/) {
    return foregone::outcome::win;
  }
};
