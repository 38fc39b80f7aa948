// A table of Grundy values that the compiler fills, past its limits on one evaluation.
#pragma once

#include <foregone/core/detail/constants/arguments.hpp>
#include <foregone/core/detail/shortcut_check.hpp>
#include <foregone/impartial/detail/compile_time/table_job.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone {
namespace detail {

template <auto Rules, std::size_t Count>
struct table_chain {
  using state = table_job<
      type_of<Rules>, Count,
      std::conditional_t<detail::suits_bitmaps(Rules, Count), split_bitmaps<Count>, no_bitmaps>>;

  static constexpr std::uint64_t first_fuel = 3U << 13U;
  static constexpr std::uint64_t most_fuel = 3U << 16U;

  static constexpr state first() { return state(Rules); }
  static constexpr bool done(const state& job) { return job.done(); }
  static constexpr bool retry(const state& job) { return job.use_rules(); }
  static constexpr state next(const state& before, std::uint64_t fuel) {
    state job = before;
    job.run(static_cast<std::int64_t>(fuel));
    return job;
  }
};

/// Clang evaluates no array of more than 2^20 elements, and counts each one as a step.
inline constexpr std::size_t most_static_values = 250'000;

template <auto Rules, std::size_t Count, int Effort>
consteval auto verdict_on_heaps() {
  if constexpr (Count == 0) {
    return verdict_is<answer<void>>;
  } else if constexpr (Count > most_static_values) {
    return refused<constant_fault::too_many_heaps>;
  } else if constexpr (shortcut_check<type_of<Rules>>().up_to(Rules, Count - 1)) {
    return refused<constant_fault::wrong_shortcut>;
  } else if constexpr (succeeded<chain_end<table_chain<Rules, Count>, Effort>>) {
    return verdict_is<answer<chain_end<table_chain<Rules, Count>, Effort>>>;
  } else {
    return detail::verdict_on_failure<chain_end<table_chain<Rules, Count>, Effort>>();
  }
}

template <std::size_t Count, class Answer>
constexpr std::array<nimber, Count> values_in() {
  if constexpr (std::is_class_v<Answer>) {
    return Answer::state.values();
  } else {
    return {};
  }
}

}  // namespace detail

/// The Grundy values of heaps 0 to `Count` - 1, as an array that the compiler fills.
/// Errors: it does not compile for more than 250,000 heaps or 30 million steps, or if the rules are
/// broken.
template <heap_rules auto Rules, std::size_t Count,
          class Answer = typename decltype(detail::verdict_on_heaps<
                                           Rules, Count, detail::any_effort>())::type::type>
inline constexpr std::array<nimber, Count> grundy_table = detail::values_in<Count, Answer>();

}  // namespace foregone
