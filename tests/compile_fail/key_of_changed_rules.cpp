// expect: whose `key` no longer counts.*write `constexpr auto key
#include <foregone/search/solve.hpp>

struct halving {
  using position = double;
  using move = int;
  constexpr void moves(double left, auto&& offer) const {
    if (left > 1) offer(2);
  }
  constexpr double play(double left, int by) const { return left / by; }
  constexpr int key(double left) const { return static_cast<int>(left); }
};

struct last_loses : halving {
  constexpr foregone::outcome payoff(double /*left*/) const { return foregone::outcome::win; }
};

const auto found = foregone::solve(last_loses{}, 8);
