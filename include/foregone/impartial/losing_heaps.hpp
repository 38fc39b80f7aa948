// `losing_heaps`: the single heaps that lose, which for a subtraction game need no Grundy values.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/impartial/grundy_values.hpp>

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace foregone {
namespace detail {

/// The amounts below `count` that the rules allow, ascending. They are read from the options of
/// one heap, which for a finite set is quicker than asking `takes` about every number.
/// There are none if a sieve with them would be past the limits of a table.
template <subtraction_rules Rules, class Amounts = buffer<heap>>
[[nodiscard]] constexpr std::optional<Amounts> amounts_below(const Rules& rules, heap count) {
  Amounts amounts;
  if (count <= 1) return amounts;
  if (count > most_table_values) return std::nullopt;
  const heap most = static_cast<heap>(most_plain_options) / count;
  rules.options(count - 1, [&](auto... left) {
    if (amounts.size() > most) return;
    amounts.push_back(count - 1 - (heap{0} + ... + static_cast<heap>(left)));
  });
  if (amounts.size() > most) return std::nullopt;
  detail::sort_heaps(amounts.data(), amounts.size());
  return amounts;
}

/// A sieve: a heap that is not marked when its turn comes loses, and marks those that move to it.
template <class Heap>
[[nodiscard]] constexpr std::vector<Heap> sieve_losing_heaps(const buffer<Heap>& amounts,
                                                             heap count) {
  const heap* const first = amounts.begin();
  const heap* last = amounts.end();
  buffer<deferred<bool, Heap>> marks(count);
  bool* const wins = marks.data();
  std::vector<Heap> losing;
  for (heap n = 0; n < count; ++n) {
    if (wins[n]) continue;
    losing.push_back(n);
    while (last != first && last[-1] >= count - n) --last;
    FOREGONE_UNROLL(4)
    for (const heap* taken = first; taken != last; ++taken) wins[n + *taken] = true;
  }
  return losing;
}

/// `std::vector<heap>`.
template <class Rules>
using heap_vector = std::vector<deferred<heap, Rules>>;

}  // namespace detail

/// `losing_heaps`, but it returns its error as a value.
template <heap_rules Rules, detail::count_type Count>
[[nodiscard]] constexpr expected<detail::heap_vector<Rules>> try_losing_heaps(const Rules& rules,
                                                                              Count count) {
  if constexpr (subtraction_rules<Rules>) {
    const auto size = static_cast<heap>(+count);  // past every limit, if it is negative
    if (size > 1 && size <= detail::most_table_values) {
      if (auto cause = detail::shortcut_check<Rules>().up_to(rules, size - 1)) return *cause;
    }
    if (const auto amounts = detail::amounts_below(rules, size)) {
      return detail::sieve_losing_heaps(*amounts, size);
    }
  }
  const auto values = foregone::try_grundy_values(rules, count);
  if (!values) return values.error();
  detail::heap_vector<Rules> losing;
  for (std::size_t n = 0; n < values->size(); ++n) {
    if ((*values)[n] == 0) losing.push_back(n);
  }
  return losing;
}

/// The heaps below `count` in which the player to move loses, ascending.
/// Errors: those of `grundy_values`.
template <heap_rules Rules, detail::count_type Count>
[[nodiscard]] constexpr detail::heap_vector<Rules> losing_heaps(const Rules& rules, Count count) {
  auto result = foregone::try_losing_heaps(rules, count);
  detail::reason_of(result)();
  return std::move(result).value();
}

}  // namespace foregone
