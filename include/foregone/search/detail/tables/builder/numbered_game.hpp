// The part of a table builder that calls the rules, and turns positions into numbers.
#pragma once

#include <foregone/core/detail/payoff.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/search/detail/tables/builder/game_graph.hpp>
#include <foregone/search/detail/tables/storage/position_store.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

template <game Game>
using kind_of = game_kind<scored_game<Game>, has_reward<Game>, has_to_move<Game>>;

/// The rules may keep a scratch buffer, so each thread has a copy, on cache lines of its own.
template <class Game>
struct own_rules {
  Game rules;
  char apart[64]{};
};

template <keyed_game Game, class Store, class Team>
class numbered_game final : public game_graph {
  using position = position_of<Game>;
  using arrival = typename Store::arrival;

 public:
  /// `copies` are for the threads from 1 on.
  constexpr numbered_game(const Game& played, const own_rules<Game>* copies, Store& store,
                          Team& workers)
      : rules(played), team(workers), copies_(copies), store_(store) {
    can_play_again = Store::where != positions_are::forgotten;
    most_score = scoring<Game>::most;
  }

  const Game& rules;
  Team& team;

  [[nodiscard]] constexpr bool start_from(const position& p, table_memory& memory) {
    arrival start;
    Store::arrive(rules, position(detail::unshared(p)), start);
    if (team.owner(start.key) != team.rank()) return true;
    std::uint64_t answer = store_.keys.find(start.key);
    return answer < no_number ||
           store_.add_all(&start, buffer<std::size_t>(1), &answer, memory, team);
  }

  [[nodiscard]] constexpr std::uint64_t size() const override { return store_.keys.size(); }

  constexpr void prepare(std::size_t batches) override {
    lists_.reserve(batches);
    lists_.truncate(batches);
  }

  [[nodiscard]] constexpr bool play(work_batch& batch, std::size_t thread,
                                    std::size_t most) override {
    buffer<arrival>& arrivals = lists_[batch.index].arrivals;
    arrivals.truncate(0);
    if (batch.kept == nullptr &&
        !play_all(thread == 0 ? rules : copies_[thread - 1].rules, batch, most)) {
      return false;
    }
    const auto owner = [this](const arrival& each) { return team.owner(each.key); };
    if (!team.send(batch.limits, owner, arrivals)) return false;
    const std::size_t count = arrivals.size();
    if (!detail::set_size(batch.answers, count, batch.limits) ||
        !batch.limits.reserve(batch.missing, count)) {
      return false;
    }
    std::uint64_t* const answers = batch.answers.data();
    store_.keys.find_all(arrivals, answers);
    std::size_t* const missing = batch.missing.data();
    std::size_t listed = 0;
    for (std::size_t i = 0; i < count; ++i) {
      missing[listed] = i;
      listed += static_cast<std::size_t>(answers[i] / no_number);
    }
    batch.missing.truncate(listed);
    return true;
  }

  [[nodiscard]] constexpr bool admit(work_batch& batch, table_memory& memory) override {
    const arrival* const arrivals = lists_[batch.index].arrivals.data();
    if (!store_.add_all(arrivals, batch.missing, batch.answers.data(), memory, team)) return false;
    if constexpr (Store::where == positions_are::forgotten) {
      store_.positions.forget_before(batch.end, memory);
    }
    return true;
  }

  [[nodiscard]] constexpr failure bad_payoff(std::int64_t score) const override {
    return detail::bad_payoff<Game>(score);
  }

 private:
  /// Those of a batch.
  struct lists {
    buffer<move_of<Game>> moves;  ///< Of one position: the rules may not be called from `moves`.
    buffer<arrival> arrivals;     ///< Where all its moves lead.
    char apart[128]{};
  };

  constexpr bool play_all(const Game& own, work_batch& batch, std::size_t most) {
    lists& mine = lists_[batch.index];
    payoff_reader<Game> payoffs;
    const std::size_t count = batch.sources.size();
    if (!batch.limits.reserve(batch.counts, count) || !batch.limits.reserve(batch.endings, count)) {
      return false;
    }
    for (std::size_t i = 0; i < count && batch.weight <= most; ++i) {
      const std::uint64_t number = batch.sources[i];
      const position& p = store_.position(number);
      std::uint32_t moves = 0;
      while ((moves = detail::list_moves(own, p, mine.moves.data(), mine.moves.capacity())) >
             mine.moves.capacity()) {
        if (!batch.limits.reserve(mine.moves, moves)) return false;
      }
      if (moves == 0) {
        batch.endings.next_reserved() = {number, payoffs(own, p)};
      } else {
        batch.sources[batch.counts.size()] = number;
        batch.counts.next_reserved() = moves;
        if (!play_from(own, p, moves, mine, batch, payoffs)) return false;
      }
      if (!batch.limits.spend()) return false;
      batch.positions = i + 1;
      batch.weight = batch.owned + mine.arrivals.size() * (sizeof(arrival) + 32) + (i + 1) * 32;
    }
    batch.sources.truncate(batch.counts.size());
    batch.is_too_heavy = batch.positions < count;
    if (batch.is_too_heavy) {
      batch.clear(batch.first, batch.end);
      batch.endings.truncate(0);
      mine.arrivals.truncate(0);
    }
    batch.bad_payoff = payoffs.bad();
    return true;
  }

  static constexpr bool play_from(const Game& own, const position& p, std::uint32_t moves,
                                  lists& mine, work_batch& batch,
                                  [[maybe_unused]] payoff_reader<Game>& payoffs) {
    const std::size_t before = mine.arrivals.size();
    if (!detail::set_size(mine.arrivals, before + moves, batch.limits) ||
        (has_to_move<Game> && !batch.limits.reserve(batch.targets, before + moves)) ||
        (has_reward<Game> && !batch.limits.reserve(batch.rewards, before + moves))) {
      return false;
    }
    const move_of<Game>* const listed = mine.moves.data();
    arrival* const arrivals = mine.arrivals.data() + before;
    for (std::uint32_t i = 0; i < moves; ++i) {
      if constexpr (has_reward<Game>) {
        batch.rewards.next_reserved() = detail::folded(payoffs.reward(own, p, listed[i]));
      }
      position next = own.play(p, listed[i]);
      if constexpr (has_to_move<Game>)
        batch.targets.next_reserved() = foregone::same_mover(own, p, next) ? 1 : 0;
      Store::arrive(own, static_cast<position&&>(next), arrivals[i]);
      batch.owned += Store::owned_by(arrivals[i]);
    }
    return true;
  }

  const own_rules<Game>* copies_;
  Store& store_;
  buffer<lists> lists_;
};

}  // namespace foregone::detail
