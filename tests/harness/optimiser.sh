#!/usr/bin/env bash
# Users' one-line programs compile without a warning at the level $1, and give the right answer.
# With a single call the optimiser inlines the most, and its warnings ignore -isystem. The other
# arguments are the compiler and its flags.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# In Kayles, heaps 1 and 11 have the values 1 and 6 (OEIS A002186).
# Taking 1 to 3, the multiples of 4 lose.
claims=(
  'grundy(kayles{}, 11) == 6'
  'winning_move(nim{}, {3, 4, 5})->from == 3'
  'solve(take_away{3}, 1001).best == 1'
  'solve(heaps(kayles{}), {1, 11}).value == outcome::win'
  'mcts(take_away{3}, 5, {.simulations = 1000}).best == 1'
  'notation<gomoku<15>>::read_moves({}, "Piskvorky 15x15\n8,8,0")->at(0) == 7 * 15 + 7'
  '[] { search_tree tree(heaps(nim{})); (void)alpha_beta(heaps(nim{}), {1, 1}, tree);
        return to_graphviz(tree).find("1+1") != std::string::npos; }()'
  '[] { const volatile int pits = 6; const any_kalah game = *any_kalah::try_make(pits, 4);
        return game.seeds_in(game.play(game.start(), 0), 0, 1) == 5; }()'
)
status=0
for claim in "${claims[@]}"; do
  {
    echo '#include <foregone/foregone.hpp>'
    if [[ $claim =~ notation|graphviz|any_kalah ]]; then echo '#include <foregone/io.hpp>'; fi
    echo "using namespace foregone; int main() { return $claim ? 0 : 1; }"
  } >"$scratch/user.cpp"
  if ! { "${@:2}" "$1" -Wall -Wextra -Werror -Iinclude "$scratch/user.cpp" -o "$scratch/user" &&
    "$scratch/user"; }; then
    echo "FAILED at $1: $claim"
    status=1
  fi
done
# A plain game whose positions allocate.
"${@:2}" "$1" -Wall -Wextra -Werror -Iinclude -c examples/programs/stair_game.cpp -o "$scratch/user" ||
  status=1
exit $status
