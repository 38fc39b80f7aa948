#!/usr/bin/env bash
# Runs the example $1 on the input $2.in, and compares its output with $2.out. Either may be absent.
set -euo pipefail
input=/dev/null
[[ -f $2.in ]] && input=$2.in
if [[ -f $2.out ]]; then
  "$1" <"$input" | diff -u "$2.out" -
else
  "$1" <"$input"
fi
