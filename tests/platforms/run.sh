#!/usr/bin/env bash
# Builds tour.cpp for another platform, and holds its results and files to those of this machine.
# Then it builds and runs the contract programs there, unless `quick` is given.
# Usage: run.sh PLATFORM NATIVE_TOUR [quick]
set -euo pipefail
platform=$1 native=$2 extent=${3:-}
source tests/platforms/toolchains.sh
choose_toolchain "$platform"

# Builds the source $2 as the program $1, with any further flags.
build() { "${compile[@]}" -std=c++20 -Iinclude -Itests "${@:2}" -o "$scratch/$1$suffix"; }

# Runs the program $1 in the scratch folder, and prints its output with this machine's line ends.
run() { (cd "$scratch" && "${launch[@]}" "./$1$suffix" "${@:2}" | tr -d '\r'); }

build tour tests/platforms/tour.cpp -O1 "${threads[@]}"
mkdir "$scratch"/{here,there}
{ "$native" write "$scratch/here" && "$native" read "$scratch/here"; } >"$scratch/wanted"
{ run tour write there && run tour read here; } >"$scratch/found" || fail "$(<"$scratch/found")"
diff "$scratch/wanted" "$scratch/found" || fail "the results differ"
"$native" read "$scratch/there" | diff - <(tail -n 2 "$scratch/wanted") || fail "its files differ"
diff -r --exclude='*.checkpoint' "$scratch"/{here,there} || fail "its book, table or baked header differs"
[[ $extent != quick ]] || exit 0

for source in tests/contract/*.cpp; do
  if grep -q mpi.hpp "$source"; then continue; fi
  if ((${#threads[@]} == 0)) && grep -q threads.hpp "$source"; then continue; fi
  echo "$source"
  build contract "$source" "${threads[@]}" -isystem "$scratch/libraries"
  run contract
done
