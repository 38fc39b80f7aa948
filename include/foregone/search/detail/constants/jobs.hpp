// The search, the listing and the working back, each as the job of a chain of constants.
#pragma once

#include <foregone/core/detail/constants/arguments.hpp>
#include <foregone/search/detail/constants/proving.hpp>
#include <foregone/search/detail/constants/working_back.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// What a job starts from: `count` positions, which are `root(0)` and so on.
template <auto Rules, auto... Position>
struct one_root {
  static constexpr std::size_t count = 1;

  static constexpr position_of<type_of<Rules>> root(std::size_t /*index*/) {
    return detail::opening<Rules, Position...>();
  }
};

/// Asks the rules all that a job could ask about `p` and its moves, so that a mistake shows.
template <keyed_game Game>
constexpr bool use_rules(const Game& rules, const position_of<Game>& p) {
  std::vector<move_of<Game>> offered;
  rules.moves(p, [&offered](const move_of<Game>& made) { offered.push_back(made); });
  if (offered.empty()) static_cast<void>(detail::final_score(rules, p));
  static_cast<void>(detail::class_key(rules, p));
  if constexpr (has_plies_left<Game>) static_cast<void>(rules.plies_left(p));
  if constexpr (has_promising_moves<Game>) {
    detail::offer_moves(rules, p, true, [](const move_of<Game>& /*made*/) {});
  }
  for (const move_of<Game>& made : offered) {
    const position_of<Game> next = rules.play(p, made);
    static_cast<void>(detail::class_key(rules, next));
    static_cast<void>(foregone::same_mover(rules, p, next));
    static_cast<void>(detail::move_score(rules, p, made));
    if constexpr (has_priority<Game>) static_cast<void>(rules.priority(p, made));
    if constexpr (has_bounds<Game>) static_cast<void>(rules.bounds(next));
  }
  return true;
}

template <auto Rules, class Roots, proof_order<score_of<type_of<Rules>>> Order>
struct proving_job {
  using state = proving<type_of<Rules>, Roots::count>;
  static constexpr std::uint64_t first_fuel = 256;
  static constexpr std::uint64_t most_fuel = most_search_fuel;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.done(); }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    state after;
    after.follow(before);
    after.run(Rules, Roots::root, Order, static_cast<std::int64_t>(fuel));
    return after;
  }

  static constexpr bool retry(const state& now) {
    return detail::use_rules(Rules, now.next_position(Roots::root));
  }
};

template <auto Rules, class Roots, coverage Covers>
struct listing_job {
  using state = constant_listing<type_of<Rules>, Covers>;
  static constexpr std::uint64_t first_fuel = 1024;
  static constexpr std::uint64_t most_fuel = most_listing_fuel;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.done(Roots::count); }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    state after;
    after.follow(before);
    after.run(Rules, Roots::root, Roots::count, static_cast<std::int64_t>(fuel));
    return after;
  }

  static constexpr bool retry(const state& now) {
    const bool at_roots = now.roots_entered < Roots::count;
    return detail::use_rules(
        Rules, at_roots ? Roots::root(now.roots_entered) : now.position_at(now.expanded.end));
  }
};

/// `Listed` is the end of a `listing_job`. This calls no rules, so it is known how much fuel fits.
template <keyed_game Game, class Listed>
struct working_back_job {
  using state = constant_working_back<Game, Listed::state.size()>;
  static constexpr std::uint64_t most_fuel = short_evaluations ? 50'000 : 200'000;
  static constexpr std::uint64_t first_fuel = most_fuel;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) { return now.done; }
  static constexpr bool retry(const state& /*now*/) { return true; }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    state after = before;
    after.run(Listed::state, static_cast<std::int64_t>(fuel));
    return after;
  }
};

}  // namespace foregone::detail
