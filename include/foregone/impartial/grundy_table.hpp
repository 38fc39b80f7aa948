// A table of Grundy values that the compiler fills, past its limits on one evaluation.
#pragma once

#include <foregone/core/detail/chain.hpp>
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
      std::remove_const_t<decltype(Rules)>, Count,
      std::conditional_t<detail::suits_bitmaps(Rules, Count), split_bitmaps<Count>, no_bitmaps>>;

  static constexpr std::uint64_t first_fuel = 3U << 13U;
  static constexpr std::uint64_t most_fuel = 3U << 16U;
  static constexpr int most_links = 250;

  static constexpr state first() { return state(Rules); }
  static constexpr bool done(const state& job) { return job.status() != table_status::open; }
  static constexpr state next(const state& before, std::uint64_t fuel) {
    state job = before;
    job.run(static_cast<std::int64_t>(fuel));
    return job;
  }
};

/// Clang evaluates no array of more than 2^20 elements, and counts each one as a step.
inline constexpr std::size_t most_static_values = 250'000;

template <auto Rules, std::size_t Count>
consteval table_status status_of_table() {
  if constexpr (Count == 0) {
    return table_status::complete;
  } else if constexpr (Count > most_static_values) {
    return table_status::too_much_work;
  } else if constexpr (shortcut_check<std::remove_const_t<decltype(Rules)>>().up_to(Rules,
                                                                                    Count - 1)) {
    return table_status::wrong_shortcut;
  } else {
    using end = chain_end<table_chain<Rules, Count>>;
    if (end::stuck) return table_status::not_constant;
    return end::state.status() == table_status::open ? table_status::too_much_work
                                                     : end::state.status();
  }
}

/// As a default argument it is completed outside any other template, which keeps the compiler's
/// backtrace short. Its first two arguments say there which table failed.
template <auto Rules, std::size_t Count,
          table_status Ending = detail::status_of_table<Rules, Count>()>
struct table_verdict {
  static_assert(Ending != table_status::too_much_work,
                "foregone: this grundy_table is too large for the compiler; call "
                "grundy_values(rules, count) at run time");
  static_assert(Ending != table_status::not_constant,
                "foregone: the options of one heap are not a constant expression, or are too many "
                "for one; make them constexpr, or call grundy_values(rules, count) at run time");
  static_assert(Ending != table_status::heap_does_not_shrink,
                "foregone: a move must leave smaller heaps");
  static_assert(Ending != table_status::wrong_shortcut,
                "foregone: `nim_value`, `takes` or `digit` does not agree with `options`; mend "
                "it, or remove it");
  static constexpr bool complete = Ending == table_status::complete;
};

template <auto Rules, std::size_t Count, bool Complete>
constexpr std::array<nimber, Count> finished_table() {
  if constexpr (Complete && Count > 0) {
    return chain_end<table_chain<Rules, Count>>::state.values();
  } else {
    return {};
  }
}

}  // namespace detail

/// The Grundy values of heaps 0 to `Count` - 1. Never give the third argument.
template <heap_rules auto Rules, std::size_t Count,
          bool Complete = detail::table_verdict<Rules, Count>::complete>
inline constexpr std::array<nimber, Count> grundy_table =
    detail::finished_table<Rules, Count, Complete>();

}  // namespace foregone
