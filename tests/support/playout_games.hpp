// Small games without hooks for the Monte Carlo tests, and oracles that share no code with them.
#pragma once

#include <foregone/core/game.hpp>
#include <foregone/core/random.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

namespace playout_games {

/// Tic-tac-toe as a user would write it. A cell holds 1 for the player to move, and -1 for the
/// other.
struct plain_tic_tac_toe {
  using position = std::array<int, 9>;
  using move = int;

  static constexpr position start() { return {}; }

  static constexpr void moves(const position& p, auto&& offer) {
    if (lost(p)) return;
    for (std::size_t cell = 0; cell < 9; ++cell) {
      if (p[cell] == 0) offer(static_cast<move>(cell));
    }
  }

  static constexpr position play(position p, move cell) {
    p[static_cast<std::size_t>(cell)] = 1;
    for (int& mark : p) mark = -mark;
    return p;
  }

  static constexpr foregone::outcome payoff(const position& p) {
    return lost(p) ? foregone::outcome::loss : foregone::outcome::draw;
  }

  static constexpr bool lost(const position& p) {
    const auto line = [&](std::size_t first, std::size_t step) {
      return p[first] + p[first + step] + p[first + 2 * step] == -3;
    };
    return line(0, 1) || line(3, 1) || line(6, 1) || line(0, 3) || line(1, 3) || line(2, 3) ||
           line(0, 4) || line(2, 2);
  }
};

/// A tree drawn by chance from `position::name`, with extra turns, and payoffs from -`stake` to
/// `stake`.
struct chance_tree {
  struct position {
    std::uint64_t name = 0;
    int depth = 0;
    int player = 0;

    friend constexpr bool operator==(const position&, const position&) = default;
  };
  using move = int;

  int height = 5;
  int stake = 20;

  constexpr void moves(const position& p, auto&& offer) const {
    if (p.depth == height || (p.depth > 0 && p.name % 11 == 0)) return;
    for (move m = 0; m <= static_cast<move>(p.name >> 8U & 3U); ++m) offer(m);
  }

  static constexpr position play(const position& p, move m) {
    const std::uint64_t name = foregone::random_source(p.name + static_cast<std::uint64_t>(m))();
    return {name, p.depth + 1, name % 3 == 0 ? p.player : 1 - p.player};
  }

  static constexpr int to_move(const position& p) { return p.player; }

  [[nodiscard]] constexpr int payoff(const position& p) const {
    return static_cast<int>(p.name >> 34U) % (2 * stake + 1) - stake;
  }
};

/// A token on the edges 0>1 0>2 1>0 3>4 4>3 4>0 5>5. Whoever cannot move it loses.
struct token {
  using position = int;
  using move = int;

  static constexpr void moves(position at, auto&& offer) {
    constexpr int edges[][2] = {{0, 1}, {0, 2}, {1, 0}, {3, 4}, {4, 3}, {4, 0}, {5, 5}};
    for (const auto& edge : edges) {
      if (edge[0] == at) offer(edge[1]);
    }
  }
  static constexpr position play(position /*from*/, move to) { return to; }
};

/// The value of `p` for the player to move: under best play, or else the mean under uniform play.
template <foregone::game Game>
double value_by_definition(const Game& rules, const foregone::position_of<Game>& p, bool best_play);

/// The same, of the move `m`, for the player who makes it.
template <foregone::game Game>
double value_by_definition(const Game& rules, const foregone::position_of<Game>& p,
                           const foregone::move_of<Game>& m, bool best_play) {
  const auto next = rules.play(p, m);
  const double value = value_by_definition(rules, next, best_play);
  if constexpr (foregone::has_to_move<Game>) {
    if (rules.to_move(p) == rules.to_move(next)) return value;
  }
  return -value;
}

template <foregone::game Game>
double value_by_definition(const Game& rules, const foregone::position_of<Game>& p,
                           bool best_play) {
  double best = -1e18;
  double sum = 0;
  int count = 0;
  rules.moves(p, [&](const foregone::move_of<Game>& m) {
    const double value = value_by_definition(rules, p, m, best_play);
    best = std::max(best, value);
    sum += value;
    ++count;
  });
  if (count > 0) return best_play ? best : sum / count;
  if constexpr (foregone::has_payoff<Game>) return static_cast<int>(rules.payoff(p));
  return -1;
}

/// Every position of a game of tic-tac-toe that has a move, with either rules.
template <foregone::game Game>
std::vector<foregone::position_of<Game>> open_positions(const Game& rules) {
  std::vector<foregone::position_of<Game>> found;
  std::set<unsigned> seen;
  const auto visit = [&](const auto& self, const foregone::position_of<Game>& p, unsigned marks,
                         int player) -> void {
    if (foregone::is_over(rules, p) || !seen.insert(marks).second) return;
    found.push_back(p);
    rules.moves(p, [&](int cell) {
      self(self, rules.play(p, cell), marks | 1U << (cell + 9 * player), 1 - player);
    });
  };
  visit(visit, rules.start(), 0, 0);
  return found;
}

}  // namespace playout_games
