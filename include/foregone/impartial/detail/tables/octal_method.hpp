// Grundy values of games that leave at most two heaps: by block where that pays, and in bounded
// memory.
#pragma once

#include <foregone/core/workers.hpp>
#include <foregone/impartial/detail/kernel/block_kernel.hpp>
#include <foregone/impartial/detail/tables/period_proof.hpp>

#include <cstddef>

namespace foregone::detail {

/// The most heaps at the start of the table in which a period is looked for.
inline constexpr heap most_always_held = heap{1} << 22U;

/// Half of the memory is for the values, at two bytes each, and half for the kernel's rows.
template <class Void = void>
class octal_method {
 public:
  explicit octal_method(const move_code& code, std::size_t memory = ~std::size_t{0} / 2)
      : memory_(memory) {
    table.code = code;
    table.always_held = detail::lesser(most_held() / 4, most_always_held);
  }

  /// The most values that are held at one time.
  [[nodiscard]] std::size_t most_held() const { return memory_ / 4; }

  /// Takes the memory for a run to `count` heaps. It is not touched until it is used.
  [[nodiscard]] maybe_failure reserve(heap count) {
    const std::size_t room = detail::lesser(count, most_held()) + block_heaps;
    if (!table.values.reserve(room)) return out_of_memory(2 * room);
    return {};
  }

  /// Goes on until at least `count` values are known. It forgets none of the heaps from `keep` on.
  [[nodiscard]] maybe_failure advance(heap count, heap keep, const workers& threads = {}) {
    if (threads.count() == 1 || count < table.values.size() + least_for_two_threads) {
      return advance_with(count, keep, nullptr);
    }
    partner_thread partner;
    maybe_failure cause;
    threads.run([&](int index) {
      if (index == 1) partner.serve();
      if (index != 0) return;
      const dismissal at_the_end{&partner};
      cause = advance_with(count, keep, &partner);
    });
    return cause;
  }

  /// The same on one thread, for a table that is to be held whole.
  [[nodiscard]] maybe_failure advance_alone(heap count) { return fill(count, nullptr); }

  /// The first heap past the head that later values can depend on, or 0 if any might.
  [[nodiscard]] heap first_needed() const {
    const heap window = window_for(table.values.whole() ? next_head() : table.values.head_size());
    const heap n = table.values.size();
    const bool needs_all =
        table.kinds.mask == 0 && period_.length == 0 && !table.code.splits.empty();
    return needs_all || n < window ? 0 : n - window;
  }

  /// A game that never stops making rare heaps would cost quadratic time. Many such games are
  /// periodic, though, and once the head proves that, the values are simply copied.
  void look_for_period() {
    const heap count = detail::lesser(table.values.size(), table.always_held);
    lazy_buffer<nimber, Void> head(count);
    table.values.copy(0, count, head.data());
    period_ =
        detail::proved_period(head.data(), count, {table.code.most_taken, 2, table.code.unequal});
    next_look_ = count < table.always_held ? count + count / 2 : ~heap{0};
    if (period_.length != 0) {
      table.kinds = {};
      table.rare.truncate(0);
    }
  }

  octal_table<Void> table;

 private:
  static constexpr heap least_for_two_threads = 8 * block_heaps;  ///< Tuned.
  /// More than two blocks. The format of checkpoints depends on it.
  static constexpr heap spare_window = 1024;

  [[nodiscard]] heap window_for(heap head) const {
    return detail::greater(table.last_rare(), head) + table.code.most_taken + spare_window;
  }

  /// The head to keep when the table is first cut. A split can be seen only if its smaller part is
  /// in the head, and the only splits that reach a very large value may lie deep in the table.
  [[nodiscard]] heap next_head() const {
    const heap usable = most_held() - most_held() / 8;
    const heap spare = usable - detail::lesser(usable, window_for(0));
    if (period_.length != 0) return table.always_held;
    return detail::greater(detail::lesser(spare, most_held() / 8 * 3), table.always_held);
  }

  struct dismissal {
    partner_thread* partner;
    ~dismissal() { partner->dismiss(); }
  };

  maybe_failure advance_with(heap count, heap keep, partner_thread* partner) {
    const value_history<Void>& values = table.values;
    while (values.size() < count) {
      if (values.held() >= most_held()) {
        if (auto cause = forget(keep)) return cause;
      }
      const heap end = detail::lesser(count, values.size() + (most_held() - values.held()));
      if (auto cause = fill(end, partner)) return cause;
    }
    return {};
  }

  /// Goes on until at least `end` values are known, for which there must be room.
  maybe_failure fill(heap end, partner_thread* partner) {
    const value_history<Void>& values = table.values;
    while (values.size() < end) {
      const heap n = values.size();
      if (period_.length != 0) {
        if (!repeat_until(end)) return detail::out_of_memory(2 * values.held());
      } else if (n >= next_look_ && (table.kinds.mask == 0 || table.last_rare() > n / 2)) {
        look_for_period();
      } else if (kernel_.suits(table) && kernel_.prepare(table, memory_ / 2) &&
                 (kernel_.extend(table, end, partner) || values.size() >= end)) {
        continue;
      } else if (auto cause = table.step()) {
        return cause;
      }
    }
    return {};
  }

  bool repeat_until(heap end) {
    value_history<Void>& values = table.values;
    const arithmetic_period cycle = period_;
    for (heap place = (values.size() - cycle.start) % cycle.length; values.size() < end;) {
      if (!values.push_back(values[cycle.start + place])) return false;
      if (++place == cycle.length) place = 0;
    }
    return true;
  }

  maybe_failure forget(heap keep) {
    if (table.values.whole() && table.kinds.mask == 0) {  // As when it comes from a checkpoint.
      look_for_period();
      if (period_.length == 0) table.review();
    }
    const heap n = table.values.size();
    const heap start = detail::lesser(first_needed(), keep);
    const heap head = table.values.whole() ? next_head() : table.values.head_size();
    if (start == 0 || head + (n - start) > most_held() - most_held() / 8) {
      return failure(error_kind::out_of_memory, because<struct the_memory_setting_is_too_small>,
                     "the memory setting holds ", most_held(), " values, and heap ", n,
                     " depends on too many of those before it: raise the setting. Four bytes for "
                     "each heap of the run hold them all");
    }
    table.values.drop(head, start);
    return {};
  }

  std::size_t memory_;
  block_kernel<Void> kernel_;
  arithmetic_period period_;
  heap next_look_ = 512;  ///< For a period. The first look is tuned.
};

}  // namespace foregone::detail
