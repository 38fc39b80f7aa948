// What a table builder takes, and what it tells of its work.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/core/workers.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone {

/// How far a table has come.
struct retrograde_progress {
  bool is_listing = true;       ///< Once it is false, every position has been found.
  std::uint64_t positions = 0;  ///< Those found so far.
  std::uint64_t moves = 0;      ///< Those between them that have been followed.
  std::uint64_t solved = 0;     ///< Positions whose value is sure. Endless draws come last.
  std::size_t bytes = 0;        ///< The memory that the job holds.
};

/// The options of `retrograde`, `for_each_position` and `find_counterexample`.
struct retrograde_options {
  std::size_t memory = std::size_t{1} << 31U;  ///< The most bytes to hold at any time.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  workers threads{};  ///< The threads to use, which change nothing in the table.
  /// Told about ten times a second, and when the table is done, on the calling thread.
  void (*progress)(const retrograde_progress& so_far) = nullptr;
  double tolerance = 1e-9;  ///< In a game with dice, the most that the bounds may differ by.
};

}  // namespace foregone
