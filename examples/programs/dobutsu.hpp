// Dobutsu shogi, on a board of 3 by 4: take the lion, or have yours survive a move on the far row.
//
// As in Tanaka's solution of 2009, the game ends as soon as the mover could take the lion. The
// board is turned round after each move, so the mover always has the positive pieces and moves up.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

struct dobutsu {
  enum piece : std::int8_t { none, chick, elephant, giraffe, hen, lion };
  static constexpr std::size_t cells = 12;

  struct position {
    std::array<std::int8_t, cells> board{};  // Row by row, from the far one.
    std::array<std::int8_t, 3> ours{};       // The chicks, elephants and giraffes in hand.
    std::array<std::int8_t, 3> theirs{};
  };

  struct move {
    std::size_t from = 0;  // For a drop, `cells` plus the place in the hand.
    std::size_t to = 0;
  };

  static constexpr position start() {
    return {{-giraffe, -lion, -elephant, none, -chick, none, none, chick, none, elephant, lion,
             giraffe}};
  }

  // Whether a piece of the mover's can step from one cell to the other.
  static constexpr bool steps(int kind, std::size_t from, std::size_t to) {
    const int forward = static_cast<int>(from / 3) - static_cast<int>(to / 3);
    const int across = static_cast<int>(to % 3) - static_cast<int>(from % 3);
    if (from == to || forward * forward > 1 || across * across > 1) return false;
    switch (kind) {
      case chick:
        return forward == 1 && across == 0;
      case elephant:
        return forward != 0 && across != 0;
      case giraffe:
        return forward == 0 || across == 0;
      case hen:
        return forward != -1 || across == 0;
      default:
        return kind == lion;
    }
  }

  static constexpr std::size_t their_lion(const position& p) {
    return static_cast<std::size_t>(std::ranges::find(p.board, -lion) - p.board.begin());
  }

  static constexpr bool can_take_lion(const position& p) {
    const std::size_t to = their_lion(p);
    for (std::size_t from = 0; from < cells; ++from) {
      if (p.board[from] > 0 && steps(p.board[from], from, to)) return true;
    }
    return false;
  }

  static constexpr void moves(const position& p, auto&& offer) {
    if (can_take_lion(p) || their_lion(p) >= 9) return;
    for (std::size_t from = 0; from < cells; ++from) {
      for (std::size_t to = 0; to < cells && p.board[from] > 0; ++to) {
        if (p.board[to] <= 0 && steps(p.board[from], from, to)) offer(move{from, to});
      }
    }
    for (std::size_t held = 0; held < p.ours.size(); ++held) {
      for (std::size_t to = 0; to < cells && p.ours[held] > 0; ++to) {
        if (p.board[to] == none) offer(move{cells + held, to});
      }
    }
  }

  static constexpr position play(position p, move m) {
    if (m.from >= cells) {
      p.ours[m.from - cells] -= 1;
      p.board[m.to] = static_cast<std::int8_t>(chick + m.from - cells);
    } else {
      const int taken = p.board[m.to] == -hen ? chick : -p.board[m.to];
      if (taken != none) p.ours[static_cast<std::size_t>(taken - chick)] += 1;
      p.board[m.to] = std::exchange(p.board[m.from], none);
      if (p.board[m.to] == chick && m.to < 3) p.board[m.to] = hen;
    }
    position turned{{}, p.theirs, p.ours};
    for (std::size_t i = 0; i < cells; ++i)
      turned.board[i] = static_cast<std::int8_t>(-p.board[cells - 1 - i]);
    return turned;
  }

  static constexpr foregone::outcome payoff(const position& p) {
    return can_take_lion(p) ? foregone::outcome::win : foregone::outcome::loss;
  }

  // A position and its mirror image count once.
  static constexpr position representative(const position& p) {
    position mirrored = p;
    for (std::size_t row = 0; row < cells; row += 3)
      std::swap(mirrored.board[row], mirrored.board[row + 2]);
    return mirrored.board < p.board ? mirrored : p;
  }
};
