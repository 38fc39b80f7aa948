// What every table of a game with dice holds for a position.
#pragma once

#include <foregone/core/random.hpp>
#include <foregone/search/detail/chance/levels.hpp>

#include <cstdint>

namespace foregone::detail {

/// Symmetric positions may offer their moves in different orders, so a table knows its best move by
/// where it lands. Stored tables hold this hash, so it must never change.
class move_signature {
 public:
  constexpr void add(std::uint32_t seat, std::uint32_t weight) {
    sum_ += random_source(seat)() * weight;
  }

  [[nodiscard]] constexpr std::uint32_t bits() const {
    return static_cast<std::uint32_t>(sum_ >> 32U);
  }

 private:
  std::uint64_t sum_ = 0;
};

struct dice_rating {
  level_scale scale;
  std::uint64_t mover = 0;  ///< The ceilings of its two seats.
  std::uint64_t other = 0;
  std::uint32_t number = 0;  ///< Of the position, as it was listed.
  std::uint32_t best = 0;    ///< A `move_signature`.

  [[nodiscard]] constexpr value_bounds<double> value() const { return scale.bounds(mover, other); }

  /// A stored table holds this in place of `other`, since it is small.
  [[nodiscard]] constexpr std::uint64_t gap() const { return mover + other - top_level; }

  [[nodiscard]] static constexpr dice_rating with_gap(level_scale scale, std::uint64_t mover,
                                                      std::uint64_t gap, std::uint64_t number,
                                                      std::uint64_t best) {
    return {scale, mover, top_level + gap - mover, static_cast<std::uint32_t>(number),
            static_cast<std::uint32_t>(best)};
  }
};

}  // namespace foregone::detail
