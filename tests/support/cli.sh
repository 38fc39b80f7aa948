# Checks for the scripts in tests/cli, which take the program as $1. A script sources this file,
# runs in an empty directory of its own, and fails at its end if a check failed or none was made.
#
#   expect_output "0 0" values nim --to 0      exit 0, and exactly this on standard output
#   expect_contains "wins" heaps nim 1 2       exit 0, and this text somewhere in it
#   expect_error "negative" heaps nim -5       exit 2, no output, "foregone: ...negative..."
#   expect_failure 1 "memory" values ...       this status and message, whatever the output
#   expect_equal "what" "$wanted" "$found"
#   expect_true "what" test -s plot.svg
#   run ARGS...                                sets $status, $out and $err
#
# $foregone is the program, and $tests_dir the tests folder.
# Give input by redirection (`<<< "4"` or `< file`): a pipe would hide the check in a subshell.
set -u

foregone=$(cd "$(dirname "${1:?usage: $0 PROGRAM}")" && pwd)/$(basename "$1")
tests_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
scratch=$(mktemp -d)
mkdir "$scratch/work" && cd "$scratch/work" || exit 1
exec </dev/null
checks=0
failures=0

finish() {
  local script_status=$?
  cd / && rm -rf "$scratch"
  echo "$checks checks, $failures failed"
  ((script_status == 0 && failures == 0 && checks > 0)) || exit 1
}
trap finish EXIT

run() {
  status=0
  "$foregone" "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
  out=$(<"$scratch/out")
  err=$(<"$scratch/err")
}

# Counts a check, which passed if $1 is 0. The other arguments are the lines of its report.
record() {
  checks=$((checks + 1))
  (($1 == 0)) && return
  failures=$((failures + 1))
  shift
  echo "FAILED at ${BASH_SOURCE[-1]##*/}:${BASH_LINENO[-2]}"
  printf '  %s\n' "$@"
}

record_run() {
  record "$1" "foregone $2" "wanted: $3" "status: $status" "stdout: ${out:0:2000}" "stderr: $err"
}

expect_output() {
  run "${@:2}"
  [[ $status == 0 && $out == "$1" ]]
  record_run $? "${*:2}" "$1"
}

expect_contains() {
  run "${@:2}"
  [[ $status == 0 && $out == *"$1"* ]]
  record_run $? "${*:2}" "output with: $1"
}

expect_error() {
  run "${@:2}"
  [[ $status == 2 && -z $out && $err == "foregone: "*"$1"* ]]
  record_run $? "${*:2}" "status 2, no output, and a message with: $1"
}

expect_failure() {
  run "${@:3}"
  [[ $status == "$1" && $err == *"foregone: "*"$2"* ]]
  record_run $? "${*:3}" "status $1 and a message with: $2"
}

expect_equal() {
  [[ $2 == "$3" ]]
  record $? "$1" "wanted: $2" "found: $3"
}

expect_true() {
  "${@:2}"
  record $? "$1" "${*:2}"
}
