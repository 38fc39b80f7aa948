// Matches on rules with no hook. The players take turns to begin, and a draw counts half.
//
//   steps [GAMES [NODES]]  each strength against the one a step below
//   rival [GAMES [MS]]     full strength against tree search alone, at the same time a move
//
// With no arguments it runs both. `steps` fails if a stronger player does not win its match.
#include <foregone/foregone.hpp>
#include <foregone/play.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "support/plain_games.hpp"

namespace fg = foregone;

namespace {

/// John Scarne's Teeko, which has cycles. On a 5 by 5 board each player drops four pieces, and then
/// slides one a step in any direction. Four in a line or in a small square win.
struct teeko {
  struct position {
    std::uint32_t mover = 0;  // a bit for each cell, in rows of six, of which the last is not used
    std::uint32_t other = 0;
  };
  using move = std::uint32_t;  // the cells that change

  static constexpr std::uint32_t board = 0b011111'011111'011111'011111'011111;

  static position start() { return {}; }

  static bool has_won(std::uint32_t pieces) {
    const auto lowest = pieces >> std::countr_zero(pieces | 1U << 31U);
    const auto line = [](unsigned step) {
      return 1U | 1U << step | 1U << 2 * step | 1U << 3 * step;
    };
    return lowest == line(1) || lowest == line(5) || lowest == line(6) || lowest == line(7) ||
           lowest == 0b000011'000011U;
  }

  static void moves(const position& p, auto&& offer) {
    if (has_won(p.other)) return;
    const std::uint32_t empty = board & ~(p.mover | p.other);
    const auto offer_each = [&](std::uint32_t from, std::uint32_t targets) {
      for (; targets != 0; targets &= targets - 1) offer(from | (targets & -targets));
    };
    if (std::popcount(p.mover) < 4) return offer_each(0, empty);
    for (std::uint32_t rest = p.mover; rest != 0; rest &= rest - 1) {
      const std::uint32_t from = rest & -rest;
      const std::uint32_t row = from | from << 1U | from >> 1U;
      offer_each(from, (row | row << 6U | row >> 6U) & empty);
    }
  }

  static position play(const position& p, move changed) { return {p.other, p.mover ^ changed}; }
};

/// A game that lasts longer is a draw.
constexpr int most_plies = 100;

/// The points of the player with the options `first`.
template <fg::game Game>
double match(const Game& rules, std::uint64_t games, fg::opponent_options first,
             fg::opponent_options second) {
  double points = 0;
  for (std::uint64_t game = 0; game < games; ++game) {
    first.seed = 2 * game;
    second.seed = 2 * game + 1;
    fg::opponent<Game> one(rules, first);
    fg::opponent<Game> other(rules, second);
    bool ones_turn = game % 2 == 0;
    auto p = rules.start();
    for (int ply = 0; ply < most_plies && !fg::is_over(rules, p); ++ply) {
      const auto next = rules.play(p, (ones_turn ? one : other).choose(p).value());
      if (!fg::same_mover(rules, p, next)) ones_turn = !ones_turn;
      p = next;
    }
    const int value = fg::is_over(rules, p) ? static_cast<int>(fg::final_value(rules, p)) : 0;
    points += value == 0 ? 0.5 : ((value > 0) == ones_turn ? 1 : 0);
  }
  return points;
}

void for_each_game(const auto& job) {
  job("Connect Four", plain::four<7, 6>{});
  job("Hex 7 by 7", plain::hex<7>{});
  job("Othello 6 by 6", plain::othello<6, 6>{});
  job("Dots and Boxes 3 by 3", plain::dots<3, 3>{});
  job("Teeko", teeko{});
}

bool steps(std::uint64_t games, std::uint64_t nodes) {
  constexpr std::array scale{0.0, 0.2, 0.4, 0.6, 0.8, 0.9, 1.0};
  bool all_won = true;
  for_each_game([&](const char* name, const auto& rules) {
    std::cout << name << ", of " << games << ':';
    for (std::size_t step = 1; step < scale.size(); ++step) {
      const double points = match(rules, games, {.nodes = nodes, .strength = scale[step]},
                                  {.nodes = nodes, .strength = scale[step - 1]});
      std::cout << "  " << scale[step] << " scores " << points << std::flush;
      all_won = all_won && 2 * points > static_cast<double>(games);
    }
    std::cout << '\n';
  });
  return all_won;
}

void rival(std::uint64_t games, double seconds) {
  for_each_game([&](const char* name, const auto& rules) {
    std::cout << name << ", of " << games << ": the opponent scores "
              << match(rules, games, {.seconds = seconds},
                       {.seconds = seconds, .method = fg::play_method::tree_search})
              << '\n'
              << std::flush;
  });
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto number = [&](std::size_t index, std::uint64_t usual) -> std::uint64_t {
    return index < words.size() ? std::stoull(words[index]) : usual;
  };
  if (!words.empty() && words[0] != "steps" && words[0] != "rival") {
    std::cerr << "the jobs are steps and rival\n";
    return 2;
  }
  if (words.empty() || words[0] == "rival") {
    rival(number(1, 100), static_cast<double>(number(2, 5)) / 1'000);
  }
  if (words.empty() || words[0] == "steps")
    return steps(number(1, 100), number(2, 100'000)) ? 0 : 1;
}
