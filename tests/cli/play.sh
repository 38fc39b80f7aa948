#!/bin/bash
# foregone play, driven through its standard input.
source "$(dirname "$0")/../support/cli.sh"

# The only reply to a corner that does not lose is the centre.
expect_contains "O (perfect) plays 4, by proof." play tic-tac-toe --second perfect <<< "0"
expect_contains "O (mcts) plays 4" play tic-tac-toe <<< "a3"
expect_contains "O (depth) plays 4" play tic-tac-toe --second depth <<< "0"
expect_contains "O (flat) plays 2" play tic-tac-toe .../.X./.XO --first flat --simulations 1e6 --seed 1
expect_contains "Hint: 7, by proof.
  7  wins in 1 ply
  3  wins in 3 plies" play tic-tac-toe .../.OO/X.X <<< "hint"
expect_contains "A draw." play tic-tac-toe --first perfect --second mcts

# From 8 the only winning split is 7+1, and in Nim 3 4 5 the only winning move takes 2 from 3.
for player in perfect mcts depth; do
  expect_contains "plays 8 -> 1+7" play grundy 8 --first $player
  expect_contains "plays 3 -> 1" play nim 3 4 5 --first $player --depth 12 --simulations 1e6
done
expect_contains "plays 3000 -> 1080" play nim 1000 2000 3000 --first perfect

# Every player blocks a line that is one short, or makes its own.
for player in perfect flat mcts depth; do
  expect_contains "X ($player) wins." play connect-four 121212 --first $player --simulations 1000
done
expect_contains "O (mcts) plays l8" play gomoku h8 g8 i8 a1 j8 a15 k8 --first mcts --simulations 100
expect_contains "as no proof came in time" play gomoku h8 --first perfect --seconds 20ms

# auto proves what it can, and at a lower strength sees less far. Hints are at full strength.
expect_contains "O (auto) plays 4, by proof." play tic-tac-toe --second auto <<< "0"
expect_contains "O (auto) plays 2, by looking 2 plies ahead" \
  play tic-tac-toe X../.O./... --strength 0.2 <<< "1"
expect_contains "by chance." play tic-tac-toe --first auto --strength 0
expect_contains "Hint: 4, by proof." play tic-tac-toe X../.../... --strength 0 <<< "hint auto"
expect_error "--strength must be a number from 0 to 1" play nim --strength 50
expect_error "--strength is for the player auto" play nim --second mcts --strength 0.5

# The columns have headings on a terminal, or on request.
expect_contains "  move  result
  7     wins in 1 ply" play tic-tac-toe .../.OO/X.X --headings <<< "hint"
expect_contains "  move  estimated points  95% interval" \
  play tic-tac-toe --first flat --simulations 90 --headings

# Time can run out before each move has been tried.
for player in flat depth; do
  expect_contains "time" play nim 300 --first $player --seconds 1e-9 --show 300
  expect_true "the others have no estimate" grep -q "unknown  *not tried" <<<"$out"
done

# Extra turns keep the seat, and a game with cycles ends.
expect_contains "South (perfect) wins by 6." play kalah --first perfect --second perfect
run play three-mens-morris --first depth --second depth --depth 4 --seed 1
expect_equal "a game with cycles ends" 0 "$status"

# Other sizes and rules. In misere Nim an odd number of single counters loses.
expect_contains "wins in 3 plies" play connect-four-6x5 3344 --first auto --strength 0.5
expect_contains "Second (person) wins." play nim 1 1 1 --misere --first perfect <<< "1 -> 0"
expect_contains "wins   leaves Grundy value 0" play kayles 7 --first perfect

# Mistakes are explained, and the game goes on.
expect_contains "Try again: cell 4 is already taken by X." play tic-tac-toe --second person <<< $'4\n4'
expect_contains "Try again: column 1 is full" play connect-four 111111 <<< "1"
expect_contains "Try again: you have made no move to undo" play tic-tac-toe --first flat <<< "undo"
expect_contains 'no player called "oracle"' play tic-tac-toe <<< "hint oracle"
expect_contains "X (person) wins." play tic-tac-toe --second human <<< $'0\r\n3\r\nx\r\n 1 \r\n4\r\n2'
expect_contains "The game is over, and O (person) has lost." play tic-tac-toe XXX/OO./...
expect_contains "Took back 2." play tic-tac-toe XX./OO./... <<< $'2\nUNDO'
printf '\xef\xbb\xbf2\r\n' >marked.txt
expect_contains "X (person) wins." play tic-tac-toe XX./OO./... <marked.txt
run play tic-tac-toe --second person --seed 1 <<< $'4\n0'
expect_output "$out" play tic-tac-toe --second person --seed 1 <<< $'\n4\n  \n0\n\n'
expect_contains "0, 1, 2" play tic-tac-toe <<< "moves"

# A seed repeats a game, whatever hints and undos come between.
replies() { grep "plays" <<< "$out" | tail -n 1; }
run play connect-four --seed 5 --simulations 300 <<< $'4\n3'
straight=$(replies)
run play connect-four --seed 5 --simulations 300 <<< $'1\nundo\n4\nhint flat\n3'
expect_equal "the same reply" "$straight" "$(replies)"
expect_true "no colour in a pipe" test "${out//$'\e'/}" == "$out"

expect_error "no game called" play chess
expect_error "no player called" play nim --second genius
expect_error "impossible board" play tic-tac-toe XXX/OOO/...
expect_error "--simulations must be from 1" play nim --simulations 0
expect_error "too many to play" play nim 1e18
