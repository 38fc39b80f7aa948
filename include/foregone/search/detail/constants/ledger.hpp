// A list of rows that only grows, and passes from one link of a chain to the next.
//
// A compiler keeps every link, at up to 72 bytes a number, so a link cannot afford a copy of all
// the rows. It holds those that it added, and points to the earlier links for the rest.
#pragma once

#include <foregone/core/detail/compiler.hpp>

#include <cstdint>
#include <type_traits>
#include <vector>

namespace foregone::detail {

/// Room for a `T` whose constructor does not run until it is assigned.
template <class T>
union vacancy {
  char none;
  T held;

  // `std::construct_at` comes with <vector>, which needs it; <memory> is slow to include.
  constexpr vacancy& operator=(const T& value) {
    std::construct_at(&held, value);
    return *this;
  }
  constexpr operator const T&() const { return held; }  // NOLINT(google-explicit-constructor)
};

/// In an array of these, the elements past the last one written cost a compiler nothing.
template <class T>
using lazy = std::conditional_t<std::is_trivially_default_constructible_v<T>, T, vacancy<T>>;

/// An array that is copied in one step.
template <class T, std::uint32_t Count>
struct whole_array {
  T at[Count];
};

/// Rows are numbered from 1, so that 0 can stand for none. `Columns` has an array for each field,
/// as GCC keeps 400 bytes for each struct that it assigns, and none for a number.
template <class Columns>
struct ledger {
  static constexpr std::uint32_t most_rows = 4'000'000;
  static constexpr std::uint32_t block = 2048;

  /// This link has the rows from `first` up to `end`, at the index `row - first` of `own`.
  std::uint32_t first = 1;
  std::uint32_t end = 1;
  const ledger* before = nullptr;

  /// For each block of rows, the latest of the earlier links that reaches it.
  whole_array<const ledger*, most_rows / block + 1> latest{};
  Columns own{};

  constexpr void follow(const ledger& earlier) {
    first = end = earlier.end;
    before = &earlier;
    latest = earlier.latest;
    for (std::uint32_t i = earlier.first / block; i <= end / block; ++i) latest.at[i] = &earlier;
  }

  /// The link that holds `row`.
  [[nodiscard]] constexpr const ledger* holder(std::uint32_t row) const {
    const ledger* link = row >= first ? this : latest.at[row / block];
    while (row < link->first) link = link->before;
    return link;
  }
};

}  // namespace foregone::detail
