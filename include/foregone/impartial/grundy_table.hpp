// A table of Grundy values that the compiler fills, past its limits on one evaluation.
#pragma once

#include <foregone/core/heap_rules.hpp>
#include <foregone/impartial/split_bitmaps.hpp>
#include <foregone/impartial/table_job.hpp>

#include <array>
#include <cstddef>
#include <type_traits>

namespace foregone {
namespace detail {

template <auto Rules, std::size_t Count>
using table_job_for =
    table_job<std::remove_const_t<decltype(Rules)>, Count,
              std::conditional_t<suits_bitmaps(Rules, Count), split_bitmaps<Count>, no_bitmaps>>;

template <auto Rules, std::size_t Count, int Link>
inline constexpr auto table_link = [] {
  if constexpr (Link == 0) {
    return table_job_for<Rules, Count>(Rules);
  } else {
    auto job = table_link<Rules, Count, Link - 1>;
    job.run(100'000);
    return job;
  }
}();

template <auto Rules, std::size_t Count, int Link = 0>
constexpr std::array<nimber, Count> finished_table() {
  if constexpr (table_link<Rules, Count, Link>.done()) {
    static_assert(table_link<Rules, Count, Link>.fault() == table_fault::none);
    return table_link<Rules, Count, Link>.values();
  } else {
    return finished_table<Rules, Count, Link + 1>();
  }
}

}  // namespace detail

/// The Grundy values of heaps 0 to `Count` - 1, as a `std::array<nimber, Count>`.
template <heap_rules auto Rules, std::size_t Count>
inline constexpr std::array<nimber, Count> grundy_table = detail::finished_table<Rules, Count>();

}  // namespace foregone
