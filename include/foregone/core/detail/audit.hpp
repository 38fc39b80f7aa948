// The check of the rules that every call makes as it goes, in proportion to its work.
//
// It is `check_rules` in small instalments, on the laws that the call relies on. So it knows
// nothing of the algorithm beside it, but for a position to start from and a count of the work
// done.
#pragma once

#include <foregone/core/check_options.hpp>
#include <foregone/core/detail/budget.hpp>
#include <foregone/core/playout_hooks.hpp>
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
#include <foregone/core/detail/check/rules_checker.hpp>
#endif

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

// What each kind of algorithm takes on trust from the rules, beside the moves themselves.
inline constexpr law_set laws_of_moves{};
inline constexpr law_set laws_of_tables{.keys = true};
inline constexpr law_set laws_of_solving{.keys = true, .search_hooks = true};
inline constexpr law_set laws_of_playouts{.search_hooks = true, .playout_hooks = true};

/// A fault that it has found stays, so an object that keeps its work gives that error from then on.
template <game Game, law_set Trusted>
class audit {
  /// Laws that the game has no member for are left out, so that algorithms share one checker.
  static constexpr law_set laws{
      .keys = Trusted.keys && (has_key<Game> || has_representative<Game>),
      .search_hooks = Trusted.search_hooks && (has_bounds<Game> || has_promising_moves<Game> ||
                                               has_priority<Game> || has_plies_left<Game>),
      .playout_hooks = Trusted.playout_hooks && (has_random_move<Game> || has_playout_move<Game> ||
                                                 has_random_playouts<Game>)};

 public:
  /// Whether there is anything to test in a constant expression, where all rules are deterministic.
  static constexpr bool has_constant_laws =
      has_to_move<Game> || laws.keys || laws.search_hooks || laws.playout_hooks;

  /// Catches up with a total of `nodes` visited, by random games from `start` of at most `plies`,
  /// until the time of `limits` is up. Call it before the work, and then after it or at intervals.
  [[nodiscard]] constexpr const maybe_failure& keep_up(const Game& rules,
                                                       const position_of<Game>& start,
                                                       std::uint64_t nodes,
                                                       const budget& limits = {},
                                                       std::size_t plies = SIZE_MAX) {
    if (plies != 0 && (has_constant_laws || !std::is_constant_evaluated())) {
      // An instalment grows with the work so far, so that it can reach the end of a long game.
      const std::uint64_t least =
          least_fuel + (spent_ < 4 * most_fuel ? spent_ / 8 : most_fuel / 2);
      if (due(nodes) >= spent_ + least) catch_up(rules, start, due(nodes), limits, plies);
    }
    return fault_;
  }

  [[nodiscard]] constexpr const maybe_failure& fault() const { return fault_; }

 private:
  static constexpr std::uint64_t least_fuel = 32;
  static constexpr std::uint64_t most_fuel = 4096;

  /// The fuel that is due after so many nodes. A unit costs about as much as five of them. At run
  /// time a short call can afford a larger share, since it is still over in microseconds. A hook
  /// that lies can make any call short, so hooks get that share at once.
  static constexpr std::uint64_t due(std::uint64_t nodes) {
    constexpr std::uint64_t head_start = 512;
    const std::uint64_t share = least_fuel + nodes / 512;
    if (std::is_constant_evaluated()) return share;
    if (laws.keys || laws.search_hooks || nodes / 8 > head_start) return share + head_start;
    return share + nodes / 8;
  }

  FOREGONE_NOINLINE constexpr void catch_up([[maybe_unused]] const Game& rules,
                                            [[maybe_unused]] const position_of<Game>& start,
                                            [[maybe_unused]] std::uint64_t total,
                                            [[maybe_unused]] budget limits,
                                            [[maybe_unused]] std::size_t plies) {
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
    limits.lift_node_limit();
    while (!fault_ && spent_ < total && !limits.spent()) {
      const std::uint64_t fuel = total - spent_ < most_fuel ? total - spent_ : most_fuel;
      rules_checker<Game, laws> checker(rules, {.seed = spent_, .nodes = fuel}, limits, plies);
      fault_ = checker.run(start);
      spent_ += checker.fuel_used();
    }
#endif
  }

  std::uint64_t spent_ = 0;
  maybe_failure fault_;
};

template <auto Rules, class Roots, law_set Trusted, std::uint64_t Nodes>
constexpr bool audit_finds_fault() {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  return static_cast<bool>(audit<rules_type, Trusted>().keep_up(Rules, Roots::root(0), Nodes));
}

/// The audit of a constant that has visited so many `Nodes` from `Roots::root(0)`. It has one
/// evaluation to itself, and says no if it cannot finish in that.
template <auto Rules, class Roots, law_set Trusted, std::uint64_t Nodes>
consteval bool breaks_a_law() {
  if constexpr (audit<std::remove_cv_t<decltype(Rules)>, Trusted>::has_constant_laws) {
    constexpr std::uint64_t affordable = 65'536;
    constexpr std::uint64_t nodes = Nodes < affordable / 2 ? 2 * Nodes : affordable;
    return requires {
      typename std::enable_if_t<detail::audit_finds_fault<Rules, Roots, Trusted, nodes>()>;
    };
  } else {
    return false;
  }
}

}  // namespace foregone::detail
