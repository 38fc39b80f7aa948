// A heuristic's guess in a game with dice, where it is averaged with real wins and losses.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/search/detail/guess.hpp>
#include <foregone/search/detail/outlook/prospect.hpp>

#include <concepts>

namespace foregone::detail {

/// With scores, a guess is a margin. Without them a fraction is a share of the point, and an
/// integer is a lead in any units, of which a win is worth more than any guess so far.
template <chance_game Game, class Guess>
class guess_scale {
  static constexpr bool is_share = !keeps_score<Game> && !std::integral<Guess>;
  static constexpr bool is_lead = !keeps_score<Game> && std::integral<Guess>;

 public:
  bool is_outgrown = false;  ///< The scale has changed, so earlier margins no longer hold.
  maybe_failure fault;

  [[nodiscard]] constexpr double margin_of(Guess guess) {
    if constexpr (std::same_as<Guess, outcome>) {
      return static_cast<int>(guess);
    } else {
      const auto number = static_cast<double>(guess);
      const bool is_valid =
          is_share ? number >= 0 && number <= 1 : detail::magnitude(number) < 1e30;
      if (!is_valid) return refuse();
      if (is_lead && detail::magnitude(number) >= win_) {
        win_ = 2 * detail::magnitude(number);
        is_outgrown = true;
      }
      return is_share ? 2 * number - 1 : number / win_;
    }
  }

  /// The reverse. An `outcome` becomes a share.
  [[nodiscard]] constexpr double guess_for(double margin) const {
    return is_share ? (margin + 1) / 2 : margin * win_;
  }

 private:
  constexpr double refuse() {
    fault = failure(error_kind::bad_input, because<struct a_guess_is_out_of_range>,
                    is_share ? "with dice, a heuristic's fraction is the mover's share of the "
                               "point, so it must be from 0 to 1. Return a lead as an integer"
                             : "the heuristic gave a guess that is no number, or over 10^30");
    return 0;
  }

  double win_ = 1;
};

}  // namespace foregone::detail
