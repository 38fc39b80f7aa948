#!/usr/bin/env bash
# Draws the pictures in this folder again. $1 is the foregone program, and Graphviz must be there.
# pig-policy.svg is not among them: the example `pig_policy 100 FILE` draws it.
set -euo pipefail

foregone=${1:?usage: $0 PROGRAM}
here=$(dirname "$0")

# Comments and titles are left out: they are half of the file, and name the version of Graphviz.
tree() {
  local svg
  svg=$("$foregone" tree "${@:2}" | dot -Tsvg |
    sed -e '/^<!DOCTYPE/,/>$/d' -e '/^<!-- Generated/,/-->$/d' -e '/^<!--.*-->$/d' -e '/^<title>/d')
  printf '%s\n' "$svg" >"$here/$1.svg"
}

for algorithm in minimax early-stop memoized; do
  tree "nim-$algorithm" take-away 5 --algorithm "$algorithm"
done
tree nim-depth-limited take-away 5 --depth 2
tree nim-alpha-beta take-away 5 --windows
tree tic-tac-toe-alpha-beta tic-tac-toe XOX/.O./.X. --windows

"$foregone" values grundy --to 10000 --plot "$here/grundys-game.svg" >/dev/null
