// The two players of a partizan game.
#pragma once

#include <iosfwd>

namespace foregone {

/// One of the two players of a partizan game. Left likes a value to be positive, and Right
/// negative.
enum class side : unsigned char { left, right };

/// The other side.
[[nodiscard]] constexpr side operator-(side who) noexcept {
  return who == side::left ? side::right : side::left;
}

/// The name of a side: "Left" or "Right".
[[nodiscard]] constexpr const char* to_string(side who) noexcept {
  return who == side::left ? "Left" : "Right";
}

/// Writes the name of a side.
template <class Letter, class Traits>
std::basic_ostream<Letter, Traits>& operator<<(std::basic_ostream<Letter, Traits>& out, side who) {
  return out << foregone::to_string(who);
}

}  // namespace foregone
