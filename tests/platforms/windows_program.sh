#!/usr/bin/env bash
# Builds the `foregone` program with MinGW, as a user would, and runs it under Wine.
set -euo pipefail
source tests/platforms/toolchains.sh
choose_toolchain windows
cmake -S . -B "$scratch/build" -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_COMPILER="${compile[0]}" -DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres \
  -DCMAKE_EXE_LINKER_FLAGS=-static -DFOREGONE_WERROR=ON -DFOREGONE_HANA_INCLUDE_DIR="$scratch/libraries" \
  -DCMAKE_PROJECT_INCLUDE="$PWD/tests/platforms/libraries.cmake" \
  -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON
cmake --build "$scratch/build" --target foregone_cli --parallel 2
cp tests/data/0.56-30000.checkpoint "$scratch/run.save"
cd "$scratch"

foregone() { wine build/bin/foregone.exe "$@"; }

[[ $(foregone values kayles --from 9 --to 10) == $'9 4\n10 2' ]] || fail "the values of Kayles"
[[ $(foregone solve tic-tac-toe) == *draw* ]] || fail "tic-tac-toe"
[[ $(foregone heaps nim 1 2 4) == *wins* ]] || fail "Nim"
if foregone heaps nim -5 2>complaint; then fail "bad input is accepted"; fi
grep -q negative complaint || fail "bad input is not named: $(<complaint)"

# A checkpoint that was written on Linux is resumed and replaced, and that one is resumed in turn.
for last in 40000 50000; do
  cp run.save before
  foregone values 0.56 --to $last --summary --checkpoint run.save >resumed
  foregone values 0.56 --to $last --summary | diff resumed - || fail "a resumed run differs"
  ! cmp -s before run.save || fail "the checkpoint is not replaced"
done
[[ -z $(find . -maxdepth 1 -name '*.foregone-*') ]] || fail "a side file is left"
