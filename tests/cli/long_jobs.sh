#!/usr/bin/env bash
# The checks of the program that need a long job. The other scripts run the same code on short ones,
# so the sanitizers are spared this one.
source "$(dirname "$0")/../support/cli.sh"

# Without a limit, these are refused only after a fair try.
expect_error "years" heaps grundy 1e18
expect_error "too long to search" solve take-away 1e9

# OEIS A002188, far enough for the threads to share the work.
expect_output '100000 101' values grundy --from 1e5 --to 100,000 --threads 2

# Each move is valued on the full board.
expect_contains "X to move: win in 1 ply" solve connect4 112233

# A row that fills most of the widest board, and a narrow board whichever way it lies.
expect_contains "Value: 100"$'\n' value domineering 200x1
for size in 3x9 9x3; do
  expect_contains "Value: *"$'\n' value cram $size --memory 4MB
done

# These rules and starts differ only at the end of a game that is too long to be sampled. The book
# is that of `book take-away 2200000 --plies 1`.
book=(--book "$tests_dir/data/take-away-2200000.book")
expect_contains $'2200000\tloss\t' solve take-away "${book[@]}" --book-start 2200000 --nodes 1 \
  --file - <<<2200000
expect_error "other rules" solve take-away 2200000 --misere "${book[@]}" --book-start 2200000
expect_error "another start" solve take-away 2200001 "${book[@]}" --book-start 2200001
