// Stopping a long job on request.
#pragma once

#include <foregone/core/detail/compiler.hpp>

namespace foregone {

/// A request to stop. A job is given its address, and another thread or a signal handler may then
/// call `cancel()`.
class cancellation {
 public:
  /// Asks every job that was given this to stop.
  void cancel() noexcept {
    detail::atomically(requested_).store(true, detail::memory_order_relaxed);
  }

  /// Takes the request back, so that this can serve another job.
  void reset() noexcept {
    detail::atomically(requested_).store(false, detail::memory_order_relaxed);
  }

  /// Whether `cancel()` has been called since the last `reset()`.
  [[nodiscard]] bool cancelled() const noexcept {
    return detail::atomically(requested_).load(detail::memory_order_relaxed);
  }

 private:
  bool requested_ = false;
};

}  // namespace foregone
