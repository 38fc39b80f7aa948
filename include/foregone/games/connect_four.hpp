// Connect Four: drop stones into columns, and win with four in a line.
#pragma once

#include <foregone/games/detail/connect_four_tactics.hpp>
#include <foregone/games/detail/constant_rules.hpp>

namespace foregone {

/// Connect Four, on any board for which `Width * (Height + 1)` bits fit in one 64-bit word. A move
/// is a column, from 0 on the left. In a text such as "4455" they count from 1, and go on from 9
/// with a, b, c.
template <int Width = 7, int Height = 6>
  requires(Width >= 1 && Height >= 1 && Width * (Height + 1) <= 64)
struct connect_four
    : detail::constant_board<
          detail::connect_four_tactics<detail::fixed_connect_four_size<Width, Height>>> {
  static constexpr int rows = Height;
  static constexpr int columns = Width;
};

}  // namespace foregone
