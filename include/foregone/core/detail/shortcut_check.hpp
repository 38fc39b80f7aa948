// The laws of heap rules: `options` repeats itself, and a formula or a code agrees with it.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/heap_list.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// Asks twice for the options of a heap, which may come in any order, and counts them. A fault that
/// it has found stays, since the values that were found with such rules may be wrong.
struct repeat_check {
  heap fickle = 0;   ///< The heap in which they differed, or 0.
  heap options = 0;  ///< Of the latest heap that was checked.

  /// Whether a call that visits every heap checks this one. That adds about a fiftieth to its work.
  /// A constant expression has no state that could make the rules differ.
  [[nodiscard]] static constexpr bool is_due(heap n) {
    return (n <= 16 || n % 251 == 0) && !std::is_constant_evaluated();
  }

  template <heap_rules Rules>
  [[nodiscard]] FOREGONE_NOINLINE constexpr maybe_failure run(const Rules& rules, heap n) {
    heap digests[2]{};
    for (heap& digest : digests) {
      heap count = 0;
      heap sum = 0;
      rules.options(n, [&](auto... left) {
        ++count;
        sum += mixed((heap{1} + ... + mixed(static_cast<heap>(left))));
      });
      options = count;
      digest = sum;
    }
    if (digests[0] != digests[1]) fickle = n;
    return fault();
  }

  [[nodiscard]] constexpr maybe_failure fault() const {
    if (fickle == 0) return {};
    return failure(error_kind::broken_rules, because<struct the_rules_are_not_deterministic>,
                   "`options` must offer the same moves every time, but does not in a heap of ",
                   fickle);
  }

 private:
  /// A hash that keeps 0, since a heap of 0 may be given or left out.
  static constexpr heap mixed(heap word) {
    word *= 0x9e37'79b9'7f4a'7c15U;
    return word ^ word >> 29U;
  }
};

/// The options of one heap, each as a word that has its parts in ascending order, 16 bits apiece.
template <heap_rules Rules>
class heap_check {
 public:
  static constexpr heap most_heap = 0xFFFF;

  /// The first law that the rules break in a heap of `n`. It needs no other heap's options.
  [[nodiscard]] constexpr maybe_failure run(const Rules& rules, heap n) {
    if (!std::is_constant_evaluated()) {
      if (auto cause = repeat_check().run(rules, n)) return cause;
    }
    offered_.truncate(0);
    heap largest = 0;
    bool comparable = true;
    rules.options(n, [&](auto... left) {
      const heap parts[] = {0, static_cast<heap>(left)...};
      for (const heap part : parts) {
        if (part > largest) largest = part;
      }
      heap word = 0;
      if constexpr (sizeof...(left) > heap_parts::capacity) {
        comparable = false;
      } else {
        for (const heap part : heap_parts(static_cast<heap>(left)...)) word = word << 16U | part;
      }
      offered_.push_back(word);
    });
    if (largest >= n) return heap_does_not_shrink(n, largest);
    const char* const member = comparable ? member_at_fault(rules, n) : nullptr;
    if (member == nullptr) return {};
    return failure(error_kind::broken_rules,
                   because<struct a_formula_or_code_must_agree_with_options>, '`', member,
                   "` does not agree with `options` in a heap of ", n, ": mend it, or remove it");
  }

  /// The work that a heap of `n` has just taken.
  [[nodiscard]] constexpr heap cost(heap n) const {
    return offered_.size() > n ? offered_.size() : n;
  }

 private:
  constexpr const char* member_at_fault(const Rules& rules, heap n) {
    if constexpr (has_nim_value<Rules>) {
      if (mex_by_formula(rules) != static_cast<heap>(rules.nim_value(n))) return "nim_value";
    }
    if constexpr (nim_rules<Rules>) {
      if (!follows(n, false, [](heap taken) { return taken > 0 ? 3U : 0U; })) {
        return "plays_like_nim";
      }
    }
    if constexpr (subtraction_rules<Rules>) {
      const auto digit = [&](heap taken) { return taken > 0 && rules.takes(taken) ? 3U : 0U; };
      if (!follows(n, false, digit)) return "takes";
    }
    if constexpr (all_but_rules<Rules>) {
      for (heap taken = n; taken > rules.takes_all_above(); --taken) {
        if (!rules.takes(taken)) return "takes_all_above";
      }
    }
    if constexpr (take_and_break_rules<Rules>) {
      const auto digit = [&](heap taken) { return detail::digit_of(rules, taken); };
      if (!follows(n, detail::has_unequal_parts(rules), digit)) return "digit";
    } else if constexpr (has_nim_period<Rules>) {
      const auto digit = [&](heap taken) { return detail::digit_of(rules, taken); };
      if (!follows(n, false, digit)) return "digit";
    }
    if constexpr (has_nim_period<Rules>) {
      if (!has_period_at(rules, n)) return "nim_period";
    }
    return nullptr;
  }

  static constexpr bool has_period_at(const Rules& rules, heap n) {
    const arithmetic_period stated = rules.nim_period();
    if (stated.length == 0 || stated.saltus == 0) return false;
    if (n < stated.start + stated.length) return true;
    const heap before = n == stated.length ? 0 : rules.nim_value(n - stated.length);
    return before + stated.saltus == static_cast<heap>(rules.nim_value(n));
  }

  [[nodiscard]] constexpr heap mex_by_formula(const Rules& rules) {
    reached_.truncate(0);
    reached_.resize(offered_.size() + 1);
    for (heap word : offered_) {
      heap sum = 0;
      for (; word != 0; word >>= 16U) sum ^= static_cast<heap>(rules.nim_value(word & most_heap));
      if (sum < offered_.size()) reached_[sum] = true;
    }
    heap least = 0;
    while (reached_[least]) ++least;
    return least;
  }

  /// Whether the options are those of the code, in any order and however often. A code that asks
  /// for more parts than the fast methods know is never used, and passes.
  constexpr bool follows(heap n, bool unequal, const auto& digit_for) {
    coded_.truncate(0);
    for (heap taken = 0; taken <= n; ++taken) {
      const unsigned digit = digit_for(taken);
      if (digit >> (unequal ? 2 : heap_parts::capacity) > 1) return true;
      for (unsigned parts = 0; digit >> parts != 0; ++parts) {
        if ((digit >> parts & 1U) != 0) add_splits(0, n - taken, parts, 1, unequal ? 1 : 0);
      }
    }
    const std::size_t count = detail::sort_into_set(offered_.data(), offered_.size());
    offered_.truncate(count);
    bool same = detail::sort_into_set(coded_.data(), coded_.size()) == count;
    for (std::size_t i = 0; same && i < count; ++i) same = offered_[i] == coded_[i];
    return same;
  }

  /// Adds to `word` each way to make `total` from `parts` heaps, from `least` up and `gap` apart.
  constexpr void add_splits(heap word, heap total, unsigned parts, heap least, heap gap) {
    if (parts == 0 && total == 0) coded_.push_back(word);
    if (parts == 1 && total >= least) coded_.push_back(word << 16U | total);
    for (heap part = least; parts > 1 && part * parts <= total; ++part) {
      add_splits(word << 16U | part, total - part, parts - 1, part + gap, gap);
    }
  }

  buffer<deferred<heap, Rules>> offered_;
  buffer<deferred<heap, Rules>> coded_;
  buffer<deferred<bool, Rules>> reached_;
};

/// What a call checks before it takes a short cut: every small heap, and then fewer and fewer, for
/// as long as they are cheap. It never goes past the heaps that it is asked about, and does no heap
/// twice. For rules without data that holds for the whole program.
template <heap_rules Rules>
class shortcut_check {
 public:
  [[nodiscard]] constexpr maybe_failure up_to(const Rules& rules, heap largest) {
    if constexpr ((has_nim_value<Rules> || has_code<Rules>) && !is_tested<Rules>) {
      if (std::is_constant_evaluated()) {
        // A formula may be constexpr though `options` is not.
        if (largest == 0 || !FOREGONE_IS_CONSTANT(can_run(rules), can_run(Rules{}))) return {};
        return sample(rules, largest, 16, 256);
      }
      if (std::is_empty_v<Rules>)
        next_ = detail::atomically(shared_next).load(memory_order_relaxed);
      if (next_ == finished || next_ > largest) return {};
      if (auto cause = sample(rules, largest, 32, 4096)) return cause;
      if (std::is_empty_v<Rules>)
        detail::atomically(shared_next).store(next_, memory_order_relaxed);
    }
    return {};
  }

 private:
  static constexpr std::uint32_t finished = 0;
  static constexpr heap weight = has_code<Rules> ? 8 : 1;  ///< A code's options must be sorted.

  static constexpr bool can_run(const Rules& rules) {
    rules.options(heap{1}, any_callback{});
    return true;
  }

  /// Every heap is checked up to `all_up_to`. The first whose cost is past `most_cost` is the last.
  constexpr maybe_failure sample(const Rules& rules, heap largest, heap all_up_to, heap most_cost) {
    heap_check<Rules> check;
    while (next_ != finished && next_ <= largest) {
      if (auto cause = check.run(rules, next_)) return cause;
      const std::uint32_t step = next_ < all_up_to ? 1 : next_ / 2 + 1;
      next_ = weight * check.cost(next_) > most_cost ? finished : next_ + step;
    }
    return {};
  }

  static inline std::uint32_t shared_next = 1;
  std::uint32_t next_ = 1;
};

}  // namespace foregone::detail
