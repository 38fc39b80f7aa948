// All of foregone that needs only the standard library, and no threads.
#pragma once

// GCC compares a template's parameters with the globals that follow it, such as a user's `rules`.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#endif

// Some errors are reported inside these. They come first so that the compiler's trail of includes
// is short, and the reason stays near the top of its message.
#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/core/error.hpp>

#include <foregone/core/detail/constants/claim.hpp>
#include <foregone/core/detail/heap_members.hpp>
#include <foregone/core/detail/landings.hpp>
#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/heap_list.hpp>
#include <foregone/search/detail/tables/strict_reader.hpp>
#include <foregone/search/retrograde_table.hpp>

#include <foregone/core/cancellation.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/heap_rules.hpp>
#include <foregone/core/hooks.hpp>
#include <foregone/core/playout_hooks.hpp>
#include <foregone/core/random.hpp>
#include <foregone/core/sample.hpp>
#include <foregone/core/version.hpp>

#include <foregone/search/alpha_beta.hpp>
#include <foregone/search/baked_table.hpp>
#include <foregone/search/book.hpp>
#include <foregone/search/check_rules.hpp>
#include <foregone/search/dice_solver.hpp>
#include <foregone/search/expectimax.hpp>
#include <foregone/search/for_each_position.hpp>
#include <foregone/search/iterative_deepening.hpp>
#include <foregone/search/minimax.hpp>
#include <foregone/search/minimax_depth_limited.hpp>
#include <foregone/search/minimax_early_stop.hpp>
#include <foregone/search/minimax_memoized.hpp>
#include <foregone/search/perfect_player.hpp>
#include <foregone/search/retrograde.hpp>
#include <foregone/search/solve.hpp>
#include <foregone/search/solved.hpp>
#include <foregone/search/solved_moves.hpp>
#include <foregone/search/solver.hpp>
#include <foregone/search/verified.hpp>
#include <foregone/search/wins_within.hpp>

#include <foregone/impartial/detail/compile_time/heap_claims.hpp>
#include <foregone/impartial/find_period.hpp>
#include <foregone/impartial/genus.hpp>
#include <foregone/impartial/grundy.hpp>
#include <foregone/impartial/grundy_lookup.hpp>
#include <foregone/impartial/grundy_solver.hpp>
#include <foregone/impartial/grundy_table.hpp>
#include <foregone/impartial/grundy_values.hpp>
#include <foregone/impartial/losing_heaps.hpp>
#include <foregone/impartial/mex.hpp>
#include <foregone/impartial/nim_product.hpp>
#include <foregone/impartial/value_stream.hpp>
#include <foregone/impartial/winning_moves.hpp>

#include <foregone/monte_carlo/flat.hpp>
#include <foregone/monte_carlo/mcts.hpp>

#include <foregone/games/all_but.hpp>
#include <foregone/games/chomp.hpp>
#include <foregone/games/connect_four.hpp>
#include <foregone/games/cram.hpp>
#include <foregone/games/general_code.hpp>
#include <foregone/games/gomoku.hpp>
#include <foregone/games/grundys_game.hpp>
#include <foregone/games/heaps.hpp>
#include <foregone/games/kalah.hpp>
#include <foregone/games/misere.hpp>
#include <foregone/games/mnk.hpp>
#include <foregone/games/nim.hpp>
#include <foregone/games/octal.hpp>
#include <foregone/games/pig.hpp>
#include <foregone/games/subtraction.hpp>
#include <foregone/games/take_and_break.hpp>
#include <foregone/games/take_away.hpp>
#include <foregone/games/three_mens_morris.hpp>
#include <foregone/games/wythoff.hpp>

#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic pop
#endif
