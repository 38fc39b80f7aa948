// Kalah with its pits and seeds chosen at run time.
#pragma once

#include <foregone/games/kalah.hpp>

#include <cstdint>
#include <string_view>

namespace foregone {

/// It plays as `kalah<pits, seeds>` does.
class any_kalah {
  static constexpr int most_pits = 15;
  static constexpr int most_holes = 2 * most_pits + 2;

  /// In sowing order: the mover's pits and store, then the opponent's. The rest are 0.
  struct ring {
    std::uint8_t holes[most_holes]{};

    friend constexpr bool operator==(const ring&, const ring&) = default;
  };

 public:
  /// Make one with `start`, `play` or `try_parse`, and read it with `seeds_in` and `seeds_stored`.
  class position {
    friend any_kalah;

    ring seen_;
    std::uint8_t player_ = 0;

   public:
    friend constexpr bool operator==(const position&, const position&) = default;
  };
  using move = int;  ///< One of the mover's pits. The last is next to the store.

  [[nodiscard]] static constexpr expected<any_kalah> try_make(int pits, int seeds) {
    if (pits < 1 || pits > most_pits || seeds < 1 || seeds > 255 / (2 * pits)) {
      return failure(error_kind::bad_input, "Kalah cannot be played with ", pits, " pits of ",
                     seeds, " seeds: it takes from 1 to ", most_pits,
                     " pits on each side, and from 1 seed in each to 255 in all");
    }
    any_kalah made;
    made.pits_ = pits;
    made.seeds_ = seeds;
    return made;
  }

  [[nodiscard]] constexpr int pits() const { return pits_; }

  [[nodiscard]] constexpr position start() const {
    position p;
    for (int pit = 0; pit < side() - 1; ++pit) {
      p.seen_.holes[pit] = p.seen_.holes[side() + pit] = static_cast<std::uint8_t>(seeds_);
    }
    return p;
  }

  constexpr void moves(const position& p, auto&& offer) const {
    if (in_pits(p, side()) == 0) return;
    for (move pit = 0; pit < pits_; ++pit) {
      if (p.seen_.holes[pit] != 0) offer(pit);
    }
  }

  [[nodiscard]] constexpr position play(position p, move pit) const {
    return detail::sow(p.seen_.holes, pits_, pit) == pits_ ? p : passed(p);
  }

  [[nodiscard]] constexpr int payoff(const position& p) const {
    return lead(p) + in_pits(p, 0) - in_pits(p, side());
  }

  [[nodiscard]] static constexpr int to_move(const position& p) { return p.player_; }

  [[nodiscard]] constexpr int seeds_in(const position& p, int player, int pit) const {
    return p.seen_.holes[player == p.player_ ? pit : side() + pit];
  }

  [[nodiscard]] constexpr int seeds_stored(const position& p, int player) const {
    return seeds_in(p, player, pits_);
  }

  [[nodiscard]] static constexpr ring key(const position& p) { return p.seen_; }

  [[nodiscard]] constexpr expected<position> try_parse(std::string_view text) const {
    const auto board = detail::read_kalah_board<most_holes>(text, 2 * side(), 2 * pits_ * seeds_);
    if (!board) return board.error();
    position p;
    for (int hole = 0; hole < 2 * side(); ++hole) {
      p.seen_.holes[hole] = static_cast<std::uint8_t>(board->holes[hole]);
    }
    return board->north_moves ? passed(p) : p;
  }

  [[nodiscard]] constexpr value_bounds<int> bounds(const position& p) const {
    const int in_play = in_pits(p, 0) + in_pits(p, side());
    return {lead(p) - in_play, lead(p) + in_play};
  }

  [[nodiscard]] constexpr int priority(position p, move pit) const {
    const int before = p.seen_.holes[pits_];
    const bool again = detail::sow(p.seen_.holes, pits_, pit) == pits_;
    return (again ? 2 * pits_ * seeds_ : p.seen_.holes[pits_] - before) * pits_ + pit;
  }

 private:
  /// The remainder changes nothing, but keeps GCC from warning of writes past the last hole.
  [[nodiscard]] constexpr int side() const {
    return static_cast<std::uint8_t>(pits_) % (most_pits + 1) + 1;
  }

  [[nodiscard]] constexpr int lead(const position& p) const {
    return p.seen_.holes[pits_] - p.seen_.holes[side() + pits_];
  }

  /// The seeds in the pits of the side that begins at hole `first`.
  [[nodiscard]] constexpr int in_pits(const position& p, int first) const {
    int count = 0;
    for (int hole = first; hole < first + pits_; ++hole) count += p.seen_.holes[hole];
    return count;
  }

  /// The same board with the other player to move.
  [[nodiscard]] constexpr position passed(const position& p) const {
    position turned;
    for (int hole = 0; hole < side(); ++hole) {
      turned.seen_.holes[hole] = p.seen_.holes[side() + hole];
      turned.seen_.holes[side() + hole] = p.seen_.holes[hole];
    }
    turned.player_ = p.player_ == 0 ? 1 : 0;
    return turned;
  }

  int pits_ = 6;
  int seeds_ = 4;
};

}  // namespace foregone
