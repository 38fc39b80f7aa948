// Working back along reversed moves, as the textbook does. It takes time in proportion to the moves
// of the open positions, however long the game, but needs room for them all.
#pragma once

#include <foregone/search/detail/tables/builder/delivery.hpp>
#include <foregone/search/detail/tables/builder/listing.hpp>
#include <foregone/search/detail/tables/builder/marks.hpp>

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
      : known_(known),
        positions_(known.positions),
        memory_(positions_.memory),
        size_(positions_.graph.size()),
        all_moves_(moves | UINT32_MAX),
        open_(open / positions_.team.ranks()),
        moves_(moves / positions_.team.ranks()) {}

  /// Once it has run: the positions that it has left without a mark, on all the ranks.
  std::uint64_t undecided = 0;

  /// The bytes that it takes on this rank. Until it has counted, that is an estimate.
  [[nodiscard]] constexpr std::uint64_t bytes() const {
    const unsigned widest = detail::width_for(kind::has_scores ? greatest_score() : 2 * open_);
    const unsigned width = known_.marks.all().width;
    const unsigned each = detail::width_for(all_moves_) + detail::width_for(positions_.most_moves) +
                          (widest > width ? widest - width : 0);
    const unsigned each_move = detail::width_for(positions_.addresses * ways) +
                               (kind::has_rewards ? detail::width_for(greatest_score()) : 0);
    return size_ * each + moves_ * each_move + queue_size() * detail::width_for(size_) +
           memory_.total / 32 + 4096;
  }

  /// Counts the moves out of each open position, and into each position.
  [[nodiscard]] constexpr bool count() {
    if (!first_.reserve(size_ + 1, all_moves_, memory_) ||
        !hopes_.reserve(size_, positions_.most_moves, memory_)) {
      return false;
    }
    const number_span first = first_.all();
    const number_span hopes = hopes_.all();
    const auto prepare = [&](work_batch& each) {
      for (std::size_t i = 0; i < each.sources.size(); ++i) hopes.set(each.sources[i], each.counts[i]);
      return send<ways>(each);
    };
    const auto tally = [&](const work_batch& /*each*/, work_batch& /*part*/) {
      return [first, this](std::uint64_t target, std::size_t /*move*/) {
        const std::uint64_t number = number_of<ways>(target);
 first.set(number, first.get(number) + 1);
      };
    };
    if (!pass(reading::keeps, prepare, tally)) return false;
    std::uint64_t moves = 0;
    std::uint64_t open = 0;
    for (std::uint64_t number = 0; number < size_; ++number) {
      if (must_stop(number)) return false;
      moves += first.get(number);
      first.set(number, moves);
      open += hopes[number] != 0 ? 1U : 0U;
    }
    first.set(size_, moves);
    moves_ = moves;
    open_ = open;
    return true;
  }

  /// Once it has counted: gives every open position its true mark.
  [[nodiscard]] constexpr bool run() {
    if (!reverse() || !fill_queue()) return false;
    // The queue holds the positions of one distance at a time. So the first winning move that is
    // found is the fastest, and the last losing move the slowest.
    undecided = open_;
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
    first_.release(memory_);
    hopes_.release(memory_);
    sources_.release(memory_);
    rewards_.release(memory_);
    queue_.release(memory_);
  }

 private:
  [[nodiscard]] constexpr std::uint64_t greatest_score() const {
    return detail::greatest_mark(positions_.graph.most_score, true);
  }

  /// For a loop over all the positions.
  [[nodiscard]] constexpr bool must_stop(std::uint64_t number) const {
    return number % 65'536 == 0 && memory_.limits.spent();
  }

  [[nodiscard]] constexpr std::uint64_t queue_size() const {
    return size_ < open_ + moves_ ? size_ : open_ + moves_;
  }

  template <std::uint64_t Scale>
  [[nodiscard]] constexpr std::uint64_t number_of(std::uint64_t target) const {
    return target / Scale / positions_.team.ranks();
  }

  template <std::uint64_t Scale>
  constexpr bool send(work_batch& each, auto&... columns) const {
    const auto address = [](std::uint64_t target) { return target / Scale; };
    return positions_.team.send(each.limits, address, each.targets, columns...);
  }

  /// Has `prepare` send the moves of the open positions to their targets, and delivers them to `act`.
  constexpr bool pass(reading how, const auto& prepare, const auto& act) {
    const auto work = [&](work_batch& each) {
      // A batch may have been pruned when it was kept, and may be played whole for the second pass.
      if (known_.prunes()) {
        if (!known_.look_ahead(each)) return false;
        known_.prune(each);
      }
      std::uint64_t sum = 0;
      for (const std::uint64_t target : each.targets) sum += target * (target + 1);
      each.note = sum;
      return prepare(each);
    };
    const auto finish = [&](std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) checksum_ += positions_.batches[i].note;
      return detail::deliver<ways>(positions_, count, first_.all(), act) != 0;
    };
    checksum_ = 0;
    return positions_.pass(how, known_.is_open(), work, finish);
  }

  /// Puts a move in the last free place among those into its target.
  struct filer {
    const reversal* whole;
    number_span first;
    number_span sources;
    const std::uint64_t* from;
    const std::uint64_t* rewards;

    FOREGONE_INLINE constexpr void operator()(std::uint64_t target, std::size_t move) const {
      const std::uint64_t number = whole->template number_of<ways>(target);
      const std::uint64_t end = first.get(number);
      if (end == 0) return;  // Only broken rules give more moves than were counted.
      first.set(number, end - 1);
      sources.set(end - 1, from[move] + target % ways);
      if (kind::has_rewards) whole->rewards_.all().set(end - 1, rewards[move]);
    }
  };

  /// A counting sort of the moves by their targets.
  constexpr bool reverse() {
    if (!sources_.reserve(moves_ + 1, positions_.addresses * ways, memory_) ||
        (kind::has_rewards && !rewards_.reserve(moves_ + 1, greatest_score(), memory_))) {
      return false;
    }
    const auto prepare = [this](work_batch& each) {
      if (!detail::set_size(each.answers, each.targets.size(), each.limits)) return false;
      std::uint64_t* source = each.answers.data();
      for (std::size_t i = 0; i < each.sources.size(); ++i) {
        const std::uint64_t address = each.sources[i] * positions_.team.ranks() + positions_.team.rank();
        for (std::uint64_t left = each.counts[i]; left > 0; --left) *source++ = address * ways;
      }
      if constexpr (kind::has_rewards) return send<ways>(each, each.answers, each.rewards);
      return send<ways>(each, each.answers);
    };
    const auto file = [this](const work_batch& each, work_batch& /*part*/) {
      return filer{this, first_.all(), sources_.all(), each.answers.data(), each.rewards.data()};
    };
    const std::uint64_t counted = checksum_;
    if (!pass(reading::is_last, prepare, file)) return false;
    if (checksum_ != counted) positions_.fault = detail::moves_have_changed();
    return !positions_.fault;
  }

  /// Forgets the marks of the open positions, and queues the others that moves lead to.
  constexpr bool fill_queue() {
    if (!queue_.reserve(queue_size() + 1, size_, memory_) ||
        (kind::has_scores && !known_.allow(greatest_score()))) {
      return false;
    }
    const number_span marks = known_.marks.all();
    const number_span first = first_.all();
    const number_span hopes = hopes_.all();
    for (std::uint64_t number = 0; number < size_; ++number) {
      if (must_stop(number)) return false;
      if (hopes[number] != 0) {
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
      positions_.deal(i, head + (end - head) * i / count, head + (end - head) * (i + 1) / count).note = 0;
    }
    const auto write = [this](work_batch& each, std::size_t /*thread*/) {
      return follow_back(each) && (kind::has_scores ? send<2>(each, each.answers) : send<2>(each));
    };
    const auto hear = [this](const work_batch& each, work_batch& part) { return listener(each, part); };
    for (std::uint64_t waiting = 1; waiting != 0;) {
      if (!positions_.share(count, write)) return false;
      const std::size_t parts = detail::deliver<2>(positions_, count, hopes_.all(), hear);
      const number_span queue = queue_.all();
      std::uint64_t tail = tail_;
      waiting = 0;
      for (std::size_t i = 0; i < count; ++i) {
        const work_batch& each = positions_.batches[i];
        waiting += each.end - each.first;
        if (i >= parts) continue;
        for (const std::uint64_t decided : each.notes) queue.set(tail++, decided);
      }
      const std::uint64_t decided = tail - std::exchange(tail_, tail);
      undecided -= decided;
      if (parts == 0 || !positions_.spend(decided) || !positions_.team.add_up(waiting)) return false;
    }
    return true;
  }

  /// The function that tells a position of one of its moves, and notes in `part` if that decides it.
  constexpr auto listener(const work_batch& each, work_batch& part) const {
    return [this, hopes = hopes_.all(), marks = known_.marks.all(), loss = 2 * (known_.horizon + 1),
            gains = each.answers.data(), &part](std::uint64_t told, std::size_t move) {
      const std::uint64_t source = number_of<2>(told);
      const std::uint64_t left = hopes.get(source);
      if (left == 0) return;
      if constexpr (kind::has_scores) {
        const std::uint64_t best = marks.get(source);
        if (best == 0 || detail::grade_of_mark(gains[move], true) > detail::grade_of_mark(best, true)) {
          marks.set(source, gains[move]);
        }
      }
      const std::uint64_t rest = (left - 1) * (1 - told % 2);
      hopes.set(source, rest);
      if (rest != 0) return;
      if (!kind::has_scores) marks.set(source, loss + told % 2);
      part.notes.next_reserved() = source;
    };
  }

  /// Fills the `targets` of a batch from its range of the queue, and moves that on. Each is twice
  /// the address of a source, plus 1 if its move wins. A move's score goes in `answers`, as a mark.
  constexpr bool follow_back(work_batch& each) const {
    const std::size_t room = positions_.batch_size();
    if (!each.limits.reserve(each.targets, room) || !each.limits.reserve(each.answers, room)) return false;
    const number_span queue = queue_.all();
    const number_span first = first_.all();
    const number_span sources = sources_.all();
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
          const std::uint64_t reward = kind::has_rewards ? rewards_[move] : 0;
          each.answers[count] = detail::mark_of(known_.score_of_move(mark, source, reward, each), true);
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

  marking<Listing>& known_;
  Listing& positions_;
  table_memory& memory_;
  std::uint64_t size_;
  std::uint64_t all_moves_;  // or more, since numbers of 4 bytes are the quickest to change
  std::uint64_t open_;   // on this rank
  std::uint64_t moves_;  // into this rank's positions
  number_array first_;    // the moves into position i lie from first_[i] to first_[i + 1]
  number_array sources_;  // where each comes from, written as a target is
  number_array rewards_;
  number_array hopes_;  // the moves of each open position that are not yet known to lose
  number_array queue_;
  std::uint64_t tail_ = 0;
  std::uint64_t checksum_ = 0;  // of the targets in a pass, since both must get the same
};

}  // namespace foregone::detail
