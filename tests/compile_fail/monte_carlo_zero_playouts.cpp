// expect: the_number_of_playouts_must_be_positive
#include <foregone/games/take_away.hpp>
#include <foregone/monte_carlo/flat.hpp>

static_assert(foregone::monte_carlo(foregone::take_away{3}, 5, {.playouts = 0}).best == 1);
