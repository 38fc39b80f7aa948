// From rules to a program: claims that the compiler proves, a table that the build bakes, and a
// perfect opponent that reads it. The rules are in dodgem.hpp, and the baking in 15_claims.cmake.
#include <dodgem_table.hpp>

#include <iostream>
#include <optional>
#include <string>

namespace fg = foregone;
using fg::outcome;

namespace {

// On 3 by 3 the first player wins (Winning Ways), and in no position need play go on for ever.
constexpr auto is_decided = [](const auto& /*p*/, outcome value) { return value != outcome::draw; };
static_assert(fg::verified<dodgem<3>{}, outcome::win>);
static_assert(fg::verified_everywhere<dodgem<3>{}, is_decided>);

// 4 by 4 is too large for that, but not for the build. It is a draw (David desJardins, 1996).
using rules = dodgem<4>;
static_assert(dodgem_table.value(rules::start()) == outcome::draw);

std::string name(int cell) {
  if (cell == rules::away) return "off";
  return {static_cast<char>('a' + cell % 4), static_cast<char>('1' + cell / 4)};
}

std::string name(rules::move m) { return name(m.from) + '-' + name(m.to); }

void draw(const rules::position& p) {
  for (int row = 3; row >= 0; --row) {
    std::cout << row + 1;
    for (int cell = 4 * row; cell < 4 * row + 4; ++cell) {
      std::cout << ' ' << (p.cells[cell] == 0 ? '.' : p.cells[cell]);
    }
    std::cout << '\n';
  }
  std::cout << "  a b c d\n";
}

/// Asks until the move is legal. There is none at the end of input.
std::optional<rules::move> persons_move(const rules::position& p) {
  for (std::string typed;;) {
    std::cout << "Your move, of";
    rules::moves(p, [](rules::move m) { std::cout << ' ' << name(m); });
    std::cout << "?\n";
    if (!(std::cin >> typed)) return std::nullopt;
    for (const rules::move m : fg::legal_moves(rules{}, p)) {
      if (name(m) == typed) return m;
    }
  }
}

}  // namespace

int main() {
  rules::position p = rules::start();
  while (!fg::is_over(rules{}, p)) {
    if (p.turn == '>') draw(p);
    const std::optional<rules::move> made = p.turn == '>' ? persons_move(p) : dodgem_table.best(p);
    if (!made) return 0;
    if (p.turn == '^') {
      std::cout << "I play " << name(*made) << ", for a " << to_string(*dodgem_table.value(p))
                << ".\n";
    }
    p = rules::play(p, *made);
  }
  std::cout << (p.turn == '>' ? "You win.\n" : "I win.\n");
}
