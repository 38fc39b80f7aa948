// Playouts: games played to the end by a policy, which both Monte Carlo methods average.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/core/detail/landing_list.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/monte_carlo/detail/playout_budget.hpp>
#include <foregone/monte_carlo/playout_policy.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>

namespace foregone::detail {

/// What is wrong with `count` playouts, which the options call `name`, if anything.
template <game_or_chance_game Game>
constexpr maybe_failure playouts_fault(const char* name, const auto& count, double seconds,
                                       int max_plies) {
  if (count && *count < 1) {
    return failure(error_kind::bad_input, because<struct the_number_of_playouts_must_be_positive>,
                   "the number of ", name, " must be at least 1, but it is ", *count);
  }
  if (!count && seconds > 0 && std::is_constant_evaluated()) {
    return failure(error_kind::bad_input, because<struct a_constant_expression_has_no_clock>,
                   "a constant expression has no clock, so it needs a number of ", name);
  }
  if (max_plies < 1) {
    return failure(error_kind::bad_input, because<struct the_cap_on_plies_must_be_positive>,
                   "max_plies must be at least 1, but it is ", max_plies);
  }
  return {};
}

template <class Game>
struct playout_end {
  score_of<Game> score = 0;  ///< For the player to move at the start.
  bool finished = true;      ///< False if the cap was reached, which adds 0 to the rewards.
  bool cut = false;          ///< A limit was met, so it counts for nothing.
};

/// Plays games by `Policy`, through the fastest hook that keeps the policy's meaning.
template <game_or_chance_game Game, playout_policy<Game> Policy>
class playout_runner {
  using position = position_of<Game>;
  using move = move_of<Game>;

  static constexpr bool wise = std::same_as<Policy, game_policy> && has_playout_move<Game>;
  static constexpr bool uniform =
      !wise && (std::same_as<Policy, game_policy> || std::same_as<Policy, uniform_policy>);

 public:
  /// Whether the game can play whole playouts by itself.
  static constexpr bool bulk = uniform && has_random_playouts<Game>;

  payoff_reader<Game> payoffs;
  landing_list<Game> landings;

  constexpr playout_runner(const Policy& policy, int max_plies)
      : policy_(policy), max_plies_(max_plies) {}

  /// Tests the rules from `p`, in proportion to the number of `games` played so far.
  constexpr void check_rules(const Game& rules, const position& p, std::int64_t games,
                             const playout_budget& limits) {
    constexpr std::uint64_t nodes_per_game = bulk ? 1 : 8;  // A hook may take only nanoseconds.
    static_cast<void>(audit_.keep_up(detail::as_listed<false>(rules), p,
                                     nodes_per_game * static_cast<std::uint64_t>(games),
                                     limits.whole(), static_cast<std::size_t>(max_plies_)));
  }

  [[nodiscard]] constexpr bool failed() const {
    return payoffs.failed() || landings.fault != dice_fault::none || audit_.fault();
  }

  /// A bad payoff or a broken law, after which no playout can be trusted.
  [[nodiscard]] constexpr failure cause() const {
    if constexpr (chance_game<Game>) {
      if (landings.fault != dice_fault::none) return detail::failure_of(landings.fault);
    }
    return payoffs.failed() ? payoffs.cause() : *audit_.fault();
  }

  /// Whether `random_playouts` may serve for `p`: it knows nothing of the cap.
  [[nodiscard]] constexpr bool fits_bulk(const Game& rules, const position& p) const
    requires bulk
  {
    return rules.plies_left(p) <= max_plies_;
  }

  constexpr playout_end<Game> run(const Game& rules, const position& p, random_source& random,
                                  playout_budget& limits) {
    if constexpr (bulk) {
      if (fits_bulk(rules, p)) {
        const tally one = rules.random_playouts(p, 1, random);
        return {static_cast<int>(one.wins - one.losses)};
      }
    }
    return run(rules, p, random, limits, any_callback{});
  }

  /// Calls `note(m, side)` for each move, where `side` is 1 for the player to move in `p` and -1
  /// for the other.
  constexpr playout_end<Game> run(const Game& rules, position p, random_source& random,
                                  playout_budget& limits, auto&& note) {
    int side = 1;
    score_of<Game> lead = 0;
    // One test serves the cap and the budget, which a short playout asks only in a wide game.
    int pause = listed_.capacity() > wide ? 0 : pause_after(0);
    for (int plies = 0;; ++plies) {
      move chosen{};
      if (!choose(rules, p, random, chosen)) return {payoffs.plus(lead, side * payoffs(rules, p))};
      if (plies == pause) {
        if (plies == max_plies_) return {lead, false};
        if (!limits.allows_stretch(listed_.size())) return {.cut = true};
        pause = pause_after(plies);
      }
      note(chosen, side);
      if constexpr (has_reward<Game>)
        lead = payoffs.plus(lead, side * payoffs.reward(rules, p, chosen));
      if constexpr (chance_game<Game>) {
        side *= throw_dice(rules, p, chosen, random);
      } else if constexpr (has_to_move<Game>) {
        position next = rules.play(p, chosen);
        if (!foregone::same_mover(rules, p, next)) side = -side;
        p = static_cast<position&&>(next);
      } else {
        p = rules.play(p, chosen);
        side = -side;
      }
    }
  }

  /// Brings `p` to a landing of its move `m`. It gives 1 if the same player is then to move, and
  /// otherwise -1.
  constexpr int throw_dice(const Game& rules, position& p, const move& m, random_source& random) {
    landings.list(rules, p, m);
    const position& next = landings.draw(random);
    const int side = foregone::same_mover(rules, p, next) ? 1 : -1;
    p = next;
    return side;
  }

 private:
  static constexpr std::size_t wide = 256;  ///< Moves in one position.

  [[nodiscard]] constexpr int pause_after(int plies) const {
    constexpr int stretch = playout_budget::stretch;
    return max_plies_ - plies > stretch ? plies + stretch : max_plies_;
  }

  /// False if `p` is over.
  constexpr bool choose(const Game& rules, const position& p, random_source& random, move& chosen) {
    if constexpr (wise) {
      return take(rules.playout_move(p, random), chosen);
    } else if constexpr (uniform && has_random_move<Game>) {
      return take(rules.random_move(p, random), chosen);
    } else {
      listed_.truncate(0);
      rules.moves(p, [&](const move& m) { listed_.push_back(m); });
      if (listed_.empty()) return false;
      if constexpr (uniform) {
        chosen = listed_[random.below(static_cast<std::uint32_t>(listed_.size()))];
      } else {
        chosen = policy_(p, std::span<const move>(listed_.data(), listed_.size()), random);
      }
      return true;
    }
  }

  static constexpr bool take(const std::optional<move>& offered, move& chosen) {
    if (!offered) return false;
    chosen = *offered;
    return true;
  }

  Policy policy_;
  int max_plies_;
  buffer<move> listed_;
  audit<listed_rules<Game, false>, laws_of_playouts> audit_;
};

}  // namespace foregone::detail
