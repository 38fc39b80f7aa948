// How the compiler solves any game, by whichever method turns out to suit it.
//
// The search begins. If a line grows too long for it, the game is long or has a cycle, and then
// every position is listed and valued. Either could take for ever to notice a win in three. So each
// takes turns with a search for a quick end: a win or a loss in 1 ply, then in 2, and so on.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/detail/constants/jobs.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Of equal moves `solve` gives the first, unless a `later` one has a higher `priority`.
template <game Game>
constexpr bool comes_before([[maybe_unused]] const Game& rules,
                            [[maybe_unused]] const position_of<Game>& p,
                            [[maybe_unused]] const move_of<Game>& later,
                            [[maybe_unused]] const move_of<Game>& earlier) {
  if constexpr (has_priority<Game>) {
    return rules.priority(p, later) > rules.priority(p, earlier);
  } else {
    return false;
  }
}

/// The narrowest unsigned integer that holds `Most`.
template <std::uint64_t Most>
using narrowest =
    std::conditional_t<Most <= 0xffffU,
                       std::conditional_t<Most <= 0xffU, std::uint8_t, std::uint16_t>,
                       std::conditional_t<Most <= 0xffff'ffffU, std::uint32_t, std::uint64_t>>;

/// What a listing and the working back from it have found.
template <auto Rules, class Roots, class Listed, class Valued>
struct by_table {
  using rules_type = type_of<Rules>;
  static constexpr const auto& listed = Listed::state;
  static constexpr const auto& valued = Valued::state;

  /// A signed integer that holds every rating as it is stored.
  using stored_rating =
      std::make_signed_t<narrowest<2 * static_cast<std::uint64_t>(valued.greatest_stored)>>;

  static constexpr stored_rating stored_at(std::uint32_t number) {
    return static_cast<stored_rating>(detail::to_stored<rules_type>(valued.ratings[number]));
  }

  /// The solution of a root, but for its best move.
  static constexpr solution<rules_type> value_at(std::size_t index) {
    const score_of<rules_type> rated = valued.ratings[listed.number_of(Rules, Roots::root(index))];
    return {.value = detail::value_of_rating<rules_type>(rated),
            .plies = detail::plies_of_rating<rules_type>(rated),
            .nodes = listed.size()};
  }

  static constexpr solution<rules_type> solution_at(std::size_t index) {
    const position_of<rules_type> p = Roots::root(index);
    solution<rules_type> found = value_at(index);
    detail::offer_moves(Rules, p, true, [&](const move_of<rules_type>& made) {
      if (found.best && !detail::comes_before(Rules, p, made, *found.best)) return;
      if (rate_move(p, made) == detail::rating_in(found)) found.best = std::optional(made);
    });
    return found;
  }

 private:
  static constexpr std::int64_t rate_move(const position_of<rules_type>& p,
                                          const move_of<rules_type>& made) {
    const position_of<rules_type> next = Rules.play(p, made);
    const score_of<rules_type> after = valued.ratings[listed.number_of(Rules, next)];
    return detail::rating_of_move<rules_type>(after, foregone::same_mover(Rules, p, next)) +
           detail::move_score(Rules, p, made);
  }
};

/// What a search has found.
template <class Proved>
struct by_search {
  static constexpr auto value_at(std::size_t index) { return Proved::state.solutions.at[index]; }
  static constexpr auto solution_at(std::size_t index) { return value_at(index); }
};

template <class End>
concept has_proofs = succeeded<End> && requires { requires !End::state.gave_up; };

/// The verdict on rules and a position of which `suits_constants` is false.
template <class Game, class... Position>
consteval auto verdict_on_game() {
  if constexpr (!keyed_game<Game>) {
    return verdict_is<not_a_game<Game>>;
  } else if constexpr (!has_opening<Game, Position...>) {
    return refused<constant_fault::arguments>;
  } else {
    return refused<constant_fault::owns_memory>;
  }
}

template <class Game, class... Position>
concept suits_constants = keyed_game<Game> && has_opening<Game, Position...> &&
                          own_no_memory<position_of<Game>, move_of<Game>, key_of<Game>>;

/// Works back from the end of a `listing_job`, whose rules were trusted to keep these `Laws`.
template <auto Rules, class Roots, law_set Laws, class Listed>
consteval auto verdict_on_listing() {
  if constexpr (detail::breaks_a_law<Rules, Roots, Laws, Listed::state.moves.end>()) {
    return refused<constant_fault::broken_law>;
  } else if constexpr (!succeeded<Listed>) {
    return detail::verdict_on_failure<Listed>();
  } else {
    using valued = chain_end<working_back_job<type_of<Rules>, Listed>, any_effort>;
    if constexpr (!succeeded<valued>) {
      return detail::verdict_on_failure<valued>();
    } else {
      return verdict_is<answer<by_table<Rules, Roots, Listed, valued>>>;
    }
  }
}

/// The table of every position that play can reach. `ByClass` is as for `identity`.
template <auto Rules, int Effort, bool ByClass, auto... Position>
consteval auto verdict_on_table() {
  using roots = one_root<Rules, Position...>;
  constexpr bool merges =
      ByClass && (has_key<type_of<Rules>> || has_representative<type_of<Rules>>);
  using listed = chain_end<listing_job<Rules, roots, coverage{merges, false}>, Effort>;
  return detail::verdict_on_listing<Rules, roots, (merges ? laws_of_tables : laws_of_moves),
                                    listed>();
}

/// Each method gives up when it has had its `Effort`, or about `MostFuel`.
template <auto Rules, class Roots, proof_order<score_of<type_of<Rules>>> Order, int Effort,
          std::uint64_t MostFuel = UINT64_MAX>
class solving {
  using rules_type = type_of<Rules>;
  using search = proving_job<Rules, Roots, Order>;
  using quick_end =
      proving_job<Rules, Roots, decltype(Order){proof_plan::quick_end, Order.best_move}>;
  using list = listing_job<Rules, Roots,
                           coverage{has_key<rules_type> || has_representative<rules_type>,
                                    has_promising_moves<rules_type>}>;

  /// Gives `Job` twice as much fuel at each turn, and the search for a quick end one part in
  /// `Share` of that. The result names the end of the chain that finishes first.
  template <class Job, std::uint64_t Share, std::uint64_t Fuel>
  static consteval auto take_turns() {
    using end = chain_end<Job, Effort, scored_game<rules_type> ? MostFuel : Fuel>;
    if constexpr (!end::can_go_on || scored_game<rules_type> || Fuel > MostFuel) {
      return std::type_identity<end>{};
    } else if constexpr (has_proofs<chain_end<quick_end, Effort, Fuel / Share>>) {
      return std::type_identity<chain_end<quick_end, Effort, Fuel / Share>>{};
    } else {
      return solving::take_turns<Job, Share, 2 * Fuel>();
    }
  }

  static consteval auto verdict_on_long_game() {
    using end = typename decltype(solving::take_turns<list, 4, 1024>())::type;
    if constexpr (has_proofs<end>) {
      return verdict_is<answer<by_search<end>>>;
    } else {
      return detail::verdict_on_listing<Rules, Roots, laws_of_solving, end>();
    }
  }

 public:
  static consteval auto end_of_search() { return solving::take_turns<search, 32, 8192>(); }

  /// The answer has `value_at(i)` and `solution_at(i)` for each root.
  static consteval auto verdict() {
    using end = typename decltype(end_of_search())::type;
    if constexpr (Roots::count > 0 &&
                  detail::breaks_a_law<Rules, Roots, laws_of_solving, end::state.kept.nodes>()) {
      return refused<constant_fault::broken_law>;
    } else if constexpr (has_proofs<end>) {
      return verdict_is<answer<by_search<end>>>;
    } else if constexpr (succeeded<end>) {
      return verdict_on_long_game();
    } else {
      return detail::verdict_on_failure<end>();
    }
  }
};

}  // namespace foregone::detail
