// Working back with no memory but the marks: each open position takes the best that its moves give.
//
// A mark says that the game can be won, or must be lost, in at most so many plies. So marks only
// ever get shorter, and when a sweep changes none, all are true. A sweep goes from the last
// position to the first, and uses each new mark at once. If no move leads back, one sweep is
// enough.
#pragma once

#include <foregone/search/detail/tables/builder/listing.hpp>
#include <foregone/search/detail/tables/builder/marks.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

template <class Listing>
class sweep {
  using kind = typename Listing::kind;

 public:
  constexpr explicit sweep(marking<Listing>& known) : known_(known), positions_(known.positions) {}

  // What it found, on all the ranks.
  std::uint64_t open = 0;     ///< At most so many positions are left open,
  std::uint64_t moves = 0;    ///< with at most so many moves.
  std::uint64_t changed = 0;  ///< The marks that it changed.

  [[nodiscard]] constexpr bool run(reading how) {
    const auto work = [this, how](work_batch& each) { return weigh(each, how == reading::renews); };
    const auto finish = [this](std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) {
        if (!record(positions_.batches[i])) return false;
      }
      return true;
    };
    if (!positions_.pass(how, known_.is_open(), work, finish) ||
        !positions_.team.add_up(open, moves, changed) || !positions_.team.take_least(shortest_)) {
      return false;
    }
    if (kind::has_scores || changed == 0) return true;
    // Of the positions whose marks are not yet true, the one with the shortest game has a move to
    // a position that has just changed. Otherwise it would have got its true mark.
    if (shortest_ / 2 <= known_.horizon) positions_.fault = detail::moves_have_changed();
    known_.horizon = shortest_ / 2;
    return !positions_.fault;
  }

 private:
  /// It stands for a mark that must wait for others of the same round.
  static constexpr std::uint64_t later = UINT64_MAX;

  /// On any thread: leaves in `notes` the new mark of each source.
  constexpr bool weigh(work_batch& each, bool will_be_kept) const {
    if (!known_.look_ahead(each) ||
        !detail::set_size(each.notes, each.sources.size(), each.limits)) {
      return false;
    }
    if (will_be_kept && !kind::has_scores) known_.prune(each, true);
    const std::uint64_t scale = positions_.team.ranks() * kind::ways;
    const std::uint64_t round_end = positions_.batches[0].end * scale;
    std::size_t first = 0;
    for (std::size_t i = 0; i < each.sources.size(); ++i) {
      const auto last = static_cast<std::size_t>(first + each.counts[i]);
      each.notes[i] = best_of(each, first, last, (each.sources[i] + 1) * scale, round_end);
      first = last;
    }
    return true;
  }

  /// The mark of a position with the moves from `first` to `last`, or `later` if any of their
  /// targets is from `low` to before `high`.
  FOREGONE_INLINE constexpr std::uint64_t best_of(work_batch& each, std::size_t first,
                                                  std::size_t last, std::uint64_t low,
                                                  std::uint64_t high) const {
    const std::uint64_t* const targets = each.targets.data();
    const std::uint64_t* const marks = each.answers.data();
    if constexpr (kind::has_scores) {
      bool waits = false;
      std::int64_t best = INT64_MIN;
      bool is_known = true;
      for (std::size_t move = first; move < last; ++move) {
        waits |= targets[move] - low < high - low;
        is_known &= marks[move] != 0;
        if (marks[move] == 0) continue;
        const std::uint64_t reward = kind::has_rewards ? each.rewards[move] : 0;
        const std::int64_t gain = known_.score_of_move(marks[move], targets[move], reward, each);
        best = gain > best ? gain : best;
      }
      if (waits) return later;
      return is_known ? detail::mark_of(best, true) : 0;
    } else {
      // A move that loses in n plies gets the merit 2n + 2, and one that wins gets -2n. So the
      // greatest is the best of those, and a draw, which gets 0 or 2, is the least.
      std::uint64_t greatest = 0;
      std::uint64_t least = UINT64_MAX;
      std::uint64_t nearest = UINT64_MAX;
      for (std::size_t move = first; move < last; ++move) {
        const std::uint64_t mark = marks[move] ^ targets[move] % kind::ways;
        const std::uint64_t merit = (mark ^ (mark % 2 - 1)) + 1;
        greatest = merit > greatest ? merit : greatest;
        least = merit < least ? merit : least;
        nearest = targets[move] - low < nearest ? targets[move] - low : nearest;
      }
      const std::uint64_t unless_won = least <= 2 ? 0 : greatest;
      const std::uint64_t mark = greatest > INT64_MAX ? 3 - greatest : unless_won;
      return nearest < high - low ? later : mark;
    }
  }

  /// On the leading thread: sets the marks of a batch, from its last position to its first.
  constexpr bool record(work_batch& each) {
    const std::uint64_t ranks = positions_.team.ranks();
    const std::uint64_t allowed = known_.greatest();
    number_span marks = known_.marks.all();
    std::size_t last = each.targets.size();
    for (std::size_t i = each.sources.size(); i-- > 0;) {
      const auto first = static_cast<std::size_t>(last - each.counts[i]);
      std::uint64_t mark = each.notes[i];
      if (mark == later) {
        for (std::size_t move = first; move < last; ++move) {
          const std::uint64_t address = each.targets[move] / kind::ways;
          if (address % ranks == positions_.team.rank())
            each.answers[move] = marks.get(address / ranks);
        }
        mark = best_of(each, first, last, 0, 0);
      }
      if (mark > marks.greatest || mark > allowed) {
        if (!known_.allow(mark)) return false;
        marks = known_.marks.all();
      }
      const bool is_new = mark != marks.get(each.sources[i]);
      marks.set(each.sources[i], mark);
      changed += is_new ? 1 : 0;
      shortest_ = is_new && mark < shortest_ ? mark : shortest_;
      const bool stays_open = kind::has_scores ? mark == 0 : mark / 2 - 1 > known_.horizon;
      open += stays_open ? 1 : 0;
      moves += stays_open ? last - first : 0;
      last = first;
    }
    return positions_.settle(each);
  }

  marking<Listing>& known_;
  Listing& positions_;
  std::uint64_t shortest_ = UINT64_MAX;  // the least mark that changed
};

}  // namespace foregone::detail
