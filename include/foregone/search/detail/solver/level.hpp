// One position on the line that a search is following: its moves, and the positions after them.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/sort.hpp>
#include <foregone/search/detail/solver/children.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

template <class Move>
struct candidate {
  Move made;
  std::uint32_t place = 0;  ///< Among the moves offered.
  std::int64_t rank = 0;    ///< The highest is tried first, and of equal ones the earliest.
  std::uint16_t slot = 0;   ///< Its name in the history.
  std::uint8_t effort = 0;  ///< That its search took. It is 0 if it needed none.
  bool played = false;      ///< The position after it is among the `children`.
  bool put_off = false;     ///< It has made way once, because another thread had taken it up.

  [[nodiscard]] constexpr bool goes_before(const candidate& other) const {
    return rank > other.rank || (rank == other.rank && place < other.place);
  }
};

/// It lives on the heap, so the stack holds no position however large those are.
template <class Node, class Move, class Score>
struct basic_level {
  enum class stage : unsigned char { listed, ranked, sorted, fixed };

  const Node* here = nullptr;
  window<Score> asked{};
  std::size_t ply = 0;
  bool mover = false;            ///< Tells the two players apart.
  std::uint16_t last_move = 0;   ///< The slot of the move that led here.
  std::uint16_t hint = no_hint;  ///< The place of the move to try first.
  std::size_t line_bytes = 0;    ///< About what this and the levels before it hold.

  buffer<candidate<Move>> moves{};  ///< Those that have been tried come first, in that order.
  std::uint32_t count = 0;
  std::uint32_t tried = 0;
  stage reached = stage::listed;
  bool looked_ahead = false;
  /// There is room to keep the position after every move. If not, one is kept at a time.
  bool is_narrow = true;
  buffer<Node> children{};

  constexpr void clear() {
    moves.truncate(0);
    count = 0;
    tried = 0;
    reached = stage::listed;
    looked_ahead = false;
  }

  /// Makes room for the children, and gives about the bytes that this level then holds.
  constexpr std::size_t make_room() {
    is_narrow = count <= 512 && count * sizeof(Node) <= 1'000'000;
    const std::size_t kept = is_narrow ? count : 1;
    children.reserve(kept);
    return count * sizeof(candidate<Move>) +
           kept * (sizeof(Node) + 2 * detail::owned_bytes(here->at));
  }
};

template <keyed_game Game>
using level = basic_level<node<Game>, move_of<Game>, score_of<Game>>;

}  // namespace foregone::detail
