// Working back along reversed moves, as the textbook does. It takes time in proportion to the moves
// of the open positions, however long the game, but needs room for them all.
//
// A queue holds the positions that have been decided, one distance at a time. Each tells the
// sources of the moves into it. So the first winning move that a source hears of is its fastest,
// and the last losing move its slowest.
#pragma once

#include <foregone/search/detail/tables/builder/reversed_moves.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

template <class Listing>
class reversal {
  using kind = typename Listing::kind;
  static constexpr std::uint64_t ways = kind::ways;

 public:
  /// At most so many positions are `open` on all the ranks, with so many `moves`.
  constexpr reversal(marking<Listing>& known, std::uint64_t open, std::uint64_t moves)
      : reversed(known, open, moves),
        known_(known),
        positions_(known.positions),
        size_(positions_.graph.size()) {}

  /// Its `counts` become the moves of each open position that are not yet known to lose.
  reversed_moves<Listing> reversed;

  /// Once it has run: the positions that it has left without a mark, on all the ranks.
  std::uint64_t undecided = 0;

  /// The bytes that it takes on this rank, with some to spare for the batches.
  [[nodiscard]] constexpr std::uint64_t bytes() const {
    const unsigned widest =
        detail::width_for(kind::has_scores ? known_.greatest() : 2 * reversed.open);
    const unsigned width = known_.marks.all().width;
    return reversed.bytes() + queue_size() * detail::width_for(size_) +
           (widest > width ? size_ * (widest - width) : 0) + positions_.memory.total / 32 + 4096;
  }

  /// Once the moves have been counted: gives every open position its true mark.
  [[nodiscard]] constexpr bool run() {
    if (!reversed.sort() || !fill_queue()) return false;
    undecided = reversed.open;
    for (std::uint64_t head = 0;; known_.horizon += 1) {
      const std::uint64_t end = tail_;
      std::uint64_t waiting = end - head;
      std::uint64_t left = undecided;
      if (!positions_.team.add_up(waiting, left)) return false;
      if (waiting == 0 || left == 0) return positions_.team.add_up(undecided);
      positions_.progress.solved = positions_.progress.positions - left;
      if (!kind::has_scores && !known_.allow(2 * known_.horizon + 3)) return false;
      if (!tell_sources(head, end)) return false;
      head = end;
      queue_.discard_before(head);
    }
  }

  constexpr void release() {
    reversed.release();
    queue_.release(positions_.memory);
  }

 private:
  [[nodiscard]] constexpr std::uint64_t queue_size() const {
    return size_ < reversed.open + reversed.moves ? size_ : reversed.open + reversed.moves;
  }

  /// Forgets the marks of the open positions, and queues the others that moves lead to.
  constexpr bool fill_queue() {
    if (!queue_.reserve(queue_size() + 1, size_, positions_.memory) ||
        (kind::has_scores && !known_.allow(known_.greatest()))) {
      return false;
    }
    const number_span marks = known_.marks.all();
    const number_span first = reversed.first.all();
    const number_span counts = reversed.counts.all();
    for (std::uint64_t number = 0; number < size_; ++number) {
      if (positions_.must_stop_at(number)) return false;
      if (counts[number] != 0) {
        marks.set(number, 0);
      } else if (marks.get(number) != 0 && first[number] != first[number + 1]) {
        queue_.all().set(tail_++, number);
      }
    }
    return true;
  }

  /// Follows back the moves into a part of the queue, and queues the positions that this decides.
  constexpr bool tell_sources(std::uint64_t head, std::uint64_t end) {
    const std::size_t count = detail::held_between(1, (end - head) / 64, positions_.batches.size());
    for (std::size_t i = 0; i < count; ++i) {
      positions_.deal(i, head + (end - head) * i / count, head + (end - head) * (i + 1) / count)
          .note = 0;
    }
    const auto tell = [this](work_batch& each, std::size_t /*thread*/) {
      if (!follow_back(each)) return false;
      if (kind::has_scores) return detail::send_to_targets<2>(positions_.team, each, each.answers);
      return detail::send_to_targets<2>(positions_.team, each);
    };
    const auto hear = [this](const work_batch& each, work_batch& part) {
      return hearer(each, part);
    };
    for (std::uint64_t waiting = 1; waiting != 0;) {
      if (!positions_.share(count, tell)) return false;
      const std::size_t parts = detail::deliver<2>(positions_, count, reversed.counts.all(), hear);
      if (parts == 0 || !positions_.spend(queue_decided(parts))) return false;
      waiting = 0;
      for (std::size_t i = 0; i < count; ++i)
        waiting += positions_.batches[i].end - positions_.batches[i].first;
      if (!positions_.team.add_up(waiting)) return false;
    }
    return true;
  }

  /// Fills the `targets` of a batch from its range of the queue, and moves that on. Each is twice
  /// the address of a source, plus 1 if its move wins. A move's score goes in `answers`, as a mark.
  constexpr bool follow_back(work_batch& each) const {
    const std::size_t room = positions_.batch_size();
    if (!each.limits.reserve(each.targets, room) || !each.limits.reserve(each.answers, room))
      return false;
    const number_span queue = queue_.all();
    const number_span first = reversed.first.all();
    const number_span sources = reversed.sources.all();
    const number_span marks = known_.marks.all();
    std::uint64_t* const told = each.targets.data();
    std::size_t count = 0;
    std::uint64_t next = each.first;
    std::uint64_t followed = each.note;  // of the moves into the next position
    for (const std::uint64_t last = each.end; next < last; ++next) {
      if (next + 16 < last) {
        first.prefetch(queue[next + 16]);
        marks.prefetch(queue[next + 16]);
        sources.prefetch(first[queue[next + 8]]);
      }
      const std::uint64_t target = queue[next];
      const std::uint64_t mark = marks[target];
      const std::uint64_t end = first[target + 1];
      std::uint64_t move = first[target] + followed;
      for (; move < end && count < room; ++move, ++count) {
        const std::uint64_t source = sources[move];
        told[count] = source / ways * 2 + (kind::has_scores ? 0 : (mark + source % ways + 1) % 2);
        if constexpr (kind::has_scores) {
          const std::uint64_t reward = kind::has_rewards ? reversed.rewards[move] : 0;
          each.answers[count] =
              detail::mark_of(known_.score_of_move(mark, source, reward, each), true);
        }
      }
      followed = move < end ? move - first[target] : 0;
      if (move < end) break;
    }
    each.first = next;
    each.note = followed;
    each.targets.truncate(count);
    each.answers.truncate(kind::has_scores ? count : 0);
    return true;
  }

  /// The function by which a source hears of one of its moves. If that decides it, it joins the
  /// `notes` of `part`.
  constexpr auto hearer(const work_batch& each, work_batch& part) const {
    return [hopes = reversed.counts.all(), marks = known_.marks.all(),
            loss = 2 * (known_.horizon + 1), told = each.targets.data(),
            gains = each.answers.data(), &part](std::uint64_t source, std::size_t move) {
      const std::uint64_t left = hopes.get(source);
      if (left == 0) return;
      if (kind::has_scores) {
        const std::uint64_t best = marks.get(source);
        if (best == 0 ||
            detail::rating_of_mark(gains[move], true) > detail::rating_of_mark(best, true)) {
          marks.set(source, gains[move]);
        }
      }
      const std::uint64_t wins = told[move] % 2;
      const std::uint64_t rest = (left - 1) * (1 - wins);
      hopes.set(source, rest);
      if (rest != 0) return;
      if (!kind::has_scores) marks.set(source, loss + wins);
      part.notes.next_reserved() = source;
    };
  }

  /// Queues the `notes` of so many parts, and gives their number.
  constexpr std::uint64_t queue_decided(std::size_t parts) {
    const number_span queue = queue_.all();
    std::uint64_t tail = tail_;
    for (std::size_t i = 0; i < parts; ++i) {
      for (const std::uint64_t source : positions_.batches[i].notes) queue.set(tail++, source);
    }
    const std::uint64_t decided = tail - std::exchange(tail_, tail);
    undecided -= decided;
    return decided;
  }

  marking<Listing>& known_;
  Listing& positions_;
  std::uint64_t size_;
  number_array queue_;
  std::uint64_t tail_ = 0;
};

}  // namespace foregone::detail
