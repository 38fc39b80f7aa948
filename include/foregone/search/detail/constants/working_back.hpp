// Valuing the positions of a listing, backwards from the finished ones, as one link of a chain.
//
// Cycles do no harm, since what is never settled is a draw. Neither do long lines of play.
#pragma once

#include <foregone/search/detail/constants/listing.hpp>
#include <foregone/search/detail/tables/stored_rating.hpp>
#include <foregone/search/detail/tables/table_rating.hpp>

#include <cstdint>

namespace foregone::detail {

/// It has room for `Count` positions. A unit of fuel is one position or one move.
template <keyed_game Game, std::uint32_t Count>
struct constant_working_back {
  using score = score_of<Game>;

  constant_fault fault = constant_fault::none;
  bool done = false;
  std::uint32_t opened = 0;
  std::uint32_t settled = 0;
  std::uint32_t passed_back = 0;
  score greatest_stored = 0;  ///< The greatest magnitude of a rating, as it would be stored.

  score ratings[Count + 1]{};             ///< By number. Each is final once it is `done`.
  std::uint32_t open_moves[Count + 1]{};  ///< Those whose rating may still matter.
  std::uint32_t in_order[Count + 1]{};    ///< The settled positions, the shortest games first.

  template <coverage Covers>
  constexpr void run(const constant_listing<Game, Covers>& listed, std::int64_t fuel) {
    // GCC finds an element at once only if all before it are written.
    ratings[0] = 0;
    open_moves[0] = 0;
    const std::uint32_t count = listed.size();
    const auto* const expanded = &listed.expanded;
    const auto* const moves = &listed.moves;
    while (fuel > 0 && !done) {
      if (opened < count) {
        opened += 1;
        open(expanded->holder(opened), opened);
        fuel -= 1;
      } else if (passed_back < settled) {
        const std::uint32_t target = in_order[passed_back];
        passed_back += 1;
        fuel -= 1 + pass_back(moves, listed.last_move_into.at[target], ratings[target]);
      } else {
        if (scored_game<Game> && settled < count) fault = constant_fault::cycle_with_scores;
        done = true;
      }
    }
  }

 private:
  /// A draw is never passed back, and so a position with a move to one stays open or is won.
  constexpr void open(const auto* link, std::uint32_t number) {
    open_moves[number] = link->own.move_counts[number - link->first];
    ratings[number] = link->own.payoffs[number - link->first] * payoff_weight<Game>;
    if (open_moves[number] > 0) {
      if (scored_game<Game>) ratings[number] = -scoring<Game>::most;
    } else if (scored_game<Game> || ratings[number] != 0) {
      settle(number);
    }
  }

  /// Tells each position with a move in the list from `row` that the move leads to one so `rated`.
  /// Positions are settled in order of distance, so the first win is the fastest, and the last loss
  /// is the slowest. Gives the number of moves.
  constexpr std::uint32_t pass_back(const auto* moves, std::uint32_t row, score rated) {
    std::uint32_t count = 0;
    for (const auto* link = moves; row != 0; row = link->own.earlier[row - link->first]) {
      if (row < link->first) link = moves->holder(row);
      count += 1;
      const std::uint32_t index = row - link->first;
      const std::uint32_t source = link->own.sources[index];
      if (open_moves[source] == 0) continue;
      open_moves[source] -= 1;
      const score gain =
          detail::rating_of_move<Game>(rated, has_to_move<Game> && link->own.extra_turns[index]);
      if constexpr (scored_game<Game>) {
        improve(source, std::int64_t{gain} + (has_reward<Game> ? link->own.rewards[index] : 0));
        if (open_moves[source] == 0) settle(source);
      } else if (gain > 0 || open_moves[source] == 0) {
        ratings[source] = gain;
        settle(source);
      }
    }
    return count;
  }

  constexpr void improve(std::uint32_t number, std::int64_t total) {
    if (!detail::is_valid_payoff<Game>(total)) {
      fault = constant_fault::payoff_out_of_range;
      done = true;
    } else if (total > ratings[number]) {
      ratings[number] = static_cast<score>(total);
    }
  }

  constexpr void settle(std::uint32_t number) {
    open_moves[number] = 0;
    in_order[settled] = number;
    settled += 1;
    const score size =
        detail::to_stored<Game>(ratings[number] < 0 ? -ratings[number] : ratings[number]);
    if (size > greatest_stored) greatest_stored = size;
  }
};

}  // namespace foregone::detail
