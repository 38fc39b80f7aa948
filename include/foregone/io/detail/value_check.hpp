// Whether Grundy values that were read from a file are those of some rules.
#pragma once

#include <foregone/core/detail/budget.hpp>
#include <foregone/core/heap_rules.hpp>
#include <foregone/core/random.hpp>

namespace foregone::detail {

/// Whether heap `n` has the value that the rules give it, if the smaller heaps have theirs. It adds
/// the options that it visits to `work`.
template <heap_rules Rules>
[[nodiscard]] bool value_fits(const Rules& rules, const nimber* values, heap n, heap& work) {
  ++work;
  if constexpr (has_nim_value<Rules>) {
    return values[n] == static_cast<nimber>(rules.nim_value(n));
  } else {
    buffer<bool> reached(heap{values[n]} + 1);
    heap distinct = 0;
    bool shrinks = true;
    const auto value_of = [&](heap part) {
      shrinks = shrinks && part < n;
      return shrinks ? values[part] : 0;
    };
    rules.options(n, [&](auto... left) {
      ++work;
      const nimber value = (nimber{0} ^ ... ^ value_of(static_cast<heap>(left)));
      if (value > values[n] || reached[value]) return;
      reached[value] = true;
      ++distinct;
    });
    return shrinks && distinct == values[n] && !reached.back();
  }
}

/// Checks every heap, unless `may_sample`. Then it does so until that has cost some milliseconds,
/// or a few times as much as reading the values did. Of the rest it checks the latest and a random
/// spread, each a 64th of them. It is also false if `limits` stopped it.
template <heap_rules Rules>
[[nodiscard]] bool values_fit(const Rules& rules, const nimber* values, heap count, bool may_sample,
                              budget& limits) {
  constexpr unsigned share = 64;
  const heap free_work = (heap{1} << 22U) + 8 * count;
  const heap latest = count - count / share;
  random_source random(count);
  heap work = 0;
  for (heap n = 1; n < count; ++n) {
    const heap before = work;
    if (!detail::value_fits(rules, values, n, work) || !limits.spend(work - before)) return false;
    if (may_sample && work >= free_work && n + 1 < latest) {
      n += random.below(2 * share - 1);
      if (n >= latest) n = latest - 1;
    }
  }
  return true;
}

}  // namespace foregone::detail
