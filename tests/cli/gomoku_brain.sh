#!/bin/bash
# The Gomocup example over a pipe, as a manager drives it: each answer is awaited before the next
# command is sent.
source "$(dirname "$0")/../support/cli.sh"

coproc brain { "$(dirname "$foregone")/../examples/gomoku_brain"; }
process=$brain_PID
tell() { printf '%s\r\n' "$@" >&"${brain[1]}"; }
ask() {
  tell "$@"
  read -r -t 60 answer <&"${brain[0]}" || answer="no answer"
}

# An hour for a turn, but almost nothing left of the match: it would not answer if it took the hour.
tell "INFO timeout_turn 3600000" "INFO timeout_match 7200000" "INFO time_left 1000"
tell "INFO max_memory 20000000"
ask "START 15"
expect_equal "START" OK "$answer"

ask BEGIN
expect_true "a first move" grep -qx "[0-9]*,[0-9]*" <<<"$answer"

# It has an open three, so it wins in two moves, whichever end is blocked.
ask BOARD 5,7,1 6,7,1 7,7,1 0,0,2 2,0,2 4,0,2 DONE
case $answer in
  4,7) ask "TURN 3,7" && wanted=8,7 ;;
  8,7) ask "TURN 9,7" && wanted=4,7 ;;
  *) wanted="an open four" ;;
esac
expect_equal "five in a row" "$wanted" "$answer"

tell END
wait "$process"
expect_equal "the status after END" 0 $?
