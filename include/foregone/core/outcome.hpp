// The value of a win-or-lose game.
#pragma once

#include <iosfwd>

namespace foregone {

/// How a game ends under best play, for the player to move. Better outcomes compare greater.
enum class outcome : signed char { loss = -1, draw = 0, win = 1 };

/// The same ending, seen by the other player.
[[nodiscard]] constexpr outcome operator-(outcome value) noexcept {
  return static_cast<outcome>(-static_cast<int>(value));
}

/// "loss", "draw" or "win".
[[nodiscard]] constexpr const char* to_string(outcome value) noexcept {
  if (value == outcome::draw) return "draw";
  return value == outcome::win ? "win" : "loss";
}

template <class Letter, class Traits>
std::basic_ostream<Letter, Traits>& operator<<(std::basic_ostream<Letter, Traits>& out,
                                               outcome value) {
  return out << to_string(value);
}

}  // namespace foregone
