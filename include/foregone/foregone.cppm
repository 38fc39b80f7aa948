// `import foregone;` gives what every main header does, but hana.hpp and mpi.hpp.
module;

// Whatever the library includes must come first, so that it is no part of the module.
#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cerrno>
#include <chrono>
#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <exception>
#include <filesystem>
#include <future>
#include <initializer_list>
#include <iosfwd>
#include <limits>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#if defined(_WIN32)
#include <io.h>
#include <share.h>
#elif defined(__unix__) || defined(__APPLE__)
#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

export module foregone;

#if defined(__clang__)
#pragma clang diagnostic ignored "-Winclude-angled-in-module-purview"
#elif defined(__GNUC__)
#define FOREGONE_NO_AVX  // GCC drops the `target` attribute from a module.
#endif

// With this linkage, a file that imports a name and one that includes it mean the same thing.
export extern "C++" {
// A file that imports this need include no standard header. It compares the optionals and strings
// that it is given, and the templates that it uses look these up from there.
using ::operator new;
using ::operator new[];
using std::operator==;
using std::operator<;
using std::operator<=;
using std::operator>;
using std::operator>=;
using std::operator<=>;
using std::operator+;

#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/partizan.hpp>
#include <foregone/play.hpp>
#include <foregone/threads.hpp>
}
