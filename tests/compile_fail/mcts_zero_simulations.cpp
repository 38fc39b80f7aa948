// expect: the_number_of_playouts_must_be_positive
#include <foregone/games/take_away.hpp>
#include <foregone/monte_carlo/mcts.hpp>

static_assert(foregone::mcts(foregone::take_away{3}, 5, {.simulations = 0}).best == 1);
