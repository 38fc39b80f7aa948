#!/bin/bash
# Pig in `foregone solve` and `foregone play`. The other commands refuse it.
source "$(dirname "$0")/../support/cli.sh"

# Whether the line of $out that begins with $1 ends in bounds that hold the fraction $2 / $3.
holds() {
  awk -v start="$1" -v top="$2" -v bottom="$3" '
    index($0, start) == 1 { found = $(NF - 2) <= top / bottom && top / bottom <= $NF && $NF - $(NF - 2) < 2e-9 }
    END { exit !found }' <<<"$out"
}

# The exact values are 7776/10961 for Pig to 10, and 6/11 for Piglet to 3.
expect_contains "Best move: roll" solve pig-10
expect_true "the bounds hold the value" holds "First to move: win with chance" 7776 10961
expect_contains "* roll" solve Pig-3x2
expect_true "so do those of a move" holds "* roll" 6 11
expect_contains "Second  3 of 10, and 4 this turn" solve pig-10 3 5 4 second
expect_contains "The game is over: loss for First" solve pig-10 3 10
expect_contains '"value":{"at_least":0.709424322' solve pig-10 --format json
expect_contains $'\troll' solve pig-10 --file - <<<"2 4 3"
expect_failure 1 "limit" solve pig --nodes 1000

expect_error "would have ended" solve pig 90 0 10
expect_error "not a position of Pig" solve pig 5
expect_error "goal from 1" solve pig-0
expect_error "faces" play pig-10x1
expect_error "has dice" solve pig-10 --misere
expect_error "no book" play pig-10 --book pig.book
expect_error "only foregone solve and foregone play" tree pig
expect_error "only foregone solve and foregone play" review pig roll
expect_error "only foregone solve and foregone play" book pig --plies 1 --output pig.book

# The rolls are shown, and follow from the seed alone.
expect_contains "The die shows" play pig-10 --first perfect --second mcts --simulations 200 --seed 1
expect_true "a proof gives bounds" grep -q "roll  wins with chance 0.709424 to 0.709425" <<<"$out"
expect_true "the game ends" grep -q ") wins\.$" <<<"$out"
expect_output "$out" play pig-10 --first perfect --second mcts --simulations 200 --seed 1
for player in auto flat depth; do
  expect_contains ") wins." play pig-10 --first $player --second $player --simulations 50 --depth 3 --seed 2
done
expect_contains "nothing to hold" play pig <<<"hold"
run play pig --second person --seed 3 <<<$'r\nundo\nroll'
expect_equal "to undo a roll does not change it" 2 "$(grep "The die" <<<"$out" | uniq -c | awk '{ print $1 }')"
run play pig-1000 --second person --seed 4 < <(yes roll | head -n 200)
expect_equal "every face comes up" 6 "$(grep "The die" <<<"$out" | sort -u | wc -l | tr -d ' ')"

# With dice a position may come again and again. Without them that draws, so auto avoids it.
expect_equal "no position is a draw by repetition" 0 "$(grep -c "A draw" <<<"$out")"
expect_contains "so as not to repeat" play three-mens-morris --first auto --second auto --strength 0.2 --seed 8
