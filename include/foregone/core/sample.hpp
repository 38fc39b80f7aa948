// For a program that plays a game with dice: throwing them, and seeing how the game has ended.
#pragma once

#include <foregone/core/detail/landing_list.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/random.hpp>

#include <cstdint>

namespace foregone {

/// `sample`, but it returns its error as a value.
template <chance_game Game>
[[nodiscard]] constexpr expected<position_of<Game>> try_sample(const Game& rules,
                                                               const position_of<Game>& p,
                                                               const move_of<Game>& m,
                                                               random_source& random) {
  // Each landing replaces the one in hand with the chance that it has among those so far.
  position_of<Game> chosen = p;
  std::uint32_t total = 0;
  const auto consider = [&, &random = random](const position_of<Game>& next, std::uint32_t weight) {
    total += weight;
    if (total == weight || random.below(total) < weight) chosen = next;
  };
  const detail::dice_fault fault =
      detail::for_each_landing(rules, detail::unshared(p), m, consider);
  if (fault != detail::dice_fault::none) return detail::failure_of(fault);
  return chosen;
}

/// Throws the dice, and gives the position after the move `m` of `p`. Each landing is as likely as
/// its weight says.
/// Errors: `broken_rules` if the move has no landing or a negative weight, and `too_large` if its
/// weights add up to over a billion.
template <chance_game Game>
[[nodiscard]] constexpr position_of<Game> sample(const Game& rules, const position_of<Game>& p,
                                                 const move_of<Game>& m, random_source& random) {
  return foregone::try_sample(rules, p, m, random).value();
}

/// The value of the finished position `p`. Both bounds are its share of the point, or its score.
template <chance_game Game>
[[nodiscard]] constexpr value_of<Game> final_value(const Game& rules, const position_of<Game>& p) {
  return detail::sure_value<Game>(detail::final_score(rules, p));
}

}  // namespace foregone
