// The second half of building a table: choosing between the two ways of working back.
#pragma once

#include <foregone/search/detail/tables/builder/reversal.hpp>
#include <foregone/search/detail/tables/builder/sweep.hpp>

#include <cstdint>

namespace foregone::detail {

/// What is left to do, on all the ranks.
struct open_part {
  std::uint64_t
      positions;  ///< At most so many. Once it is done: with scores, those that have none.
  std::uint64_t moves;
  bool is_done;
};

/// Finishes by reversing the moves, unless they do not fit on some rank.
template <class Listing>
constexpr bool reverse_if_it_fits(marking<Listing>& known, open_part& left) {
  const std::uint64_t available = known.positions.memory.available();
  reversal back(known, left.positions, left.moves);
  std::uint64_t lacking = back.bytes() > available ? 1 : 0;
  if (!known.positions.team.add_up(lacking)) return false;
  if (lacking != 0) return true;

  // A rank may get more than its share of the moves.
  if (!back.reversed.count()) return false;
  lacking = back.bytes() > available ? 1 : 0;
  if (!known.positions.team.add_up(lacking) || (lacking == 0 && !back.run())) return false;
  if (lacking == 0) left = {back.undecided, 0, true};
  back.release();
  return true;
}

/// Gives every open position its true mark.
///
/// Reversed moves take the least time that can be promised, and sweeps the least memory. So it
/// sweeps until the moves that are left fit. Where positions have many moves, it also sweeps for as
/// long as that gets rid of them quickly.
template <class Listing>
constexpr bool work_back(marking<Listing>& known, open_part& left) {
  Listing& positions = known.positions;
  const table_memory& memory = positions.memory;
  const bool is_dense =
      left.moves / 8 >= positions.progress.positions && positions.team.ranks() == 1;
  bool sweeps_pay = is_dense || !positions.leads_back;
  std::uint64_t kept = left.moves;
  for (bool is_first = true; !left.is_done; is_first = false) {
    positions.progress.solved = positions.progress.positions - left.positions;
    if (!sweeps_pay && !detail::reverse_if_it_fits(known, left)) return false;
    if (left.is_done) break;

    // The kept moves are written anew when many have become needless, or more would fit.
    const bool has_room = memory.limits.memory_left() > memory.total / 16;
    const bool would_gain = is_first
                                ? memory.is_short
                                : left.moves < kept / 4 * 3 || (positions.has_played && has_room);
    const bool renews = positions.graph.can_play_again && positions.leads_back && would_gain;
    sweep once(known);
    if (!once.run(renews ? reading::renews : reading::keeps)) return false;
    if (renews) kept = once.moves;
    sweeps_pay = is_dense && once.moves < left.moves / 4 * 3;
    left = {once.open, once.moves, once.changed == 0 || once.open == 0 || !positions.leads_back};
  }
  return true;
}

}  // namespace foregone::detail
