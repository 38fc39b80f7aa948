#!/usr/bin/env bash
# A contest entry fits a judge's 64 KB and gives the published values of Kayles, with no include path.
# The arguments are the compiler and its flags.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 cmake/single_header.py --short tests/single_header/submission.cpp --output "$scratch/entry.cpp"
bytes=$(wc -c <"$scratch/entry.cpp")
echo "The entry has $bytes bytes."
((bytes < 64 * 1024))
"$@" "$scratch/entry.cpp" -o "$scratch/entry"
answer=$("$scratch/entry" <<<1000000000000000002)
echo "It answers: $answer"
[[ $answer == "7 8 12 3+7 2" ]]

# The whole library can be shortened too. pasting_test.py tries that on other programs.
python3 cmake/single_header.py --short tests/contract/basics.cpp --output "$scratch/basics.cpp"
"$@" -fsyntax-only "$scratch/basics.cpp"
