#!/usr/bin/env bash
# A `perfect_player` look-up needs nothing from a run-time library, and the table that the firmware
# example writes is plain C. The arguments are the C++ compiler and its flags.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$@" -O2 -fno-exceptions -fno-stack-protector -Iinclude -c tests/structure/firmware/look_up.cpp -o "$scratch/look_up.o"
# An allocation or an error path would be an undefined symbol, and start-up code has names of its own.
if nm -u "$scratch/look_up.o" | grep -v _GLOBAL_OFFSET_TABLE_ ||
  nm "$scratch/look_up.o" | grep -E '_GLOBAL__sub|_ZGV|cxx_global_var_init'; then
  echo "a look-up needs the symbols above"
  exit 1
fi
if [[ $(uname) == Linux ]]; then
  read -r constant writable zeroed _ < <(size "$scratch/look_up.o" | tail -n 1)
  echo "$constant bytes of code and read-only data, $((writable + zeroed)) of writable data"
  ((constant <= 20000 && writable + zeroed == 0))
fi

"$@" -Iinclude examples/programs/firmware_table.cpp -o "$scratch/writer"
"$scratch/writer" >"$scratch/tic_tac_toe.c"
"$1" -x c -std=c89 -pedantic -Wall -Wextra -Wconversion -Werror -I"$scratch" \
  tests/structure/firmware/driver.c -o "$scratch/driver"
"$scratch/driver"
