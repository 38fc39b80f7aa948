// Proving the value of a position in any game, by whichever method turns out to suit it.
//
// The search begins. If its line grows too deep, the game is long or has a cycle, and memoized
// minimax takes over. If that meets a cycle, the positions are listed for retrograde analysis,
// which alone can prove a draw by endless play.
//
// Any of the three could take for ever to notice a win in three. So they work in turns that grow
// longer, and between turns the search looks for a quick end: a win or a loss in 1 ply, then in 2,
// and so on. That is sound whatever cycles there are.
#pragma once

#include <foregone/search/detail/solver/endless_draws.hpp>
#include <foregone/search/detail/solver/long_game.hpp>
#include <foregone/search/detail/solver/proof_job.hpp>
#include <foregone/search/detail/solver/team.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

[[nodiscard]] constexpr failure line_too_long() {
  return {error_kind::too_large, because<struct a_line_of_play_is_longer_than_fifty_million_plies>,
          "a line of play is longer than the limit of ", ply_limit, " plies"};
}

/// It keeps its tables from one proof to the next. Of the options it reads only those that are no
/// limits. Unless it `Lists`, a cycle is an error.
template <keyed_game Game, bool Lists = !scored_game<Game> && !has_plies_left<Game>>
class prover {
  using job = proof_job<Game>;

 public:
  constexpr explicit prover(std::size_t memory) : memory_(memory) {}

  /// Forgets everything.
  constexpr void reset(std::size_t memory) {
    memory_ = memory;
    table_ = {};
    forget_others();
  }

  /// Keeps only the order of the moves, for a game that has changed a little.
  constexpr void forget_values() {
    table_.forget_values();
    forget_others();
  }

  constexpr expected<solution<Game>> prove(const Game& rules, const position_of<Game>& p,
                                           const solve_options& options, budget& limits,
                                           const proof_wishes<Game>& wishes = {}) {
    const std::uint64_t earlier = limits.nodes();
    job now(rules, p, options, limits, wishes);
    begin(now);
    for (std::uint64_t nodes = first_turn; !now.is_over();) {
      const proof_method method = now.method;
      // Where a quick end is all that is asked for, or the only hope, it comes first and gets more.
      const bool likely = now.within >= 0 || method == proof_method::none;
      if (likely) look_for_quick_end(now, nodes / 4);
      if (!now.is_over()) take_turn(now, nodes);
      if (now.is_over() || now.method != method) continue;
      if (!likely) look_for_quick_end(now, nodes / 16);
      if (!now.is_over()) check_limits(now);
      nodes *= 4;
    }
    if (now.fault) return *now.fault;

    if (limits.nodes() == earlier) limits.count(1);
    now.found.nodes = limits.nodes() - earlier;
    if (!options.distance) now.found.plies.reset();
    return now.found;
  }

 private:
  static constexpr std::uint64_t first_turn = 16'384;

  /// Uses what is left of earlier proofs.
  constexpr void begin(job& now) {
    if (now.payoffs.failed()) now.fault = now.payoffs.cause();
    check_limits(now);
    if (now.is_over()) return;
    if (now.goal.done()) return now.conclude(now.goal);
    if (listed_bytes_ != 0) look_up(now);
    if (long_.knows(now.rules, now.goal.root, now.options.distance)) {
      switch_to(now, proof_method::memoize);
    } else {
      const std::size_t kept = long_.bytes() + listed_bytes_;
      table_.set_memory(kept < others_memory() ? memory_ - line_memory() - kept : memory_ / 8);
      hurry(now);
    }
  }

  /// Where any win will do, it must still be no slower than one that the table knows of. Otherwise
  /// a player who asks at each turn could go round a cycle of won positions for ever.
  constexpr void hurry([[maybe_unused]] job& now) {
    if constexpr (Lists) {
      table_.make_room();
      if (table_.is_refused()) return;
      const key_of<Game> identity = detail::class_key(now.rules, now.goal.root);
      const int low = table_.find(identity, key_traits<key_of<Game>>::hash(identity)).low;
      if (low > 0) now.goal.expect(low);
    }
  }

  static constexpr void check_limits(job& now) {
    if (!now.limits->spent()) return;
    now.fail(now.limits->cause(now.limits->nodes(), " nodes without a proof"));
  }

  constexpr void take_turn(job& now, std::uint64_t nodes) {
    switch (now.method) {
      case proof_method::search:
        return search(now, nodes);
      case proof_method::memoize:
        return memoize(now, nodes);
      case proof_method::list:
        return list(now);
      case proof_method::none:
        // Only a quick end can still be found. It is sought for about as long as the memory lasted.
        if (!now.may_end_quickly || nodes > 16 * first_turn + memory_ / 8) now.fail(*now.setback);
    }
  }

  // The methods.

  constexpr void search(job& now, std::uint64_t nodes) {
    // With `plies_left`, the search for a distance looks for quick ends by itself.
    const bool alone = scored_game<Game> || (has_plies_left<Game> && now.options.distance);
    if (alone && now.within < 0 && nodes > first_turn) nodes = UINT64_MAX;
    if (answer(now, now.goal, main_, nodes) == ending::too_deep)
      switch_to(now, proof_method::memoize);
  }

  constexpr void look_for_quick_end(job& now, std::uint64_t nodes) {
    if (!now.may_end_quickly) return;
    if (now.quick_end.breadth == 0) {
      now.quick_end = {now.rules, now.goal.root, proof_plan::quick_end, now.payoffs};
    }
    if (answer(now, now.quick_end, quick_, nodes) == ending::too_deep) now.may_end_quickly = false;
  }

  constexpr void memoize(job& now, std::uint64_t nodes) {
    proof_turn turn(now, nodes);
    allot_memory(turn.limits, long_.bytes());
    const ending why = long_.run(now.rules, now.goal.root, turn.limits);
    if (why == ending::answered) {
      now.succeed(detail::solution_of(now.rules, now.goal.root, long_.value(), long_.best_place()));
    } else if (why == ending::bad_payoff) {
      now.fault = long_.game.payoffs.cause();
    } else if (why == ending::cycle) {
      now.setback = detail::endless_play<Game>();
      switch_to(now, Lists ? proof_method::list : proof_method::none);
    } else if (why == ending::too_deep || turn.limits.is_out_of_memory()) {
      now.setback = why == ending::too_deep ? detail::line_too_long()
                                            : turn.limits.cause(long_.size(), " positions");
      switch_to(now, proof_method::none);
    }
  }

  /// This takes one long turn. Whenever its work has doubled, it lets the search look for a quick
  /// end, which is the only hope unless the game is small.
  constexpr void list([[maybe_unused]] job& now) {
    if constexpr (Lists) {
      proof_turn turn(now, UINT64_MAX);
      allot_memory(turn.limits, 0);
      const std::size_t room = turn.limits.memory_left();
      std::uint64_t next_look = first_turn / 2;
      const auto interlude = [&](std::uint64_t moves) {
        if (moves < next_look) return true;
        next_look = 2 * moves;
        look_for_quick_end(now, now.within >= 0 ? moves : moves / 16);
        return !now.is_over();
      };
      endless_draws<Game> found;
      const maybe_failure cause = found.run(now.rules, now.goal.root, turn.limits, interlude);
      if (now.is_over()) return;
      if (!cause) {
        listed_ = std::move(found);
        listed_bytes_ = room - turn.limits.memory_left();
        look_up(now);
      } else if ((*cause).kind() == error_kind::broken_rules) {
        now.fault = cause;
      } else if (turn.limits.is_out_of_memory() || (*cause).kind() == error_kind::too_large) {
        now.setback = cause;
        switch_to(now, proof_method::none);
      }
    }
  }

  /// Answers from the positions that have been listed, if the root is among them.
  constexpr void look_up([[maybe_unused]] job& now) const {
    if constexpr (Lists) {
      const Game& rules = now.rules;
      const position_of<Game>& root = now.goal.root;
      const auto rating_at = [this, &rules = rules](const position_of<Game>& p) {
        return listed_.find_rating(detail::class_key(rules, p));
      };
      const auto rated = rating_at(root);
      if (!rated) return;
      now.succeed({detail::value_of_rating<Game>(*rated),
                   detail::first_keeping<heap_use::forbidden>(rules, root, *rated, rating_at),
                   detail::plies_of_rating<Game>(*rated)});
    }
  }

  /// Puts the questions of `goal` to `searcher`, for a turn of so many `nodes`.
  constexpr ending answer(job& now, proof<Game>& goal, alpha_beta_search<Game>& searcher,
                          std::uint64_t nodes) {
    proof_turn turn(now, nodes);
    const auto threads = static_cast<std::size_t>(now.options.threads.count());
    // Starting threads takes as long as thousands of nodes, so a short proof gets no help.
    const bool helped = threads > 1 && nodes > first_turn;
    searcher.line_memory = least_memory / 2 + line_memory() / threads;
    while (now.needs_more_of(goal)) {
      table_.make_room(helped);
      if (table_.is_refused()) now.fault = detail::out_of_memory(table_.bytes_requested());
      if (now.fault || turn.limits.spent()) return ending::interrupted;
      const search_result<score_of<Game>> result =
          helped ? detail::ask_team(now.options.threads, searcher, now.rules, table_, goal.root,
                                    goal.question(), turn.limits)
                 : searcher.ask(now.rules, table_, goal.root, goal.question(), turn.limits);
      if (result.why == ending::answered) goal.learn(result.value, result.best_place);
      if (result.why == ending::bad_payoff) now.fault = detail::bad_payoff<Game>(result.bad_payoff);
      if (result.why != ending::answered && result.why != ending::interrupted) return result.why;
    }
    now.conclude(goal);
    return ending::answered;
  }

  // The memory. A thirty-second is for the lines of the search. Its table may have all the rest,
  // but shrinks to an eighth while another method works.

  /// However little there is for the table, a line of play may take this much.
  static constexpr std::size_t least_memory = 500'000;

  [[nodiscard]] constexpr std::size_t line_memory() const { return memory_ / 32; }

  [[nodiscard]] constexpr std::size_t others_memory() const {
    return memory_ - memory_ / 8 - line_memory();
  }

  /// Gives `limits` the share of a method that already `holds` so many bytes.
  constexpr void allot_memory(budget& limits, std::size_t holds) const {
    limits.set_memory(memory_ > least_memory ? memory_ : least_memory,
                      memory_ - others_memory() + holds);
  }

  constexpr void switch_to(job& now, proof_method next) {
    now.method = next;
    if (next == proof_method::memoize) {
      forget_listed();
      long_.start_afresh(now.options.distance);
    } else {
      forget_others();
    }
    table_.set_memory(next == proof_method::none ? memory_ - line_memory() : memory_ / 8);
  }

  constexpr void forget_listed() {
    listed_ = {};
    listed_bytes_ = 0;
  }

  constexpr void forget_others() {
    long_ = {};
    forget_listed();
  }

  std::size_t memory_;
  table_for<Game> table_;
  alpha_beta_search<Game> main_;
  alpha_beta_search<Game> quick_;  // for quick ends, which would spoil the other's history
  long_game<Game> long_;
  std::conditional_t<Lists, endless_draws<Game>, bool> listed_{};
  std::size_t listed_bytes_ = 0;
};

}  // namespace foregone::detail
