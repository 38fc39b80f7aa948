// Games in which positions repeat, as a user first writes them. They are never tuned.
#pragma once

#include <foregone/foregone.hpp>

#include <array>
#include <cstdint>

// They index with plain `int`, as people do.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wchar-subscripts"
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wsign-conversion"

namespace plain {

// De Bono's L game, 4 by 4.
struct l_game {
  enum class cell : std::uint8_t { empty, red, blue, coin };
  struct position {
    std::array<cell, 16> board{};
    cell turn = cell::red;
  };
  struct move {
    std::array<std::int8_t, 4> cells{};        // where the L goes
    std::int8_t coin_from = -1, coin_to = -1;  // -1: no coin moves
  };

  static constexpr auto placements = [] {
    std::array<std::array<std::int8_t, 4>, 48> all{};
    int n = 0;
    constexpr int dr[4] = {0, 1, 0, -1}, dc[4] = {1, 0, -1, 0};
    for (int r = 0; r < 4; ++r)
      for (int c = 0; c < 4; ++c)
        for (int d = 0; d < 4; ++d)
          for (int turn : {1, 3}) {
            const int e = (d + turn) % 4;
            const int r2 = r + 2 * dr[d], c2 = c + 2 * dc[d], r3 = r + dr[e], c3 = c + dc[e];
            if (r2 < 0 || r2 > 3 || c2 < 0 || c2 > 3 || r3 < 0 || r3 > 3 || c3 < 0 || c3 > 3)
              continue;
            all[n++] = {std::int8_t(r * 4 + c), std::int8_t((r + dr[d]) * 4 + c + dc[d]),
                        std::int8_t(r2 * 4 + c2), std::int8_t(r3 * 4 + c3)};
          }
    return all;
  }();

  constexpr position start() const {
    position p;
    p.board[0] = p.board[15] = cell::coin;
    for (int i : {1, 2, 6, 10}) p.board[i] = cell::red;
    for (int i : {5, 9, 13, 14}) p.board[i] = cell::blue;
    return p;
  }
  constexpr void moves(const position& p, auto&& offer) const {
    for (const auto& l : placements) {
      int own = 0, free = 0;
      for (const std::int8_t i : l) own += p.board[i] == p.turn, free += p.board[i] == cell::empty;
      if (own + free != 4 || own == 4) continue;
      offer(move{l});
      const position q = play(p, move{l});
      for (std::int8_t from = 0; from < 16; ++from)
        if (q.board[from] == cell::coin)
          for (std::int8_t to = 0; to < 16; ++to)
            if (q.board[to] == cell::empty) offer(move{l, from, to});
    }
  }
  constexpr position play(position p, const move& m) const {
    for (auto& c : p.board)
      if (c == p.turn) c = cell::empty;
    for (const std::int8_t i : m.cells) p.board[i] = p.turn;
    if (m.coin_from >= 0) p.board[m.coin_from] = cell::empty, p.board[m.coin_to] = cell::coin;
    p.turn = p.turn == cell::red ? cell::blue : cell::red;
    return p;
  }
};

// The same with the eight symmetries, and with the mover always red.
struct l_game_symmetric : l_game {
  constexpr position representative(position p) const {
    if (p.turn == cell::blue) {
      for (auto& c : p.board) c = c == cell::red ? cell::blue : c == cell::blue ? cell::red : c;
      p.turn = cell::red;
    }
    position best = p;
    for (int s = 1; s < 8; ++s) {
      position q;
      for (int i = 0; i < 16; ++i) {
        int r = i / 4, c = i % 4;
        if (s & 1) r = 3 - r;
        if (s & 2) c = 3 - c;
        q.board[s & 4 ? c * 4 + r : r * 4 + c] = p.board[i];
      }
      if (q.board < best.board) best = q;
    }
    return best;
  }
};

// Quixo, N by N. Who makes a line for the other player loses, even with one of their own.
template <int N>
struct quixo {
  enum class face : std::uint8_t { blank, x, o };
  struct position {
    std::array<std::array<face, N>, N> board{};
    face turn = face::x;
  };
  enum class edge : std::uint8_t { top, bottom, left, right };
  struct move {
    int row, column;
    edge to;
  };
  static constexpr face other(face f) { return f == face::x ? face::o : face::x; }
  static constexpr bool has_line(const position& p, face f) {
    bool down = true, up = true;
    for (int i = 0; i < N; ++i) {
      bool row = true, column = true;
      for (int j = 0; j < N; ++j) row &= p.board[i][j] == f, column &= p.board[j][i] == f;
      if (row || column) return true;
      down &= p.board[i][i] == f, up &= p.board[i][N - 1 - i] == f;
    }
    return down || up;
  }
  constexpr position start() const { return {}; }
  constexpr void moves(const position& p, auto&& offer) const {
    if (has_line(p, face::x) || has_line(p, face::o)) return;
    for (int r = 0; r < N; ++r)
      for (int c = 0; c < N; ++c) {
        if ((r > 0 && r < N - 1 && c > 0 && c < N - 1) || p.board[r][c] == other(p.turn)) continue;
        if (r > 0) offer(move{r, c, edge::top});
        if (r < N - 1) offer(move{r, c, edge::bottom});
        if (c > 0) offer(move{r, c, edge::left});
        if (c < N - 1) offer(move{r, c, edge::right});
      }
  }
  constexpr position play(position p, move m) const {
    int r = m.row, c = m.column;
    const int dr = m.to == edge::top ? -1 : m.to == edge::bottom,
              dc = m.to == edge::left ? -1 : m.to == edge::right;
    for (; r + dr >= 0 && r + dr < N && c + dc >= 0 && c + dc < N; r += dr, c += dc)
      p.board[r][c] = p.board[r + dr][c + dc];
    p.board[r][c] = p.turn;
    p.turn = other(p.turn);
    return p;
  }
  constexpr foregone::outcome payoff(const position& p) const {
    return has_line(p, p.turn) ? foregone::outcome::win : foregone::outcome::loss;
  }
};

// The 8-puzzle, as a game in which the turn never changes.
struct eight_puzzle {
  using position = std::array<std::uint8_t, 9>;  // 0 is the gap
  using move = int;                              // the cell that slides into it
  static constexpr position goal{1, 2, 3, 4, 5, 6, 7, 8, 0};
  static constexpr int gap(const position& p) {
    int i = 0;
    while (p[i]) ++i;
    return i;
  }
  constexpr position start() const {
    return {8, 6, 7, 2, 5, 4, 3, 0, 1};
  }  // one of the two hardest
  constexpr int to_move(const position&) const { return 0; }
  constexpr void moves(const position& p, auto&& offer) const {
    if (p == goal) return;
    const int g = gap(p);
    if (g >= 3) offer(g - 3);
    if (g < 6) offer(g + 3);
    if (g % 3 > 0) offer(g - 1);
    if (g % 3 < 2) offer(g + 1);
  }
  constexpr position play(position p, move from) const {
    p[gap(p)] = p[from], p[from] = 0;
    return p;
  }
  constexpr foregone::outcome payoff(const position&) const { return foregone::outcome::win; }
};

// Two hounds, of which one steps each turn, must catch a hare, which must step too.
template <int Size>
struct chase {
  struct position {
    signed char a, b, hare;
    bool hounds;
    constexpr auto operator<=>(const position&) const = default;
  };
  using move = position;
  constexpr position start() const { return {0, 1, Size * Size - 1, true}; }
  static constexpr void steps(int cell, auto&& to) {
    if (cell % Size > 0) to(cell - 1);
    if (cell % Size < Size - 1) to(cell + 1);
    if (cell >= Size) to(cell - Size);
    if (cell < Size * Size - Size) to(cell + Size);
  }
  constexpr void moves(position p, auto&& offer) const {
    if (p.a == p.hare || p.b == p.hare) return;
    if (!p.hounds) return steps(p.hare, [&](signed char c) { offer(position{p.a, p.b, c, true}); });
    steps(p.a, [&](signed char c) { offer(position{c, p.b, p.hare, false}); });
    steps(p.b, [&](signed char c) { offer(position{p.a, c, p.hare, false}); });
  }
  constexpr position play(position, move m) const { return m; }
  constexpr foregone::outcome payoff(position p) const {
    return p.hounds ? foregone::outcome::win : foregone::outcome::loss;
  }
};

}  // namespace plain

#pragma GCC diagnostic pop
