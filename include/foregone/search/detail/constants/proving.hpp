// Proving the values of some positions by search, as one link of a chain.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/search/detail/constants/search.hpp>
#include <foregone/search/detail/solver/proof.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// What is wanted of each position.
template <class Score>
struct proof_order {
  proof_plan plan = proof_plan::distance;
  bool best_move = true;
  Score guess = 0;  ///< The value to test first.
};

/// The `Count` positions are proved one after another, and share a table.
template <keyed_game Game, std::size_t Count>
struct proving {
  using number = score_of<Game>;

  /// A search for a quick end looks no further.
  static constexpr int quick_plies = 24;

  constant_fault fault = constant_fault::none;
  bool gave_up = false;  ///< Another method is needed.
  std::size_t begun = 0;
  std::size_t proved = 0;
  proof<Game> current{};
  whole_array<solution<Game>, Count == 0 ? 1 : Count> solutions{};
  search_memory<Game> kept{};

  [[nodiscard]] constexpr bool done() const {
    return proved == Count || gave_up || fault != constant_fault::none;
  }

  constexpr void follow(const proving& earlier) {
    begun = earlier.begun;
    proved = earlier.proved;
    current = earlier.current;
    solutions = earlier.solutions;
    kept.follow(earlier.kept);
  }

  /// `root(i)` gives the positions.
  constexpr void run(const Game& rules, const auto& root, const proof_order<number>& order,
                     std::int64_t fuel) {
    const bool seeks_quick_end = order.plan == proof_plan::quick_end;
    constant_search<Game> search(rules, kept, fuel, seeks_quick_end || is_quick(order.guess));
    while (search.fuel > 0 && !done()) {
      if (begun == proved) {
        current = {rules, root(begun++), order.plan, search.payoffs, order.guess};
      } else if (kept.goal_count > 0) {
        search.resume();
      } else if (is_proved(order)) {
        solutions.at[proved++] = current.result(rules, kept.nodes + 1);
      } else if (seeks_quick_end && current.plies_without_end() >= quick_plies) {
        gave_up = true;
      } else {
        const search_result<number> found = search.ask(current.root, current.question());
        if (!search.interrupted) current.learn(found.value, found.best_place);
      }
      search.fuel -= 1;
      if (search.unsuited) gave_up = true;
      if (search.payoffs.failed()) fault = constant_fault::payoff_out_of_range;
    }
    kept.history = search.history();
  }

  /// The position whose moves are to be listed next.
  [[nodiscard]] constexpr position_of<Game> next_position(const auto& root) const {
    if (kept.goal_count == 0) return root(proved);
    return static_cast<const typename search_memory<Game>::goal&>(kept.goals[kept.goal_count - 1])
        .at;
  }

 private:
  static constexpr bool is_quick(number value) {
    constexpr auto slowest_win = static_cast<int>(foregone::win_in(quick_plies));
    return !scored_game<Game> && (value >= slowest_win || value <= -slowest_win);
  }

  [[nodiscard]] constexpr bool is_proved(const proof_order<number>& order) const {
    return current.done() || (!order.best_move && current.has_value());
  }
};

}  // namespace foregone::detail
