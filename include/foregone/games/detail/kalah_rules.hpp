// The rules and hooks of Kalah, for a size that is constant or is not.
#pragma once

#include <foregone/core/hooks.hpp>
#include <foregone/games/detail/kalah_text.hpp>

#include <cstdint>
#include <string_view>
#include <type_traits>

namespace foregone::detail {

template <int Pits, int Seeds>
struct fixed_kalah_size {
  static constexpr int most_pits = Pits;
  static constexpr int pits = Pits;
  static constexpr int seeds = Seeds;
};

/// `Size` has `pits` and `seeds`, and the constant `most_pits`.
template <class Size>
class kalah_rules {
  static constexpr int most_holes = 2 * Size::most_pits + 2;

  /// In sowing order: the mover's pits and store, then the opponent's. Any others are 0.
  struct ring {
    std::uint8_t holes[static_cast<unsigned>(most_holes)]{};

    friend constexpr bool operator==(const ring&, const ring&) = default;
  };

 public:
  /// Make one with `start`, `play` or `try_parse`, and read it with `seeds_in` and `seeds_stored`.
  class position {
    friend kalah_rules;

    ring seen_;
    std::uint8_t player_ = 0;

   public:
    friend constexpr bool operator==(const position&, const position&) = default;
  };
  using move = int;  ///< One of the mover's pits. The last is next to the store.

  [[nodiscard]] constexpr position start() const {
    position p;
    for (int pit = 0; pit < side() - 1; ++pit) {
      p.seen_.holes[pit] = p.seen_.holes[side() + pit] = static_cast<std::uint8_t>(size_.seeds);
    }
    return p;
  }

  constexpr void moves(const position& p, auto&& offer) const {
    if (in_pits(p.seen_.holes + size_.pits + 1, size_.pits) == 0) return;
    for (move pit = 0; pit < size_.pits; ++pit) {
      if (p.seen_.holes[pit] != 0) offer(pit);
    }
  }

  [[nodiscard]] constexpr position play(position p, move pit) const {
    if (sow(p.seen_.holes, size_.pits, pit) == size_.pits) return p;
    return passed(p);
  }

  [[nodiscard]] constexpr int payoff(const position& p) const {
    const int lead = p.seen_.holes[size_.pits] - p.seen_.holes[2 * size_.pits + 1];
    return lead + in_pits(p.seen_.holes, size_.pits) -
           in_pits(p.seen_.holes + size_.pits + 1, size_.pits);
  }

  /// 0 for South and 1 for North.
  [[nodiscard]] static constexpr int to_move(const position& p) { return p.player_; }

  /// The seeds in one of the pits of `player`, who is 0 for South or 1 for North.
  [[nodiscard]] constexpr int seeds_in(const position& p, int player, int pit) const {
    return p.seen_.holes[player == p.player_ ? pit : side() + pit];
  }

  /// The seeds in the store of `player`.
  [[nodiscard]] constexpr int seeds_stored(const position& p, int player) const {
    return seeds_in(p, player, size_.pits);
  }

  /// The ring as the mover sees it, whichever player that is. Where it is sure to fit in a word,
  /// each hole is a 1 and then a 0 for each of its seeds. Baked headers rest on all three forms.
  [[nodiscard]] static constexpr auto key(const position& p) {
    if constexpr (!std::is_empty_v<Size>) {
      return p.seen_;
    } else if constexpr (2 * Size::pits * Size::seeds + most_holes <= 64) {
      std::uint64_t bits = 0;
      for (const std::uint8_t count : p.seen_.holes) bits = (bits << 1U | 1U) << count;
      return bits;
    } else {
      position alike = p;
      alike.player_ = 0;
      return alike;
    }
  }

  /// Reads South's pits and store, then North's, each from pit 0, and then "south" or "north" for
  /// the player to move, as in "2 2 2 0 / 2 2 2 0 south". South moves if neither is named.
  /// An endgame may have fewer seeds than the start.
  /// Errors: `bad_input` for a wrong count of pits, or more seeds than at the start.
  [[nodiscard]] constexpr expected<position> try_parse(std::string_view text) const {
    const auto board =
        detail::read_kalah_board<most_holes>(text, 2 * side(), 2 * size_.pits * size_.seeds);
    if (!board) return board.error();
    position p;
    for (int hole = 0; hole < 2 * side(); ++hole) {
      p.seen_.holes[hole] = static_cast<std::uint8_t>(board->holes[hole]);
    }
    return board->north_moves ? passed(p) : p;
  }

  /// Stored seeds never leave, and the rest may go either way. A constant size finds those by
  /// subtraction, which is quicker, though loose in an endgame that has fewer seeds than the start.
  [[nodiscard]] constexpr value_bounds<int> bounds(const position& p) const {
    const int ours = p.seen_.holes[size_.pits];
    const int theirs = p.seen_.holes[2 * size_.pits + 1];
    const int in_play = std::is_empty_v<Size>
                            ? 2 * size_.pits * size_.seeds - ours - theirs
                            : in_pits(p.seen_.holes, size_.pits) +
                                  in_pits(p.seen_.holes + size_.pits + 1, size_.pits);
    return {ours - theirs - in_play, ours - theirs + in_play};
  }

  /// Extra turns come first, then the moves that store most, then the pits nearest the store.
  [[nodiscard]] constexpr int priority(position p, move pit) const {
    const int before = p.seen_.holes[size_.pits];
    const bool again = sow(p.seen_.holes, size_.pits, pit) == size_.pits;
    return (again ? 2 * size_.pits * size_.seeds : p.seen_.holes[size_.pits] - before) *
               size_.pits +
           pit;
  }

 protected:
  Size size_;

 private:
  /// The holes of one player. The remainder changes nothing, but keeps GCC from warning of writes
  /// past the last hole.
  [[nodiscard]] constexpr int side() const {
    return static_cast<std::uint8_t>(size_.pits) % (Size::most_pits + 1) + 1;
  }

  /// The seeds in the pits of the side that begins at `first`.
  [[nodiscard]] static constexpr int in_pits(const std::uint8_t* first, int pits) {
    int count = 0;
    for (int pit = 0; pit < pits; ++pit) count += first[pit];
    return count;
  }

  /// Sows from `pit` and makes any capture. Returns the hole in which the last seed fell.
  static constexpr int sow(std::uint8_t* holes, int store, int pit) {
    int hole = pit;
    int hand = holes[pit];
    for (holes[pit] = 0; hand > 0; --hand) {
      hole = hole == 2 * store ? 0 : hole + 1;
      ++holes[hole];
    }
    const int opposite = 2 * store - hole;
    if (hole < store && holes[hole] == 1 && holes[opposite] != 0) {
      holes[store] = static_cast<std::uint8_t>(holes[store] + 1 + holes[opposite]);
      holes[hole] = holes[opposite] = 0;
    }
    return hole;
  }

  /// The same board with the other player to move.
  [[nodiscard]] constexpr position passed(const position& p) const {
    const int half = side();
    position turned;
    for (int hole = 0; hole < half; ++hole) {
      turned.seen_.holes[hole] = p.seen_.holes[half + hole];
      turned.seen_.holes[half + hole] = p.seen_.holes[hole];
    }
    turned.player_ = p.player_ == 0 ? 1 : 0;
    return turned;
  }
};

}  // namespace foregone::detail
