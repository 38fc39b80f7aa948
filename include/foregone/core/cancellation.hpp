// Stopping a long job: on request, or when its time is up.
#pragma once

#include <ctime>
#include <type_traits>

namespace foregone {

/// A request to stop. A job is given its address, and another thread or a signal handler may then
/// call `cancel()`. It uses the compiler's atomic operations, as `<atomic>` is slow to include.
class cancellation {
 public:
  void cancel() noexcept { __atomic_store_n(&requested_, true, __ATOMIC_RELAXED); }
  void reset() noexcept { __atomic_store_n(&requested_, false, __ATOMIC_RELAXED); }
  [[nodiscard]] bool cancelled() const noexcept {
    return __atomic_load_n(&requested_, __ATOMIC_RELAXED);
  }

 private:
  bool requested_ = false;
};

namespace detail {

/// Whether a job that was given `request`, which may be null, should stop.
[[nodiscard]] constexpr bool is_cancelled(const cancellation* request) noexcept {
  return !std::is_constant_evaluated() && request != nullptr && request->cancelled();
}

/// Seconds since some fixed moment. `<chrono>` would cost more to include than the whole library.
[[nodiscard]] inline double clock_seconds() noexcept {
  std::timespec now{};
#if defined(CLOCK_MONOTONIC)
  clock_gettime(CLOCK_MONOTONIC, &now);
#else
  static_cast<void>(std::timespec_get(&now, TIME_UTC));
#endif
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

/// The moment `seconds` from now. With 0 seconds, or in a constant expression, it never comes.
class deadline {
 public:
  constexpr explicit deadline(double seconds = 0) noexcept {
    if (seconds > 0 && !std::is_constant_evaluated()) {
      set_ = true;
      moment_ = clock_seconds() + seconds;
    }
  }

  [[nodiscard]] constexpr bool passed() const noexcept {
    return set_ && clock_seconds() >= moment_;
  }

  /// The time until then, as an option's `seconds`: 0 if it never comes, and otherwise positive.
  [[nodiscard]] constexpr double seconds_left() const noexcept {
    if (!set_) return 0;
    const double left = moment_ - clock_seconds();
    return left > 1e-9 ? left : 1e-9;
  }

 private:
  bool set_ = false;
  double moment_ = 0;
};

}  // namespace detail
}  // namespace foregone
