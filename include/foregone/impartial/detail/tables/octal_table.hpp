// The table of a game that leaves at most two heaps, and the exact way to add one value to it.
#pragma once

#include <foregone/impartial/detail/tables/rare_values.hpp>
#include <foregone/impartial/detail/tables/value_history.hpp>
#include <foregone/impartial/mex.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

template <class Void = void>
struct octal_table {
  move_code code;
  value_history<Void> values;
  rarity kinds;  ///< Its mask is 0 while rare heaps are too many to be of use.
  lazy_buffer<rare_heap, Void>
      rare;               ///< With a mask, every rare heap from 1 on, in ascending order.
  std::size_t bound = 1;  ///< The least power of two above every value.
  unsigned revision = 0;  ///< Changes when ranks, or the heaps that are rare, are drawn anew.
  heap always_held = 0;   ///< So many of the first values, and of the latest, are always held.
  heap steps = 0;         ///< The work so far.
  vector_unit unit = best_vector_unit();

  [[nodiscard]] heap last_rare() const { return rare.empty() ? 0 : rare[rare.size() - 1].size; }

  /// How far back from a heap its moves with a rare part can look.
  [[nodiscard]] heap reach() const { return last_rare() + code.most_taken; }

  /// Whether some move takes heap `n` to `value`, as far as the values that are held show.
  [[nodiscard]] bool reaches(heap n, nimber value) const {
    if (value == 0 && code.takes_whole(n)) return true;
    for (const heap taken : code.takes) {
      if (taken < n && values[n - taken] == value) return true;
    }
    // A value may be common with one amount and absent with another, so they take turns.
    for (heap first = 1, length = first_scan; first <= n / 2; first += length, length *= 4) {
      for (const heap taken : code.splits) {
        const heap end = detail::lesser(first + length, smaller_parts(n, taken));
        if (first < end && detail::run_on(unit, values, n - taken, first, end, value)) return true;
      }
    }
    return false;
  }

  /// Raises `bound` above `value`.
  void admit(nimber value) {
    while (value >= bound) bound *= 2;
  }

  /// Appends a value that an earlier run has proved. False if the system refuses the memory.
  [[nodiscard]] bool adopt(nimber value) {
    admit(value);
    return values.push_back(value);
  }

  /// Appends the next value, for which there must be room.
  [[nodiscard]] maybe_failure step() {
    const heap n = values.size();
    if (values.whole() && (n >= next_review_ || rare.size() >= rare_review_)) review();
    mark_options(n);
    nimber value = options_.mex();
    while (value < bound && !kinds.is_common(n, value) && reaches(n, value)) {
      value = options_.mex(value + 1);
    }
    if (value == bound) {
      // No heap so far has this bit, so the mask is free to make the new value common.
      if (kinds.mask != 0 && !kinds.is_common(n, value)) kinds.mask |= value;
      bound *= 2;
    } else if (!kinds.is_common(n, value) && !code.splits.empty()) {
      if (!values.whole()) return unprovable(n, value);
      if (kinds.mask != 0) rare.push_back({n, value});
    }
    if (!values.push_back(value)) return detail::out_of_memory(2 * values.held());
    return {};
  }

  /// Picks the mask anew. This reads the whole table, so it is done at growing intervals.
  void review() {
    const heap n = values.size();
    lazy_buffer<std::int64_t, Void> counts(2 * bound);
    for (heap a = 1; a < n; ++a) ++counts[2 * std::size_t{values[a]} + a % 2];
    const rarity best = detail::best_rarity(code, counts);
    heap rare_count = 0;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      const bool common = best.is_common(i, static_cast<nimber>(i / 2));
      rare_count += common ? 0 : static_cast<heap>(counts[i]);
    }
    kinds = rare_count <= n / heaps_for_rare && !code.splits.empty() ? best : rarity{};
    rare.truncate(0);
    for (heap a = 1; a < n && kinds.mask != 0; ++a) {
      if (!kinds.is_common(a, values[a])) rare.push_back({a, values[a]});
    }
    ++revision;
    next_review_ = kinds.mask == 0 ? n + n / 4 + least_growth : ~heap{0};
    rare_review_ = rare.size() + rare.size() / 4 + least_growth;
  }

 private:
  static constexpr heap first_scan = 1024;  ///< The splits that `reaches` tries first. Tuned.
  static constexpr heap heaps_for_rare =
      8;  ///< A rare heap costs about as much as a scan of these.
  static constexpr std::size_t least_growth = 16;  ///< Between reviews, beyond a quarter. Tuned.

  /// One more than the largest smaller part of a split that is held, with its partner.
  [[nodiscard]] heap smaller_parts(heap n, heap taken) const {
    if (n < taken + 2) return 0;
    const heap sum = n - taken;
    const heap end = (code.unequal ? sum - 1 : sum) / 2 + 1;
    return detail::lesser(end, detail::lesser(values.head_size(), sum + 1 - values.window_start()));
  }

  /// Marks every common option of heap `n`, and enough of the others to leave few for `reaches`.
  void mark_options(heap n) {
    options_.reset(bound);
    const auto insert = options_.insert();
    const heap marked = (kinds.mask == 0 ? 8 : 2) * bound;  // Of the smallest parts. Tuned.
    steps +=
        code.takes.size() + code.splits.size() * (rare.size() + lesser(marked, n / 2) + n / 64);
    const auto mark_with = [&](auto late) {
      if (code.takes_whole(n)) insert(0);
      for (const heap taken : code.takes) {
        if (taken < n) insert(late(n - taken));
      }
      for (const heap taken : code.splits) {
        if (taken >= n) break;
        const heap sum = n - taken;
        const heap forbidden = code.unequal ? sum : 0;
        for (const rare_heap& part : rare) {
          if (part.size >= sum) break;
          if (2 * part.size != forbidden) insert(part.value ^ late(sum - part.size));
        }
        const heap end = detail::lesser(smaller_parts(n, taken), marked);
        for (heap a = 1; a < end; ++a) insert(values[a] ^ late(sum - a));
      }
    };
    if (bound > 0x10000) {
      mark_with([this](heap at) { return values[at]; });
    } else {
      mark_with([now = values.window(n), n](heap at) -> nimber { return *(now - (n - at)); });
    }
  }

  [[nodiscard]] failure unprovable(heap n, nimber value) const {
    return failure(
        error_kind::out_of_memory, because<struct the_memory_setting_is_too_small>, "heap ", n,
        " seems to have the rare value ", value,
        ", and only the whole table can prove that: raise the memory setting to at least ",
        n / 125'000 + 2, " MB");
  }

  nimber_set<Void> options_;
  heap next_review_ = least_growth;
  std::size_t rare_review_ = least_growth;
};

}  // namespace foregone::detail
