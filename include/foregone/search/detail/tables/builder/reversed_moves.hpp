// The moves of the open positions, sorted by where they lead, in two passes: a count, and the sort.
#pragma once

#include <foregone/search/detail/tables/builder/delivery.hpp>
#include <foregone/search/detail/tables/builder/listing.hpp>
#include <foregone/search/detail/tables/builder/marks.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Each move is sent to the rank of its target, and is held there.
template <class Listing>
class reversed_moves {
  using kind = typename Listing::kind;
  static constexpr std::uint64_t ways = kind::ways;

 public:
  /// At most so many positions are open on all the ranks, with so many moves.
  constexpr reversed_moves(marking<Listing>& known, std::uint64_t all_open, std::uint64_t all_moves)
      : open(all_open / known.positions.team.ranks()),
        moves(all_moves / known.positions.team.ranks()),
        known_(known),
        positions_(known.positions),
        // Numbers of 4 bytes are the quickest to change.
        last_place_(all_moves | UINT32_MAX) {}

  // These two are estimates, until it has counted.
  std::uint64_t open;   ///< The open positions of this rank.
  std::uint64_t moves;  ///< Those into any position of this rank.

  number_array counts;   ///< The moves out of each position, or 0 if it is not open.
  number_array first;    ///< The moves into position i lie from first[i] to first[i + 1].
  number_array sources;  ///< Where each comes from, written as a target is.
  number_array rewards;

  /// What it takes when it is sorted.
  [[nodiscard]] constexpr std::uint64_t bytes() const {
    const unsigned each = detail::width_for(last_place_) + detail::width_for(positions_.most_moves);
    const unsigned each_move = detail::width_for(positions_.addresses * ways) +
                               (kind::has_rewards ? detail::width_for(known_.greatest()) : 0);
    return positions_.graph.size() * each + moves * each_move;
  }

  [[nodiscard]] constexpr bool count() {
    const std::uint64_t size = positions_.graph.size();
    if (!first.reserve(size + 1, last_place_, positions_.memory) ||
        !counts.reserve(size, positions_.most_moves, positions_.memory)) {
      return false;
    }
    const number_span into = first.all();
    const number_span out_of = counts.all();
    const auto send = [&](work_batch& each) {
      for (std::size_t i = 0; i < each.sources.size(); ++i)
        out_of.set(each.sources[i], each.counts[i]);
      return detail::send_to_targets<ways>(positions_.team, each);
    };
    const auto tally = [into](const work_batch& /*each*/, work_batch& /*part*/) {
      return [into](std::uint64_t number, std::size_t /*move*/) {
        into.set(number, into.get(number) + 1);
      };
    };
    if (!pass(reading::keeps, send, tally)) return false;

    // Each `first` now gets the end of its moves, and the sort will bring it down.
    std::uint64_t end = 0;
    std::uint64_t found = 0;
    for (std::uint64_t number = 0; number < size; ++number) {
      if (positions_.must_stop_at(number)) return false;
      end += into.get(number);
      into.set(number, end);
      found += out_of[number] != 0 ? 1U : 0U;
    }
    into.set(size, end);
    moves = end;
    open = found;
    return true;
  }

  /// It frees the kept moves as it goes.
  [[nodiscard]] constexpr bool sort() {
    if (!sources.reserve(moves + 1, positions_.addresses * ways, positions_.memory) ||
        (kind::has_rewards && !rewards.reserve(moves + 1, known_.greatest(), positions_.memory))) {
      return false;
    }
    const auto send = [&team = positions_.team](work_batch& each) {
      if (!detail::set_size(each.answers, each.targets.size(), each.limits)) return false;
      std::uint64_t* source = each.answers.data();
      for (std::size_t i = 0; i < each.sources.size(); ++i) {
        const std::uint64_t address = each.sources[i] * team.ranks() + team.rank();
        for (std::uint64_t left = each.counts[i]; left > 0; --left) *source++ = address * ways;
      }
      if (kind::has_rewards)
        return detail::send_to_targets<ways>(team, each, each.answers, each.rewards);
      return detail::send_to_targets<ways>(team, each, each.answers);
    };
    const auto file = [this](const work_batch& each, work_batch& /*part*/) {
      return filer{first.all(),         sources.all(),       rewards.all(),
                   each.targets.data(), each.answers.data(), each.rewards.data()};
    };
    const std::uint64_t counted = checksum_;
    if (!pass(reading::is_last, send, file)) return false;
    if (checksum_ != counted) positions_.fault = detail::moves_have_changed();
    return !positions_.fault;
  }

  constexpr void release() {
    counts.release(positions_.memory);
    first.release(positions_.memory);
    sources.release(positions_.memory);
    rewards.release(positions_.memory);
  }

 private:
  /// Puts a move of a batch in the last free place among those into its target.
  struct filer {
    number_span first;
    number_span sources;
    number_span rewards;
    const std::uint64_t* batch_targets;
    const std::uint64_t* batch_sources;
    const std::uint64_t* batch_rewards;

    FOREGONE_INLINE constexpr void operator()(std::uint64_t number, std::size_t move) const {
      const std::uint64_t end = first.get(number);
      if (end == 0) return;  // Only broken rules give more moves than were counted.
      first.set(number, end - 1);
      sources.set(end - 1, batch_sources[move] + batch_targets[move] % ways);
      if (kind::has_rewards) rewards.set(end - 1, batch_rewards[move]);
    }
  };

  /// Has each batch of the open positions' moves sent by `send`, and delivers them to `action`.
  constexpr bool pass(reading how, const auto& send, const auto& action) {
    const auto work = [&](work_batch& each) {
      // One pass may get a batch as it was pruned and kept, and the other may play it whole.
      if (known_.prunes()) {
        if (!known_.look_ahead(each)) return false;
        known_.prune(each, false);
      }
      std::uint64_t sum = 0;
      for (const std::uint64_t target : each.targets) sum += target * (target + 1);
      each.note = sum;
      return send(each);
    };
    const auto finish = [&](std::size_t count) {
      for (std::size_t i = 0; i < count; ++i) checksum_ += positions_.batches[i].note;
      return detail::deliver<ways>(positions_, count, first.all(), action) != 0;
    };
    checksum_ = 0;
    return positions_.pass(how, known_.is_open(), work, finish);
  }

  marking<Listing>& known_;
  Listing& positions_;
  std::uint64_t last_place_;
  std::uint64_t checksum_ = 0;  // of the targets in a pass, since both must get the same
};

}  // namespace foregone::detail
