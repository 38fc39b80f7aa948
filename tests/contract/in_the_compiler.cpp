// Every constant takes games with cycles, and a sum of different partizan games has a value.
#include <foregone/foregone.hpp>
#include <foregone/hana.hpp>
#include <foregone/partizan.hpp>

#include "../support/small_games.hpp"

namespace fg = foregone;
using fg::outcome;

// Mu Torere is a draw (Ascher, "Mu Torere: an analysis of a Maori game", 1987).
constexpr support::mu_torere ring;
static_assert(fg::solved<ring>.value == outcome::draw);
static_assert(fg::solved_moves<ring, ring.start()>.size() == 2);
static_assert(fg::value_c<ring> == fg::outcome_c<outcome::draw>);

// Conway's sum, part by part. An impartial part counts as its nimber.
constexpr auto mixed = fg::sum(fg::domineering<2, 3>{}, fg::clobber<1, 2>{}, fg::take_away{3});
static_assert(fg::canonical_form(mixed, {fg::domineering<2, 3>{}.start(),
                                         fg::clobber<1, 2>{}.start(), 6}) ==
              fg::short_game("{2|-1/2} + * + *2"));

int main() {}
