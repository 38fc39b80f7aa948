#!/usr/bin/env bash
# `foregone value`. The values are those of tests/data/partizan.tsv, partizan_identities.tsv and cram.tsv.
source "$(dirname "$0")/../support/cli.sh"

switch="Value: {2|-1/2}
Winner: whoever moves first
Mean: 3/4
Temperature: 5/4"
expect_output "$switch" value "{ 2 | −½ }"
expect_output "$switch" value 3/4 +- 5/4
for typed in 2x3 2X3 2×3 .../... "...|..." $'...\r\n...\r\n'; do
  expect_output "$switch
Left's winning moves: b2-b1
Right's winning moves: a2-b2, b2-c2, a1-b1, b1-c1" value Domineering "$typed"
done
expect_contains "$switch" value domineering-2x3
expect_contains "Winner: Right, whoever begins" value -1/2
expect_contains "Winner: Left, whoever begins" value -- -v
expect_contains "Winner: whoever moves second" value domineering 2x3 + 3x2
expect_contains "Value: {3/2|*}" value domineering "...#/..../..../...#"
expect_contains "Value: {5/2|1/2||0|-3/2}" value domineering 2x9
expect_contains "Value: {3/2|0||-1/2|-5/2}" value -- "-{5/2|1/2||0|-3/2}"
expect_contains "Value: {3/2|0||-1/2|-5/2}" value domineering 9x2
expect_contains $'Value: {^^*|v,*}\nWinner: whoever moves first\nMean: 0\nTemperature: 0\nAtomic weight: 1/2' \
  value clobber xox/ox.
expect_contains "Value: *2" value cram 4x5
# A narrow board is searched in one word whichever way it lies. On the largest board, each of these
# would need more memory than this. Cram on 2 by n is * if n is odd.
expect_contains "Winner: whoever moves second" value cram 9x3 3x9 --memory 4MB
for size in 2x17 17x2; do
  expect_contains "Value: *"$'\n' value cram $size --memory 1MB
done
# A long row is the sum of its pieces, which here are an up and a star.
for gap in 30 57 58 120; do
  blanks=$(printf "%${gap}s" "" | tr ' ' .)
  expect_contains "Value: ^*"$'\n' value clobber "xxo${blanks}xo.x"
done
expect_contains "Left's winning moves: dt1-du1" value clobber "xxo${blanks}xo"
expect_contains "Value: -35"$'\n' value domineering 1x70
expect_contains "Value: 35"$'\n' value domineering 70x1
expect_contains "Value: 120"$'\n' value toads "T$blanks"
expect_contains "Left's winning moves: 1-2" value toads "T$blanks"
expect_contains "Value: -40"$'\n' value toads "${blanks:0:40}F"
expect_contains "Atomic weight: 2" value "{1|^^||^}"
expect_contains '"atomic_weight":null' value "{1|^3||^}" --format json
# Sides and moves are those of the board as it was typed: a square, in which each must play, plus 1.
tall=../../xx/xx/xx/xx/xx/xx/.x/.x
expect_contains "Value: {2|0}" value domineering $tall
expect_contains $'Left\'s winning moves: a10-a9, b10-b9\nRight\'s winning moves: a10-b10, a9-b9' \
  value domineering $tall
expect_contains "Value: {^|-1/4}" value "Toads and Frogs" .tt.ff
# In up-star, Left wins by moving in the star, and Right by moving the up to a star.
expect_contains $'Left\'s winning moves: 1-2 in part 2\nRight\'s winning moves: 4-2 in part 1' \
  value toads T.TFF T.F

expect_output '{"value":"^","winner":"left","left_stop":"0","right_stop":"0","mean":"0","temperature":"0","atomic_weight":"1","winning_moves":{"left":[{"part":1,"move":"b1-c1"}],"right":[]}}' \
  value clobber xxo --format json
expect_contains '"atomic_weight":null,"winning_moves":null}' value "1*" --format json

expect_output "$switch" value "{2|-1/2}" --plot switch.svg
expect_equal "the walls" 2 "$(grep -c '<polyline' switch.svg)"
expect_true "the temperature is marked" grep -q '>5/4<' switch.svg
expect_contains "Value: 7" value 7 --plot switch.svg
expect_equal "numbers that are not finite" 0 "$(grep -c 'nan\|inf' switch.svg)"
echo notes >notes.svg
expect_error "not an SVG picture" value 1 --plot notes.svg
expect_error "ends in .svg" value 1 --plot one.png

expect_error "at character 8" value "{2|1} +? 3"
expect_error "nothing is multiplied" value '(*+*)*3'
expect_error "neither a value nor a game" value dominering 4x4
expect_error "give a position" value clobber
expect_error "each row needs 3 cells" value domineering .../../...
expect_error "is not x, o or a blank" value clobber xoz
expect_error "from 1 to 256 rows and columns" value domineering 2x257
expect_error "must fit 32 by 32 or 4 by 256" value domineering 5x33
expect_error "square 2" value toads T?F
expect_failure 1 "memory" value domineering 8x8 --memory 100kB
expect_failure 1 "time limit" value domineering 8x8 --seconds 10ms
