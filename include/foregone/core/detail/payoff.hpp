// The one check of a payoff, which keeps every sum and negation of scores from overflowing.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/game.hpp>

#include <cstdint>

namespace foregone::detail {

/// Whether the `final_score` of a position is a loss, a draw, a win, or a score within the limit.
template <game_or_chance_game Game>
[[nodiscard]] constexpr bool is_valid_payoff(std::int64_t score) {
  return score >= -scoring<Game>::most && score <= scoring<Game>::most;
}

template <game_or_chance_game Game>
[[nodiscard]] constexpr failure bad_payoff(std::int64_t score) {
  return failure(error_kind::broken_rules, because<struct a_payoff_is_out_of_range>,
                 has_reward<Game> ? "a reward, payoff or total of " : "a payoff of ", score,
                 " is past the limit of ", scoring<Game>::most, " either way");
}

/// `number`, or the nearer of `most` and its negative if it is past them.
template <class Score>
[[nodiscard]] constexpr Score held_within(Score most, std::int64_t number) {
  return number > most ? most : (number < -most ? -most : static_cast<Score>(number));
}

/// Reads payoffs for a search that cannot stop just anywhere. A bad one counts as a draw, and is
/// kept for the search to report.
template <game_or_chance_game Game>
class payoff_reader {
 public:
  /// The payoff of the finished position `p`.
  constexpr score_of<Game> operator()(const Game& rules, const position_of<Game>& p) {
    return checked(detail::final_score(rules, p));
  }

  /// The reward of the move `m` of `p`, or 0 if the rules have none.
  constexpr score_of<Game> reward(const Game& rules, const position_of<Game>& p,
                                  const move_of<Game>& m) {
    return checked(detail::move_score(rules, p, m));
  }

  /// A payoff, a reward, or the sum of two numbers that have been checked.
  constexpr score_of<Game> checked(std::int64_t score) {
    if (detail::is_valid_payoff<Game>(score)) return static_cast<score_of<Game>>(score);
    bad_ = score;
    return 0;
  }

  /// The sum of `rewards`, which is 0 if the rules have none, and the `rest` of a value.
  constexpr score_of<Game> plus([[maybe_unused]] score_of<Game> rewards, score_of<Game> rest) {
    if constexpr (has_reward<Game>) {
      return checked(std::int64_t{rewards} + rest);
    } else {
      return rest;
    }
  }

  [[nodiscard]] constexpr bool failed() const { return bad_ != 0; }
  [[nodiscard]] constexpr std::int64_t bad() const { return bad_; }
  [[nodiscard]] constexpr failure cause() const { return detail::bad_payoff<Game>(bad_); }

 private:
  std::int64_t bad_ = 0;
};

}  // namespace foregone::detail
