// `thermograph`, `mean` and `temperature`: the stops of a game when each move is taxed.
#pragma once

#include <foregone/partizan/detail/walls.hpp>
#include <foregone/partizan/short_game.hpp>

#include <cstddef>
#include <vector>

namespace foregone {

/// The picture of a game as it cools. It has two walls, which are Left's stop and Right's in the
/// game cooled by each temperature from 0 up. They meet at the game's temperature, and go on
/// together as the mast, at its mean.
class thermograph {
 public:
  /// A point at which a wall begins, bends or ends.
  struct corner {
    dyadic temperature;  ///< How much the game is cooled.
    dyadic value;        ///< The stop at that temperature.

    friend constexpr bool operator==(const corner&, const corner&) = default;
  };

  /// The thermograph of 0.
  constexpr thermograph() = default;

  /// The thermograph of `value`.
  constexpr explicit thermograph(const short_game& value) : thermograph(try_make(value).value()) {}

  /// The same within the limits of `options`, and it returns the usual errors as values.
  [[nodiscard]] static constexpr expected<thermograph> try_make(
      const short_game& value, const partizan_options& options = {}) {
    detail::form_algebra table(options);
    const detail::form_id g = detail::decode(table, value.code);
    const detail::wall_builder walls(table, g);
    if (!table.ok) return table.cause();
    thermograph made;
    made.left_.clear();
    made.right_.clear();
    for (const detail::wall_point& each : walls.wall_of(g, side::left)) {
      made.left_.push_back({dyadic(each.t), dyadic(-each.x)});
    }
    for (const detail::wall_point& each : walls.wall_of(g, side::right)) {
      made.right_.push_back({dyadic(each.t), dyadic(each.x)});
    }
    made.temperature_ =
        value.is_number() ? dyadic(-1, made.mean().denominator()) : made.left_.back().temperature;
    return made;
  }

  /// The corners of one wall, from temperature 0 to the foot of the mast. Between them, a wall is
  /// upright or at 45°.
  [[nodiscard]] constexpr const std::vector<corner>& wall(side who) const {
    return who == side::left ? left_ : right_;
  }

  /// What each copy of the game is worth in a sum of many.
  [[nodiscard]] constexpr dyadic mean() const { return left_.back().value; }

  /// How much it matters to move first. That of a number is -1 over its denominator.
  [[nodiscard]] constexpr dyadic temperature() const { return temperature_; }

 private:
  std::vector<corner> left_ = std::vector<corner>(1);
  std::vector<corner> right_ = std::vector<corner>(1);
  dyadic temperature_ = -1;
};

/// What each copy of `value` is worth in a sum of many.
[[nodiscard]] constexpr dyadic mean(const short_game& value) { return thermograph(value).mean(); }

/// How much it matters to move first in `value`. For a number it is -1 over the denominator.
[[nodiscard]] constexpr dyadic temperature(const short_game& value) {
  return thermograph(value).temperature();
}

}  // namespace foregone
