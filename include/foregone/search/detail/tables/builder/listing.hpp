// The first half of building a table: finding and numbering the positions, and then giving their
// moves as often as they are asked for. It knows nothing of what a position is worth.
#pragma once

#include <foregone/search/detail/tables/builder/rounds.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// What a pass does with the kept moves that it reads.
enum class reading : unsigned char {
  keeps,    ///< They stay as they are.
  renews,   ///< Each batch is kept as the pass leaves it, in their place, as far as there is room.
  is_last,  ///< They are freed.
};

/// In each round the threads play batches of moves and only read the positions, and then one thread
/// adds the new ones, batch by batch. So positions are numbered breadth first, in the order of the
/// moves, whatever the threads and the memory.
template <class Kind, class Team>
class listing : public rounds<Team> {
  using base = rounds<Team>;

 public:
  using kind = Kind;
  using base::batches;
  using base::graph;
  using base::memory;
  using base::progress;
  using base::team;

  constexpr listing(game_graph& game, Team& workers, budget& limits, progress_listener listener)
      : base(game, workers, limits, listener) {
    graph.prepare(batches.size());
  }

  std::uint64_t addresses = 0;   ///< Once all are listed, none is greater.
  std::uint64_t most_moves = 0;  ///< Of any position on this rank.
  bool leads_back = false;       ///< Some move leads to a position that was not found later.
  bool has_played = false;       ///< The last pass had to play some moves again.

  /// Finds all that play can reach from the positions that the graph has. `at_end(number, payoff)`
  /// is told of each that is over, and may say false to stop.
  [[nodiscard]] constexpr bool list(const auto& at_end) {
    std::uint64_t listed = 0;
    std::uint64_t moves = 0;
    for (;;) {
      progress.positions = graph.size();
      progress.moves = moves;
      std::uint64_t waiting = progress.positions - listed;
      if (!team.add_up(waiting, progress.positions, progress.moves)) return false;
      if (waiting == 0) break;

      std::size_t count = deal_new(listed);
      const auto play = [this](work_batch& each, std::size_t thread) {
        return choose(each, [](std::uint64_t /*number*/) { return true; }) &&
               base::play(each, thread);
      };
      if (!base::share(count, play)) return false;
      count = base::adapt(count);
      for (std::size_t i = 0; i < count; ++i) {
        work_batch& each = batches[i];
        if (each.is_too_heavy) each.end = each.first;
        if (!graph.admit(each, memory) || !take_answers(each)) return false;
        for (const work_batch::ending& ending : each.endings) {
          if (!at_end(ending.number, ending.payoff)) return false;
        }
        listed = each.end;
        moves += each.answers.size();
      }
      if (!keep_new(count) || !base::end_round(count)) return false;
    }
    progress.is_listing = false;
    std::uint64_t unused = UINT64_MAX - graph.size() * team.ranks();
    if (!keep_slight() || !team.take_least(unused)) return false;
    addresses = UINT64_MAX - unused;
    return true;
  }

  /// Gives the moves of the positions that are `wanted`, in rounds from the last to the first.
  /// `work(batch)` gets each batch on some thread, and may say false to stop. `finish(count)` is
  /// then called on this one, for so many of the `batches`, of which the first has the last
  /// positions. A position that a pass has not wanted must not be wanted again.
  [[nodiscard]] constexpr bool pass(reading how, const auto& wanted, const auto& work,
                                    const auto& finish) {
    kept_moves& kept = memory.kept;
    kept.begin_pass();
    has_played = false;
    for (std::uint64_t unread = graph.size();;) {
      std::uint64_t waiting = unread;
      if (!team.add_up(waiting)) return false;
      if (waiting == 0) break;

      std::size_t count = deal_kept(unread);
      const bool plays = count == 0;
      if (plays) count = deal_again(unread, wanted);
      const auto task = [&](work_batch& each, std::size_t thread) {
        return (plays ? choose(each, wanted) : each.decode(each.kept, wanted)) &&
               complete(each, thread) && work(each) && (how != reading::renews || each.encode());
      };
      if (!base::share(count, task)) return false;
      if (plays) count = base::adapt(count);
      if (how != reading::keeps) kept.drop_read();
      for (std::size_t i = 0; i < count && !batches[i].is_too_heavy; ++i) {
        if (how == reading::renews && unread != 0) {
          static_cast<void>(kept.add(batches[i].record(), true));
        }
        has_played = has_played || batches[i].positions != 0;
        unread = batches[i].first;
      }
      if (!finish(count) || !base::end_round(count)) return false;
    }
    if (how != reading::keeps) kept.replace();
    return true;
  }

 private:
  // Dealing gives ranges of positions to so many batches, and to at least one.

  constexpr std::size_t deal_new(std::uint64_t next) {
    const std::uint64_t end = graph.size();
    const std::uint64_t even = (end - next) / batches.size() + 1;
    const std::uint64_t most = detail::held_between(base::span() / 8 + 1, even, base::span());
    std::size_t count = 0;
    do {
      next = base::deal(count++, next, end - next < most ? end : next + most).end;
    } while (count < batches.size() && next < end);
    return count;
  }

  /// It gives none if the moves before `end` are not kept.
  constexpr std::size_t deal_kept(std::uint64_t end) {
    std::size_t count = 0;
    for (; count < batches.size() && end != 0 && memory.kept.next().end == end; ++count) {
      const kept_moves::record kept = memory.kept.take_next();
      base::deal(count, kept.first, end).kept = kept.code;
      end = kept.first;
    }
    return count;
  }

  /// Those before `end`, as far as the next that are kept.
  constexpr std::size_t deal_again(std::uint64_t end, const auto& wanted) {
    const std::uint64_t floor = memory.kept.next().end;
    const std::uint64_t span = base::span();
    std::size_t count = 0;
    do {
      std::uint64_t first = end;
      for (std::uint64_t found = 0; first > floor && found < span && end - first < 64 * span;) {
        found += wanted(--first) ? 1U : 0U;
      }
      end = base::deal(count++, first, end).first;
    } while (count < batches.size() && end > floor);
    return count;
  }

  /// Sets the `sources` of a batch that is to be played.
  constexpr bool choose(work_batch& each, const auto& wanted) const {
    const std::uint64_t most =
        each.end - each.first < base::span() ? each.end - each.first : base::span();
    if (!each.limits.reserve(each.sources, static_cast<std::size_t>(most + 1))) return false;
    std::uint64_t* const sources = each.sources.data();
    std::size_t count = 0;
    for (std::uint64_t number = each.first; number < each.end; ++number) {
      sources[count] = number;
      count += wanted(number) ? 1U : 0U;
    }
    each.sources.truncate(count);
    return true;
  }

  /// Plays a batch of a pass. One that was kept still has to answer the other ranks.
  constexpr bool complete(work_batch& each, std::size_t thread) {
    if (each.kept != nullptr && team.ranks() == 1) return true;
    if (!base::play(each, thread) || !each.missing.empty() || !take_answers(each)) return false;
    add_addresses(each);
    return true;
  }

  /// Once every position that came to it has a number, a batch gets the addresses of its own.
  constexpr bool take_answers(work_batch& each) {
    each.missing.truncate(0);
    if (team.ranks() > 1) {
      for (std::uint64_t& answer : each.answers) answer = answer * team.ranks() + team.rank();
    }
    return team.reply(each.limits, each.answers);
  }

  static constexpr void add_addresses(work_batch& each) {
    if (each.kept != nullptr) return;
    if (Kind::ways == 1) return each.targets.swap(each.answers);
    std::uint64_t* target = each.targets.data();
    for (const std::uint64_t address : each.answers) *target++ += Kind::ways * address;
  }

  /// Keeps the moves that were just played, until the first time that there is no room.
  constexpr bool keep_new(std::size_t count) {
    const auto task = [this](work_batch& each, std::size_t /*thread*/) {
      add_addresses(each);
      each.note = 0;
      for (const std::uint64_t moves : each.counts)
        each.note = moves > each.note ? moves : each.note;
      return (graph.can_play_again && memory.is_short) || is_slight(each) || each.encode();
    };
    if (!base::share(count, task)) return false;
    work_batch& slight = base::spare;
    for (std::size_t i = 0; i < count; ++i) {
      const work_batch& each = batches[i];
      if (each.note > most_moves) most_moves = each.note;
      leads_back = leads_back || team.ranks() > 1 || each.leads_back(Kind::ways);
      if (is_slight(each)) {
        slight.has_stopped = !slight.append(each);
        if (!base::settle(slight) || (!is_slight(slight) && !keep_slight())) return false;
      } else {
        if (!keep_slight() || !keep(each)) return false;
        slight.clear(each.end, each.end);
      }
    }
    return true;
  }

  /// Such a batch waits for others, since a record of a few moves would be mostly overhead.
  [[nodiscard]] constexpr bool is_slight(const work_batch& each) const {
    return each.targets.size() < 256 && each.targets.size() < base::batch_size();
  }

  constexpr bool keep_slight() {
    work_batch& slight = base::spare;
    if (slight.first == slight.end) return true;
    slight.has_stopped = !slight.encode();
    if (!base::settle(slight) || !keep(slight)) return false;
    slight.clear(slight.end, slight.end);
    return true;
  }

  constexpr bool keep(const work_batch& each) {
    if ((graph.can_play_again && memory.is_short) || memory.kept.add(each.record(), false))
      return true;
    memory.is_short = true;
    return graph.can_play_again || memory.limits.take(UINT64_MAX);
  }
};

}  // namespace foregone::detail
