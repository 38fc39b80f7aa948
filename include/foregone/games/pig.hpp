// Pig: the smallest game of dice in which there is something to decide.
#pragma once

#include <foregone/core/error.hpp>

namespace foregone {

/// Roll as often as you dare, and each roll adds to your total. Hold to bank the total and end your
/// turn. A 1 ends it too, and loses the total. The first to have `goal` points in all wins.
/// Errors: its `moves` gives `bad_input` if `goal` or `faces` is out of range.
struct pig {
  /// The scores, as the player to move sees them.
  struct position {
    int mine = 0;    ///< The points that the player to move has banked.
    int theirs = 0;  ///< Those of the other player, who has won if they reach the goal.
    int total = 0;   ///< The points of this turn, which are not yet banked.
    int player = 0;  ///< To move: 0 for the first player, and 1 for the second.

    friend constexpr bool operator==(const position&, const position&) = default;
  };
  /// A player may hold only after the first roll of a turn.
  enum class move : unsigned char { roll, hold };

  static constexpr int largest_goal = 1'000'000;  ///< The most that `goal` may be.
  static constexpr int most_faces = 1'000;        ///< The most that `faces` may be.

  int goal = 100;  ///< The points that win.
  int faces = 6;   ///< With 2 the die is a coin, whose better side adds 1. That game is Piglet.

  [[nodiscard]] static constexpr position start() { return {}; }
  [[nodiscard]] static constexpr int to_move(position p) { return p.player; }

  constexpr void moves(position p, auto&& offer) const {
    if (goal < 1 || goal > largest_goal || faces < 2 || faces > most_faces) refuse();
    if (p.theirs >= goal) return;
    offer(move::roll);
    if (p.total > 0) offer(move::hold);
  }

  /// Calls `land` with each position that the move can lead to, as every `chance_game` does.
  constexpr void play(position p, move m, auto&& land) const {
    if (m == move::hold) {
      land(after_hold(p), 1);
    } else {
      for (int face = 1; face <= faces; ++face) land(after_roll(p, face), 1);
    }
  }

  /// The position after a roll that shows `face`. One that reaches the goal is banked at once.
  [[nodiscard]] constexpr position after_roll(position p, int face) const {
    p.total = face == 1 ? 0 : p.total + (faces == 2 ? 1 : face);
    return face == 1 || p.mine + p.total >= goal ? after_hold(p) : p;
  }

  /// The position after a hold. No score is counted past the goal.
  [[nodiscard]] constexpr position after_hold(position p) const {
    return {p.theirs, p.mine + p.total < goal ? p.mine + p.total : goal, 0, 1 - p.player};
  }

  /// The rules are the same for both players.
  [[nodiscard]] static constexpr position representative(position p) {
    return {p.mine, p.theirs, p.total, 0};
  }

 private:
  constexpr void refuse() const {
    detail::raise({error_kind::bad_input, detail::because<struct the_goal_or_the_die_is_not_valid>,
                   "Pig needs a goal from 1 to ", largest_goal, " and a die of 2 to ", most_faces,
                   " faces, but these are ", goal, " and ", faces});
  }
};

}  // namespace foregone
