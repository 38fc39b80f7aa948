// Expected values in fixed point, which needs no rounding mode and is the same on every platform.
//
// A *level* stands for a player's expected margin. Level 0 is the worst that could happen, `top` is
// the best, and `even` is a margin of 0, or a draw. Only upper bounds are kept, one for each
// player, so all rounding is upward. The lower bound for one player is the upper bound for the
// other, turned over.
#pragma once

#include <foregone/core/outcome.hpp>

#include <cstdint>

namespace foregone::detail {

inline constexpr std::uint64_t top_level = std::uint64_t{1} << 56U;
inline constexpr std::uint64_t even_level = top_level / 2;

/// The weighted means of the levels of two players, rounded up. The weights add up to under 2^30.
class mean_levels {
 public:
  constexpr void add(std::uint64_t of_mover, std::uint64_t of_other, std::uint64_t weight) {
    mover_high_ += (of_mover >> half) * weight;
    other_high_ += (of_other >> half) * weight;
    mover_low_ += of_mover * weight;
    other_low_ += of_other * weight;
    total_ += weight;
  }

  [[nodiscard]] constexpr std::uint64_t mover() const { return mean(mover_high_, mover_low_); }
  [[nodiscard]] constexpr std::uint64_t other() const { return mean(other_high_, other_low_); }

 private:
  /// A whole sum may overflow, and keeps only its `low` 64 bits. So the upper halves of the levels
  /// are also added up alone, and what they leave of the whole is small.
  [[nodiscard]] constexpr std::uint64_t mean(std::uint64_t high, std::uint64_t low) const {
    if (total_ < 256) return (low + total_ - 1) / total_;
    const std::uint64_t part = high / total_ << half;
    return part + (low - part * total_ + total_ - 1) / total_;
  }

  static constexpr unsigned half = 28;
  std::uint64_t mover_high_ = 0;
  std::uint64_t other_high_ = 0;
  std::uint64_t mover_low_ = 0;
  std::uint64_t other_low_ = 0;
  std::uint64_t total_ = 0;
};

/// How levels stand for the values of one game.
struct level_scale {
  /// The margin at `top_level`, which is a power of two. It is 0 in a game without scores, whose
  /// value is a share of the point.
  std::uint64_t greatest_margin = 0;

  /// The levels in one point of margin. A win has a margin of 1.
  [[nodiscard]] constexpr std::int64_t unit() const {
    return static_cast<std::int64_t>(even_level / (greatest_margin == 0 ? 1 : greatest_margin));
  }

  /// `level` and so many `points` more, within the range of levels.
  [[nodiscard]] constexpr std::uint64_t plus(std::uint64_t level, std::int64_t points) const {
    const std::int64_t sum = static_cast<std::int64_t>(level) + points * unit();
    if (sum < 0) return 0;
    return static_cast<std::uint64_t>(sum) < top_level ? static_cast<std::uint64_t>(sum)
                                                       : top_level;
  }

  /// The value of a position whose players get at most these levels. Each step is exact in doubles.
  [[nodiscard]] constexpr value_bounds<double> bounds(std::uint64_t mover,
                                                      std::uint64_t other) const {
    const double at_least = 1 - share(other);
    const double at_most = share(mover);
    if (greatest_margin == 0) return {at_least, at_most};
    const auto most = static_cast<double>(greatest_margin);
    return {(2 * at_least - 1) * most, (2 * at_most - 1) * most};
  }

  /// The difference in value between the lowest level and the highest.
  [[nodiscard]] constexpr double width() const {
    return greatest_margin == 0 ? 1 : 2 * static_cast<double>(greatest_margin);
  }

  /// The most by which the `bounds` of a position with such a gap differ, as each may be rounded.
  [[nodiscard]] constexpr double widest_bounds(std::uint64_t gap) const {
    return share(gap + 15) * width();
  }

 private:
  /// From 0 to 1, rounded up to 52 binary places.
  static constexpr double share(std::uint64_t level) {
    constexpr std::uint64_t whole = top_level / 16;
    const std::uint64_t parts = (level + 15) / 16;
    return static_cast<double>(parts) / static_cast<double>(whole);
  }
};

}  // namespace foregone::detail
