// The analysis of every reachable position as a chain of constants, and why it may be refused.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/chain.hpp>
#include <foregone/search/detail/tables/chained_analysis.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Stands for `start()` where no position is given.
struct from_start {};

template <auto Rules, auto Start,
          bool ByClass = has_key<std::remove_const_t<decltype(Rules)>> ||
                         has_representative<std::remove_const_t<decltype(Rules)>>>
struct analysis_job {
  using state = chained_analysis<std::remove_const_t<decltype(Rules)>, ByClass>;

  static constexpr std::uint64_t first_fuel = 2048;
  static constexpr std::uint64_t most_fuel = 16384;
  static constexpr int most_links = 250;

  /// A claim about every position takes no `key` on trust.
  static constexpr law_set trusted = ByClass ? laws_of_tables : laws_of_moves;

  static constexpr typename state::position root(std::size_t /*index*/) {
    if constexpr (std::is_same_v<const decltype(Start), const from_start>) {
      return Rules.start();
    } else {
      return Start;
    }
  }

  template <std::uint64_t Nodes>
  static constexpr bool breaks_a_law() {
    return detail::breaks_a_law<Rules, analysis_job, trusted, Nodes>();
  }

  static constexpr state first() { return {Rules, root(0)}; }
  static constexpr bool done(const state& now) { return now.status != analysis_status::open; }
  static constexpr state next(const state& before, std::uint64_t fuel) {
    state after = before;
    after.run(Rules, static_cast<std::int64_t>(fuel));
    return after;
  }
};

template <class Game, class Start>
concept has_first_position = std::convertible_to<Start, position_of<Game>> ||
                             (has_start<Game> && std::same_as<const Start, const from_start>);

/// A position that owns memory cannot pass from one constant evaluation to the next.
template <class Game>
concept has_static_positions = std::is_trivially_destructible_v<position_of<Game>> &&
                               std::is_trivially_destructible_v<key_of<Game>>;

/// Runs the analysis for at most `Links` links.
template <class Game, class Job, int Links>
consteval analysis_status status_of_analysis() {
  if constexpr (has_static_positions<Game>) {
    using end = chain_end<Job, Links>;
    if (Job::template breaks_a_law<end::state.moves>()) return analysis_status::broken_law;
    return end::stuck ? analysis_status::not_constant : end::state.status;
  } else {
    return analysis_status::not_constant;
  }
}

template <analysis_status Ending>
struct analysis_verdict {
  static_assert(Ending != analysis_status::too_large && Ending != analysis_status::open,
                "foregone: this game is too large for perfect_player and verified_everywhere, "
                "which hold 30,000 positions and 150,000 moves; call retrograde or "
                "find_counterexample at run time, or let the build solve it with foregone_bake");
  static_assert(Ending != analysis_status::cycle_with_scores,
                "foregone: this game has a cycle, and endless play has no score");
  static_assert(Ending != analysis_status::payoff_out_of_range,
                "foregone: a payoff is beyond a hundred million, or a reward or total beyond the "
                "limit of its `score`");
  static_assert(Ending != analysis_status::not_constant,
                "foregone: perfect_player and verified_everywhere need constexpr rules that accept "
                "the first position, and positions that own no memory; call retrograde or "
                "find_counterexample at run time");
  static_assert(
      Ending != analysis_status::broken_law,
      "foregone: the rules break a law, as when there are three players, or `key` or "
      "`representative` merges positions that play differently. Call check_rules to see which");
  static constexpr bool complete = Ending == analysis_status::complete;
  using type = bool;
};

}  // namespace foregone::detail
