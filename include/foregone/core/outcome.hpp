// How a game ends: alone, with its distance, within bounds, or counted over many games.
#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>

namespace foregone {

/// How a game ends under best play, for the player to move. Better outcomes compare greater.
enum class outcome : signed char { loss = -1, draw = 0, win = 1 };

/// The same ending, seen by the other player.
[[nodiscard]] constexpr outcome operator-(outcome value) noexcept {
  return static_cast<outcome>(-static_cast<int>(value));
}

/// The name of an outcome: "loss", "draw" or "win".
[[nodiscard]] constexpr const char* to_string(outcome value) noexcept {
  if (value == outcome::draw) return "draw";
  return value == outcome::win ? "win" : "loss";
}

/// Writes the name of an outcome.
template <class Letter, class Traits>
std::basic_ostream<Letter, Traits>& operator<<(std::basic_ostream<Letter, Traits>& out,
                                               outcome value) {
  return out << to_string(value);
}

namespace detail {

/// The greatest size of an ordinary payoff, and the most plies in a line of play.
inline constexpr int score_limit = 100'000'000;

}  // namespace detail

/// An outcome with its distance, ordered as the player to move prefers them:
/// loss_in(0) < loss_in(1) < ... < draw < ... < win_in(1) < win_in(0).
///
/// As a number, a win in n plies is `score_limit - n`, and a loss in n is its negative.
enum class rating : int { draw = 0 };

/// The rating of a win that takes so many plies.
[[nodiscard]] constexpr rating win_in(int plies) noexcept {
  return static_cast<rating>(detail::score_limit - plies);
}

/// The rating of a loss that takes so many plies.
[[nodiscard]] constexpr rating loss_in(int plies) noexcept {
  return static_cast<rating>(plies - detail::score_limit);
}

/// A closed range that holds a position's value under best play.
template <std::totally_ordered Rating = rating>
struct value_bounds {
  Rating at_least;  ///< The value is no worse than this.
  Rating at_most;   ///< The value is no better than this.
};

/// Writes both bounds, as in "0.25 to 0.26", to the precision of the stream.
template <class Letter, class Traits>
std::basic_ostream<Letter, Traits>& operator<<(std::basic_ostream<Letter, Traits>& out,
                                               value_bounds<double> value) {
  return out << value.at_least << " to " << value.at_most;
}

/// How some games ended, for the player who was to move when they began.
struct tally {
  std::int64_t wins = 0;    ///< The games that this player won.
  std::int64_t draws = 0;   ///< The games that were drawn.
  std::int64_t losses = 0;  ///< The games that this player lost.

  friend constexpr bool operator==(const tally&, const tally&) = default;
};

}  // namespace foregone
