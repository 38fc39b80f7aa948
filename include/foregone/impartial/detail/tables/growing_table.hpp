// A table of Grundy values that can be extended, by the fastest method that suits its rules.
#pragma once

#include <foregone/core/detail/shortcut_check.hpp>
#include <foregone/impartial/detail/tables/all_but_method.hpp>
#include <foregone/impartial/detail/tables/code_methods.hpp>
#include <foregone/impartial/detail/tables/period_proof.hpp>
#include <foregone/impartial/mex.hpp>

#include <bit>
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// The most values in a table: 4 GiB of them.
inline constexpr heap most_table_values = heap{1} << 30U;
/// The most values when a heap may break into three, which takes quadratic time.
inline constexpr heap most_hexadecimal_values = heap{1} << 20U;
/// The most options that the plain definition is allowed to visit: several minutes' worth.
inline constexpr double most_plain_options = 1e12;

[[nodiscard]] constexpr failure table_too_large(heap count, const auto&... limit) {
  return failure(error_kind::too_large, because<struct the_table_of_values_is_too_large>,
                 "a table of ", count, " values is past the limit ", limit...);
}

/// It keeps its own copy of the rules. Without `ByCode`, and in a constant expression, it does
/// without the fast methods for a code.
template <heap_rules Rules, bool ByCode = true>
class growing_table {
 public:
  constexpr explicit growing_table(Rules rules) : rules_(std::move(rules)) {}

  [[nodiscard]] constexpr const Rules& rules() const { return rules_; }
  [[nodiscard]] constexpr std::size_t size() const { return values_.size(); }
  [[nodiscard]] constexpr const nimber* data() const { return values_.data(); }
  constexpr nimber operator[](heap n) const { return values_[n]; }

  /// The work so far. It is a count that is the same on every machine, and a step is about what it
  /// takes to look at one option.
  [[nodiscard]] constexpr heap steps() const { return steps_; }

  /// Refuses a formula or a code that is seen to be wrong for the heaps up to `largest`, and rules
  /// that have been seen not to repeat themselves.
  [[nodiscard]] constexpr maybe_failure check_shortcuts(heap largest) {
    if (repeats_.fickle != 0) return repeats_.fault();
    return check_.up_to(rules_, largest);
  }

  /// Refuses at once a table of `count` values that is past a limit. Otherwise it gets ready, so
  /// that growing to that size in many steps wastes nothing.
  [[nodiscard]] constexpr maybe_failure prepare(heap count) {
    if (count <= prepared_) return {};
    if (count > most_table_values) return detail::table_too_large(count, "of ", most_table_values);
    if (auto cause = check_shortcuts(count - 1)) return cause;
    if constexpr (!has_nim_value<Rules> && !all_but_rules<Rules>) {
      if (!std::is_constant_evaluated()) {
        if (auto cause = choose_method(count)) return cause;
      }
    }
    if (count > SIZE_MAX / 4 || !values_.try_reserve(count))
      return out_of_memory(count * sizeof(nimber));
    prepared_ = count;
    return {};
  }

  /// Computes the values of the heaps below `count`, or says why not. The values' own memory is
  /// the caller's to count. After a failure it can go on.
  [[nodiscard]] constexpr maybe_failure extend_to(heap count, budget limits = {}) {
    if (count <= size()) return {};
    if (auto refusal = prepare(count)) return refusal;
    if constexpr (has_nim_value<Rules>) {
      if (size() == 0) values_.push_back(0);
      while (size() < count) values_.push_back(static_cast<nimber>(rules_.nim_value(size())));
      return {};
    } else if constexpr (all_but_rules<Rules>) {
      while (size() < count) {
        const std::size_t spent = all_but_.step(rules_, values_);
        steps_ += spent;
        if (!limits.spend(spent)) return limits.cause(size(), " heaps");
      }
      return {};
    } else {
      if constexpr (by_code) {
        if (method_for(code_) != table_method::definition) return extend_by_code(count, limits);
      }
      return extend_by_definition(count, limits);
    }
  }

  /// Appends a value that an earlier run has proved. Not for octal games, which keep their own.
  void adopt(nimber value) {
    values_.push_back(value);
    while (value >= bound_) bound_ *= 2;
  }

 private:
  using delay = deferred<void, Rules>;

  static constexpr bool by_code =
      ByCode && has_code<Rules> && !has_nim_value<Rules> && !all_but_rules<Rules>;

  /// Owns the methods. `std::unique_ptr` would keep the table out of constant expressions.
  struct owner {
    constexpr owner() = default;
    constexpr owner(owner&& other) noexcept : held(std::exchange(other.held, nullptr)) {}
    constexpr owner& operator=(owner&& other) noexcept {
      std::swap(held, other.held);
      return *this;
    }
    constexpr ~owner() {
      if constexpr (by_code) {
        if (!std::is_constant_evaluated()) delete held;
      }
    }

    code_methods<delay>* held = nullptr;
  };

  /// Reads as much of the code as `count` heaps need, and refuses a job that is hopeless.
  maybe_failure choose_method(heap count) {
    if constexpr (by_code) {
      // What a method has learnt about splits does not hold for a longer code, so such a code is
      // read ahead. A job that its first digits show to be hopeless needs no more of them.
      const heap wanted = greater(subtraction_rules<Rules> ? count : std::bit_ceil(count), 64);
      code_.read(rules_, lesser(wanted, most_digits_read));
      if (options_by_code(code_, count) <= most_plain_options) code_.read(rules_, wanted);
      if (code_.most_taken != most_taken_ && method_for(code_) != table_method::subtraction) {
        fast_ = owner();
        values_.truncate(0);
      }
      most_taken_ = code_.most_taken;
    }
    const table_method method = by_code ? method_for(code_) : table_method::definition;
    if (method == table_method::hexadecimal && count > most_hexadecimal_values) {
      return detail::table_too_large(count, "of ", most_hexadecimal_values,
                                     " when a heap may break into three");
    }
    const double options = method == table_method::definition ? options_by_definition(count)
                                                              : options_by_code(code_, count);
    if (options <= most_plain_options) return {};
    return detail::table_too_large(count,
                                   "for these rules: it would visit more than 10^12 options");
  }

  /// Counts the options of two small heaps, and supposes that they go on growing at that rate.
  [[nodiscard]] double options_by_definition(heap count) const {
    if (count <= 2048) return 0;
    double options[2] = {1, 1};
    for (unsigned i = 0; i < 2; ++i) {
      rules_.options(heap{512} << i, [&](auto... /*left*/) { ++options[i]; });
    }
    const double growth = 2 * options[1] / options[0];
    double total = 1024 * options[1] / 2;
    heap reached = 1024;
    for (; 2 * reached <= count; reached *= 2) total *= growth;
    return total *
           (1 + (growth - 1) * static_cast<double>(count - reached) / static_cast<double>(reached));
  }

  constexpr maybe_failure extend_by_definition(heap count, budget& limits) {
    if (size() == 0) values_.push_back(0);  // It is no heap, whatever the rules would offer in it.
    const nimber* const values = values_.data();
    for (heap n = size(); n < count; ++n) {
      if (!limits.spend()) return limits.cause(n, " heaps");
      if (repeat_check::is_due(n)) {
        if (auto cause = repeats_.run(rules_, n)) return cause;
      }
      steps_ += repeats_.options + 4;
      options_.reset(bound_);
      const auto insert = options_.insert();
      heap too_big = 0;
      const auto value_of = [&](heap part) -> nimber {
        if (part < n) return values[part];
        too_big = part;
        return 0;
      };
      rules_.options(n, [&](auto... left) {
        insert.stamps[(nimber{0} ^ ... ^ value_of(static_cast<heap>(left)))] = insert.stamp;
      });
      if (too_big != 0) return heap_does_not_shrink(n, too_big);
      values_.push_back(options_.mex());
      if (values[n] == bound_) bound_ *= 2;
    }
    return {};
  }

  maybe_failure extend_by_code(heap count, budget& limits) {
    if (fast_.held == nullptr) fast_.held = new (std::nothrow) code_methods<delay>;
    if (fast_.held == nullptr) return out_of_memory(sizeof(code_methods<delay>));
    const heap before = fast_.held->steps();
    const maybe_failure cause = fast_.held->extend(code_, values_, count, prepared_, limits);
    steps_ += fast_.held->steps() - before;
    return cause;
  }

  Rules rules_;
  shortcut_check<Rules> check_;
  buffer<nimber> values_;
  heap prepared_ = 0;
  heap steps_ = 0;
  repeat_check repeats_;
  move_code code_;
  heap most_taken_ = 0;  ///< In the code with which the values so far were found.
  owner fast_;
  all_but_method<Rules> all_but_;
  nimber_set<delay> options_;
  std::size_t bound_ = 1;  ///< The least power of two above every value of the definition.
};

}  // namespace foregone::detail
