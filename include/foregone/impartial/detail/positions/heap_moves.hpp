// The moves that take heaps to chosen values: by Bouton's rule, from a code, or by trying them all.
#pragma once

#include <foregone/impartial/detail/positions/winning_splits.hpp>

#include <cstddef>

namespace foregone::detail {

/// The largest heap whose moves are tried one by one, when only a formula gives their values.
inline constexpr heap most_scanned = 100'000'000;

/// These rules have moves enough that it pays to find them from the code.
template <class Rules>
concept may_follow_code =
    all_but_rules<Rules> || has_nim_period<Rules> ||
    (take_and_break_rules<Rules> && !subtraction_rules<Rules> && !has_nim_value<Rules>);

/// Adds the moves in a heap of `from` that leave the value `target`.
template <heap_rules Rules>
constexpr void collect_moves(const heap_values<Rules>& values, heap from, heap target,
                             [[maybe_unused]] heap limit, move_collector<Rules>& found) {
  if constexpr (nim_rules<Rules>) {
    if (target < from) found.add({from, {target}});
  } else {
    if constexpr (may_follow_code<Rules>) {
      if (winning_splits<Rules>::suits(values)) {
        return winning_splits<Rules>(values, from, found).collect(target);
      }
    }
    const heap most = limit != 0 ? limit : most_scanned;
    if (has_nim_value<Rules> && from > most) {
      return found.fail({error_kind::too_large, because<struct the_heap_has_too_many_moves_to_try>,
                         "a heap of ", from, " has too many moves to try: the limit is ", most});
    }
    found.scan(values.rules(), from, [&](const auto& left) {
      heap sum = 0;
      for (const heap part : left) sum ^= values[part];
      return sum == target;
    });
  }
}

/// The moves that take a heap of value v to the value `goal(v)`. The heaps must have been valued.
template <heap_rules Rules>
[[nodiscard]] constexpr expected<heap_moves<Rules>> moves_to_goal(const heap_values<Rules>& values,
                                                                  const heap_list& heaps,
                                                                  const grundy_options& options,
                                                                  budget& limits,
                                                                  const auto& goal) {
  if (!limits.take(values.bytes())) return limits.cause(0, " winning moves");
  move_collector<Rules> found(options.first, limits);
  for (std::size_t i = 0; i < heaps.size() && !found.closed(); ++i) {
    const heap value = values[heaps[i]];
    if ((i > 0 && heaps[i] == heaps[i - 1]) || goal(value) == value) continue;
    detail::collect_moves(values, heaps[i], goal(value), options.limit, found);
  }
  return found.finish();
}

}  // namespace foregone::detail
