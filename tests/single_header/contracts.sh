#!/usr/bin/env bash
# Pastes the single header $1 into the contract programs, and builds and runs them with no include
# path. The other arguments are the compiler and its flags.
set -euo pipefail
header=$1
compiler=("${@:2}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

run_pasted() {
  echo "$1: $(wc -c <"$scratch/pasted.cpp") bytes"
  "${compiler[@]}" "$scratch/pasted.cpp" -o "$scratch/pasted"
  "$scratch/pasted"
}

for program in tests/contract/*.cpp; do
  if grep -q mpi.hpp "$program"; then continue; fi
  if grep -qE '<foregone/(hana|threads|io|partizan|play).hpp>' "$program"; then
    # Those are not in the single header, so this program is bundled with what it includes.
    sed -e '/plain_games.hpp"/{r tests/support/plain_games.hpp' -e 'd;}' \
      -e '/small_games.hpp"/{r tests/support/small_games.hpp' -e 'd;}' \
      -e '/cycle_games.hpp"/{r tests/support/cycle_games.hpp' -e 'd;}' "$program" |
      grep -v '#pragma once' >"$scratch/whole.cpp"
    python3 cmake/single_header.py "$scratch/whole.cpp" --output "$scratch/pasted.cpp"
  else
    sed -e "\|<foregone/foregone.hpp>|{r $header" -e 'd;}' "$program" >"$scratch/pasted.cpp"
  fi
  run_pasted "$program"
done
