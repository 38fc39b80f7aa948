#!/usr/bin/env bash
# Builds a user's project outside the source tree, in each way that docs/installing.md describes.
# Usage: run.sh package|add_subdirectory|fetch_content|source_package CMAKE COMPILER
set -euo pipefail
method=$1
cmake=$2
export CXX=$3
unset CXXFLAGS
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$root/tests/consumer" project

fail() {
  echo "FAILED: $*"
  exit 1
}

build_project() {
  "$cmake" -S project -B user -DMETHOD="$method" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"
  "$cmake" --build user
  user/plain
}

# The best move takes the remainder of 99,999 by one more than the limit.
check_baking() {
  "$cmake" user -DWITH_BAKING=ON
  "$cmake" --build user --target baked
  [[ $(user/baked) == 3 ]] || fail "the baked table is wrong"
  if grep -F "$scratch" user/table_bake_stones_table.dir/include/stones_table.hpp; then
    fail "the baked header holds an absolute path"
  fi
  sleep 1 # Some file systems keep times in whole seconds.
  sed -e 's/{3}/{4}/' "$root/tests/consumer/stones.hpp" >project/stones.hpp
  "$cmake" --build user --target baked
  [[ $(user/baked) == 4 ]] || fail "the table is not baked again when the rules change"
}

# The settings add up to 61 in one configuration, and to 62 in the other. Only Ninja builds both.
check_baking_settings() {
  local configure=("$cmake" -S project -B both -DMETHOD="$method" -DLOCATION="$root" -DWITH_SETTINGS=ON)
  if command -v ninja >/dev/null; then
    "${configure[@]}" -G 'Ninja Multi-Config' -DCMAKE_CONFIGURATION_TYPES='Debug;Other' \
      -DCMAKE_CROSS_CONFIGS=all -DCMAKE_DEFAULT_CONFIGS=all
    "$cmake" --build both --target settings
    [[ $(both/settings/Debug/settings) == 62 && $(both/settings/Other/settings) == 63 ]]
  else
    "${configure[@]}"
    "$cmake" --build both --target settings
    [[ $(both/settings/settings) == 63 ]]
  fi || fail "the table is not for the target's settings"

  if "$cmake" both -DREFUSED=source 2>refusal; then fail "it ignores a source's macros"; fi
  grep -q 'cannot carry over the COMPILE_DEFINITIONS' refusal || fail "$(<refusal)"
  if "$cmake" both -DREFUSED=folder 2>refusal; then fail "it ignores a folder's flags"; fi
  grep -q 'cannot carry over the CMAKE_CXX_FLAGS' refusal || fail "$(<refusal)"
}

build_by_hand() {
  "$CXX" -std=c++20 "$@" project/plain.cpp -o by_hand
  ./by_hand
}

check_quiet_as_a_subproject() {
  "$(dirname "$cmake")/ctest" --test-dir user -N | grep -q 'Total Tests: 0' || fail "it adds tests"
  local commands=user/compile_commands.json
  if grep '"command"' $commands | grep -E ' -[WDOfg]'; then fail "it adds flags"; fi
  if grep '"file"' $commands | grep -v /project/; then fail "it adds programs"; fi
  if grep -iE 'catch2|cli11|nlohmann|benchmark_|python' user/CMakeCache.txt; then fail "it needs more"; fi
  "$cmake" --install user --prefix installed
  [[ ! -e installed ]] || fail "it installs files"
}

case $method in
  package)
    "$cmake" -S "$root" -B packaging -DFOREGONE_BUILD_CLI=OFF
    "$cmake" --build packaging --target package
    tar -xzf packaging/foregone-*.tar.gz
    rm -r packaging
    mv foregone-* "moved here"
    if grep -rlF -e "$root/" -e "$scratch" "moved here"; then fail "it holds an absolute path"; fi
    [[ -s "moved here/share/foregone/foregone.hpp" ]] || fail "it lacks the single header"
    build_project -DCMAKE_PREFIX_PATH="$scratch/moved here" -DWITH_LAYERS=ON -DCOMPONENTS='threads;hana;mpi'
    user/layers
    check_baking
    if "$cmake" user -DCOMPONENTS='threads;bogus' 2>refusal; then fail "it has any component"; fi
    grep -q 'no component "bogus"' refusal || fail "the component is not named: $(<refusal)"
    mv "moved here" again
    export PKG_CONFIG_PATH=$scratch/again/share/pkgconfig
    # shellcheck disable=SC2046 # The flags are separate words.
    build_by_hand $(pkg-config --cflags 'foregone >= 2')
    build_by_hand -Iagain/include
    ;;
  add_subdirectory)
    build_project -DLOCATION="$root" -DWITH_LAYERS=ON
    user/layers
    check_quiet_as_a_subproject
    check_baking_settings
    ;;
  fetch_content)
    # A repository of the files as they are now, whether or not they have been committed.
    git init -q origin
    cp -r "$root"/{CMakeLists.txt,cmake,include} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false \
      commit -q -m "Add the library"
    git -C origin -c tag.gpgsign=false tag pinned
    # As on a machine with no other package at all.
    build_project -DLOCATION="file://$scratch/origin" -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON \
      -DCMAKE_FIND_ROOT_PATH="$scratch/nothing" -DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY \
      -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY
    check_quiet_as_a_subproject
    ;;
  source_package)
    # The path means something else as a regular expression.
    sources="$scratch/c++ (1.0)/foregone"
    mkdir -p "$sources"/{.git,build/old,builder}
    cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,include} "$sources"
    touch "$sources"/{.git/HEAD,.gitignore,build/old/left,builder/kept}
    find "$sources" -type f | sed 's|.*(1.0)/foregone/||' | grep -vE '^(\.git|build)/' | sort >wanted
    "$cmake" -S "$sources" -B "$sources/out" -DFOREGONE_BUILD_CLI=OFF
    (cd "$sources/out" && "$(dirname "$cmake")/cpack" --config CPackSourceConfig.cmake)
    tar -tzf "$sources"/out/foregone-*-Source.tar.gz | cut -d / -f 2- | grep '[^/]$' | sort >packed
    diff wanted packed || fail "it does not hold just the sources"
    ;;
  *) fail "unknown method $method" ;;
esac
