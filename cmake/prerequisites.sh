# Gives `dev` its `require` function, which installs what is missing on Debian and Ubuntu.

has() { command -v "$1" >/dev/null; }

has_header() { [[ -e /usr/include/$1 || -e /usr/local/include/$1 ]]; }

has_package() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

lacking_packages() {
  local package
  for package; do has_package "$package" || echo "$package"; done
}

# Prints the packages that the need $1 still lacks. Of `a|b`, the first that apt knows will do.
lacking() {
  case $1 in
    compiler) [[ -n ${CXX:-} ]] || has c++ || echo g++ ;;
    cmake)
      has cmake || echo cmake
      has ninja || echo ninja-build
      ;;
    python) has python3 || echo python3 ;;
    hana) has_header boost/hana.hpp || echo 'libboost1.81-dev|libboost-dev' ;;
    cli11) has_header CLI/CLI.hpp || echo libcli11-dev ;;
    json) has_header nlohmann/json.hpp || echo nlohmann-json3-dev ;;
    catch2) has_header catch2 || echo 'libcatch2-dev|catch2' ;;
    benchmark) has_header benchmark/benchmark.h || echo libbenchmark-dev ;;
    mpi) has mpiexec && has mpicxx || echo mpich libmpich-dev ;;
    graphviz) has dot || echo graphviz ;;
    time) [[ -x /usr/bin/time ]] || echo time ;;
    gcc-12) has g++-12 || echo g++-12 ;;
    clang-14) has clang++-14 || echo clang-14 ;;
    clang-19) lacking_packages clang-19 libclang-rt-19-dev libc++-19-dev libc++abi-19-dev llvm-19 ;;
    few-platforms)
      lacking_packages g++-s390x-linux-gnu qemu-user g++-12-multilib g++-mingw-w64-x86-64-posix \
        libx11-dev
      ;;
    more-platforms)
      lacking_packages g++-aarch64-linux-gnu wine wine64 gcc-arm-none-eabi libnewlib-arm-none-eabi \
        libstdc++-arm-none-eabi-newlib
      ;;
    clang-format) has clang-format-19 || echo clang-format-19 ;;
    clang-tidy) lacking_packages clang-tidy-22 clang-22 ;; # It skips system headers, unlike 19.
    sphinx) lacking_packages python3-sphinx python3-myst-parser furo ;;
    doxygen | git | pkg-config) has "$1" || echo "$1" ;;
  esac
}

# Runs apt-get as root, and keeps its output away from ours.
run_apt() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@")
  ((EUID == 0)) || command=(sudo "${command[@]}")
  "${command[@]}" >/dev/null
}

install_packages() {
  if ((EUID != 0)) && ! has sudo; then
    echo "dev: these packages are missing, and only root can install them: ${*%%|*}" >&2
    return 1
  fi
  echo "dev: some packages are missing, so apt's lists are updated" >&2
  run_apt update || true # One broken source need not matter.
  local choices name names=()
  for choices; do
    for name in ${choices//|/ }; do
      [[ $(LC_ALL=C apt-cache policy "$name") == *Candidate:\ [0-9]* ]] || continue
      names+=("$name")
      continue 2
    done
    echo "dev: apt has no package ${choices//|/ or }" >&2
  done
  ((${#names[@]} > 0)) || return 1
  echo "dev: installing ${names[*]}" >&2
  run_apt install -y --no-install-recommends "${names[@]}"
}

# Where the default compiler is a GCC older than 12, as on Ubuntu 22.04, uses GCC 12.
prefer_new_compiler() {
  [[ -z ${CXX:-} && $(c++ --version) == *"Free Software"* ]] || return 0
  local version
  version=$(c++ -dumpversion)
  ((${version%%.*} < 12)) || return 0
  require gcc-12
  if has g++-12; then export CXX=g++-12; fi
}

# Makes sure of each need that is named. What cannot be installed is left to CMake, which fetches
# the libraries and names any tool that it lacks.
require() {
  local need missing=()
  if has apt-get && [[ -f /etc/debian_version ]]; then
    for need; do
      # shellcheck disable=SC2207 # Package names hold no spaces.
      missing+=($(lacking "$need"))
    done
    if ((${#missing[@]} > 0)); then
      install_packages "${missing[@]}" || echo "dev: going on without them" >&2
    fi
    if [[ " $* " == *" compiler "* ]] && has c++; then prefer_new_compiler; fi
  fi
  if [[ " $* " == *" cmake "* ]] && ! has cmake; then
    echo "dev: install CMake 3.21 or later, and a C++20 compiler" >&2
    exit 1
  fi
}

# Makes the folder $1 of tools that Debian lacks, from the conda-forge packages that follow. Without
# micromamba the tests that need them are skipped.
require_from_conda() {
  local folder=${FOREGONE_TOOLS:-$PWD/build/tools}/$1
  [[ ! -d $folder/bin ]] || return 0
  has micromamba && micromamba create -q -y -p "$folder" -c conda-forge "${@:2}" ||
    echo "dev: going on without ${*:2}, which micromamba would install" >&2
}
