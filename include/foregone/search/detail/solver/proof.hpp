// Proving the value of one position by a series of questions, each of which is a window to search.
//
// A null window answers "is the value above this?", and prunes the most. With a table, a few of
// them in turn beat one wide window.
#pragma once

#include <foregone/search/detail/solver/children.hpp>
#include <foregone/search/solution.hpp>

#include <cstdint>
#include <optional>

namespace foregone::detail {

/// What the move `made` of `p` is worth, given the solution of the position after it.
template <game Game>
constexpr move_value<Game> value_of_move(const Game& rules, const position_of<Game>& p,
                                         const move_of<Game>& made, const solution<Game>& reply,
                                         [[maybe_unused]] payoff_reader<Game>& payoffs) {
  const bool stays = foregone::same_mover(rules, p, rules.play(p, made));
  move_value<Game> rated{made, stays ? reply.value : -reply.value};
  if constexpr (has_reward<Game>) {
    rated.value = payoffs.plus(payoffs.reward(rules, p, made), rated.value);
  }
  if (reply.plies) rated.plies = *reply.plies + 1;
  return rated;
}

/// The solution of `p`, given its value and the place of a best move, if it has any.
template <game Game>
constexpr solution<Game> solution_of(const Game& rules, const position_of<Game>& p,
                                     score_of<Game> value, std::uint32_t best_place) {
  solution<Game> found{.value = detail::value_of_rating<Game>(value),
                       .plies = detail::plies_of_rating<Game>(value)};
  std::uint32_t place = 0;
  detail::offer_moves(rules, p, true, [&](const move_of<Game>& made) {
    if (place++ == best_place) found.best = std::optional(made);
  });
  return found;
}

enum class proof_plan : unsigned char {
  winner,     ///< Any win is as good as another, and any move that keeps the value will do.
  distance,   ///< The fastest win or the slowest loss, by the first move that gets it.
  quick_end,  ///< The same, by asking for a win or loss in 1 ply, then in 2, and so on.
};

/// It is a plain value, so it can pass from one constant evaluation to the next.
template <keyed_game Game>
class proof {
  using number = score_of<Game>;

 public:
  position_of<Game> root{};
  std::uint32_t breadth = 0;  ///< The number of its moves.
  bool plain = false;         ///< Moves are not ordered, so one wide window beats many narrow ones.

  constexpr proof() = default;

  /// The first questions are about `guess`.
  constexpr proof(const Game& rules, const position_of<Game>& p, proof_plan plan,
                  payoff_reader<Game>& payoffs, number guess = 0)
      : root(p), plan_(plan), guess_(guess) {
    rules.moves(p, [this](const move_of<Game>& /*made*/) { breadth += 1; });
    if (breadth == 0) {
      low_ = high_ = detail::value_at_end(rules, p, payoffs);
      return;
    }
    if constexpr (has_plies_left<Game>) {
      const int plies = rules.plies_left(p);
      horizon_ = plies < score_limit / 2 ? plies : score_limit / 2;
    }
    if constexpr (has_bounds<Game>) {
      const value_bounds<number> bounds = detail::bounds_of(rules, p, payoffs);
      if (bounds.at_least > floor_) floor_ = bounds.at_least;
      if (bounds.at_most < high_) high_ = bounds.at_most;
    }
  }

  [[nodiscard]] constexpr value_bounds<number> bounds() const {
    return {low_ > floor_ ? low_ : floor_, high_};
  }

  /// An earlier proof has shown that some move is worth so much. No lesser one will then be given.
  constexpr void expect(number at_least) {
    if (at_least > floor_) floor_ = at_least;
  }

  /// The plies within which it is known that neither side can win.
  [[nodiscard]] constexpr int plies_without_end() const {
    const auto [low, high] = bounds();
    return score_limit - 1 - static_cast<int>(high > -low ? high : -low);
  }

  [[nodiscard]] constexpr solve_progress progress(std::uint64_t nodes) const {
    const auto [low, high] = bounds();
    if constexpr (scored_game<Game>) {
      return {nodes, low <= -greatest<Game> ? INT64_MIN : low,
              high >= greatest<Game> ? INT64_MAX : high};
    } else {
      solve_progress told{nodes, (low > 0) - (low < 0), (high > 0) - (high < 0)};
      if (low > 0 || high < 0) told.most_plies = score_limit - (low > 0 ? low : -high);
      return told;
    }
  }

  /// Whether the value is proved, though perhaps not yet which move is the first to keep it.
  [[nodiscard]] constexpr bool has_value() const { return low_ >= high_; }

  [[nodiscard]] constexpr bool done() const {
    if (plan_ == proof_plan::winner && !scored_game<Game> && (low_ > 0 || high_ < 0)) return true;
    return low_ >= high_ && (breadth == 0 || first_best_ || plan_ == proof_plan::winner);
  }

  [[nodiscard]] constexpr detail::question<number> question() const {
    const bool shallow = plan_ == proof_plan::quick_end;
    // Of equal moves the first is given, so once the value is known they are asked in turn.
    const bool in_order = plan_ != proof_plan::winner && (has_priority<Game> || low_ >= high_);
    if (low_ >= high_) return {low_ - 1, low_, true, plain, shallow};
    const number low = low_ > floor_ - 1 ? low_ : floor_ - 1;
    if (plain && !shallow && !can_halve && (scored_game<Game> || plan_ == proof_plan::distance)) {
      return {low, high_, in_order, true};
    }
    const number alpha = scored_game<Game> ? score_threshold(low) : threshold(low);
    return {alpha, alpha + 1, in_order, plain, shallow};
  }

  /// Takes in the answer to `question()`.
  constexpr void learn(number answer, std::uint32_t best_place) {
    const detail::question<number> asked = question();
    if (answer > asked.alpha) {
      low_ = answer;
      chosen_ = best_place;
      first_best_ = asked.in_order || (plain && !has_priority<Game>);
    }
    if (answer < asked.beta) high_ = answer;
    questions_ += 1;
  }

  /// The result, once it is `done`.
  [[nodiscard]] constexpr solution<Game> result(const Game& rules, std::uint64_t nodes) const {
    solution<Game> found =
        detail::solution_of(rules, root, high_ < 0 && !scored_game<Game> ? high_ : low_, chosen_);
    if (plan_ == proof_plan::winner) found.plies = decltype(found.plies){};
    found.nodes = nodes;
    return found;
  }

 private:
  static constexpr bool can_halve =
      scored_game<Game> ? has_bounds<Game> && !has_reward<Game> : has_plies_left<Game>;

  /// From the guess outward in growing steps, until the value is hemmed in. Then by halving.
  [[nodiscard]] constexpr number score_threshold(number low) const {
    const std::int64_t gap = std::int64_t{high_} - low - 1;
    const bool has_low = low >= -greatest<Game>;
    const bool has_high = high_ < greatest<Game>;
    if (!has_low && !has_high && questions_ == 0) return guess_;
    const std::int64_t step = (std::int64_t{1} << (questions_ < 62 ? questions_ : 62)) / 4 - 1;
    if (has_low == has_high || step > gap / 2) return static_cast<number>(low + gap / 2);
    const std::int64_t beyond = step > 0 ? step : 0;
    return static_cast<number>(has_low ? low + beyond : high_ - 1 - beyond);
  }

  /// Who wins comes first. That finds some distance, and then it is asked whether the winner can be
  /// quicker, until the answer is no. Each yes is cheap.
  [[nodiscard]] constexpr int threshold(number low) const {
    const auto least = static_cast<int>(low);
    const auto most = static_cast<int>(high_);
    if (plan_ == proof_plan::quick_end) return most > -least ? most - 1 : least;
    if (guess_ != 0 && least < guess_ && guess_ <= most) return static_cast<int>(guess_) - 1;
    if (guess_ != 0 && least == guess_) return least;
    if (can_halve && plan_ == proof_plan::distance) return halving_threshold(least, most);
    if (least <= 0 && most >= 0) return most > 0 ? 0 : -1;
    return least > 0 ? least : most - 1;
  }

  /// In a game of known length, a question about a quick win or loss needs only a shallow search,
  /// so those two come first. Then comes the draw, and then the range is halved.
  [[nodiscard]] constexpr int halving_threshold(int low, int high) const {
    if (low < 0 && high > 0) {
      const auto quick_win = static_cast<int>(foregone::win_in(2 + (3 * horizon_ + 7) / 8));
      if (high > quick_win) return quick_win;
      if (low < -quick_win) return -quick_win;
      return high >= -low ? 0 : -1;
    }
    // On this scale a draw is 0, a win on the last ply is 1, and each ply sooner is 1 more.
    const int gap = score_limit - horizon_ - 1;
    const auto scaled = [gap](int value) { return value - detail::held_within(gap, value); };
    const int step = scaled(low) + (scaled(high) - scaled(low)) / 2;
    const int alpha = step + ((step > 0) - (step < 0)) * gap;
    if (alpha < low) return low;
    return alpha < high ? alpha : high - 1;
  }

  proof_plan plan_ = proof_plan::distance;
  number guess_ = 0;
  bool first_best_ = false;  // no move before `chosen_` is as good
  std::uint32_t chosen_ = 0;
  number low_ = -unbounded<Game>;  // the move at `chosen_` is proved to score at least this
  number floor_ = scored_game<Game> ? -greatest<Game> : least_unfinished<Game>;  // some move does
  number high_ =
      scored_game<Game> ? greatest<Game> : greatest_unfinished<Game>;  // none scores more
  int horizon_ = 0;
  unsigned questions_ = 0;
};

}  // namespace foregone::detail
