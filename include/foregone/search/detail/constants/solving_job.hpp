// The proofs that `solver` runs in a loop, as a chain of constants.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/chain.hpp>
#include <foregone/search/detail/constants/chain_state.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// `Position`, or else `start()`.
template <auto Rules, auto... Position>
constexpr position_of<std::remove_cv_t<decltype(Rules)>> opening() {
  if constexpr (sizeof...(Position) == 0) {
    return Rules.start();
  } else {
    return (Position, ...);
  }
}

template <class Game, class... Position>
concept has_opening = sizeof...(Position) <= 1 && (sizeof...(Position) == 1 || has_start<Game>) &&
                      (std::convertible_to<Position, position_of<Game>> && ...);

/// What a job proves: `count` positions, which are `root(0)` and so on, each by `plan`. The fuel
/// doubles after `links_per_fuel` links. With many, less work is wasted in a long job, but the
/// number of links says little about its cost.
template <proof_plan Plan, int LinksPerFuel, auto Rules, auto... Position>
struct one_root {
  static constexpr std::size_t count = 1;
  static constexpr proof_plan plan = Plan;
  static constexpr int links_per_fuel = LinksPerFuel;
  static constexpr auto root(std::size_t /*index*/) {
    return detail::opening<Rules, Position...>();
  }
};

template <auto Rules, class Roots>
struct solving_job {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  using state = chain_state<rules_type, Roots::count>;
  static constexpr std::uint64_t first_fuel = 1024;
  static constexpr int links_per_fuel = Roots::links_per_fuel;
  static constexpr std::uint64_t most_fuel = state::most_fuel;
  static constexpr int most_links = state::most_links;

  static constexpr state first() { return {}; }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    state after{.link_number = before.link_number + 1,
                .results = before.results,
                .goal = before.goal,
                .nodes = before.nodes,
                .depth = before.depth,
                .watch = before.watch,
                .weights = before.weights,
                .links = before.links,
                .lists = before.lists,
                .below = &before,
                .count_below = before.count};
    after.links.at[before.link_number] = &before;
    for (std::uint64_t used = 0; used < fuel && !done(after); used += 1) {
      if (after.results.begun == after.results.proved) begin(after);
      used += after.advance(Rules, fuel - used);
      if (after.status != search_status::open || !after.goal.done()) break;
      after.results.at[after.results.proved++] = after.goal.result(Rules, after.nodes);
    }
    return after;
  }

  template <std::uint64_t Nodes>
  static constexpr bool breaks_a_law() {
    if constexpr (Roots::count == 0) {
      return false;
    } else {
      return detail::breaks_a_law<Rules, Roots, laws_of_solving, Nodes>();
    }
  }

  static constexpr bool done(const state& now) {
    return now.status != search_status::open || now.results.proved == Roots::count;
  }

 private:
  static constexpr void begin(state& now) {
    payoff_reader<rules_type> payoffs;
    now.goal = {Rules, Roots::root(now.results.begun++), Roots::plan, payoffs};
    now.nodes += 1, now.watch = {};
    if (payoffs.failed()) now.status = search_status::bad_payoff;
  }
};

enum class solving_fault : unsigned char {
  none,
  no_position,
  owns_memory,
  not_constant,
  too_large,
  needs_effort,
  cycle,
  payoff_out_of_range,
  broken_law,
};

/// What stands in the way before any search, given the types of the positions that were named.
template <class Game, class... Position>
inline constexpr solving_fault fault_of_arguments =
    !has_opening<Game, Position...> ? solving_fault::no_position
    : std::is_trivially_destructible_v<position_of<Game>> &&
            std::is_trivially_destructible_v<move_of<Game>> &&
            std::is_trivially_destructible_v<key_of<Game>>
        ? solving_fault::none
        : solving_fault::owns_memory;

/// Runs the job for at most `Links` links. With no fault, the results are in its `chain_end`.
template <class Job, int Links>
consteval solving_fault fault_of_job() {
  using end = chain_end<Job, Links>;
  if (Job::template breaks_a_law<end::state.nodes>()) return solving_fault::broken_law;
  if (end::state.status == search_status::cycle) return solving_fault::cycle;
  if (end::state.status == search_status::bad_payoff) return solving_fault::payoff_out_of_range;
  if (end::state.status == search_status::open && Job::done(end::state)) return solving_fault::none;
  if (end::stuck) return solving_fault::not_constant;
  return Links < Job::most_links ? solving_fault::needs_effort : solving_fault::too_large;
}

/// The chain carries any fault out to here, where the compiler's backtrace is one line long.
/// `About` says there which job failed.
template <solving_fault Fault, class Result, auto... About>
struct solving_verdict {
  using type = Result;

  static_assert(Fault != solving_fault::no_position,
                "foregone: write solved<rules, position>, or solved<rules> if they have start()");
  static_assert(Fault != solving_fault::owns_memory,
                "foregone: a position that allocates cannot pass between constant evaluations. Use "
                "a std::array in it, or call solve(rules, position)");
  static_assert(Fault != solving_fault::not_constant,
                "foregone: the rules refuse a position, are not constexpr, or make one move too "
                "large for the compiler. Call solve(rules, position) at run time");
  static_assert(Fault != solving_fault::too_large,
                "foregone: the game is too large to solve at compile time. Call solve(rules, "
                "position) at run time, or let the build solve it with foregone_bake");
  static_assert(Fault != solving_fault::needs_effort,
                "foregone: the game is too large to solve quickly in the compiler. Add effort{4} "
                "as a last argument, or let the build solve it with foregone_bake");
  static_assert(Fault != solving_fault::cycle,
                "foregone: the game has a cycle. Use retrograde(rules, position)");
  static_assert(Fault != solving_fault::payoff_out_of_range,
                "foregone: a payoff, a reward or their total is out of range");
  static_assert(Fault != solving_fault::broken_law,
                "foregone: `to_move` names a third player, or a hook breaks its law. Call "
                "check_rules(rules, position) to see which");
};

}  // namespace foregone::detail
