// The moves of a take-and-break game that reach a given value, in a heap of any size.
#pragma once

#include <foregone/impartial/detail/positions/growing_splits.hpp>
#include <foregone/impartial/detail/positions/move_collector.hpp>

#include <bit>
#include <cstddef>

namespace foregone::detail {

/// A heap of 10^18 has too many splits to try. But once the smallest part is past the start of a
/// period, moving one period's worth of counters from it to the largest part keeps the value. So a
/// smallest part can succeed only if the one a period below it did, and after the first period
/// only successes are followed up. The time is that of one period, plus that of the moves found.
/// Where values grow, `growing_splits` says which smallest parts to try.
template <class Rules>
  requires has_code<Rules> || has_nim_period<Rules>
class winning_splits {
 public:
  /// Whether the code and what is proved of the values are enough for it.
  [[nodiscard]] static constexpr bool suits(const heap_values<Rules>& known) {
    const move_shape& shape = known.shape();
    if (!shape.all_but) return shape.has_theorem() && shape.most_parts <= heap_parts::capacity;
    return known.has_period() && !shape.unequal &&
           (shape.most_parts == 1 ||
            (shape.most_parts <= 3 && std::has_single_bit(known.period().saltus)));
  }

  /// `known` must hold every heap up to `from`.
  constexpr winning_splits(const heap_values<Rules>& known, heap from, move_collector<Rules>& found)
      : values_(&known), found_(&found), from_(from) {}

  /// Adds the moves to `target`: by counters taken, then by heaps left, then by their sizes.
  constexpr void collect(heap target) {
    follow_code(target);
    if (values_->shape().all_but) take_any(target);
  }

 private:
  /// The moves that take more than the code lists. With a positive saltus, each place in the period
  /// has at most one heap of a given value.
  constexpr void take_any(heap target) {
    const arithmetic_period cycle = values_->period();
    lazy_buffer<heap, Rules> left;
    for (heap n = 0; n < cycle.start + cycle.length && n < from_ && found_->may_try(); ++n) {
      const heap value = (*values_)[n];
      if (value > target || (n < cycle.start && value != target)) continue;
      const heap periods = (target - value) / cycle.saltus;
      if ((target - value) % cycle.saltus != 0 || periods > (from_ - 1 - n) / cycle.length)
        continue;
      left.push_back(n + periods * cycle.length);
    }
    detail::sort_heaps(left.data(), left.size());
    for (; !left.empty(); left.pop_back()) {
      if (from_ - left.back() > values_->shape().most_taken) found_->add({from_, {left.back()}});
    }
  }

  constexpr void follow_code(heap target) {
    const move_shape& shape = values_->shape();
    for (heap taken = 0; taken <= shape.most_taken && taken <= from_; ++taken) {
      const unsigned digit = detail::digit_of(values_->rules(), taken);
      const heap rest = from_ - taken;
      if ((digit & 1U) != 0 && rest == 0 && target == 0) found_->add({from_, {}});
      for (std::size_t parts = 1; parts <= shape.most_parts && parts <= rest; ++parts) {
        if ((digit >> parts & 1U) == 0) continue;
        for (heap& size : chosen_) size = 0;
        split(rest, parts, 1, target);
      }
    }
  }

  /// Breaks `total` into `parts` heaps of at least `least`, in every way whose value is `target`.
  /// Says whether there is one.
  constexpr bool split(heap total, std::size_t parts, heap least, heap target) {
    if (parts == 1) {
      if ((*values_)[total] != target) return false;
      found_->add({from_, {total, chosen_[1], chosen_[2], chosen_[3]}});
      return true;
    }
    const heap most = (values_->shape().unequal ? total - 1 : total) / parts;
    const auto succeeds = [&](heap smallest) {
      if (smallest > most || !found_->may_try()) return false;
      chosen_[parts - 1] = smallest;
      return split(total - smallest, parts - 1, smallest, target ^ (*values_)[smallest]);
    };

    // Without a period, every part is tried before one would begin.
    const arithmetic_period cycle =
        values_->has_period() ? values_->period() : arithmetic_period{most + 1, 1};
    const heap settled = cycle.start > least ? cycle.start : least;
    bool any = false;
    if (cycle.saltus != 0) {
      for (heap part = least; part < settled; ++part) any = succeeds(part) || any;
      growing_splits<Rules> sizes(*values_, total, parts, target,
                                  [&] { return found_->may_try(); });
      for (heap part = sizes.next(settled); part != 0 && !found_->closed();
           part = sizes.next(part + 1)) {
        any = succeeds(part) || any;
      }
      return any;
    }
    buffer<heap> live;
    for (heap part = least; part < settled + cycle.length && part <= most && !found_->closed();
         ++part) {
      if (!succeeds(part)) continue;
      any = true;
      if (part >= settled) live.push_back(part);
    }
    while (!live.empty()) {
      std::size_t kept = 0;
      for (const heap part : live) {
        if (succeeds(part + cycle.length)) live[kept++] = part + cycle.length;
      }
      live.truncate(kept);
    }
    return any;
  }

  const heap_values<Rules>* values_;
  move_collector<Rules>* found_;
  heap from_;
  heap chosen_[heap_parts::capacity]{};
};

}  // namespace foregone::detail
