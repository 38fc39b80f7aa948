#!/usr/bin/env bash
# Runs the program $1, which was built from $2 = NAME.cpp, on the input NAME.in, and compares its
# output with NAME.out. Either may be absent.
set -euo pipefail
name=${2%.cpp}
input=/dev/null
[[ -f $name.in ]] && input=$name.in
if [[ -f $name.out ]]; then
  "$1" <"$input" | diff -u "$name.out" -
else
  "$1" <"$input"
fi
