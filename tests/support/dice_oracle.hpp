// The exact value of a `random_dice` game: every pair of strategies is tried, and each is valued by
// solving its linear equations in fractions.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace support {

struct fraction {
  std::int64_t top = 0;
  std::int64_t bottom = 1;

  static fraction of(std::int64_t top, std::int64_t bottom) {
    const std::int64_t common = std::gcd(top, bottom) * (bottom < 0 ? -1 : 1);
    return {top / common, bottom / common};
  }

  friend fraction operator-(fraction a, fraction b) {
    const std::int64_t both = std::lcm(a.bottom, b.bottom);
    return of(a.top * (both / a.bottom) - b.top * (both / b.bottom), both);
  }
  friend fraction operator*(fraction a, fraction b) {
    const fraction one = of(a.top, b.bottom);
    const fraction other = of(b.top, a.bottom);
    return {one.top * other.top, one.bottom * other.bottom};
  }
  friend fraction operator/(fraction a, fraction b) { return a * of(b.bottom, b.top); }
  friend bool operator<(fraction a, fraction b) { return (a - b).top < 0; }

  /// It is exact, since `fma` rounds only once, and that keeps the sign.
  friend std::partial_ordering compare(double number, fraction exact) {
    return std::fma(number, static_cast<double>(exact.bottom), -static_cast<double>(exact.top)) <=>
           0;
  }
};

using dice_plan = std::vector<int>;  ///< The move at each position.

/// The margin of player 0 from the start, when both follow `plan`. Endless play gives 0.
template <class Game>
fraction margin_under(const Game& rules, const dice_plan& plan) {
  const auto size = static_cast<std::size_t>(rules.size);
  std::vector<std::vector<fraction>> rows(size, std::vector<fraction>(size + 1));
  std::vector<bool> can_end(size);
  for (std::size_t at = 0; at < size; ++at) {
    const int p = static_cast<int>(at);
    const std::int64_t sign = rules.to_move(p) == 0 ? 1 : -1;
    can_end[at] = p >= rules.size - 2;
    if (can_end[at]) {
      rows[at][at].top = 1;
      rows[at][size].top = sign * static_cast<int>(rules.payoff(p));
      continue;
    }
    rules.play(p, plan[at], [&](int next, int weight) {
      rows[at][at].top += weight;
      rows[at][static_cast<std::size_t>(next)].top -= weight;
      if constexpr (Game::has_scores)
        rows[at][size].top += sign * weight * rules.reward(p, plan[at]);
    });
  }
  for (std::size_t step = 0; step < size * size * size; ++step) {
    const std::size_t from = step / size % size;
    if (rows[from][step % size].top < 0 && can_end[step % size]) can_end[from] = true;
  }
  for (std::size_t at = 0; at < size; ++at) {
    if (can_end[at]) continue;
    rows[at] = std::vector<fraction>(size + 1);
    rows[at][at].top = 1;
  }
  for (std::size_t pivot = size - 1; pivot > 0; --pivot) {
    for (std::size_t other = 0; other < pivot; ++other) {
      if (rows[other][pivot].top == 0) continue;
      const fraction factor = rows[other][pivot] / rows[pivot][pivot];
      for (std::size_t i = 0; i <= size; ++i)
        rows[other][i] = rows[other][i] - factor * rows[pivot][i];
    }
  }
  return rows[0][size] / rows[0][0];
}

/// `plan`, with the moves of `player` chosen in every way.
template <class Game>
std::vector<dice_plan> plans_of(const Game& rules, int player, const dice_plan& plan) {
  std::vector<dice_plan> all{plan};
  for (int p = 0; p < rules.size - 2; ++p) {
    if (rules.to_move(p) != player) continue;
    std::vector<dice_plan> longer;
    for (dice_plan each : all) {
      rules.moves(p, [&](int m) {
        each[static_cast<std::size_t>(p)] = m;
        longer.push_back(each);
      });
    }
    all = longer;
  }
  return all;
}

/// The least that the first mover gets by `plan`, as a value.
template <class Game>
fraction guarantee_of(const Game& rules, const dice_plan& plan) {
  const fraction sign{rules.to_move(0) == 0 ? 1 : -1};
  fraction least{1'000'000};
  for (const dice_plan& both : plans_of(rules, 1 - rules.to_move(0), plan)) {
    least = std::min(least, margin_under(rules, both) * sign);
  }
  return Game::has_scores ? least : (least - fraction{-1}) / fraction{2};
}

/// Whether some pair of strategies leads from the start to where the game cannot end.
template <class Game>
bool can_last_for_ever(const Game& rules) {
  const auto size = static_cast<std::size_t>(rules.size);
  for (const dice_plan& first : plans_of(rules, 0, dice_plan(size))) {
    for (const dice_plan& both : plans_of(rules, 1, first)) {
      std::vector<unsigned> reaches(size);  // A bit for each position.
      for (std::size_t step = 0; step < size * size; ++step) {
        const std::size_t at = step % size;
        reaches[at] |= 1U << at;
        if (at >= size - 2) continue;
        rules.play(static_cast<int>(at), both[at], [&](int next, int /*weight*/) {
          reaches[at] |= reaches[static_cast<std::size_t>(next)] | 1U << next;
        });
      }
      for (std::size_t at = 0; at < size; ++at) {
        if ((reaches[0] >> at & 1U) != 0 && reaches[at] >> (size - 2) == 0) return true;
      }
    }
  }
  return false;
}

template <class Game>
fraction exact_value(const Game& rules) {
  fraction most{-1'000'000};
  const dice_plan any(static_cast<std::size_t>(rules.size));
  for (const dice_plan& each : plans_of(rules, rules.to_move(0), any)) {
    most = std::max(most, guarantee_of(rules, each));
  }
  return most;
}

}  // namespace support
