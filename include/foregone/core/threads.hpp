// Real threads for `workers`. Only <foregone/threads.hpp> includes this file.
#pragma once

#include <foregone/core/error.hpp>
#include <foregone/core/workers.hpp>

#include <cstddef>
#include <exception>
#include <future>
#include <thread>
#include <utility>
#include <vector>

namespace foregone {
namespace detail {

/// It waits in its destructor, so no thread outlives its job, whatever is thrown. `std::async`
/// would too, but libc++'s never returns if the system refuses a thread.
struct started_threads {
  std::vector<std::thread> threads;
  std::vector<std::future<void>> results;

  ~started_threads() {
    for (std::thread& each : threads) each.join();
  }
};

inline void launch_threads(int count, void (*call)(const void*, int), const void* job) {
  started_threads others;
  others.results.reserve(static_cast<std::size_t>(count));
  int index = 1;
  const auto start_all = [&] {
    for (; index < count; ++index) {
      std::packaged_task<void(const void*, int)> task(call);
      std::future<void> result = task.get_future();
      others.threads.emplace_back(std::move(task), job, index);
      others.results.push_back(std::move(result));
    }
  };
#if defined(__cpp_exceptions)
  try {
    start_all();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the rest are done below.
  }
#else
  start_all();
#endif
  call(job, 0);
  for (; index < count; ++index) call(job, index);
  for (std::future<void>& other : others.results) other.get();
}

}  // namespace detail

/// The `workers` for an option: `count` threads, the caller's included, or one for each core if
/// `count` is 0. It needs `<foregone/threads.hpp>`.
/// Errors: `bad_input` if `count` is negative, or over 1,024.
inline workers threads(int count) {
  constexpr int most = 1'024;
  if (count < 0 || count > most) {
    detail::raise({error_kind::bad_input, "the number of threads must be from 1 to ", most,
                   ", or 0 for one on each core, but it is ", count});
  }
  if (count == 0) count = static_cast<int>(std::thread::hardware_concurrency());
  workers team;
  if (count > 1) {
    team.count_ = count;
    team.launch_ = detail::launch_threads;
  }
  return team;
}

}  // namespace foregone
