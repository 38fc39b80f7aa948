// What a search knows of a position, and what it asks about one.
//
// Every value here is a rating, as core/detail/ratings.hpp defines it.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/ratings.hpp>
#include <foregone/core/key.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Above every value. As a bound, it and its negative say nothing.
template <game Game>
inline constexpr score_of<Game> unbounded = greatest<Game> + 1;

/// The least value of a position that is not over. Where turns alternate and the last to move wins,
/// nobody loses by a move of their own.
template <game Game>
inline constexpr score_of<Game> least_unfinished =
    scored_game<Game> ? -unbounded<Game>
                      : static_cast<int>(loss_in(has_payoff<Game> || has_to_move<Game> ? 1 : 2));

template <game Game>
inline constexpr score_of<Game> greatest_unfinished =
    scored_game<Game> ? unbounded<Game> : static_cast<int>(win_in(1));

/// The longest line of play that is followed, so that a distance never changes a rating's sign.
inline constexpr std::size_t ply_limit = score_limit / 2;

/// A search gives the value if that lies strictly between the two edges. Otherwise it gives an
/// upper bound that is at most `alpha`, or a lower bound that is at least `beta`.
template <class Score>
struct window {
  Score alpha;
  Score beta;
};

/// A window for the root, and the manner of searching it.
template <class Score>
struct question {
  Score alpha;
  Score beta;
  bool in_order = false;  ///< The first of the root's moves to reach beta is wanted.
  bool plain = false;     ///< Moves are tried as they are offered, or by their `priority` alone.
  bool shallow = false;   ///< The window limits the depth, and so must never be widened.
};

/// A position that a move has led to.
template <class Position, class Key, class Score>
struct basic_node {
  Position at;
  Key identity;
  std::uint64_t hash;  ///< Of `identity`. It is 0 until that has been worked out.
  Score low;           ///< The value lies from here to `high`.
  Score high;
  Score reward;  ///< Of the move, for the player who made it.
  bool flips;    ///< The turn has passed, so that player sees the negative.

  /// Whether what is known is all that a search of `asked` would have to find.
  [[nodiscard]] constexpr bool settles(window<Score> asked) const {
    return low >= asked.beta || high <= asked.alpha || low == high;
  }

  /// What that search would give.
  [[nodiscard]] constexpr Score answer_to(window<Score> asked) const {
    return low >= asked.beta ? low : high;
  }

  constexpr void narrow(Score at_least, Score at_most) {
    if (at_least > low) low = at_least;
    if (at_most < high) high = at_most;
  }
};

/// Here and elsewhere, games with the same types share a class, which is then compiled once.
template <keyed_game Game>
using node = basic_node<position_of<Game>, key_of<Game>, score_of<Game>>;

/// A move is known by its place among those offered. A table remembers only the early ones.
inline constexpr std::uint16_t no_hint = 0xffff;

/// The number of binary digits in a count of nodes, and at least 1.
constexpr std::uint8_t effort_of(std::uint32_t nodes) {
  return static_cast<std::uint8_t>(32 - FOREGONE_CLZ32(nodes | 1U));
}

/// What searches have proved of a position. A value is exact only where the two bounds meet.
template <class Score>
struct table_entry {
  Score low;
  Score high;
  std::uint16_t hint;     ///< The move to try first. It proves nothing.
  std::uint8_t effort;    ///< That this took. 0 if the entry is empty.
  std::uint8_t searches;  ///< How many times the position has been searched.

  /// Adds what another search has found.
  constexpr void merge(const table_entry& more) {
    if (more.low > low) low = more.low;
    if (more.high < high) high = more.high;
    if (more.hint != no_hint) hint = more.hint;
    if (more.effort > effort) effort = more.effort;
    if (searches != UINT8_MAX) searches = static_cast<std::uint8_t>(searches + more.searches);
  }
};

/// Why a search, or one of the methods that stand in for it, has returned.
enum class ending : unsigned char {
  interrupted,  ///< Its budget is spent, or another thread has the answer.
  too_deep,     ///< The line of play has grown too long for this method.
  cycle,
  answered,
  bad_payoff,
};

template <class Score>
struct search_result {
  ending why = ending::interrupted;
  Score value = 0;
  std::uint32_t best_place = 0;  ///< Of the root's move that gave the value.
  std::int64_t bad_payoff = 0;
};

}  // namespace foregone::detail
