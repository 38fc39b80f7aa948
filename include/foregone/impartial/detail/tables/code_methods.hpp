// The fast methods for rules with a code, and the choice among them. They see only the code, so a
// program compiles them once for all types of rules.
#pragma once

#include <foregone/impartial/detail/tables/hexadecimal_method.hpp>
#include <foregone/impartial/detail/tables/subtraction_method.hpp>

// cmake/single_header.py leaves out what is under this condition, to make a contest entry small.
#if !defined(FOREGONE_DETAIL_NO_KERNEL)
#include <foregone/impartial/detail/tables/octal_method.hpp>
#endif

#include <cstddef>

namespace foregone::detail {

enum class table_method : unsigned char { definition, subtraction, octal, hexadecimal };

[[nodiscard]] constexpr table_method method_for(const move_code& code) {
  if (code.irregular || code.digits_read == 0) return table_method::definition;
  if (!code.triples.empty()) return table_method::hexadecimal;
#if !defined(FOREGONE_DETAIL_NO_KERNEL)
  if (!code.splits.empty()) return table_method::octal;
#endif
  return code.splits.empty() ? table_method::subtraction : table_method::definition;
}

/// The options that a table of `count` heaps visits, where that is what limits it. A code that
/// splits a heap after any of many amounts takes cubic time.
[[nodiscard]] constexpr double options_by_code(const move_code& code, heap count) {
  const std::size_t breaks = code.splits.size() + code.triples.size();
  const auto n = static_cast<double>(count);
  const double splits = breaks > 128 ? static_cast<double>(breaks) * n / 12 : 0;
  return n * (static_cast<double>(code.takes.size()) + splits);
}

/// What the methods have learnt of one code.
template <class Void = void>
class code_methods {
 public:
  /// Appends values until there are `count`, of the `planned` that there may come to be.
  [[nodiscard]] FOREGONE_NOINLINE maybe_failure extend(const move_code& code,
                                                       lazy_buffer<nimber, Void>& values,
                                                       heap count, heap planned, budget& limits) {
    const heap first = values.size();
    const table_method method = method_for(code);
    if (method == table_method::subtraction) {
      if (!subtraction_.extend(code, values, count)) return out_of_memory(4 * count);
      steps_ += (count - first) * (4 + code.takes.size() / 4);
    } else if (method == table_method::hexadecimal) {
      const bool done = hexadecimal_.extend(code, values, count, limits);
      steps_ = hexadecimal_.steps;
      if (!done) return limits.cause(values.size(), " heaps");
#if !defined(FOREGONE_DETAIL_NO_KERNEL)
    } else {
      if (octal_.table.values.size() == 0) octal_.table.code = code;
      if (auto cause = octal_.reserve(planned)) return cause;
      if (auto cause = octal_.advance_alone(count)) return cause;
      values.resize(count);
      octal_.table.values.copy(first, count, values.data() + first);
      steps_ = octal_.table.steps;
#endif
    }
    return {};
  }

  /// The work so far.
  [[nodiscard]] heap steps() const { return steps_; }

 private:
  heap steps_ = 0;
  subtraction_method<Void> subtraction_;
  hexadecimal_method<Void> hexadecimal_;
#if !defined(FOREGONE_DETAIL_NO_KERNEL)
  octal_method<Void> octal_{move_code()};
#endif
};

}  // namespace foregone::detail
