// Expectimax to a horizon that moves a ply further each time. Read this file first.
//
// Beside each guess it keeps bounds, in which a position at the horizon could be worth anything.
// They hold whatever cycles there are, and when they meet, the value is proved.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/core/detail/landing_list.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/outlook/dice_guess.hpp>
#include <foregone/search/detail/outlook/prospect_table.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone::detail {

/// The value of a prospect, if its bounds are as close as those of `solve`, or as they can be.
template <chance_game Game>
[[nodiscard]] constexpr std::optional<value_of<Game>> proved_value_of(const prospect& seen) {
  if constexpr (keeps_score<Game>) {
    if (seen.is_guessed) return std::nullopt;
    return seen.proved;
  } else {
    const auto [at_least, at_most] = detail::sum_of(seen.proved, {1, 1});
    if (seen.is_guessed && at_most - at_least > 2e-9) return std::nullopt;
    return value_bounds<double>{at_least / 2, at_most / 2};
  }
}

/// The line of play is on the heap, so that no depth can overflow the stack.
template <chance_game Game, class Heuristic>
class outlook {
  using position = position_of<Game>;

 public:
  /// A prospect for the player to move at the root, with its guess in the heuristic's units.
  struct finding {
    prospect seen;
    double guess = 0;
  };

  // What the deepest search that finished has found.
  int depth = 0;
  finding whole;
  buffer<finding> moves;  ///< In the order offered.
  std::size_t best = 0;

  /// A quarter of the `memory` is for the line of play, and the rest for the table.
  constexpr outlook(const Game& rules, const Heuristic& heuristic, std::size_t memory)
      : rules_(rules),
        heuristic_(heuristic),
        table_(memory - memory / 4),
        line_bytes_(memory / 4 > least_line_bytes ? memory / 4 : least_line_bytes) {}

  /// Searches `root` up to the `last` depth, or a proof or a limit. The first ply is always whole.
  [[nodiscard]] constexpr maybe_failure deepen(const position& root, int last, budget& limits) {
    const chosen_dice<Game, false> checked{rules_};
    audit<chosen_dice<Game, false>, laws_of_tables> checks;
    while (depth < last && (depth == 0 || !detail::proved_value_of<Game>(whole.seen))) {
      const bool finished = search(root, depth + 1, limits);
      if (landings_.fault != dice_fault::none) return detail::failure_of(landings_.fault);
      if (payoffs_.failed()) return payoffs_.cause();
      if (scale_.fault) return scale_.fault;
      if (scale_.is_outgrown) {
        scale_.is_outgrown = false;
        table_.clear();
        continue;
      }
      const auto plies = static_cast<std::size_t>(depth) + 1;
      if (const auto& fault = checks.keep_up(checked, root, limits.nodes(), limits, plies))
        return fault;
      if (!finished) break;
      take_findings();
    }
    return {};
  }

 private:
  static constexpr std::size_t least_line_bytes = 1 << 20;

  /// One landing of one move.
  struct branch {
    position next = position();
    std::uint32_t weight = 0;
    std::uint32_t total = 0;  ///< Of the move's weights.
    score_of<Game> reward = 0;
    bool passes_turn = false;
    bool ends_move = false;
  };

  /// A position on the line of play. Its branches are the last of `branches_`.
  struct level {
    position at = position();
    int plies = 0;  ///< Those left to the horizon.
    std::size_t first = 0;
    std::size_t next = 0;  ///< The branch that is being searched.
    bool has_a_move = false;
    prospect found{};  ///< By the moves so far.
    prospect move{};   ///< By the landings so far of the move in hand, with the bounds in `mean`.
    bounded_mean mean{};
  };

  /// Fills `root_` and `root_moves_`. False if it had to stop.
  constexpr bool search(const position& root, int plies, budget& limits) {
    line_.truncate(0);
    branches_.truncate(0);
    root_moves_.truncate(0);
    limits.count(1);
    if (foregone::is_over(rules_, root)) {
      root_ = ending(root);
      return true;
    }
    open(root, plies);
    for (;;) {
      const level& top = line_.back();
      if (top.next == branches_.size() || (line_.size() > 1 && is_won(top))) {
        const prospect found = close();
        if (line_.empty()) {
          root_ = found;
          return true;
        }
        take(found);
        continue;
      }
      const bool is_allowed = limits.spend() && has_room();
      if ((plies > 1 && !is_allowed) || must_stop()) return false;
      visit(position(branches_[top.next].next), top.plies - 1);
    }
  }

  /// Values the landing `p` at once if that can be done, and otherwise puts it on the line.
  constexpr void visit(const position& p, int plies) {
    const prospect* const known = plies > 0 ? table_.find(rules_, p, plies) : nullptr;
    if (known != nullptr) {
      take(*known);
    } else if (foregone::is_over(rules_, p)) {
      take(ending(p));
    } else if (plies == 0) {
      take({scale_.margin_of(heuristic_(p)), {-1, 1}, true});
    } else {
      open(p, plies);
    }
  }

  constexpr prospect ending(const position& p) {
    const score_of<Game> payoff = payoffs_(rules_, p);
    return {static_cast<double>(payoff), detail::bounds_on(payoff)};
  }

  constexpr void open(const position& p, int plies) {
    line_.push_back({p, plies, branches_.size(), branches_.size()});
    for (const move_of<Game>& m : move_list<Game>(rules_, p)) {
      const score_of<Game> reward = payoffs_.reward(rules_, p, m);
      landings_.list(rules_, p, m);
      for (const auto& [next, weight] : landings_) {
        branches_.push_back(
            {next, weight, landings_.total(), reward, !foregone::same_mover(rules_, p, next)});
      }
      branches_.back().ends_move = true;
    }
  }

  /// Adds what has been found of the next branch, for the player to move after it.
  constexpr void take(const prospect& later) {
    level& top = line_.back();
    const branch& each = branches_[top.next++];
    const prospect seen = each.passes_turn ? later.turned() : later;
    top.move.guess += seen.guess * each.weight / each.total;
    top.move.is_guessed = top.move.is_guessed || seen.is_guessed;
    top.mean.add(seen.proved, each.weight, each.total);
    if (!each.ends_move) return;

    top.move.guess += static_cast<double>(each.reward);
    top.move.proved = detail::sum_of(top.mean.bounds(), detail::bounds_on(each.reward));
    if constexpr (!keeps_score<Game>) hold_to_bounds(top.move);
    if (line_.size() == 1) root_moves_.push_back(top.move);
    if (!top.has_a_move) top.found = top.move;
    top.found.allow(top.move);
    top.has_a_move = true;
    top.move = {};
    top.mean = {};
  }

  /// Rounding must not make a sure win look worse than a guessed one.
  static constexpr void hold_to_bounds(prospect& seen) {
    if (seen.guess < seen.proved.at_least) seen.guess = seen.proved.at_least;
    if (seen.guess > seen.proved.at_most) seen.guess = seen.proved.at_most;
  }

  constexpr prospect close() {
    const level& top = line_.back();
    table_.keep(rules_, top.at, top.plies, top.found);
    branches_.truncate(top.first);
    const prospect found = top.found;
    line_.pop_back();
    return found;
  }

  static constexpr bool is_won(const level& top) {
    return !keeps_score<Game> && top.has_a_move && top.found.proved.at_least >= 1;
  }

  [[nodiscard]] constexpr bool has_room() const {
    // A buffer may have twice the room that it uses.
    return line_.size() * sizeof(level) + branches_.size() * sizeof(branch) <= line_bytes_ / 2;
  }

  [[nodiscard]] constexpr bool must_stop() const {
    return landings_.fault != dice_fault::none || payoffs_.failed() || scale_.fault ||
           scale_.is_outgrown;
  }

  constexpr void take_findings() {
    ++depth;
    whole = {root_, scale_.guess_for(root_.guess)};
    moves.truncate(0);
    for (const prospect& each : root_moves_) moves.push_back({each, scale_.guess_for(each.guess)});
    // When all is lost, the move that looked best a ply earlier holds out the longest.
    if (!keeps_score<Game> && root_.proved.at_most <= -1) return;
    const bool is_proved = detail::proved_value_of<Game>(root_).has_value();
    best = 0;
    for (std::size_t i = 1; i < moves.size(); ++i) {
      const prospect& each = root_moves_[i];
      const prospect& rival = root_moves_[best];
      if (is_proved ? each.proved.at_least > rival.proved.at_least : each.beats(rival)) best = i;
    }
  }

  const Game& rules_;
  const Heuristic& heuristic_;
  guess_scale<Game, guess_of<const Heuristic, Game>> scale_;
  payoff_reader<Game> payoffs_;
  landing_list<Game> landings_;
  prospect_table<Game> table_;
  std::size_t line_bytes_;
  buffer<level> line_;
  buffer<branch> branches_;
  prospect root_;
  buffer<prospect> root_moves_;
};

}  // namespace foregone::detail
