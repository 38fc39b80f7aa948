// expect: endless_play_has_no_score
#include <foregone/foregone.hpp>

struct roundabout {
  using position = int;
  using move = int;
  constexpr void moves(int /*at*/, auto&& offer) const { offer(1); }
  constexpr int play(int at, int step) const { return (at + step) % 3; }
  constexpr int payoff(int at) const { return at; }
};

constexpr auto endless = foregone::solve(roundabout{}, 0);
