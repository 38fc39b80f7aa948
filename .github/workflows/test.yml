# Runs the `test` preset with each system's own compiler. `.ci/run` is the whole of CI, on Debian.
name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'macOS'
        run: brew install bash graphviz
      - run: CI=false ./dev test # A warning of an untried compiler is not an error.

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    env:
      CI: "false"
    steps:
      - uses: actions/checkout@v4
      # The other parts need a POSIX shell, or GCC's flags.
      - shell: cmd
        run: |
          for /f "delims=" %%i in ('vswhere -latest -property installationPath') do set "studio=%%i"
          call "%studio%\VC\Auxiliary\Build\vcvars64.bat" || exit /b
          cmake --preset test -G Ninja -DCMAKE_CXX_COMPILER=cl "-DFOREGONE_TEST_PARTS=unit;contract" || exit /b
          cmake --build build/test -- -k 0 || exit /b
          ctest --test-dir build/test --parallel 4 --output-on-failure --no-tests=error
