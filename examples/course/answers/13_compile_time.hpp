// The answers to chapter 13: The compile-time engine.
#pragma once

#include <foregone/foregone.hpp>

#include <algorithm>
#include <type_traits>

namespace chapter_13 {

namespace fg = foregone;
using fg::outcome;

struct paused_search {
  outcome known[601]{};  // a draw stands for "not yet known"
  int goals[601]{600};   // the heaps whose searches have been put off, the latest last
  int goal_count = 1;
  int fuel = 0;

  constexpr outcome search(int heap) {
    if (known[heap] != outcome::draw) return known[heap];
    if (fuel == 0) {
      goals[goal_count++] = heap;
      return outcome::draw;
    }
    --fuel;
    outcome best = outcome::loss;
    for (int taken = 1; taken <= 3 && taken <= heap; ++taken) {
      const outcome reply = search(heap - taken);
      if (reply == outcome::draw) return outcome::draw;  // interrupted, so nothing is proved
      best = std::max(best, -reply);
    }
    return known[heap] = best;
  }

  constexpr paused_search after(int more_fuel) const {
    paused_search next = *this;
    next.fuel = more_fuel;
    while (next.fuel > 0 && next.goal_count > 0) {
      if (next.search(next.goals[next.goal_count - 1]) != outcome::draw) --next.goal_count;
    }
    return next;
  }
};

template <int K>
constexpr paused_search chain = chain<K - 1>.after(100);
template <>
inline constexpr paused_search chain<0>{};

static_assert(chain<1>.known[600] == outcome::draw);
constexpr auto marks_13 = [](int left, outcome value) { return chain<20>.known[left] == value; };
static_assert(fg::verified_everywhere<fg::take_away{3}, 600, marks_13>);

template <int Fuel>
constexpr int fuel_that_fits() {
  if constexpr (requires { typename std::bool_constant<(chain<0>.after(Fuel), true)>; }) {
    return Fuel;
  } else {
    return fuel_that_fits<Fuel / 2>();
  }
}

static_assert(fuel_that_fits<100>() == 100);
static_assert(fuel_that_fits<1600>() >= 100 && fuel_that_fits<1600>() <= 400);

}  // namespace chapter_13
