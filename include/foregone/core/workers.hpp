// The threads that a job may use, as an option that needs no threading header.
#pragma once

#include <concepts>

namespace foregone {

/// The threads that a job may use. By default that is the calling thread alone, and `threads` makes
/// more.
class workers {
 public:
  constexpr workers() = default;

  /// The number of threads, the caller's included.
  [[nodiscard]] constexpr int count() const noexcept { return count_; }

  /// Calls `job(0)` to `job(count() - 1)` at the same time, and waits for them. If any throws, one
  /// of the exceptions is thrown here. Those for which the system refuses a thread are called after
  /// `job(0)`, on its thread. So another job may wait for `job(0)`, but none for any other.
  template <std::invocable<int> Job>
  constexpr void run(const Job& job) const {
    if (launch_ == nullptr) {
      job(0);
      return;
    }
    const task call = [](const void* erased, int index) {
      (*static_cast<const Job*>(erased))(index);
    };
    launch_(count_, call, &job);
  }

 private:
  friend workers threads(int count);

  using task = void (*)(const void* job, int index);

  int count_ = 1;
  void (*launch_)(int count, task call, const void* job) = nullptr;
};

}  // namespace foregone
