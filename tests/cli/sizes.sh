#!/bin/bash
# Games at any size and under any rule, chosen by name.
source "$(dirname "$0")/../support/cli.sh"

# John Tromp's table of Connect Four, with the lengths that Christophe Steininger's solver gives.
expect_contains "X to move: draw" solve connect-four-4x4
expect_output "start -1" solve connect4-6x4 --file - <<<start
expect_contains "3344 12" solve connect-four-6x5 --file - <<<3344
expect_contains '"game":"connect-four"' solve Connect_Four_7x6 --format json --file - <<<3344
expect_output "aabb 21" solve connect-four-12x4 --file - <<<aabb

# By a separate exhaustive search.
expect_contains "X to move: win" solve mnk-4x3x3
expect_contains "X to move: draw" solve MNK-3,2,3
expect_contains $'South to move: margin +1\n' solve kalah 1 0 2 1 0 / 0 2 0 1 0 south
expect_equal "its best pits" "0 2 3" "$(sed -n 's/^\* \([0-9]\).*/\1/p' <<<"$out" | xargs)"
expect_contains $'margin +6\nBest move: 5' solve kalah-6x4 0 1 0 3 0 1 20 / 2 0 0 1 1 0 19 south

# On a square bar the starter leaves two equal arms, and on an even board of Cram the other mirrors.
expect_contains "Best move: b4" solve chomp-5x5
expect_contains "The player to move: loss" solve cram-2x6
expect_contains "Left to move: win in 1 ply" solve domineering-2x2
expect_contains "over: loss for Left" solve domineering-1x4

six="c8 a1 d8 a3 e8 a5 g8 a7 h8 a9 f8"
expect_contains '"best":null' solve gomoku-20 $six --nodes 9 --format json
for game in gomoku-exact gomoku-15-exact gomoku-20x20-exact; do
  expect_contains "n0 -> n1" tree $game $six --depth 1 --size 400
done

# Heap games by name and code. Bouton's rule gives misère Nim, and Kayles is won by a mirror.
expect_contains "The player to move: loss" solve nim 1 1 1 --misere
expect_contains "The player to move: win" solve nim 1 1 1
expect_contains "The player to move: win" solve kayles 7
expect_contains "The player to move: loss" solve 0.77 7 7
expect_contains "The player to move: loss" solve '0.[3]' 1 2 3
expect_contains "Best move: 8 -> 1+7" solve '4!.0' 8
expect_contains "The player to move: loss" solve subtract:1,2,3 --misere 9
expect_contains "The player to move: loss" solve take-away --misere 9
expect_contains "(perfect) wins" play kayles 7 --first perfect --second depth
expect_contains "(depth) wins" play nim 1 1 1 --misere --first perfect --second depth
expect_contains 'label="1\nloss' tree nim 1 --misere

# In misère tic-tac-toe only the centre draws.
expect_contains $'X to move: draw\nBest move: 4' solve tic-tac-toe --misere
expect_contains "The game is over: win for O" solve connect-four 1212121 --misere
expect_output $'xx/..\tloss\t1\ta1-b1' solve cram-2x2 --misere --file - <<<xx/..
expect_error "has a score" solve kalah --misere

expect_error "must be at most 64" solve connect-four-9x7
expect_error "from 1 to 64 cells" solve mnk-9x9x5
expect_error "255 in all" play kalah-6x40
expect_error "15 or 20" tree gomoku-19
expect_error "Chomp cannot" solve chomp-0x4
expect_error "Chomp cannot" solve chomp-4x99999999999999999999
expect_error "set a limit" solve gomoku-20
for game in connect-four-6 mnk-3x3 gomoku-15x20 gomoku-renju chomp-3x3-exact; do
  expect_error "no game called" solve $game
done
expect_error '"0.7z"' solve 0.7z
