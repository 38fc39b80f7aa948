#!/usr/bin/env bash
# `foregone heaps`. The positions were worked out by brute force, apart from the program.
source "$(dirname "$0")/../support/cli.sh"

expect_output $'The player to move wins (Grundy value 7).\n11 -> 3+7' heaps kayles 1 11
expect_output $'The player to move wins (Grundy value 3).\n5 -> 2+3\n8 -> 2+6\n13 -> 5+8' \
  heaps "Grundy's game" 13 5 8
expect_output $'The player to move wins (Grundy value 15).\n7 -> 1+6\n7 -> 2+5\n7 -> 3+4' \
  heaps laskers-nim 2 5 7
expect_output "The player to move loses (Grundy value 0)." heaps nim 1 2 3
expect_output "The player to move loses (Grundy value 0)." heaps nim 0
for typed in "3 4 5" 3,4,5 3+4+5 "(3, 4, 5)" "[3,4,5]" "5;0;4;3"; do
  expect_output $'The player to move wins (Grundy value 2).\n3 -> 1' heaps nim "$typed"
done
expect_contains "3 -> 1" heaps nim "(3," 4, "5)"

# Huge heaps, by a formula or a period.
expect_contains "18446744073709551615 -> 1" heaps nim 18446744073709551615 1
expect_contains "(Grundy value 7)" heaps 0.77 1_000_000_000_000_000_002
run heaps kayles 1e18 --moves 2
expect_equal "two moves, and word of more" "4 There are more" \
  "$(($(wc -l <<<"$out"))) $(tail -n 1 <<<"$out" | cut -c 1-14)"
expect_error "no period is proved up to 500" heaps grundy 1e18 --limit 500
expect_true "the time that a table would take" grep -q " years" <<<"$err"
expect_contains "1000000000000000000 -> 500000000000000000+500000000000000000" heaps laskers-nim 1e18
expect_contains "(Grundy value 16000000000303)" heaps 0.28 53000000001000 --moves 1
expect_contains "(Grundy value 500000000000000000)" heaps allbut:2,3,7 1e18

# Codes as CGSuite writes them.
expect_output $'The player to move wins (Grundy value 2).\n3 -> 1' heaps '0.[3]' 3 4 5
expect_output $'The player to move wins (Grundy value 2).\n8 -> 1+7' heaps '4!.0' 8
expect_contains "wins" heaps '0.0[7]' 30
expect_error "one pair of brackets" heaps '0.[3' 5

# Misère play.
expect_output $'The player to move wins.\n10000000 -> 9999997' heaps subtract:1,2,3 1e7 --misere
expect_output "The player to move loses." heaps nim 1 1 1 --misere
expect_output $'The player to move wins.\n1000000000000000000 -> 1' heaps nim 1 1 1e18 --misere
expect_output "The player to move wins, having no move." heaps grundy 2 1 --misere
expect_output "The player to move loses." heaps kayles 20 --misere
expect_error "misere" heaps kayles 1e18 --misere

json='{"rules":"0.77","heaps":[1,11],"misere":false,"value":"win","grundy":7,'
json+='"moves":[{"from":11,"into":[3,7]}],"more_moves":false}'
expect_output "$json" heaps kayles 11 1 --format json
json='{"rules":"nim","heaps":[1],"misere":true,"value":"loss","grundy":null,'
json+='"moves":[],"more_moves":false}'
expect_output "$json" heaps nim 1 --misere --format json

expect_error "negative" heaps nim 3 -5
expect_error "ambiguous" heaps nim 1,000
expect_error "ambiguous" heaps nim 7 1,500
expect_error "too large" heaps nim 2^64
expect_error "not a known game" heaps chess 3
expect_error "--moves" heaps nim 3 --moves 1e9
expect_error "--limit" heaps nim 3 --limit 0
expect_error "the most is 89478485" heaps grundy 1e18 --limit 1e18
expect_error "With --limit N" heaps kayles 1e9 --misere
expect_error "does not fit in 64 bits" heaps laskers-nim 18446744073709551615
expect_true "no advice that cannot help" test "${err/--limit/}" == "$err"
expect_contains '"heaps":[18446744073709551615],' heaps nim 18446744073709551615 --format json
expect_error "without spaces" heaps subtract:1, 3, 4 10
expect_error "is written subtract:1,3,4" heaps 1,3,4 10
expect_error "HEAP" heaps nim
