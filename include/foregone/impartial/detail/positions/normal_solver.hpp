// Values and winning moves of heaps in normal play, where the value of heaps is the XOR of theirs.
#pragma once

#include <foregone/impartial/detail/positions/winning_splits.hpp>

#include <cstddef>
#include <utility>

namespace foregone::detail {

template <heap_rules Rules>
class normal_solver {
 public:
  constexpr explicit normal_solver(Rules rules) : values_(std::move(rules)) {}

  [[nodiscard]] constexpr const heap_values<Rules>& values() const { return values_; }

  [[nodiscard]] constexpr expected<heap> value(const heap_list& heaps,
                                               const grundy_options& options, budget& limits) {
    if (const auto refusal = values_.reach(largest_of(heaps), options, limits)) return *refusal;
    return values_.sum(heaps);
  }

  /// The moves that leave the value `target`, which is 0 unless the heaps are part of a sum.
  [[nodiscard]] constexpr expected<heap_moves<Rules>> winning_moves(const heap_list& heaps,
                                                                    const grundy_options& options,
                                                                    budget& limits,
                                                                    heap target = 0) {
    if (const auto refusal = values_.reach(largest_of(heaps), options, limits)) return *refusal;
    const heap change = values_.sum(heaps) ^ target;
    return moves_to(heaps, options, limits, [change](heap from) { return from ^ change; });
  }

  /// The moves that take a heap of value v to the value `goal(v)`. The heaps must have been valued.
  [[nodiscard]] constexpr expected<heap_moves<Rules>> moves_to(const heap_list& heaps,
                                                               const grundy_options& options,
                                                               budget& limits, const auto& goal) {
    const heap most = options.limit != 0 ? options.limit : most_scanned;
    move_collector<Rules> found(options.first, limits);
    for (std::size_t i = 0; i < heaps.size() && !found.closed(); ++i) {
      const heap value = values_[heaps[i]];
      if ((i > 0 && heaps[i] == heaps[i - 1]) || goal(value) == value) continue;
      if (has_nim_value<Rules> && !nim_rules<Rules> && !follows_code() && heaps[i] > most) {
        return failure(error_kind::too_large, because<struct the_heap_has_too_many_moves_to_try>,
                       "a heap of ", heaps[i], " has too many moves to try: the limit is ", most);
      }
      collect(heaps[i], goal(value), found);
    }
    return found.finish();
  }

 private:
  /// The largest heap whose moves are tried one by one, when only a formula gives their values.
  static constexpr heap most_scanned = 100'000'000;

  /// Some rules have moves enough that it pays to find them from the code.
  static constexpr bool may_follow_code =
      all_but_rules<Rules> || has_nim_period<Rules> ||
      (take_and_break_rules<Rules> && !subtraction_rules<Rules> && !has_nim_value<Rules>);

  [[nodiscard]] constexpr bool follows_code() const {
    if constexpr (may_follow_code) return winning_splits<Rules>::suits(values_);
    return false;
  }

  /// Adds the moves in a heap of `from` that leave the value `target`.
  constexpr void collect(heap from, heap target, move_collector<Rules>& found) const {
    if constexpr (nim_rules<Rules>) {
      if (target < from) found.add({from, {target}});
    } else {
      if constexpr (may_follow_code) {
        if (follows_code()) return winning_splits<Rules>(values_, from, found).collect(target);
      }
      found.scan(values_.rules(), from,
                 [&](auto... left) { return (target ^ ... ^ values_[left]) == 0; });
    }
  }

  heap_values<Rules> values_;
};

}  // namespace foregone::detail
