#!/usr/bin/env bash
# Every header but mpi.hpp compiles without exceptions and RTTI, and may be in two files of one program: a
# definition that lacks `inline` would be defined twice. The arguments are the compiler and its flags.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd include && printf '#include <%s>\n' foregone/*.hpp) | grep -v mpi.hpp >"$scratch/everything.cpp"
"$@" -fno-exceptions -fno-rtti -c "$scratch/everything.cpp" -o "$scratch/one.o"
cp "$scratch/one.o" "$scratch/other.o"
echo 'int main() {}' >"$scratch/main.cpp"
"$@" "$scratch"/{main.cpp,one.o,other.o} -o "$scratch/program"
"$scratch/program"
