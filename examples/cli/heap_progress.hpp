// A line of progress on the terminal, for the commands that compute the values of heaps.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>

#include "console.hpp"

namespace cli {

/// Pass `show` as an option `progress`. The line is wiped when the object goes.
class heap_progress {
 public:
  heap_progress() { due = std::chrono::steady_clock::now() + pause; }
  heap_progress(const heap_progress&) = delete;
  heap_progress& operator=(const heap_progress&) = delete;
  ~heap_progress() {
    if (shown) static_cast<void>(std::fprintf(stderr, "\r%40s\r", ""));
    shown = false;
  }

  static void show(std::uint64_t done) {
    const auto now = std::chrono::steady_clock::now();
    if (now < due) return;
    due = now + pause;
    if (!is_terminal(stderr)) return;
    static_cast<void>(std::fprintf(stderr, "\r%llu heaps", static_cast<unsigned long long>(done)));
    shown = true;
  }

 private:
  static constexpr std::chrono::milliseconds pause{250};
  static inline std::chrono::steady_clock::time_point due;
  static inline bool shown = false;
};

}  // namespace cli
