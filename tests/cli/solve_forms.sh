#!/bin/bash
# `foregone solve` on positions and files as people have them.
source "$(dirname "$0")/../support/cli.sh"

# Each is 3344, where X makes an open three.
blank=b,b,b,b,b,b
row=$blank,$blank,x,o,b,b,b,b,x,o,b,b,b,b,$blank,$blank,$blank
grid=......./......./......./......./..OO.../..XX...
for text in $grid ccdd '1. c1 c2 2. d1 d2' 'c1 c2 d1 d2' $row; do
  expect_output "$text 18" solve connect-four --file - <<<"$text"
  expect_output "$text 18" solve connect-four --file - <<<"$text"$'\twin'
  run solve connect-four "$text" --nodes 1000
  expect_true "$text as an argument" grep -q "X to move: win in 3 plies" <<<"$out"
done
expect_output "${grid//\// } 18" solve connect-four --file - <<<"${grid//\// } 18"
expect_error "none beneath it" solve connect-four ......./......./......./......./..O..../...X...
expect_error "is ambiguous" solve connect-four --file - <<<'c c d d'
expect_error "falls to d2" solve connect-four --file - <<<'1. c1 c2 2. d1 d3'
expect_error "it has 41 cells" solve connect-four --file - <<<"${row#b,},win"
expect_error "it has 41 cells" solve connect-four --file - <<<"${row/x,o,b/x,o,},win"

# The UCI sets as they are published, and as a spreadsheet saves them.
echo "$row,win" >plain.data
printf '%s\r\n' "Connect-4 openings,,," ",,," "$(echo {a..g}{1..6} Class | tr ' ' ,)" "$row,win" >titled.csv
{ seq 0 42 | paste -sd ';' - && sed 's/[a-z][a-z]*/"&"/g; s/,/;/g' plain.data; } >quoted.csv
tr , '\t' <titled.csv >tabs.txt
for file in plain.data titled.csv quoted.csv tabs.txt; do
  expect_output "$row 18" solve connect-four --file $file
done
expect_true "a heading is not skipped in silence" grep -q 'line 3: .* skipped as a heading' <<<"$err"
expect_error "the row has 42 cells, but the board has 9" solve tic-tac-toe --file plain.data
expect_contains "O to move: loss in 4 plies" solve tic-tac-toe x,o,b,b,x,b,b,b,b,negative
expect_contains $'x o b b x b b b b\tloss\t4\t' solve tic-tac-toe --file - \
  <<<$'top-left-square,top-middle-square\nx,o,b,b,x,b,b,b,b,negative'
expect_failure 2 "line 1: impossible board" solve tic-tac-toe --file - <<<$'x,x,x,o,o,o,b,b,b,positive\nstart'
expect_failure 2 "line 2: " solve nim --file - <<<$'1 2\nheaps'
expect_error "holds no position" solve nim --file - <<<'heaps,value'

# Titles and a header are skipped, but a bad row below them is not.
for top in 'heap,name' 'n,name' 'heap' 'size' $'A report,\n,\nn,name' $'A report\n\nsize'; do
  for row in NaN,a 'about 8,a'; do
    [[ $top == *name ]] || row=${row%,a}
    expect_failure 2 "line $(($(wc -l <<<"$top") + 1)): \"${row%%[ ,]*}\" is not a whole number" \
      solve take-away --file - <<<"$top"$'\n'"$row"$'\n5'
    expect_equal "the row after it" $'5\twin\t3\t1' "$out"
  done
done
expect_failure 2 'line 2: "NaN"' solve take-away --file - <<<$'heap,name\nNaN,a'
for top in $'sep=,\nn,name' $'Sizes,Names\nheap,name' $'By,me\nOn,Monday\n\nn,name'; do
  expect_output $'5\twin\t3\t1' solve take-away --file - <<<"$top"$'\n5,a'
done
expect_output "3344 18" solve connect-four --file - <<<$'Some openings\nmoves score\n3344 18'

# A header may say which column holds the positions. Each is then that field alone.
expect_output $'8\tloss\t4\t1' solve take-away --file - <<<$'id;Heap\n5;8'
expect_output $'7\twin\t1\t7 -> 0' solve nim --file - <<<$'heaps,score\n7,7'
expect_contains $'\tloss\t' solve nim --file - <<<$'heaps,,,value\n1,2,3,lost'
expect_output "3344 18" solve connect-four --file - <<<$'score,moves\n1,3344'
expect_output $'O.O/.X./..X O\twin\t1\t1' solve tic-tac-toe --file - <<<$'id,mover,board\n1,O,O.O/.X./..X'
expect_failure 2 "line 2: field 2 is empty" solve take-away --file - <<<$'id,heap\n5,'
expect_failure 2 "line 2: the row has 3 fields" solve take-away --file - <<<$'id,heap\n5,1,200'
expect_output $'4\tloss\t2\t1' solve take-away --file - <<<$'heap,a,b\n4,4,5'

# A spreadsheet's cell may hold # or a line end, and it writes moves as a number.
expect_output $'4\tloss\t2\t1\n3\twin\t1\t3' solve take-away --file - <<<$'4,"#1, or\n5\n6 more"\n3'
expect_failure 2 "line 1: a quotation mark is never closed" solve take-away --file - <<<$'4,"a\n5'
expect_output "112233 18" solve connect-four --file - <<<'1.12233E+05'
expect_error "move 4 of" solve connect-four --file - <<<'1.12E+05'

# Pons's sets write the empty board as nothing, so a score may look like moves.
for line in ' 2' ' -1' ' 0' ' 10' $'\xef\xbb\xbf 2'; do
  expect_error "or the score of the empty board" solve connect-four-4x5 --file - <<<"$line"
done
expect_output "start 0" solve connect-four-4x4 --file - <<<'start 0'
expect_output "3344 18" solve connect-four --file - <<<' 3344'

# Either player may have begun.
expect_contains $'1  . . O     6 7 -\n   a b c\n\nX to move: draw' solve tic-tac-toe O../.X./..O X
expect_contains $'O to move: win in 1 ply\nBest move: 1' solve tic-tac-toe O.O/.X./..X O
for after in ' X' ',x,1' ' (X)' $'\tX to move'; do
  expect_contains $'O../.X./..O X\tdraw' solve tic-tac-toe --file - <<<"O../.X./..O$after"
done
expect_error "X starts" solve tic-tac-toe --file - <<<'O../.X./..O'
expect_output "$(tr XO OX <<<$grid) O 18" solve connect-four --file - <<<"$(tr XO OX <<<$grid),O"
expect_error "the turn of O, not of X" solve tic-tac-toe X../.../... X
expect_contains $'\twin\t1\t' solve domineering-1x2 --file - <<<'.. right'

# A row of six pits is not cut down to four.
expect_error "line 1: " solve kalah --file - <<<'0 1 0 3 0 1 2 / 2 0 0 1 1 0 1 south'
expect_contains $'\t+1\t' solve kalah --file - <<<'1 0 2 1 0 / 0 2 0 1 0 south'

# A Gomocup record, in which the first player has an open three.
printf '%s\r\n' 'Piskvorky 15x15, 11:11, 0' 8,8,15 1,1,0 9,8,31 1,3,0 10,8,2 1,5,0 a.exe b.exe -1 >game.psq
expect_contains $'game.psq\twin\t3\t' solve gomoku --nodes 1e4 --file game.psq
run solve gomoku game.psq --nodes 1e4
expect_true "a record as an argument" grep -q "X to move: win in 3 plies" <<<"$out"
expect_error "for a board of 15 by 15" solve gomoku-20 game.psq --nodes 9
expect_error "cannot read" tree gomoku missing.psq
: >empty.psq
expect_error "does not begin as" tree gomoku empty.psq

# Line n of the output belongs to line n of the input.
printf 'moves score\n112233\n448\n\n# a note\n4\n1122334\n9' >steps.txt
"$foregone" solve connect-four --nodes 1000 --keep-lines --file steps.txt >answers.txt 2>errors.txt
expect_equal "the status" 2 $?
expect_equal "the lines" "|112233 18|||||1122334 -18||" "$(tr '\n' '|' <answers.txt)"
expect_error "only for --file" solve nim --keep-lines
