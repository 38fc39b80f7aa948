#!/bin/bash
# `foregone book`, and `solve --book`.
source "$(dirname "$0")/../support/cli.sh"

# Up to symmetry, tic-tac-toe has 3 positions after one move, 12 after two, and 765 in all.
expect_contains $'t.book: 16 positions within 2 plies\nX to move: draw' book tic-tac-toe --plies 2 --output t.book
expect_contains "765 positions within 9 plies" book tic-tac-toe --plies 9 --output t.book
expect_contains "765 positions within 9 plies" book tic-tac-toe --plies 1 --output t.book

# A book changes no value, and needs no search.
game=connect-four-4x4
printf '%s\n' start 1 4 23 32 141 >openings.txt
run solve $game --file openings.txt
searched=$out
expect_contains "X to move: draw" book $game --plies 3 --threads 2 --output whole.book
expect_output "$searched" solve $game --file openings.txt --book whole.book --nodes 1
expect_failure 1 "node limit" solve $game --file openings.txt --nodes 1
expect_contains "X to move: draw" solve $game 1234 --book whole.book
for each in kalah-3x2 nim cram-3x4 "chomp-3x4 --misere" domineering-3x3; do
  run solve $each
  searched=$(grep -v '^Best' <<<"$out")
  rm -f any.book
  expect_contains "within 1 ply" book $each --plies 1 --output any.book
  run solve $each --book any.book --nodes 40
  expect_equal "$each from its book" "0 $searched" "$status $(grep -v '^Best' <<<"$out")"
done
expect_contains "The player to move: loss" book nim 1 2 3 --output nim.book
expect_contains $'1 2\twin' solve nim --book nim.book --book-start '1 2 3' --nodes 1 --file - <<<'1 2'

expect_contains "X to move: win in 9 plies" book three-mens-morris --plies 1 --output m.book
expect_contains "Best move: b2" solve three-mens-morris --book m.book --nodes 20

# The opponent takes its proofs from a book, and could find none of its own in so few nodes.
expect_contains "about" review $game 1 2 --nodes 10
run review $game 1 2 --nodes 10 --book whole.book
expect_equal "a review by the book" "0 2" "$status $(grep -c ' draws .* draws' <<<"$out")"
expect_contains "by proof" play $game --first auto --seconds 1e-6 --book whole.book
expect_error "other rules" play connect-four-4x5 --book whole.book

# A limit loses nothing, and the same command goes on.
expect_failure 1 "the same command will go on" book $game --plies 3 --nodes 3000 --output parts.book
for ((runs = 0; runs < 100 && status != 0; ++runs)); do
  run book $game --plies 3 --nodes 3000 --output parts.book
done
run solve $game --file openings.txt
expect_output "$out" solve $game --file openings.txt --book parts.book --nodes 1

# So it is with a signal. Meanwhile no other run may have the file. The move h1 wins at once, and
# its position is taken first; no search would end after any other.
start=O.O.O.../......../......../......../......../......../......../..OXXXX.
"$foregone" book mnk-8x8x5 $start --plies 1 --memory 20MB --output long.book 2>long.err &
until [[ -s long.book ]] || ! kill -0 $!; do sleep 0.05; done
expect_error "in use" book mnk-8x8x5 $start --plies 1 --memory 20MB --output long.book
kill -TERM $!
wait $!
expect_equal "the end by the signal" 143 $?
expect_true "the word on going on" grep -q "1 of 57 positions are saved" long.err
expect_contains "loss for O" solve mnk-8x8x5 ${start%.}X --book long.book --book-start $start --nodes 9

# A book that was asked to reach too far is completed by asking for less, and loses nothing.
expect_failure 1 "the same command will go on" book $game --plies 6 --nodes 2000 --output far.book
expect_contains $'far.book: ' book $game --plies 1 --output far.book
expect_true "the book is whole" grep -q "within 1 ply" <<<"$out"
expect_output $'start 0\n1 0' solve $game --book far.book --nodes 1 --file - <<<$'start\n1'

# Loading is held to the limits.
expect_contains "within 7 plies" book $game --plies 7 --output deep.book
expect_failure 1 "memory" solve $game --book deep.book --memory 10kB
expect_failure 1 "time limit" solve $game --book deep.book --seconds 1e-7
expect_failure 1 "memory" book $game --output deep.book --memory 10kB
expect_contains "within 7 plies" book $game --output deep.book

# A book knows its rules and its start. long_jobs.sh tries that on a very long game.
expect_contains "The player to move: loss" book take-away 40 --plies 1 --output heap.book
expect_error "other rules" solve take-away 40 --misere --book heap.book --book-start 40
expect_error "another start" solve take-away 41 --book heap.book --book-start 41

# The library wrote this one in the first format, for its own type of tic-tac-toe.
expect_contains $'start\tdraw\t' solve tic-tac-toe --book "$tests_dir/data/tic-tac-toe-2.book" --nodes 1 \
  --file - <<<start

# No other file is read as the book, or written over.
echo precious >notes.txt
head -c $(($(wc -c <whole.book) - 9)) whole.book >short.book
cp whole.book kept.book
for file in notes.txt short.book; do
  expect_error "$file" book $game --output $file
  expect_error "$file" solve $game --book $file
done
expect_error "other rules" book connect-four-4x5 --output whole.book
expect_error "other rules" solve $game --misere --book whole.book
expect_error "other rules" solve mnk-3x3x2 --book t.book
expect_equal "the notes" precious "$(<notes.txt)"
expect_true "the book" cmp whole.book kept.book
: >empty.book
expect_contains "1 position within 0 plies" book take-away --plies 0 --output empty.book

expect_failure 1 "missing.book" solve nim --book missing.book
expect_failure 1 "nowhere" book nim --output nowhere/nim.book
expect_error "--output is required" book nim
expect_error "--plies" book nim --output n.book --plies 1e9
expect_error "only for --book" solve nim --book-start 3
