// The limits on a computation of Grundy values.
#pragma once

#include <foregone/core/cancellation.hpp>
#include <foregone/core/expected.hpp>
#include <foregone/core/heap_rules.hpp>

#include <cstddef>

namespace foregone {

/// The options of `grundy`, `winning_moves` and `genus`. The limit on time holds for each call.
struct grundy_options {
  /// For heap rules: the largest heap whose value may be computed, however long that takes. With
  /// 0, a job is refused as soon as it is seen to need more than 6 * 10^10 steps.
  heap limit = 0;
  /// For `winning_moves`: stop after so many. With 0 they are all listed, if there are at most a
  /// million.
  std::size_t first = 0;
  std::size_t memory = std::size_t{1} << 30U;  ///< The most bytes of values and positions to keep.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  void (*progress)(heap done) = nullptr;  ///< Told now and then how many heaps have their values.
};

namespace detail {

constexpr void no_reason() {}

/// The reason why `result` failed, or a function that does nothing. An entry point that calls it
/// itself, before `value()`, puts the reason one line nearer the top of GCC's message.
template <class T>
[[nodiscard]] constexpr reason reason_of(const expected<T>& result) {
  return result ? no_reason : result.error().reason();
}

}  // namespace detail
}  // namespace foregone
