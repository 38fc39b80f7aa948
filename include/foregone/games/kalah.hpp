// Kalah: sow seeds round a ring of pits, and end with more of them in your store.
#pragma once

#include <foregone/games/detail/constant_rules.hpp>
#include <foregone/games/detail/kalah_rules.hpp>

namespace foregone {

/// Each player has `Pits` pits, which begin with `Seeds` seeds each, and a store. South starts.
///
///              North's pits
///               2   1   0
///   North's store       South's store
///               0   1   2
///              South's pits
///
/// A move empties a pit and sows its seeds one by one, anticlockwise, passing over the opponent's
/// store. If the last falls in the mover's store, they move again. If it falls in an empty pit of
/// theirs, and the opposite pit is not empty, both pits go to their store. The game ends when
/// either side is empty, and leftover seeds go to their owner. The score is the margin.
template <int Pits = 6, int Seeds = 4>
  requires(Pits >= 1 && Seeds >= 1 && 2 * Pits * Seeds <= 255)
struct kalah
    : detail::constant_readable_rules<detail::kalah_rules<detail::fixed_kalah_size<Pits, Seeds>>> {
  static constexpr int pits = Pits;    ///< The pits on each side.
  static constexpr int seeds = Seeds;  ///< The seeds in each pit at the start.

  /// The seeds in one of the pits of `player`, who is 0 for South or 1 for North.
  [[nodiscard]] static constexpr int seeds_in(const typename kalah::position& p, int player,
                                              int pit) {
    return kalah::sized_rules.seeds_in(p, player, pit);
  }

  /// The seeds in the store of `player`.
  [[nodiscard]] static constexpr int seeds_stored(const typename kalah::position& p, int player) {
    return kalah::sized_rules.seeds_stored(p, player);
  }
};

}  // namespace foregone
