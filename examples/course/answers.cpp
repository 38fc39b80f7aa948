// The answers to the exercises of the course in docs/course. If this compiles, they are right.
#include <foregone/foregone.hpp>

#include "answers/01_minimax.hpp"
#include "answers/02_early_stop.hpp"
#include "answers/03_depth_limits.hpp"
#include "answers/04_memoization.hpp"
#include "answers/05_alpha_beta.hpp"
#include "answers/06_your_own_game.hpp"
#include "answers/07_nim.hpp"
#include "answers/08_grundy_values.hpp"
#include "answers/09_periods.hpp"
#include "answers/10_monte_carlo.hpp"
#include "answers/11_tree_search.hpp"
#include "answers/12_cycles.hpp"
#include "answers/13_compile_time.hpp"
#include "answers/14_fast_search.hpp"
#include "answers/15_claims.hpp"
#include "answers/16_partizan_values.hpp"
#include "answers/17_chance.hpp"
#include "answers/18_games_in_types.hpp"

#include <iostream>

int main() { std::cout << "The compiler has checked every answer.\n"; }
