// Kalah with its pits and seeds chosen at run time.
#pragma once

#include <foregone/games/kalah.hpp>

#include <utility>

namespace foregone {
namespace detail {

struct chosen_kalah_size {
  static constexpr int most_pits = 15;
  int pits = 6;
  int seeds = 4;
};

}  // namespace detail

/// Kalah with its pits and seeds chosen at run time. It plays as `kalah<pits, seeds>` does.
class any_kalah : public detail::kalah_rules<detail::chosen_kalah_size> {
 public:
  /// The rules for so many pits on each side, with so many seeds in each.
  /// Errors: `bad_input` unless there are from 1 to 15 pits, none empty, and at most 255 seeds in
  /// all.
  [[nodiscard]] static constexpr expected<any_kalah> try_make(int pits, int seeds) {
    constexpr int most_pits = detail::chosen_kalah_size::most_pits;
    if (pits < 1 || pits > most_pits || seeds < 1 || seeds > 255 / (2 * pits)) {
      return failure(error_kind::bad_input, "Kalah cannot be played with ", pits, " pits of ",
                     seeds, " seeds: it takes from 1 to ", most_pits,
                     " pits on each side, and from 1 seed in each to 255 in all");
    }
    any_kalah made;
    made.size_ = {pits, seeds};
    return made;
  }

  /// The number of pits on each side.
  [[nodiscard]] constexpr int pits() const { return size_.pits; }

  [[nodiscard]] constexpr std::pair<int, int> rules_key() const {
    return {size_.pits, size_.seeds};
  }
};

}  // namespace foregone
