#!/bin/bash
# `foregone solve`. The values for tic-tac-toe, Kalah and Three Men's Morris are from a separate
# brute-force search. The other positions are small enough to check by eye, or follow from a theorem.
source "$(dirname "$0")/../support/cli.sh"

expect_output "3  . . .     0 1 2
2  . O O     3 - -
1  X . X     - 7 -
   a b c

X to move: win in 1 ply
Best move: 7

  move  value
  0     loss in 2 plies
  1     loss in 2 plies
  2     loss in 2 plies
  3     win in 3 plies
* 7     win in 1 ply" solve tic-tac-toe .../.OO/X.X
expect_contains $'O to move: loss in 4 plies\nBest move: 6' solve TicTacToe ___ --o/-xx
expect_contains "The game is over: loss for O" solve tic-tac-toe XXX/OO./...
expect_contains "X to move: draw" solve tic_tac_toe
expect_contains "X to move: win in 3 plies" solve connect-four-5x4 --memory 1MB 2 2 3 3
expect_contains "loss in 500 plies" solve take-away 1,000
expect_contains "Best move: 3 -> 1" solve nim "(5, 4, 3)"
expect_contains "Best move: 8 -> 1+7" solve grundy 8
expect_contains "The player to move: loss" solve wythoff 6 10
expect_contains "Best move: b3" solve chomp 2 2
expect_contains "The player to move: loss in 2 plies" solve cram ..xxx/..xxx/xxxxx/xxxxx
expect_contains "South to move: margin +6" solve kalah
expect_contains $'X to move: win in 9 plies\nBest move: b2' solve three-mens-morris
expect_contains $'X to move: win\n' solve three-mens-morris --winner-only
expect_contains $'X to move: win\n' solve tic-tac-toe .../.OO/X.X --winner-only

# JSON, as a JSON parser sees it.
field() { python3 -c "import json, sys; d = json.loads(sys.argv[1]); print($1)" "$out"; }
run solve tic-tac-toe .../.OO/X.X --format json
expect_equal "a win" "X win 1 7" "$(field 'd["mover"], d["value"], d["plies"], d["best"]')"
expect_equal "a move" "{'move': '3', 'value': 'win', 'plies': 3}" "$(field 'd["moves"][3]')"
run solve tic-tac-toe $'XOX\nXOO\nOXX' --format JSON
expect_equal "a full board" "draw None None []" "$(field 'd["value"], d["plies"], d["best"], d["moves"]')"
run solve kalah --format json
expect_equal "a score" "6" "$(field 'repr(d["value"])')"

expect_error "both have a winning line" solve tic-tac-toe XXX/OOO/...
expect_error "which is full" solve connect-four 1111111
expect_error "negative" solve take-away -5
expect_error "the games are take-away, tic-tac-toe" solve chess
expect_error "foregone heaps" solve nim 1e9
expect_error "set a limit" solve gomoku
expect_error "amount of memory" solve nim --memory lots
expect_error "positive time" solve nim --seconds 0
expect_error "put --file before it" solve nim positions.txt
expect_contains "The player to move: win" solve nim --nodes 0
expect_output "112233 18" solve connect4 --file - <<<112233
expect_error "not both" solve nim 3 --file -
expect_error "cannot read" solve nim --file missing.txt
expect_error "cannot read" solve nim --file .

# A limit ends the search, and loses nothing that was proved.
expect_failure 1 "the node limit was reached" solve connect-four --nodes 1e3
expect_failure 1 "time limit" solve connect-four --seconds 20ms
expect_failure 1 "solved, but not each move" solve gomoku h8 a1 i8 a2 j8 a3 k8 g8 --nodes 500 --format json
expect_equal "the proved part" "win l8 False" "$(field 'd["value"], d["best"], "moves" in d')"

# Threads change no result. These searches are long enough for the threads to be started.
for game in connect-four-5x4 kalah cram; do
  run solve $game
  expect_output "$out" solve $game --threads 2
done
expect_contains "South to move: margin +6" solve kalah --threads 0
expect_contains "X to move: win in 9 plies" solve three-mens-morris --threads 2
expect_error "--threads must be from 0 to 1024" solve nim --threads 1025
expect_error "negative" solve nim --threads -1
expect_error '"two"' solve nim --threads two

# There is no line of progress on a pipe, in a search that lasts long enough for one.
piped=$("$foregone" solve connect-four --seconds 0.4 --threads 2 --format json 2>&1)
piped=${piped%%. Neither side can win*}
expect_equal "all that a pipe gets" "foregone: the time limit was reached after  nodes without a proof" \
  "${piped//[0-9]/}"

# A score is 22 minus the winner's stones on 7 by 6, and 11 minus them on 5 by 4. Here they are 4.
expect_output "1122334 -18" solve connect-four --file - <<<"1122334"
scores=$'112233 7\n2233 7\n22334 -7'
printf '112233\n2233 1\n22334\n' >plain.txt
printf '\xef\xbb\xbf# openings\r\n\r\n 112233\tfirst\r\n"2233",1\r\n,,\r\n22334;7 # lost' >windows.txt
printf '112233\r2233\r22334\r' >mac.txt
for file in plain.txt windows.txt mac.txt; do
  expect_output "$scores" solve connect-four-5x4 --file $file
done
expect_output "$scores" solve connect-four-5x4 --file - <plain.txt
expect_output "112233 1" solve connect-four-5x4 --winner-only --file - <<<"112233"
run solve connect-four-5x4 --format json --file - <<<"22334"
expect_equal "a line as JSON" "-7 2" "$(field 'd["score"], d["plies"]')"
expect_output $'... .OO X.X\twin\t1\t7\nXOX/XOO/OXX\tdraw\t-\t-' \
  solve tic-tac-toe --file - <<<$'... .OO X.X 0 is not part of it\nXOX/XOO/OXX'
expect_output $'3, 4, 5\twin\t11\t3 -> 1' solve nim --file - <<<"3, 4, 5 in 11 plies"

# Where a position ends. Nim 1 2 3 is lost, and with any further heap it is won.
for line in $'1 2 3\t1' '1 2 3,1' '1,2,3;1' '"1 2 3" 1' '"1, 2, 3",1' '(1, 2, 3) 1' '[1 2 3],1' \
  '1+2+3,1' '"1","2","3"' $'1\t2\t3' '1 + 2 + 3' '1 2 3 "1"'; do
  expect_contains $'\tloss\t' solve nim --file - <<<"$line"
done
expect_output $'7\twin\t1\t7 -> 0' solve nim --file - <<<'"7",7'
expect_output $'(1)\tloss\t0\t-' solve chomp --file - <<<'(1) 1'
for line in '1,2,3 1' '1 2, 3' '1+2+3 1'; do
  expect_failure 2 "is ambiguous: the position may end before" solve nim --file - <<<"$line"
done
for line in 'XOX/.OX/O.. O' 'XOX/.OX/O..,O' 'XOX/.OX/O..;o;1' '"XOX/.OX/O..","O"' 'X0X/.0X/0..,0'; do
  expect_contains $'\twin\t1\t' solve three-mens-morris --file - <<<"$line"
done
expect_contains $'\tloss\t2\t' solve three-mens-morris --file - <<<'XOX/.OX/O..,0'

# A bad line is named, and the others are still solved.
expect_failure 2 "line 3: move 3" solve connect-four-5x4 --file - <<<$'112233\r\n\r\n448\r\n2233'
expect_equal "the good lines" $'112233 7\n2233 7' "$out"
expect_failure 2 "line 1: \"4 4 5 5\" is ambiguous" solve connect-four-5x4 --file - <<<"4 4 5 5"
expect_failure 2 "line 1: \"1,000\" is ambiguous" solve take-away --file - <<<"1,000"
expect_failure 2 "line 1: \"-5\"" solve nim --file - <<<"3 4 -5"
expect_failure 2 "line 1: impossible board" solve tic-tac-toe --file - <<<"XXX/OOO/... a note"
expect_failure 1 "line 1: the node limit" solve connect-four --nodes 100 --file - <<<$'4\n1122334'
expect_equal "the line after a limit" "1122334 -18" "$out"
expect_failure 0 "no position" solve nim --file - <<<"# nothing"
