#!/usr/bin/env bash
# The checks of platforms and packaging that are not a run of the tour.
# Usage: builds.sh CHECK [COMPILER...], from the top of the source tree
set -euo pipefail
source tests/platforms/toolchains.sh
root=$PWD
newest=$tools/newest/bin

# Compiles every header with the command in the arguments, after whatever that defines.
after_macros() {
  "$@" -std=c++20 -Iinclude -isystem "$scratch/libraries" -Wall -Wextra -Werror -fsyntax-only \
    tests/platforms/after_macros.cpp
}

# Builds tests/consumer with the module, by the CMake $1 and the compiler $2, and with any further
# arguments.
import_with() {
  rm -rf "$scratch/user"
  "$1" -S tests/consumer -B "$scratch/user" -G Ninja -DWITH_MODULE=ON \
    -DCMAKE_CXX_COMPILER="$newest/$2" -DCMAKE_BUILD_RPATH="$tools/newest/lib" "${@:3}"
  "$1" --build "$scratch/user" --target imports imports_alone
  "$scratch/user/imports"
  "$scratch/user/imports_alone"
}

case $1 in
  macros) after_macros "${@:2}" ;;
  unix-macros)
    printf '#include <%s>\n' X11/Xlib.h X11/Xutil.h termios.h >"$scratch/foreign.h"
    after_macros "${@:2}" "-DFOREIGN_HEADER=\"$scratch/foreign.h\""
    ;;
  windows-macros)
    need x86_64-w64-mingw32-g++-posix
    # libstdc++ defines NOMINMAX, which is why windows.h comes before it.
    after_macros x86_64-w64-mingw32-g++-posix '-DFOREIGN_HEADER=<windows.h>'
    ;;
  short-on-windows)
    # Some contests are judged on Windows, where the pasted library calls more of the standard one.
    need x86_64-w64-mingw32-g++-posix
    python3 -B cmake/single_header.py --short tests/contract/solver.cpp >"$scratch/short.cpp"
    x86_64-w64-mingw32-g++-posix -std=c++20 -DFOREGONE_STANDARD_CXX -fsyntax-only "$scratch/short.cpp"
    ;;
  clang-cl)
    # Microsoft's dialect and layout of types. Its headers cannot be had here, so MinGW's stand in.
    need clang++-19 x86_64-w64-mingw32-g++-posix
    library=$(x86_64-w64-mingw32-g++-posix -print-file-name=include)/c++
    clang++-19 --driver-mode=cl /std:c++20 /Zs /EHsc /W4 /WX /X /Iinclude /Itests "/imsvc$library" \
      "/imsvc$library/x86_64-w64-mingw32" "/imsvc$(clang++-19 -print-resource-dir)/include" \
      /imsvc/usr/share/mingw-w64/include /clang:-fgnuc-version=12 /clang:-fno-ms-compatibility \
      /D_UCRT /DFOREGONE_STANDARD_CXX -- tests/platforms/tour.cpp tests/contract/{basics,heaps,solver}.cpp
    ;;
  firmware)
    need arm-none-eabi-g++ qemu-arm
    for table in STATIC BAKED; do
      # No system calls are linked in, so an allocation or an error message would fail the link.
      arm-none-eabi-g++ -std=c++20 -mcpu=cortex-m0 -mthumb -Os -fno-exceptions -fno-rtti -Wall -Wextra \
        -Werror -Wno-psabi -Iinclude -Itests -D$table -nostartfiles -Wl,--entry=reset,--gc-sections \
        tests/platforms/firmware.cpp -o "$scratch/firmware"
      read -r flash data zeroed _ < <(arm-none-eabi-size "$scratch/firmware" | tail -n 1)
      echo "$table: $flash bytes of flash, and $((data + zeroed)) of static RAM"
      ((flash <= 32768 && data + zeroed <= 64)) || fail "it is too large"
      qemu-arm "$scratch/firmware" || fail "its answers are wrong"
    done
    ;;
  bytecode)
    # In C++20 this interpreter loses a reference parameter that a lambda captures, as the rules in
    # partizan.cpp do, and `retrograde` in solver.cpp.
    need "$newest/clang++"
    for source in tests/contract/*.cpp; do
      [[ $source != */cluster.cpp ]] || continue
      for standard in 20 23; do
        [[ $standard != 20 || ! $source =~ /(partizan|solver).cpp ]] || continue
        "$newest/clang++" -std=c++$standard -fexperimental-new-constant-interpreter -Iinclude \
          -isystem "$scratch/libraries" -fsyntax-only "$source"
      done
    done
    ;;
  sentences)
    for compiler in clang++ x86_64-conda-linux-gnu-g++; do
      need "$newest/$compiler"
      message=$("$newest/$compiler" -std=c++20 -Iinclude -fsyntax-only \
        tests/compile_fail/verified_{distance,everywhere}.cpp 2>&1) && fail "a false claim compiled"
      for words in "claimed a win in 3, found a win in 5" "found a loss in 6, after the moves 2 3"; do
        [[ $message == *"$words"* ]] || fail "$compiler does not say \"$words\""
      done
    done
    ;;
  module)
    oldest=$tools/cmake-3.28/bin/cmake
    need "$oldest" "$newest/cmake" ninja
    import_with "$oldest" clang++ -DMETHOD=add_subdirectory -DLOCATION="$root" \
      -DFOREGONE_BUILD_MODULE=ON
    cmake -S . -B "$scratch/library" -DFOREGONE_BUILD_CLI=OFF -DCMAKE_INSTALL_PREFIX="$scratch/prefix"
    cmake --build "$scratch/library" --target install >/dev/null
    import_with "$newest/cmake" x86_64-conda-linux-gnu-g++ -DMETHOD=package -DCOMPONENTS=module \
      -DCMAKE_PREFIX_PATH="$scratch/prefix"
    ;;
  conan)
    need "$newest/conan"
    export CONAN_HOME=$scratch/conan
    cp -r CMakeLists.txt LICENSE cmake include packaging "$scratch" # Conan builds beside the test.
    "$newest/conan" profile detect
    "$newest/conan" create "$scratch/packaging/conan" --no-remote -s compiler.cppstd=20 -vwarning
    ;;
  workflow)
    need "$newest/actionlint"
    "$newest/actionlint" .github/workflows/*.yml
    ;;
  *) fail "there is no check \"$1\"" ;;
esac
