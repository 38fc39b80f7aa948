// What the search of the constants keeps about a position while it lies on the current line.
//
// A call costs the constant evaluator as much as several lines of arithmetic, so these are plain
// structs with no helpers.
#pragma once

#include <foregone/search/detail/solver/node.hpp>

#include <cstdint>

namespace foregone::detail {

/// A move of a position on the current line.
template <game Game>
struct option {
  move_of<Game> made;
  std::int64_t rank;    ///< The highest is tried next.
  std::uint32_t child;  ///< Its place among those played from this position, plus 1. 0 if unplayed.
};

/// The rank of a move that needs no more attention.
inline constexpr std::int64_t dealt_with = INT64_MIN;

/// A move that has been searched.
struct attempt {
  std::uint32_t place;
  std::uint16_t slot;  ///< Its name in the history.
  std::uint8_t effort;
};

/// A position whose search has begun.
template <keyed_game Game>
struct frame {
  detail::node<Game> node;
  score_of<Game> alpha;
  score_of<Game> beta;
  score_of<Game> best;  ///< The best score of the moves dealt with so far.
  std::uint32_t best_place;
  std::uint32_t count;     ///< Of the moves.
  std::uint32_t first;     ///< The moves before this place have been dealt with.
  std::uint32_t awaited;   ///< The place of the move that is being searched.
  std::uint32_t since;     ///< The low bits of the node count when the search began.
  std::uint32_t attempts;  ///< How many of those on the stack are its own.
  std::uint32_t children;  ///< Likewise.
  std::uint16_t hint;
  std::uint16_t slot;  ///< Of the move that led here.
  bool side;           ///< Tells the two players apart.
  bool ranked;
  bool in_order;  ///< See `question`.
  bool in_turn;   ///< Its moves are tried as they are offered, and no attempts are kept.
};

}  // namespace foregone::detail
