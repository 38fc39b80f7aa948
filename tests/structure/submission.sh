#!/usr/bin/env bash
# A contest entry fits a judge's 64 KB and gives the published values of Kayles, with no include path.
# The arguments are the compiler and its flags.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 cmake/single_header.py --short tests/structure/submission.cpp --output "$scratch/entry.cpp"
bytes=$(wc -c <"$scratch/entry.cpp")
echo "The entry has $bytes bytes."
((bytes < 64 * 1024))
"$@" "$scratch/entry.cpp" -o "$scratch/entry"
answer=$("$scratch/entry" <<<1000000000000000002)
echo "It answers: $answer"
[[ $answer == "7 8 12 3+7 2" ]]

# The short names hold throughout the library, and in what a program of each kind instantiates.
for name in basics heaps solver tree_search; do
  python3 cmake/single_header.py --short "tests/contract/$name.cpp" --output "$scratch/$name.cpp"
  "$@" -fsyntax-only "$scratch/$name.cpp"
done
