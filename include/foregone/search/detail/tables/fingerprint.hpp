// Telling games apart by their identity and by how they play, in the same way on every machine.
// Book and table files hold these hashes, so they must never change.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/core/identity.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// A hash of what rules did: the number of moves at each turn, who moves next, the rewards and the
/// payoffs. It takes nothing from a position itself, so rules that play alike have the same hash,
/// however they are written. Each member is false if `limits` stopped it.
template <keyed_game Game>
class play_digest {
  using position = position_of<Game>;

 public:
  play_digest(const Game& rules, budget& limits, digest earlier = {})
      : seen(earlier), rules_(&rules), limits_(&limits) {}

  digest seen;

  /// Adds 500 random games, of at most 2^20 plies in all.
  [[nodiscard]] bool add_random_games(const position& start) {
    seen.add(scored_game<Game> ? 1 : 0);
    std::uint32_t plies_left = 1U << 20U;
    for (int played = 0; played < 500; ++played) {
      for (position p = start; plies_left > 0 && add_random_ply(p); --plies_left) {
        if (!limits_->spend()) return false;
      }
    }
    return true;
  }

  /// Adds random games of so many `plies` in all, and calls `visit(p)` on each position.
  [[nodiscard]] bool add_random_plies(const position& start, std::uint32_t plies,
                                      const auto& visit) {
    for (position p = start; plies > 0; --plies) {
      visit(p);
      if (!add_random_ply(p)) p = start;
      if (!limits_->spend()) return false;
    }
    return true;
  }

  /// Adds a random game to its end, since in a long one only that shows who wins. It stops early if
  /// the game goes round in circles, or on for longer than any search would follow it.
  [[nodiscard]] bool add_whole_game(const position& start, std::uint32_t most_plies = 50'000'000) {
    position p = start;
    key_of<Game> earlier = detail::class_key(*rules_, p);
    for (std::uint32_t plies = 1; plies <= most_plies && add_random_ply(p); ++plies) {
      if (!limits_->spend()) return false;
      key_of<Game> now = detail::class_key(*rules_, p);
      if (key_traits<key_of<Game>>::equal(now, earlier)) break;
      if (std::has_single_bit(plies)) earlier = std::move(now);  // Brent's way to find a cycle.
    }
    return true;
  }

  /// Adds every move of the first `most` positions, breadth first, or stops after 16 times as many
  /// moves. In a small game, that is everything.
  [[nodiscard]] bool add_opening(const position& start, std::size_t most = 8192) {
    opening found{most};
    if (!admit(found, start)) return false;
    std::size_t moves_seen = 0;
    for (std::size_t next = 0; next < found.positions.size() && moves_seen < 16 * most; ++next) {
      const position p = std::move(found.positions[next]);
      const auto moves = foregone::legal_moves(*rules_, p);
      add_turn(p, moves.size());
      for (const move_of<Game>& m : moves) {
        if (!admit(found, add_move(p, m))) return false;
      }
      moves_seen += moves.size();
    }
    return true;
  }

 private:
  struct opening {
    std::size_t most;
    hash_map<key_of<Game>, bool> numbers{};
    buffer<position> positions{};
  };

  void add_turn(const position& p, std::size_t moves) {
    seen.add(moves);
    if (moves == 0) seen.add(detail::final_score(*rules_, p));
  }

  position add_move(const position& p, const move_of<Game>& m) {
    position next = rules_->play(p, m);
    seen.add(detail::move_score(*rules_, p, m));
    seen.add(foregone::same_mover(*rules_, p, next) ? 1 : 0);
    return next;
  }

  /// Plays a move in `p`, or is false if the game is over.
  bool add_random_ply(position& p) {
    std::uint32_t count = 0;
    rules_->moves(p, [&count](const move_of<Game>& /*made*/) { ++count; });
    add_turn(p, count);
    if (count == 0) return false;
    p = add_move(p, detail::move_at(*rules_, p, random_.below(count)));
    return true;
  }

  /// Adds the number of `p` if it has one. Otherwise it gets the next, while there is room.
  bool admit(opening& found, const position& p) {
    const key_of<Game> key = detail::class_key(*rules_, p);
    const std::size_t number = found.numbers.number_of(key);
    seen.add(number == no_entry ? 0 : number + 1);
    const std::size_t count = found.positions.size();
    if (number == no_entry && count < found.most) {
      if (!found.numbers.reserve(1, *limits_) || !limits_->reserve(found.positions, count + 1) ||
          !limits_->take(detail::owned_bytes(key) + detail::owned_bytes(p))) {
        return false;
      }
      found.numbers.insert(key);
      found.positions.push_back(p);
    }
    return limits_->spend();
  }

  const Game* rules_;
  budget* limits_;
  random_source random_;
};

/// All that a book knows of what it is for.
struct fingerprint {
  game_identity data;
  std::uint64_t play = 0;

  /// Whether a book that has this one serves for `other`. Rules that are written with other types,
  /// as `mnk` and `any_mnk` are, have no members to compare.
  [[nodiscard]] constexpr bool serves(const fingerprint& other) const {
    const bool same_data = data.rules == other.data.rules && data.start == other.data.start;
    return play == other.play && (same_data || data.form != other.data.form);
  }
};

/// `limits` is a copy, since the memory is free again at the end.
template <keyed_game Game>
[[nodiscard]] expected<deferred<fingerprint, Game>> fingerprint_of(const Game& rules,
                                                                   const position_of<Game>& start,
                                                                   budget limits) {
  // They may have scratch space, and a book is shared between threads.
  const Game own = rules;  // NOLINT(performance-unnecessary-copy-initialization)
  play_digest<Game> play(own, limits);
  if (!play.add_random_games(start) || !play.add_whole_game(start) || !play.add_opening(start)) {
    return limits.cause(limits.nodes(), " moves of checking the rules");
  }
  return fingerprint{foregone::identify(own, start), play.seen.bits};
}

}  // namespace foregone::detail
