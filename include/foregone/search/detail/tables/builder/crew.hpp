// A table builder's threads, which wait for tasks that the caller's thread hands out.
#pragma once

#include <foregone/core/workers.hpp>
#include <foregone/search/detail/tables/builder/solo.hpp>

#include <cstddef>

namespace foregone::detail {

/// A task takes a tenth of a millisecond, which is too short to start a thread for. The leader
/// takes tasks too, so the work gets done even if the system refuses every other thread.
class crew : public solo {
 public:
  constexpr explicit crew(const workers& threads) : workers_(threads) {}

  [[nodiscard]] constexpr std::size_t threads() const {
    return static_cast<std::size_t>(workers_.count());
  }

  /// Calls `lead()` on this thread, while the others stand by for its calls of `share`.
  constexpr void run(const auto& lead) {
    if (threads() == 1) return lead();
    workers_.run([&](int thread) {
      if (thread != 0) return stand_by(static_cast<std::size_t>(thread));
      const dismissal at_end{*this};
      lead();
    });
  }

  /// False if another thread has thrown. `run` then throws the same.
  template <class Task>
  [[nodiscard]] constexpr bool share(std::size_t count, const Task& task) {
    if (count < 2 || threads() == 1) return solo::share(count, task);
    task_ = &task;
    call_ = [](const void* erased, std::size_t index, std::size_t thread) {
      (*static_cast<const Task*>(erased))(index, thread);
    };
    return hand_out(count);
  }

 private:
  struct dismissal {
    crew& whole;
    ~dismissal() { detail::atomically(whole.is_dismissed_).store(true, memory_order_release); }
  };

  /// Even if the leader throws, no task may still be running when it leaves `share`.
  struct muster {
    crew& whole;
    ~muster() {
      while (whole.take_task(0, false)) continue;
      for (unsigned idle = 0;
           detail::atomically(whole.done_).load(memory_order_acquire) != whole.issued_;) {
        wait(idle++);
      }
    }
  };

  /// It counts a task as done however that ends.
  struct receipt {
    crew& whole;
    bool has_returned = false;
    ~receipt() {
      if (!has_returned) detail::atomically(whole.has_thrown_).store(true, memory_order_relaxed);
      detail::atomically(whole.done_).fetch_add(1, memory_order_release);
    }
  };

  /// A short wait is a spin, since a thread takes longer to wake than a task does.
  static void wait(unsigned idle) {
    constexpr unsigned spins = 400'000;
    if (idle > spins) detail::nap(idle > spins + 100 ? 1'000'000 : 20'000);
  }

  bool hand_out(std::size_t count) {
    first_ = issued_;
    detail::atomically(issued_).store(first_ + count, memory_order_release);
    {
      const muster at_end{*this};
      while (take_task(0, true)) continue;
    }
    return !detail::atomically(has_thrown_).load(memory_order_relaxed);
  }

  void stand_by(std::size_t thread) {
    for (unsigned idle = 0; !detail::atomically(is_dismissed_).load(memory_order_acquire);) {
      idle = take_task(thread, true) ? 0 : idle + 1;
      wait(idle);
    }
  }

  /// Takes the next task and `runs` it, or not. False if all have been taken.
  bool take_task(std::size_t thread, bool runs) {
    std::size_t ticket = detail::atomically(taken_).load(memory_order_relaxed);
    do {
      if (ticket >= detail::atomically(issued_).load(memory_order_acquire)) return false;
    } while (!detail::atomically(taken_).compare_exchange_strong(ticket, ticket + 1,
                                                                 memory_order_relaxed));
    receipt done{*this};
    if (runs) call_(task_, ticket - first_, thread);
    done.has_returned = true;
    return true;
  }

  workers workers_;
  const void* task_ = nullptr;
  void (*call_)(const void* task, std::size_t index, std::size_t thread) = nullptr;
  // Tasks are counted through the whole job. The present ones are from `first_` to `issued_`.
  std::size_t first_ = 0;
  std::size_t issued_ = 0;
  std::size_t taken_ = 0;
  std::size_t done_ = 0;
  bool has_thrown_ = false;
  bool is_dismissed_ = false;
};

}  // namespace foregone::detail
