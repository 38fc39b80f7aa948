#!/usr/bin/env bash
# `foregone period`. The periods are those of tests/data/octal_periods.tsv.
source "$(dirname "$0")/../support/cli.sh"

kayles="0.77: period 12 from heap 71, proved by the values up to 166"
for typed in 0.77 .77 ·77 0,77 0.770 Kayles " KAYLES "; do
  expect_output "$kayles" period "$typed"
done
expect_output "$kayles" period kayles --limit 166
expect_output "0.77: not proved up to 165" period kayles --limit 165
expect_output "grundy: not proved up to 1000"$'\n'"$kayles" period grundy kayles --limit 1e3
expect_contains "subtract:1,3,4: period 7 from heap 0" period "subtract:4, 3, 1"
expect_contains "0.4: period 34 from heap 54" period .4
expect_contains "4.0: period 2 from heap 1" period 4.0
expect_contains "0.B: period 2 from heap 0" period 0.b
expect_output "nim: no period, as its values grow for ever: period 1 with saltus 1 from heap 0" period nim

# Values that grow, as in tests/data/arithmetic_periods.tsv.
expect_contains "period 53 with saltus 16 from heap 1, proved by the values up to 424" period 0.28
expect_contains "allbut:2,3,7: no period, as its values grow for ever: period 4 with saltus 2" \
  period '0.3003330[3]'
expect_contains "period 4 with saltus 4 from heap 1" period '4.[3]'
expect_output "0.F6: not proved up to 1900" period 0.F6 --limit 1900
expect_output "0.0[7]: not proved up to 100000" period '0.0[7]'
json='{"rules":"allbut:1","proved":false,"start":null,"length":null,"checked":4,'
expect_output "$json"'"arithmetic":{"start":0,"length":2,"saltus":1}}' period allbut:1 --format json

expect_output '{"rules":"0.07","proved":true,"start":53,"length":34,"checked":174}
{"rules":"0.6","proved":false,"start":null,"length":null,"checked":500}' \
  period "Dawson's Kayles" officers --limit 500 --format json

# Nothing is printed for the good games when a later one is bad.
expect_error "needs a point" period kayles 77
expect_error "digit in place 2" period kayles 0.7x
expect_error "empty" period ""
expect_error "negative" period kayles --limit -5
expect_error "the most is 89478485" period nim kayles --limit 1e12
expect_error "the most is 1048575" period kayles 0.3F --limit 2e6
expect_error "RULES" period
