// The value of any heap by the cheapest sound method: a formula, a proved period, or a table.
#pragma once

#include <foregone/impartial/detail/tables/growing_table.hpp>
#include <foregone/impartial/detail/tables/growth_proof.hpp>
#include <foregone/impartial/grundy_options.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// For the value, what the fast methods keep beside it, and the search for a period.
inline constexpr std::size_t bytes_for_value = 12;

/// Says what a table up to a heap of `n` would cost. `tried` heaps have proved no period, or none
/// was looked for. The `steps` that are still needed are 0 if they are not known.
template <class = void>
[[nodiscard]] FOREGONE_NOINLINE constexpr failure heap_too_large(heap n, heap tried, double steps) {
  constexpr error_kind kind = error_kind::too_large;
  constexpr reason why = because<struct the_heap_is_too_large_and_no_period_is_proved>;
  const failure cause = tried == 0 ? failure(kind, why, "these rules have no formula or theorem")
                                   : failure(kind, why, "no period is proved up to ", tried - 1);
  const heap megabytes = n / 1'000'000 * bytes_for_value + bytes_for_value;
  const bool is_vast = megabytes >= 10'000;
  const failure space(kind, why, "a heap of ", n, " is too large: ", cause.message(),
                      ", and a table of all values up to it would take about ",
                      is_vast ? megabytes / 1000 : megabytes, is_vast ? " GB" : " MB");
  if (steps < 2e9) return {kind, why, space.message(), ", which is past the limit"};

  struct unit {
    double steps;
    const char* name;
  };
  constexpr unit units[] = {
      {60e9, " minutes"}, {3600e9, " hours"}, {86400e9, " days"}, {31557600e9, " years"}};
  unit best{1e9, " seconds"};
  for (const unit& each : units) {
    if (steps >= 2 * each.steps) best = each;
  }
  return {kind,
          why,
          space.message(),
          " and, at a billion steps a second, at least ",
          static_cast<std::uint64_t>(steps / best.steps),
          best.name};
}

template <class = void>
[[nodiscard]] FOREGONE_NOINLINE constexpr failure limit_too_large(heap limit, heap most) {
  return failure(error_kind::too_large, because<struct the_limit_of_heaps_is_too_large>,
                 "a limit of ", limit,
                 " is too large: for these rules and this memory the most is ", most);
}

/// The table grows by a quarter at a time, and a period is looked for after each step. That costs
/// five passes over the values in all, and computes at most a quarter more than a proof needs.
template <heap_rules Rules>
class heap_values {
 public:
  constexpr explicit heap_values(Rules rules)
      : table_(std::move(rules)), shape_(detail::shape_of(table_.rules())) {
    if constexpr (has_nim_period<Rules>) {
      const arithmetic_period stated = table_.rules().nim_period();
      period_ = {stated.start, stated.length, stated.saltus};
    } else if constexpr (nim_rules<Rules>) {
      period_ = {.length = 1, .saltus = 1};  // A Nim heap's value is its size.
    }
  }

  [[nodiscard]] constexpr const Rules& rules() const { return table_.rules(); }
  [[nodiscard]] constexpr const move_shape& shape() const { return shape_; }
  [[nodiscard]] constexpr bool has_period() const { return period_.length != 0; }
  [[nodiscard]] constexpr const arithmetic_period& period() const { return period_; }

  /// What the table keeps between searches for a period.
  [[nodiscard]] constexpr std::size_t bytes() const { return 2 * sizeof(nimber) * table_.size(); }

  /// The value of a heap that has been reached.
  constexpr heap operator[](heap n) const {
    if constexpr (has_nim_value<Rules>) {
      return n == 0 ? 0 : rules().nim_value(n);
    } else {
      if (n < table_.size() || !has_period()) return table_[n];
      const heap periods = (n - period_.start) / period_.length;
      return table_[n - periods * period_.length] + periods * period_.saltus;
    }
  }

  [[nodiscard]] constexpr heap sum(const heap_list& heaps) const {
    heap total = 0;
    for (const heap each : heaps) total ^= (*this)[each];
    return total;
  }

  /// Makes the values of all heaps up to `n` known, or says why not.
  [[nodiscard]] constexpr maybe_failure reach(heap n, const grundy_options& options,
                                              budget& limits) {
    if (const auto cause = table_.check_shortcuts(n)) return cause;
    if constexpr (has_nim_value<Rules>) {
      return {};
    } else {
      if (!has_period() && n >= table_.size()) {
        if (const auto cause = grow_to(n, options, limits)) return cause;
      }
      return check_width(n);
    }
  }

  [[nodiscard]] constexpr expected<heap> value(heap n, const grundy_options& options,
                                               budget& limits) {
    if (const auto cause = reach(n, options, limits)) return *cause;
    return (*this)[n];
  }

  /// Goes on until a period is proved, or the values of all heaps up to the limit prove none.
  [[nodiscard]] constexpr maybe_failure look_for_period(heap limit, budget& limits,
                                                        void (*progress)(heap)) {
    if (limit > most_held(limits) && !has_period())
      return detail::limit_too_large(limit, most_held(limits));
    if (const auto cause = table_.check_shortcuts(limit)) return cause;
    while ((shape_.has_theorem() || shape_.all_but) && !has_period() && table_.size() <= limit) {
      if (auto cause = step(limit, limits, progress)) return cause;
    }
    return {};
  }

 private:
  /// The most steps that a call takes unless it has a `limit`: about a minute's worth.
  static constexpr double most_steps = 60e9;
  /// The steps spent in the hope of a period, on behalf of a heap that is out of reach without one.
  static constexpr double probe_steps = 2e9;
  static constexpr heap most_at_compile_time = 100'000;

  [[nodiscard]] constexpr heap most_held(const budget& limits) const {
    const heap most = (shape_.most_parts > 2 ? most_hexadecimal_values : most_table_values) - 1;
    return detail::lesser(most, limits.memory_left() / bytes_for_value);
  }

  /// As far as every compiler's default budget goes for a short code, so that our refusal comes
  /// before the compiler's.
  [[nodiscard]] constexpr heap compile_time_probe() const {
    if (shape_.most_parts > 2) return 64;
    return shape_.most_parts == 2 ? 320 : 2000;
  }

  /// Extends the table until it holds a heap of `n` or proves a period.
  constexpr maybe_failure grow_to(heap n, const grundy_options& options, budget& limits) {
    heap most = most_held(limits);
    if (n > most && options.limit > most) return detail::limit_too_large(options.limit, most);
    if (options.limit != 0 && options.limit < most) most = options.limit;
    if (options.limit == 0 && std::is_constant_evaluated() && n > most_at_compile_time) {
      most = compile_time_probe();
    }
    if (n > most && !has_period_theorem<Rules>) return detail::heap_too_large(n, 0, 0);

    const heap steps_before = table_.steps();
    double steps_left = 0;
    while (!has_period() && table_.size() <= n) {
      const heap size = table_.size();
      const heap steps = table_.steps();
      const auto spent = static_cast<double>(steps - steps_before);
      const bool is_hopeless = n > most || spent + steps_left > most_steps;
      if (size > most || (options.limit == 0 && is_hopeless && spent > probe_steps)) {
        return detail::heap_too_large(n, has_period_theorem<Rules> ? size : 0, steps_left);
      }
      if (auto cause = step(detail::lesser(n, most), limits, options.progress)) return cause;
      // Later heaps are no cheaper, so this errs on the low side.
      steps_left = static_cast<double>(table_.steps() - steps) /
                   static_cast<double>(table_.size() - size) *
                   static_cast<double>(n - (table_.size() - 1));
    }
    return {};
  }

  /// Adds a quarter to the table, but no heap past `last`.
  constexpr maybe_failure step(heap last, budget limits, void (*progress)(heap)) {
    const heap goal = detail::lesser(table_.size() + table_.size() / 4 + 16, last + 1);
    if (!limits.take((goal - 1) * bytes_for_value)) return limits.cause(table_.size(), " heaps");
    if (auto cause = table_.prepare(goal)) return cause;
    const heap between_reports = (goal - table_.size()) / 16 + 256;
    while (table_.size() < goal) {
      const heap end = detail::lesser(table_.size() + between_reports, goal);
      while (table_.size() < end) {
        if (limits.spent()) return limits.cause(table_.size(), " heaps");
        const heap next = detail::lesser(end, table_.size() + limits.stride());
        if (auto cause = table_.extend_to(next, limits)) return cause;
      }
      if (progress != nullptr) progress(table_.size());
    }
    if constexpr (has_period_theorem<Rules>) {
      period_ = detail::proved_period(table_.data(), table_.size(), shape_);
    }
    if constexpr (has_period_theorem<Rules> && !has_early_period<Rules>) {
      if (!has_period()) period_ = detail::proved_growth(table_.data(), table_.size(), shape_);
    }
    return {};
  }

  /// Refuses heaps up to `n` if one of their values has grown past 64 bits.
  [[nodiscard]] constexpr maybe_failure check_width(heap n) const {
    if (n >> 32U == 0 || period_.saltus == 0) return {};
    const heap most_periods = ~heap{0} / period_.saltus;
    for (heap m = n; n / period_.length > most_periods / 2 && n - m < period_.length; --m) {
      const heap periods = (m - period_.start) / period_.length;
      if (periods <= (~heap{0} - table_[m - periods * period_.length]) / period_.saltus) continue;
      return failure(error_kind::too_large, because<struct the_value_does_not_fit_in_64_bits>,
                     "the value of a heap of ", m, " does not fit in 64 bits");
    }
    return {};
  }

  growing_table<Rules, !has_early_period<Rules>> table_;
  move_shape shape_;
  arithmetic_period period_;
};

}  // namespace foregone::detail
