// The jobs of the compile-time benchmark. The script defines JOB as the name of one of them.
//
// Each is a template, so that the others cost nothing. The draws are published results. The Grundy
// values are from the plain definition, at run time.
#include <foregone/foregone.hpp>

#include "../../support/plain_games.hpp"
#include "stones.hpp"

namespace fg = foregone;

template <auto Rules>
constexpr bool is_draw = fg::solved<Rules>.value == fg::outcome::draw;

template <int Zero>
constexpr bool tic_tac_toe = is_draw<fg::mnk<3 + Zero, 3, 3>{}>;

template <int Zero>
constexpr bool four_in_a_row = is_draw<fg::mnk<4 + Zero, 4, 4>{}>;

template <int Zero>
constexpr bool connect_four = is_draw<fg::connect_four<5 + Zero, 4>{}>;

template <int Zero>
constexpr bool many_positions = fg::solved<stones{}, 180'000 + Zero>.value == fg::outcome::loss;

template <int Zero>
constexpr bool long_line = fg::solved<stones{}, 40'000 + Zero>.plies == 20'000;

template <int Zero>
constexpr bool plain_othello = fg::solved<plain::othello<4 + Zero, 4>{}>.value == -8;

template <int Zero>
constexpr bool plain_hex = fg::solved<plain::hex<3 + Zero>{}>.value == fg::outcome::win;

template <int Zero>
constexpr bool plain_four = is_draw<plain::four<4 + Zero, 4>{}>;

template <int Zero>
constexpr bool plain_clobber = fg::solved<plain::clobber<3 + Zero, 4>{}>.best.has_value();

template <int Zero>
constexpr bool plain_domineering =
    fg::solved<plain::domineering<5 + Zero, 5>{}>.value == fg::outcome::loss;

template <int Zero>
constexpr bool grundy_10000 = fg::grundy_table<fg::grundys_game{}, 10'000 + Zero>[9'999] == 3;

template <int Zero>
constexpr bool grundy_30000 = fg::grundy_table<fg::grundys_game{}, 30'000 + Zero>[29'999] == 51;

template <int Zero>
constexpr bool perfect_player = fg::perfect_player<fg::mnk<3 + Zero, 3, 3>{}>.size() == 765;

template <int Zero>
constexpr bool large_player = fg::perfect_player<stones{}, 99'999 + Zero>.size() == 100'000;

template <int Zero>
constexpr bool claim_othello = fg::verified<plain::othello<4 + Zero, 4>{}, -8>;

template <int Zero>
constexpr bool claim_everywhere =
    fg::verified_everywhere<fg::mnk<3 + Zero, 3, 3>{},
                            [](const auto&, fg::outcome, int plies) { return plies <= 5; }>;

template <int Zero>
constexpr bool claim_refused = fg::verified<plain::four<7 + Zero, 6>{}, fg::outcome::win>;

#if defined(JOB)
static_assert(JOB<0>);
#endif
