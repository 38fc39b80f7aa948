// The three passes of retrograde analysis: find the moves, reverse them, and work back along them.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/search/detail/tables/move_graph.hpp>
#include <foregone/search/detail/tables/survey.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

/// One word says what is known of a position:
///
///   11pp...p  won in p plies
///   10pp...p  lost in p plies. In a game with scores, it has its score.
///   0mmm...m  m moves are not yet known to lose. If it stays so, the position is a draw.
struct verdict {
  static constexpr std::uint32_t lost = 2U << 30U;
  static constexpr std::uint32_t won = 3U << 30U;
  static constexpr std::uint32_t plies = (1U << 30U) - 1;

  /// What a move to the won or lost position `next` gives the player who makes it.
  static constexpr std::uint32_t before(std::uint32_t next, bool extra_turn) {
    return (extra_turn ? next : next ^ (won ^ lost)) + 1;
  }
};

/// What an analysis leaves.
template <keyed_game Game>
struct analysed_positions {
  hash_map<key_of<Game>, std::uint32_t> verdicts;
  buffer<score_of<Game>> scores;  ///< By the same numbers, in a game with scores.

  [[nodiscard]] constexpr std::optional<score_of<Game>> grade(const key_of<Game>& identity) const {
    const std::size_t number = verdicts.number_of(identity);
    if (number == no_entry) return std::nullopt;
    if constexpr (scored_game<Game>) return scores[number];
    const std::uint32_t known = verdicts[number];
    if (known < verdict::lost) return 0;
    return (known < verdict::won ? -1 : 1) * static_cast<int>((known & verdict::plies) + 1);
  }
};

struct no_interlude {
  constexpr bool operator()(std::uint64_t /*moves*/) const { return true; }
};

template <keyed_game Game>
class retrograde_analysis {
  using explorer = survey<Game, std::uint32_t>;
  using score = score_of<Game>;

 public:
  constexpr retrograde_analysis(const Game& rules, budget& limits)
      : rules_(rules), limits_(limits), graph_(limits) {}

  /// Fills `found`, or says why it could not. While it lists the positions, `interlude` is told
  /// after each how many moves have been played. It may do other work, or say false to stop.
  template <class Interlude = no_interlude>
  [[nodiscard]] constexpr maybe_failure run(const auto& starts, Interlude interlude = {}) {
    explorer positions(rules_, found.verdicts, limits_);
    bool going = true;
    audit<Game, laws_of_tables> checks;
    position_of<Game> first = position_of<Game>();
    for (const auto& start : starts) {
      if (found.verdicts.size() == 0) first = start;
      if (const auto& fault = checks.keep_up(rules_, start, found.verdicts.size(), limits_))
        return fault;
      if (going = positions.start_from(start); !going) break;
    }
    going =
        going && positions.run(visitor<Interlude>{*this, interlude}) && reverse() && work_back();
    if (payoffs_.failed()) return payoffs_.cause();
    if (going && found.verdicts.size() > 0) {
      if (const auto& fault = checks.keep_up(rules_, first, moves_played_, limits_)) return fault;
    }
    positions.too_large = positions.too_large || graph_.too_large;
    if (!going) return positions.cause();
    if (scored_game<Game> && settled_ < found.verdicts.size()) {
      return failure(error_kind::cycle, because<struct endless_play_has_no_score>,
                     "the game has a cycle, and endless play has no score: let `payoff` return an "
                     "outcome, or end the game after some number of moves");
    }
    graph_.release();
    limits_.release(rewards_);
    return {};
  }

  analysed_positions<Game> found;

 private:
  template <class Interlude>
  struct visitor {
    retrograde_analysis& self;
    Interlude& interlude;

    constexpr bool offered(const position_of<Game>& p, const move_of<Game>& m) {
      return self.offered(p, m);
    }
    constexpr bool arrived(const move_taken& made, std::uint32_t number) {
      return self.graph_.add(2 * number + (made.extra_turn ? 1 : 0));
    }
    constexpr bool listed(std::uint32_t number, const position_of<Game>& p, std::uint32_t moves) {
      return self.listed(number, p, moves) && interlude(self.moves_played_);
    }
  };

  constexpr bool offered([[maybe_unused]] const position_of<Game>& p,
                         [[maybe_unused]] const move_of<Game>& m) {
    if constexpr (has_reward<Game>) {
      if (!limits_.reserve(rewards_, rewards_.size() + 1)) return false;
      rewards_.next_reserved() = payoffs_.reward(rules_, p, m);
    }
    return true;
  }

  /// Gives `p` its first verdict.
  constexpr bool listed(std::uint32_t number, const position_of<Game>& p, std::uint32_t moves) {
    static_assert(!move_graph::is_dense(explorer::batch - 1, 0), "its moves must have arrived");
    moves_played_ += moves;
    const std::size_t known = found.verdicts.size();
    if (!has_reward<Game> && move_graph::is_dense(moves, known) &&
        !graph_.fold(number, moves, known)) {
      return false;
    }
    const score payoff = moves == 0 ? payoffs_(rules_, p) : 0;
    if constexpr (scored_game<Game>) {
      if (!limits_.reserve(found.scores, number + std::size_t{1})) return false;
      found.scores.next_reserved() = moves == 0 ? payoff : -scoring<Game>::most - 1;
      found.verdicts[number] = moves == 0 ? verdict::lost : moves;
    } else {
      const std::uint32_t decided = payoff > 0 ? verdict::won : verdict::lost;
      found.verdicts[number] = payoff == 0 ? moves : decided;
    }
    return !payoffs_.failed();
  }

  constexpr bool reverse() {
    buffer<score> turned;
    if (!limits_.reserve(turned, rewards_.size())) return false;
    turned.resize(rewards_.size());
    const auto moves_of = [this](std::uint32_t number) {
      return found.verdicts[number] < verdict::lost ? found.verdicts[number] : 0;
    };
    const auto moved = [&]([[maybe_unused]] std::size_t from, [[maybe_unused]] std::size_t to) {
      if constexpr (has_reward<Game>) turned[to] = rewards_[from];
    };
    if (!graph_.reverse(found.verdicts.size(), moves_of, moved)) return false;
    rewards_.swap(turned);
    limits_.release(turned);
    return true;
  }

  /// Positions are decided in order of distance. So the first winning move found is the fastest,
  /// and the last losing move the slowest.
  constexpr bool work_back() {
    const std::size_t count = found.verdicts.size();
    if (count == 0) return true;
    buffer<std::uint32_t> queue = graph_.spare_room();
    if (!limits_.reserve(queue, count)) return false;
    std::uint32_t* const known = &found.verdicts[0];
    std::uint32_t* tail = queue.data();
    for (std::uint32_t i = 0; i < count; ++i) {
      if (known[i] >= verdict::lost) *tail++ = i;
    }
    for (const std::uint32_t* head = queue.data(); head != tail; ++head) {
      if (!std::is_constant_evaluated() && tail - head > 24) graph_.prefetch(head, known);
      const std::uint32_t target = *head;
      const std::uint32_t after = known[target];
      graph_.for_each_into(target, [&](std::uint32_t from, bool extra_turn, std::uint32_t place) {
        if (known[from] >= verdict::lost) return false;
        const std::uint32_t gain =
            scored_game<Game> ? verdict::lost : verdict::before(after, extra_turn);
        if constexpr (scored_game<Game>) improve(from, target, extra_turn, place);
        if (gain < verdict::won && --known[from] > 0) return true;
        known[from] = gain;
        *tail++ = from;
        return false;
      });
      if (!limits_.spend()) return false;
    }
    settled_ = static_cast<std::size_t>(tail - queue.data());
    limits_.release(queue);
    return true;
  }

  constexpr void improve(std::uint32_t from, std::uint32_t target, bool extra_turn,
                         std::uint32_t place) {
    score* const scores = found.scores.data();
    const score gain = payoffs_.plus(has_reward<Game> ? rewards_[place] : 0,
                                     extra_turn ? scores[target] : -scores[target]);
    if (gain > scores[from]) scores[from] = gain;
  }

  const Game& rules_;
  budget& limits_;
  payoff_reader<Game> payoffs_;
  move_graph graph_;
  buffer<score> rewards_;  // of the moves, in the order of the graph's lists
  std::size_t settled_ = 0;
  std::uint64_t moves_played_ = 0;
};

}  // namespace foregone::detail
