// `solve` inside the compiler, past its limits on steps and depth.
#pragma once

#include <foregone/core/chain.hpp>
#include <foregone/core/game.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/proof.hpp>
#include <foregone/search/search_snapshot.hpp>
#include <foregone/search/solution.hpp>

#include <cstdint>
#include <type_traits>

namespace foregone {
namespace detail {

template <auto Rules, auto... Position>
struct solving_job {
  using rules_type = std::remove_cv_t<decltype(Rules)>;
  static constexpr int most_links = 200;
  using state = search_snapshot<rules_type, most_links>;
  static constexpr std::uint64_t first_fuel = 2048;
  static constexpr std::uint64_t most_fuel = state::most_fuel;

  static constexpr state first() {
    if constexpr (sizeof...(Position) == 0) {
      return {.progress{Rules, Rules.start(), true}};
    } else {
      return {.progress{Rules, Position..., true}};
    }
  }
  static constexpr state next(const state& before, std::uint64_t fuel) { return before.next(Rules, fuel); }
  static constexpr bool done(const state& now) { return now.progress.status() != proof_status::open; }
};

}  // namespace detail

template <auto Rules, auto... Position>
inline constexpr auto solved = detail::chain_end<detail::solving_job<Rules, Position...>>::state.progress.result();

}  // namespace foregone
