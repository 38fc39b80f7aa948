// What a strength below 1 means. It is worked out in integers, to be the same on every platform.
#pragma once

#include <foregone/play/detail/turn.hpp>

#include <bit>
#include <cstdint>

namespace foregone::detail {

/// With dice, shorter sight changes few choices, and a few random games are mere noise. So there a
/// strength is the share of the moves that get full attention, and this says if a move does not.
[[nodiscard]] inline bool has_a_lapse(turn_account& now) {
  constexpr std::uint32_t full = 1U << 20U;
  return now.random.below(full) >= static_cast<std::uint32_t>(now.options.strength * full);
}

struct handicap {
  /// A beginner takes a win and blocks one however wide the game is, so only the limits of the
  /// move can cut these plies short.
  static constexpr int sure_sight = 2;

  int sight = 0;            ///< In plies: ten times the strength, with a fraction left to chance.
  std::uint64_t nodes = 0;  ///< From about 16 to a quarter of them, in equal ratios.
  bool guided = false;      ///< The game's hooks may be used. They see several plies for nothing.

  explicit handicap(turn_account& now) {
    constexpr unsigned full = 1'000;
    constexpr unsigned ply = full / 10;
    const unsigned level = (static_cast<unsigned>(now.options.strength * (2 * full)) + 1) / 2;
    sight = static_cast<int>((level + now.random.below(ply)) / ply);
    if (now.options.depth > 0) sight = detail::lesser(sight, now.options.depth);
    guided = sight > 3;

    // Full strength spends part of its nodes on proofs, and must still be a clear step up.
    const std::uint64_t all = (now.options.nodes != 0 ? now.options.nodes : usual_nodes) / 4 + 1;
    const auto halvings = static_cast<unsigned>(std::bit_width(all >> 4U)) * (full - level);
    nodes = detail::lesser(all >> halvings / full, std::uint64_t{1} << 40U);
    nodes -= nodes * (halvings % full) / (2 * full);
  }

  /// The part of `given` that lies within so many `times` its nodes.
  [[nodiscard]] turn_share within(turn_share given, unsigned times) const {
    if (given.nodes == 0 || given.nodes > times * nodes) given.nodes = times * nodes;
    return given;
  }
};

}  // namespace foregone::detail
