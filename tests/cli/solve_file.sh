#!/bin/bash
# `foregone solve --file`: lines that must not be taken for another position than they mean.
source "$(dirname "$0")/../support/cli.sh"

# A stated mover is heeded. In this board O wins at cell 1.
for line in 'O.O/.X./..X O' 'O.O/.X./..X,o,1' '"O.O/.X./..X";"O"' 'O.O/.X./..X (O)' \
  $'O.O/.X./..X\t\tO to move' 'O,.,O,.,X,.,.,.,X,O' '0.0/.X./..X O'; do
  expect_contains $' O\twin\t1\t1' solve tic-tac-toe --file - <<<"$line"
done
expect_contains '"mover":"O","value":"win","plies":1,"best":"1"' \
  solve tic-tac-toe --format json --file - <<<'O.O/.X./..X O'
expect_output $'OOO./XX../X.../.... O\twin\t1\t3' solve four-in-a-row --file - <<<'OOO./XX../X.../.... O'
for line in 'XX./OO./... X' 'XX./OO./...,X,O' 'XX./OO./... X wins, as O was slow' 'XX./OO./... 0' \
  'XX./OO./... # O' $'\tXX./OO./...'; do
  expect_output $'XX./OO./...\twin\t1\t2' solve tic-tac-toe --file - <<<"$line"
done
expect_contains $'\twin\t1\t5' solve tic-tac-toe --file - <<<'XX./OO./X.. a slip by X'
for line in 'O.O/.X./..X O wins' 'O.O/.X./..X,1,O' 'O.O/.X./..X mover=O' '0.0/.X./..X 0'; do
  expect_error "may give the move to O" solve tic-tac-toe --file - <<<"$line"
done
expect_error "the turn of O, not of X" solve tic-tac-toe --file - <<<'X../.../... X'
expect_error "the turn of O, not of X" solve three-mens-morris --file - <<<'X../.../... X'
expect_contains '"mover":"O"' solve connect-four-5x4 --format json --file - <<<'2233 O'
expect_output "2233 7" solve connect-four-5x4 --file - <<<'2233 as O let it happen'
expect_contains '"mover":"X"' solve gomoku --nodes 999 --format json --file - <<<'h8 a1 i8 a3 j8 a5 k8 X'

# This board is +6 for South and +4 for North, by a separate brute-force search.
board='3 3 3 3 0 / 3 3 3 2 1'
for after in north north. '(North)' N: 'north to move' 'north,south'; do
  expect_contains $'\t+4\t' solve kalah --file - <<<"$board $after"
done
for after in '' south south. 'south north' '6 a quiet start' 'easy: by hand' '# north'; do
  expect_contains $'\t+6\t' solve kalah --file - <<<"$board $after"
done
for after in nroth nrth nrht NORHT nord nor northern "north's turn" 'to move: nroth' ',4,north' '/ nroth' \
  ｎｏｒｔｈ 'note: not hard'; do
  expect_error "may give the move to North" solve kalah --file - <<<"$board $after"
done
for after in '(O)' O. '[o]'; do
  expect_contains $'\twin\t1\t' solve three-mens-morris --file - <<<"XOX/.OX/O.. $after"
done

# An empty field is not passed over.
for line in ',8' '"",8' ';8' ' , 8' $'\t8' '"" 8'; do
  expect_error "line 1: the first field is empty" solve take-away --file - <<<"$line"
done
expect_error "the first field is empty" solve gomoku --nodes 9 --file - <<<',h8'
expect_error '"#N/A" is not a whole number' solve take-away --file - <<<'#N/A,8'
expect_error 'the field before "10" is empty' solve wythoff --file - <<<'6,,10'
expect_error 'the field before "1" is empty' solve nim --file - <<<$'7\t\t1'

# A long position is refused, whatever it is made of, and the next is solved.
for letter in '(' 1 .; do
  for length in 2001 200000; do
    { head -c $length /dev/zero | tr '\0' "$letter" && printf '\nstart\n3\n'; } >long.txt
    for game in take-away nim tic-tac-toe; do
      expect_failure 2 "line 1: " solve $game --file long.txt
      expect_true "the lines after a long one" test -n "$out"
    done
  done
done
printf '3 %200000s\n' note >long.txt
expect_output $'3\twin\t1\t3' solve take-away --file long.txt
printf '3 %1000000s\n' note >long.txt
expect_error "line 1 is too long" solve take-away --file long.txt

# In UTF-8, what follows a position may be any bytes. UTF-16 gives the same, in either byte order.
printf '3\xe2\x80\xaf4\xc2\xa05 caf\xe9 # \xf0\x9f\x8e\xb2\r\n' >narrow.txt
expect_output $'3 4 5\twin\t11\t3 -> 1' solve nim --file narrow.txt
for order in le be; do
  python3 -c "open('wide.txt', 'wb').write('\ufeff3\u202f4\xa05 caf\xe9 # \U0001f3b2\r\n7'.encode('utf-16-$order'))"
  expect_output $'3 4 5\twin\t11\t3 -> 1\n7\twin\t1\t7 -> 0' solve nim --file wide.txt
done
printf '\xff\xfe3\x004' >wide.txt
expect_error "middle of a character" solve nim --file wide.txt
printf '\xff\xfe3\x00\x00\xdc\n\x00' >wide.txt
expect_error "half of a character" solve nim --file wide.txt
printf '3\x00\n\x00' >wide.txt
expect_error "save it as UTF-8" solve nim --file wide.txt
expect_contains $'"position":"start\xef\xbf\xbd"' solve tic-tac-toe $'start\xff' --format json
