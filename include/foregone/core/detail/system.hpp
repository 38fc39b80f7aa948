// What the library asks of the system, apart from files: clocks, a short sleep and large pages.
//
// POSIX is used where there is one, as `<chrono>` costs more to include than the whole library.
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <cstddef>
#include <cstdint>
#include <ctime>

#if (defined(__unix__) || defined(__APPLE__)) && !defined(__EMSCRIPTEN__)
#if defined(FOREGONE_GNU) && defined(CLOCK_MONOTONIC)
#define FOREGONE_POSIX
#endif
#endif

#if defined(FOREGONE_POSIX)

#include <sys/mman.h>

namespace foregone::detail {

/// Seconds since some fixed moment.
[[nodiscard]] inline double clock_seconds() noexcept {
  std::timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

inline void nap(long nanoseconds) noexcept {
  const std::timespec length{0, nanoseconds};
  nanosleep(&length, nullptr);
}

}  // namespace foregone::detail

#endif
#if !defined(FOREGONE_POSIX)

#include <chrono>
#if defined(__STDCPP_THREADS__)
#include <thread>
#endif

namespace foregone::detail {

[[nodiscard]] inline double clock_seconds() noexcept {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

inline void nap([[maybe_unused]] long nanoseconds) noexcept {
#if defined(__STDCPP_THREADS__)
  std::this_thread::sleep_for(std::chrono::nanoseconds(nanoseconds));
#endif
}

}  // namespace foregone::detail

#endif

namespace foregone::detail {

/// A large table is read at random, so with small pages nearly every look-up also misses the
/// processor's cache of addresses.
inline void prefer_huge_pages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#if defined(FOREGONE_POSIX) && defined(MADV_HUGEPAGE)
  constexpr std::size_t page = std::size_t{1} << 21U;
  const std::size_t lead = (0 - reinterpret_cast<std::uintptr_t>(start)) % page;
  if (bytes >= lead + page) {
    madvise(static_cast<char*>(start) + lead, (bytes - lead) / page * page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace foregone::detail
