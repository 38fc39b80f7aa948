// The Grundy values of all heaps up to a size, as a vector.
#pragma once

#include <foregone/impartial/detail/tables/growing_table.hpp>
#include <foregone/impartial/grundy_options.hpp>

#include <concepts>
#include <vector>

namespace foregone {
namespace detail {

/// `std::vector<nimber>`.
template <class Rules>
using nimber_vector = std::vector<deferred<nimber, Rules>>;

}  // namespace detail

/// `grundy_values`, but it returns its error as a value.
template <heap_rules Rules, std::integral Count>
[[nodiscard]] constexpr expected<detail::nimber_vector<Rules>> try_grundy_values(const Rules& rules,
                                                                                 Count count) {
  if (count < Count{}) {
    return failure(error_kind::bad_input,
                   detail::because<struct a_number_of_heaps_cannot_be_negative>,
                   "a number of heaps cannot be negative, but it is ", count);
  }
  detail::growing_table<Rules> table(rules);
  // These 4 GiB are for the sets of a hexadecimal game, which nothing else bounds.
  const auto limits = detail::budget::open<Rules>(grundy_options{.memory = 0xFFFF'FFFF});
  if (const auto cause = table.extend_to(static_cast<heap>(+count), *limits)) return *cause;
  detail::nimber_vector<Rules> values;
  if (std::is_constant_evaluated()) {
    for (heap n = 0; n < table.size(); ++n) values.push_back(table[n]);
  } else {
    values.assign(table.data(), table.data() + table.size());
  }
  return values;
}

/// The Grundy values of heaps 0 to `count` - 1.
/// Errors: `bad_input` for a negative count, and `too_large` for more than 2^30 heaps, 2^20 of a
/// hexadecimal game, or about 10^12 options. The rules may be `broken_rules`.
template <heap_rules Rules, std::integral Count>
[[nodiscard]] constexpr detail::nimber_vector<Rules> grundy_values(const Rules& rules,
                                                                   Count count) {
  return foregone::try_grundy_values(rules, count).value();
}

}  // namespace foregone
