// The compiler's search: alpha-beta over a table, as one recursive function that can run out of
// fuel.
//
// When it does, it notes the position that it was about to search as a goal, and returns. A later
// link searches that goal first. The positions above it are then searched again, which is quick,
// because the table has all that was finished and a hint at the move that was not.
#pragma once

#include <foregone/search/detail/constants/search_memory.hpp>

#include <cstdint>

namespace foregone::detail {

template <keyed_game Game>
class constant_search : public referee<Game> {
  using number = score_of<Game>;
  using position = position_of<Game>;
  using move = move_of<Game>;
  using memory = search_memory<Game>;
  using goal = typename memory::goal;

 public:
  std::int64_t fuel;
  bool interrupted = false;  ///< The last result means nothing, and a goal has been added.
  bool unsuited = false;     ///< A line is too long, so the game is long or has a cycle.

  /// If the search is `shallow`, its windows limit the depth, and so must never be widened.
  constexpr constant_search(const Game& played, memory& kept, std::int64_t given, bool shallow)
      : fuel(given), kept_(&kept), shallow_(shallow) {
    this->rules = &played;
    stack_.history = kept.history;
  }

  [[nodiscard]] constexpr const order_history& history() const { return stack_.history; }

  /// Searches the latest goal, and drops it if that is finished.
  constexpr void resume() {
    const goal last = kept_->goals[kept_->goal_count - 1];
    interrupted = false;
    search(last.at, last.alpha, last.beta, last.ply, last.player);
    if (!interrupted) kept_->goal_count -= 1;
  }

  /// Answers a question about `root`, which is not over. Only if its moves are to be tried
  /// `in_order` does the result say which gave the value.
  constexpr search_result<number> ask(const position& root, const question<number>& asked) {
    interrupted = false;
    if (!asked.in_order) return {.value = search(root, asked.alpha, asked.beta, 0, 0)};
    search_result<number> best{.value = -unbounded<Game>};
    stack_.push(*this->rules, root, true);
    if constexpr (has_priority<Game>) stack_.rank(*this->rules, root, 0, no_hint, 0);
    for (std::uint32_t tried = 0; tried < stack_.top && best.value < asked.beta; tried += 1) {
      const std::uint32_t place = has_priority<Game> ? stack_.take(0) : tried;
      const number value = try_move(root, stack_.moves[place], asked.alpha, asked.beta, 0, 0);
      if (interrupted) break;
      if (value > best.value) best = {.value = value, .best_place = place};
      stack_.learn(0, place, 1, false, 0, 0);
    }
    stack_.top = 0;
    return best;
  }

 private:
  /// Gives the value of `p` if that lies strictly between `alpha` and `beta`. Otherwise it gives an
  /// upper bound that is at most `alpha`, or a lower bound that is at least `beta`.
  constexpr number search(parameter<position> p, number alpha, number beta, std::uint32_t ply,
                          std::uint32_t player) {
    // 1. What is known may be enough.
    number low = -unbounded<Game>;
    number high = unbounded<Game>;
    if constexpr (has_bounds<Game>) {
      const value_bounds<number> bounds = detail::bounds_of(*this->rules, p, this->payoffs);
      low = bounds.at_least;
      high = bounds.at_most;
      if (low >= beta) return low;
      if (high <= alpha || high <= low) return high;
    }
    const key_of<Game> identity = this->key(p);
    const std::uint32_t list = kept_->table.list_of(identity);
    std::uint32_t hint = no_hint;
    std::uint32_t searches = 0;
    if (const std::uint32_t row = kept_->table.find(identity, list); row != 0) {
      const auto* const link = kept_->table.rows.holder(row);
      low = link->own.values.lows[row - link->first];
      high = link->own.values.highs[row - link->first];
      if (low >= beta) return low;
      if (high <= alpha || high <= low) return high;
      hint = link->own.values.hints[row - link->first];
      searches = link->own.values.searches[row - link->first];
    }

    // 2. The rest may have to wait for another link.
    if (fuel <= 0 || ply == longest_line) return put_off({p, alpha, beta, ply, player});

    // 3. A position with no move has its payoff, and any other is not won or lost at once.
    const std::uint32_t first = stack_.top;
    fuel -= 1;
    stack_.push(*this->rules, p, ply == 0);
    const std::uint32_t count = stack_.top - first;
    if (count == 0) {
      low = high = detail::value_at_end(*this->rules, p, this->payoffs);
    } else if constexpr (!scored_game<Game>) {
      if (low < least_unfinished<Game>) low = least_unfinished<Game>;
      if (high > greatest_unfinished<Game>) high = greatest_unfinished<Game>;
    }

    // 4. Try the moves, the most promising first. A position that is searched again and again, each
    // time with another window, gets the widest one, and so becomes exact.
    if (low < beta && high > alpha && low < high) {
      const bool widen = searches >= patience && !shallow_;
      const number floor = widen || alpha < low ? low : alpha;
      const number ceiling = widen || beta > high ? high : beta;
      number best = -unbounded<Game>;
      stack_.rank(*this->rules, p, first, hint, player);
      for (std::uint32_t tried = 0; tried < count && best < ceiling; tried += 1) {
        const std::uint32_t at = stack_.take(first);
        const std::uint64_t nodes_before = kept_->nodes;
        const number value =
            try_move(p, stack_.moves[at], best > floor ? best : floor, ceiling, ply, player);
        if (interrupted || (value > best && value > floor)) hint = at - first;
        if (interrupted) break;
        if (value > best) best = value;
        const int effort =
            detail::effort_of(static_cast<std::uint32_t>(kept_->nodes - nodes_before));
        stack_.learn(first, at, effort, best >= ceiling, ply, player);
      }
      if (!interrupted && best > floor) low = best;
      if (!interrupted && best < ceiling) high = best;
    }
    stack_.top = first;

    // 5. Keep what was found.
    const std::uint32_t index = kept_->table.add(identity, list);
    kept_->table.rows.own.values.lows[index] = low;
    kept_->table.rows.own.values.highs[index] = high;
    kept_->table.rows.own.values.hints[index] = hint;
    kept_->table.rows.own.values.searches[index] = searches + (interrupted ? 0 : 1);
    if (interrupted) return 0;
    return low >= beta ? low : high;
  }

  /// What the move `made` is worth to the player of `p`, within the same kind of window.
  constexpr number try_move(parameter<position> p, parameter<move> made, number alpha, number beta,
                            std::uint32_t ply, std::uint32_t player) {
    fuel -= 1;
    kept_->nodes += 1;
    const position next = this->rules->play(p, made);
    const bool flips = !has_to_move<Game> || !foregone::same_mover(*this->rules, p, next);
    const number reward = has_reward<Game> ? this->payoffs.reward(*this->rules, p, made) : 0;
    const number lower = this->for_child(alpha, true, flips, reward);
    const number upper = this->for_child(beta, false, flips, reward);
    const number value = search(next, flips ? upper : lower, flips ? lower : upper, ply + 1,
                                flips ? 1 - player : player);
    return this->for_parent(value, flips, reward);
  }

  constexpr number put_off(const goal& later) {
    kept_->goals[kept_->goal_count] = later;
    kept_->goal_count += 1;
    interrupted = true;
    unsuited = unsuited || later.ply == longest_line;
    return 0;
  }

  /// Rewards give nearly every path a window of its own, so listing pays sooner.
  static constexpr std::uint32_t longest_line = longest_searched_line / (has_reward<Game> ? 2 : 1);

  /// The searches of one position after which its window is widened.
  static constexpr std::uint32_t patience = 12;

  memory* kept_;
  bool shallow_;
  move_stack<Game> stack_;
};

}  // namespace foregone::detail
