// Play the Royal Game of Ur against an opponent that looks ahead by expectimax.
//
// Usage: ur [SEED]
//
// You are X. To move, type the number of the cell that a man leaves, or 0 for a new man.
#include <foregone/foregone.hpp>
#include <foregone/io/size_text.hpp>
#include <foregone/play.hpp>

#include "ur.hpp"

#include <array>
#include <iomanip>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

namespace {

namespace fg = foregone;

constexpr ur game;

/// How many steps the player to move is ahead. The central rosette is worth a few more.
int lead(const ur::position& p) {
  int steps = 4 * (p.mine.at(8) - p.theirs.at(8));
  for (int place = 1; place <= ur::home; ++place) {
    steps += place * (p.mine.at(place) - p.theirs.at(place));
  }
  return steps;
}

/// An empty cell shows its number, with a star for a rosette.
void draw_cell(int place, bool has_x, bool has_o) {
  std::string text = place == 0 ? "" : std::to_string(place);
  if (has_x || has_o) text = (has_x ? "X" : "O") + text;
  if (ur::is_rosette(place)) text += '*';
  std::cout << std::setw(5) << text;
}

void draw_own_row(const ur::side& men, bool is_x) {
  for (const int place : std::array{4, 3, 2, 1, 0, 0, 14, 13}) {
    const bool is_held = place != 0 && men.at(place) > 0;
    draw_cell(place, is_held && is_x, is_held && !is_x);
  }
  std::cout << "    " << (is_x ? 'X' : 'O') << ": " << men.at(ur::waiting) << " waiting, "
            << men.at(ur::home) << " home\n";
}

/// X must be to move.
void draw(const ur::position& p) {
  std::cout << '\n';
  draw_own_row(p.theirs, false);
  for (int place = 5; place <= 12; ++place) {
    draw_cell(place, p.mine.at(place) > 0, p.theirs.at(place) > 0);
  }
  std::cout << '\n';
  draw_own_row(p.mine, true);
}

/// Asks until the move is legal. There is none at the end of input.
std::optional<ur::move> persons_move(const ur::position& p) {
  const std::vector<ur::move> choices = fg::legal_moves(game, p);
  if (choices.size() == 1) return choices.front();
  draw(p);
  for (;;) {
    std::cout << "You have thrown " << p.roll << ". Choose from:";
    for (const ur::move each : choices) std::cout << ' ' << each;
    std::cout << '\n';
    std::string typed;
    if (!(std::cin >> typed)) return std::nullopt;
    for (const ur::move each : choices) {
      if (typed == std::to_string(each)) return each;
    }
  }
}

void announce(const ur::position& p, ur::move from) {
  std::cout << (p.player == 0 ? "X" : "O") << " throws " << p.roll;
  if (from == ur::pass) {
    std::cout << " and cannot move.\n";
  } else if (from + p.roll == ur::home) {
    std::cout << " and brings a man home.\n";
  } else {
    std::cout << " and moves from " << from << " to " << from + p.roll << ".\n";
  }
}

}  // namespace

int main(int argc, char** argv) {
  const auto seed = fg::try_parse_size(argc > 1 ? argv[1] : "1");
  if (argc > 2 || !seed) {
    std::cerr << "Usage: ur [SEED]\n";
    return 2;
  }
  fg::random_source dice(*seed);
  fg::opponent program(game, {.depth = 4, .seed = *seed, .method = fg::play_method::look_ahead},
                       lead);

  ur::position p = fg::sample(game, game.start(), ur::pass, dice);
  while (!fg::is_over(game, p)) {
    const std::optional<ur::move> made = p.player == 0 ? persons_move(p) : program.choose(p);
    if (!made) return 0;
    announce(p, *made);
    p = fg::sample(game, p, *made, dice);
  }
  std::cout << (p.player == 0 ? "O wins.\n" : "X wins.\n");
}
