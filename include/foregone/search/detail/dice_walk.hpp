// The bookkeeping of `expectimax`: counting, finding cycles, and guarding the stack.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/chosen_dice.hpp>
#include <foregone/core/detail/landing_list.hpp>
#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/detail/payoff.hpp>
#include <foregone/search/detail/stack_gauge.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// An expected score for the player to move, and the move that gets it if one was tried.
template <chance_game Game>
struct mean_choice {
  double score = 0;
  move_of<Game> move{};
  bool has_move = false;
};

/// The search brackets each visit with `enter` and `leave`. After a failure `enter` refuses every
/// position, so the recursion unwinds at once.
template <chance_game Game>
class dice_walk {
  using position = position_of<Game>;

 public:
  constexpr explicit dice_walk(const Game& rules) : rules_(rules) {}

  /// `p` must last until it is left.
  [[nodiscard]] FOREGONE_NOINLINE constexpr bool enter(const position& p) {
    if (failure_ || payoffs_.failed()) return false;
    const int ply = static_cast<int>(line_.size());
    if (ply > most_plies_ || (!FOREGONE_IN_EVALUATOR() && stack_.is_full())) {
      failure_ = detail::too_deep_after(ply - 1);
    } else if (is_on_the_line(p)) {
      failure_ = failure(error_kind::cycle, because<struct the_game_has_a_cycle_so_use_solve>,
                         "the game has a cycle, which expectimax would follow for ever: use solve");
    } else {
      line_.push_back({&p});
      ++nodes_;
    }
    return !failure_;
  }

  constexpr mean_choice<Game> leave(const mean_choice<Game>& found) {
    line_.pop_back();
    return found;
  }

  [[nodiscard]] constexpr move_list<Game> moves(const position& p) {
    return {rules_, p, &stack_.listed_bytes};
  }

  [[nodiscard]] FOREGONE_NOINLINE constexpr landing_list<Game> landings(const position& p,
                                                                        const move_of<Game>& m) {
    landing_list<Game> found;
    found.list(rules_, p, m);
    if (!failure_ && found.fault != dice_fault::none) failure_ = detail::failure_of(found.fault);
    return found;
  }

  constexpr double payoff(const position& p) { return static_cast<double>(payoffs_(rules_, p)); }

  constexpr double reward(const position& p, const move_of<Game>& m) {
    return static_cast<double>(payoffs_.reward(rules_, p, m));
  }

  /// 1 if the same player is to move in both positions, and otherwise -1.
  [[nodiscard]] constexpr int sign(const position& p, const position& next) const {
    return foregone::same_mover(rules_, p, next) ? 1 : -1;
  }

  /// The nodes of the search from `root`, or why it has no value.
  [[nodiscard]] constexpr expected<deferred<std::uint64_t, Game>> finish(
      const position& root) const {
    if (payoffs_.failed()) return payoffs_.cause();
    if (failure_) return *failure_;
    audit<chosen_dice<Game, false>, laws_of_moves> checks;
    if (const auto& fault = checks.keep_up({rules_}, root, nodes_)) return *fault;
    return nodes_;
  }

 private:
  struct step {
    const position* at;
  };

  /// Without a key, a cycle shows only as a line that is too deep.
  [[nodiscard]] constexpr bool is_on_the_line([[maybe_unused]] const position& p) const {
    if constexpr (keyed_rules<Game>) {
      const key_of<Game> key = detail::position_key(rules_, p);
      for (const step& earlier : line_) {
        if (key_traits<key_of<Game>>::equal(detail::position_key(rules_, *earlier.at), key))
          return true;
      }
    }
    return false;
  }

  const Game& rules_;
  buffer<step> line_;
  int most_plies_ = stack_gauge::most_plies();
  std::uint64_t nodes_ = 0;
  stack_gauge stack_;
  maybe_failure failure_;
  payoff_reader<Game> payoffs_;
};

}  // namespace foregone::detail
