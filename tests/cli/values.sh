#!/usr/bin/env bash
# foregone values. Expected values are from OEIS A002188 (Grundy's game) and A002186 (Kayles).
source "$(dirname "$0")/../support/cli.sh"

expect_output $'0 0\n1 0\n2 0\n3 1\n4 0\n5 2' values grundy --to 5
expect_output $'heap,value\n10,2\n11,6' values Kayles --from 10 --to 11 --format csv
expect_output '{"rules":"0.77","from":0,"to":4,"values":[0,1,2,3,1]}' values .77 --to 4 --format json
expect_output '4019 64' values grundy --from 4.019e3 --to 4,019 --threads 2
expect_output '7 7' values nim --from 7 --to 7

expect_contains 'losing heaps: 42, the last at 1222' values grundy --to 5000 --summary
expect_contains 'largest value: 64, first at heap 4019' values grundy --to 4019 --summary
# Project Euler 306 counts 852,938 winning strips.
expect_contains '"losing_count":147062' values 0.07 --from 1 --to 1e6 --summary --format json
expect_contains 'rare heaps: 46, the last at 1795' values 0.56 --to 30000 --summary
expect_contains '"subtract:1,3,4",1,10,' values subtract:1,3,4 --from 1 --to 10 --summary --format csv
# The Stick Game of CSES has 285,714 losing heaps, and needs no table.
expect_contains 'losing heaps: 285714,' values subtract:1,3,4 --from 1 --to 1e6 --summary --memory 100kB --format text
expect_error 'cannot end in .PNG' values kayles --to 9 --plot plot.PNG
expect_error 'needs a file name' values kayles --to 9 --plot -

expect_output '' values 0.56 --to 1e5 --plot plot.svg
expect_true 'the plot is whole' grep -q '</svg>' plot.svg
expect_true 'the plot is small' test "$(wc -c <plot.svg)" -lt 200000
expect_failure 1 'cannot write missing/plot.svg' values grundy --to 2^40 --plot missing/plot.svg

expect_error '--to' values grundy
expect_error 'negative' values grundy --to -5
expect_error '--from must not be more' values grundy --from 6 --to 5
expect_error 'limit' values grundy --to 18446744073709551615
expect_error 'limit' values nim --to 2^40 --format json
expect_error 'at least 50 kB' values grundy --to 5 --memory 500
expect_error 'needs --checkpoint' values grundy --to 5 --checkpoint-every 1
expect_error 'different files' values grundy --to 5 --plot same --checkpoint ./same
expect_failure 1 'raise the memory setting' values 0.16 --to 20000 --summary --memory 50kB

# A run that is stopped and resumed prints, and draws, what an unbroken one does.
job=(values 0.56 --to 6e6 --summary --memory 1MB)
run "${job[@]}" --plot unbroken.svg
unbroken=$out
job+=(--plot resumed.svg --checkpoint run.save)
set -m # Otherwise a background job ignores SIGINT.
for signal in KILL INT; do
  before=$(cksum run.save 2>/dev/null)
  "$foregone" "${job[@]}" --checkpoint-every 1ms >/dev/null 2>&1 &
  while kill -0 $! 2>/dev/null && [[ $(cksum run.save 2>/dev/null) == "$before" ]]; do :; done
  kill -$signal $! 2>/dev/null
  wait $! 2>/dev/null
done 2>/dev/null
set +m
expect_output "$unbroken" "${job[@]}"
expect_true 'the resumed plot is the same' cmp unbroken.svg resumed.svg
expect_output "$unbroken" "${job[@]}"

# A list is printed again from its start, even when that has been forgotten.
run values 0.56 --to 1e5
list=$out
expect_output "$list" values 0.56 --to 1e5 --memory 1MB --checkpoint run.save

cp run.save kept.save
expect_error 'other rules' values 0.57 --to 10 --checkpoint run.save
head -c 1000 kept.save >cut.save
expect_error 'damaged' values 0.56 --to 10 --checkpoint cut.save
expect_equal 'a damaged file is left alone' 1000 "$(($(wc -c <cut.save)))"

# A limit on file sizes stands in for a full disk.
ulimit -S -f 8
expect_failure 1 'cannot write' values 0.56 --to 7e6 --summary --memory 1MB --checkpoint run.save
ulimit -S -f "$(ulimit -H -f)"
expect_true 'the checkpoint before is kept' cmp run.save kept.save
expect_equal 'nothing else is left behind' run.save "$(echo run.save*)"

# Misère play, as in tests/data/genus.tsv, and codes as CGSuite writes them.
expect_output $'4 1^031\n5 4^146' values kayles --from 4 --to 5 --misere
expect_output $'heap,genus\n27,"8^(8,10)"' values kayles --from 27 --to 27 --misere --format csv
expect_output "100001 1^031" values subtract:1,2,3 --from 100001 --to 100001 --misere
expect_error "no summary" values kayles --to 5 --misere --summary
expect_output "1000 370" values allbut:4,9,26,30 --from 1000 --to 1000
expect_contains "rules: 0.0[7]" values '0.0[7]' --to 100 --summary
