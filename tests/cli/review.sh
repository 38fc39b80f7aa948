#!/bin/bash
# foregone review.
source "$(dirname "$0")/../support/cli.sh"

row() { sed -n "$(($1 + 1))p" <<<"$out" | tr -s ' '; }

# After the centre, a corner draws and an edge loses. Then only the far edge lets the win go.
run review tic-tac-toe b2 b3 b1
expect_equal "the headings" "ply player move value best value" "$(row 0)"
expect_equal "a good move" "1 X 4 draws 4 draws" "$(row 1)"
expect_true "a loss" grep -qx "2 O 1 loses in 6 plies [0268] draws changed the result" <<<"$(row 2)"
expect_true "a win let go" grep -qx "3 X 7 draws . wins in 5 plies changed the result" <<<"$(row 3)"
expect_true "no word of estimates" test "${out//about/}" == "$out"

# Lists and files mean the same as words.
words=$out
expect_output "$words" review tic-tac-toe "b2, b3, b1"
expect_output "$words" review tic-tac-toe "4 1 7"
expect_output "$words" review tic-tac-toe b2, b3\; B1
expect_output "$words" review tic-tac-toe <<<$'\xef\xbb\xbf# A game\r\nb2 b3\r\n\r\nb1\r'

# A slower win changes nothing, but the faster one is shown. The last move ends the game.
run review tic-tac-toe --from .../.OO/X.X 3 0 7
expect_equal "a slower win" "1 X 3 wins in 3 plies 7 wins in 1 ply" "$(row 1)"
expect_equal "the end" "3 X 7 wins in 1 ply 7 wins in 1 ply" "$(row 3)"

# In Nim 1 2 4 the one winning move leaves 1 2 3.
expect_output '{"game":"nim","moves":[{"ply":1,"mover":"First","played":{"move":"4 -> 1","value":"loss","plies":null,"estimate":null},"best":{"move":"4 -> 3","value":"win","plies":null,"estimate":null},"changed":true,"suspect":false}],"repetition":false}' \
  review nim --from "1 2 4" "4 -> 1" --format json

# With scores and extra turns, each value is the one that solve gives.
board="1 0 2 1 9 2 1 0 1 7"
for pit in 0 2 3; do
  margin=$("$foregone" solve kalah "$board" --format json | grep -o "\"move\":\"$pit\",\"value\":[-0-9]*")
  expect_contains "\"played\":{$margin," review kalah --from "$board" $pit --format json
done

# South is far ahead, so a poorer move costs seeds and not the game.
run review kalah --from "1 0 2 1 13 2 1 0 1 3" 2
expect_true "a cost" grep -qx "1 South 2 wins by 6 . wins by 8 cost 2" <<<"$(row 1)"

# The opening is only estimated. O then lets X make an open three, and from there all is proved.
run review connect-four 4455667 --nodes 20000
expect_true "an estimate" grep -q "^1 X 4 about .*%$\|^1 X 4 about .* may have" <<<"$(row 1)"
expect_true "it says so" grep -q "proves nothing" <<<"$out"
expect_true "no claim of proof" grep -q "^4 O 5 loses in 4 plies . about .*%\( may .*\)\?$" <<<"$(row 4)"
expect_equal "a proof" "5 X 6 wins in 3 plies 6 wins in 3 plies" "$(row 5)"
expect_contains '"changed":null' review gomoku h8 --nodes 2000 --format json

# Other sizes and rules, and a Gomocup record in which X makes an open four.
expect_contains "1    X       5     wins in 3 plies" review connect-four-6x5 --from 3344 5 --nodes 20000
expect_contains "1    First   1 -> 0  loses" review nim --misere --from "1 1 1" "1 -> 0"
printf '%s\r\n' "Piskvorky 20x20, 11:11, 0" 8,8 1,1 9,8 1,3 10,8 1,5 11,8 >game.psq
run review gomoku-20 game.psq --nodes 4000
expect_true "a record" grep -q "^7 X k13 wins in 3 plies" <<<"$(row 7)"
run review gomoku-20 --nodes 4000 <game.psq
expect_true "a record on standard input" grep -q "^7 X k13 wins in 3 plies" <<<"$(row 7)"

# A game with cycles: the centre wins.
expect_contains "b2    wins in 9 plies" review three-mens-morris b2

# The third time that a position comes is a draw, and the end.
shuffle="a3 b3 a2 c3 b2 c2 a2-a1 c2-c1 a1-a2 c1-c2 a2-a1 c2-c1 a1-a2"
run review three-mens-morris $shuffle
expect_true "no draw yet" test "${out//three times/}" == "$out"
expect_contains "A draw: this position has come three times." review three-mens-morris $shuffle c1-c2
expect_true "the move that draws" grep -q "^14 O c1-c2 draws " <<<"$(row 14)"
expect_contains '"repetition":true' review three-mens-morris $shuffle c1-c2 --format json
expect_error "move 15: the game is over" review three-mens-morris $shuffle c1-c2 a2-a1

expect_error "move 2: cell 4 is already taken" review tic-tac-toe 4 4
expect_error "move 2: the game is over" review tic-tac-toe --from XX./OO./... 2 5
expect_error "move 1: there is no heap of 9" review nim "9 -> 1"
expect_error "no moves to review" review tic-tac-toe
expect_error "no game called" review chess e4
