// Games with dice take the same calls. A value is two proved bounds on the mover's expected share
// of the point. The fractions are from exact arithmetic.
#undef NDEBUG
#include <foregone/foregone.hpp>

#include <cassert>

namespace fg = foregone;

namespace {

constexpr bool pins(fg::value_bounds<double> value, double truth) {
  return value.at_least <= truth && truth <= value.at_most && value.at_most - value.at_least < 1e-9;
}

}  // namespace

// No algorithm can overlook the dice, since such rules are not a `game`.
static_assert(fg::chance_game<fg::pig> && !fg::game<fg::pig>);

static_assert(pins(fg::solved<fg::pig{3, 2}>.value, 6.0 / 11));
static_assert(fg::verified<fg::pig{10}, fg::value_bounds<double>{0.7094, 0.7095}>);

int main() {
  const fg::pig game{30};
  const auto table = fg::retrograde(game);
  assert(pins(table.value({}), 52'242'776'064.0 / 91'990'525'991.0));
  assert(fg::check_rules(game, {}, {.nodes = 2000}));

  // A game loop throws the dice with `sample`.
  fg::random_source random(1);
  fg::pig::position p = fg::pig::start();
  while (const auto move = table.best(p)) p = fg::sample(game, p, *move, random);
  assert(p.theirs == 30 && fg::final_value(game, p).at_most == 0);
}
