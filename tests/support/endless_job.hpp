// A job that never ends and does no work, so that a chain of constants uses up its effort at once.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>

#include <cstdint>

namespace support {

struct endless_job {
  struct state {
    foregone::detail::constant_fault fault = foregone::detail::constant_fault::none;
  };
  static constexpr std::uint64_t first_fuel = 8;
  static constexpr std::uint64_t most_fuel = 8;

  static constexpr state first() { return {}; }
  static constexpr state next(const state& before, std::uint64_t /*fuel*/) { return before; }
  static constexpr bool done(const state& /*now*/) { return false; }
};

template <int Effort>
using verdict_on_endless_job =
    typename decltype(foregone::detail::verdict_on_failure<
                      foregone::detail::chain_end<endless_job, Effort>>())::type;

}  // namespace support
