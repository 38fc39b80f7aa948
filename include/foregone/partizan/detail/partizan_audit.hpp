// The check of partizan rules that every call makes, in proportion to its work.
#pragma once

#include <foregone/partizan/detail/partizan_checker.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// It is `check_rules` in small instalments. A fault that it has found stays, since the values that
/// were found with such rules may be wrong.
template <formed_rules Rules>
class partizan_audit {
 public:
  /// Ends a call that has worked in `table` on `count` positions. If the call has succeeded so far,
  /// it is checked, and a broken law makes it fail.
  constexpr void end_call(const Rules& rules, const position_of<Rules>* starts, std::size_t count,
                          form_table& table) {
    nodes_ += table.limits.nodes();
    if (!has_partizan_hooks<Rules> && std::is_constant_evaluated()) return;
    const std::uint64_t due = nodes_ / nodes_for_fuel - paid_;
    if (table.ok && !fault_ && count != 0 && (is_first_ || due >= least_fuel)) {
      catch_up(rules, starts, count, due, table.limits.memory_left());
    }
    if (fault_) table.fail(*fault_);
  }

 private:
  /// A unit of fuel costs as much as several nodes, so this keeps the checks to about 3% of the
  /// work.
  static constexpr std::uint64_t nodes_for_fuel = 128;
  static constexpr std::uint64_t least_fuel = 512;
  static constexpr std::uint64_t head_start = 1536;
  /// The check does not watch the clock, so it is kept to some milliseconds.
  static constexpr std::uint64_t most_fuel = 100'000;

  /// A wrong hook may leave a call no work to do, so the first check plays one game in any case. At
  /// run time hooks get a `head_start` too, which takes some tens of microseconds.
  constexpr void catch_up(const Rules& rules, const position_of<Rules>* starts, std::size_t count,
                          std::uint64_t due, std::size_t memory) {
    const bool is_given = is_first_ && has_partizan_hooks<Rules> && !std::is_constant_evaluated();
    const std::uint64_t given = is_given ? head_start : 0;
    const std::uint64_t fuel = (std::min)({due + given, most_fuel, std::uint64_t{memory / 256}});
    const std::size_t tried = (std::min)(count, std::size_t{8});
    const auto share = static_cast<std::int64_t>(fuel / tried) + 1;
    const partizan_effort effort{
        .seed = paid_,
        .nodes = share,
        .nodes_for_game = share + (std::is_constant_evaluated() ? 64 : 1024),
        .nodes_for_value = share / 16 + (std::is_constant_evaluated() ? 12 : 100),
        .memory = memory};
    for (std::size_t i = 0; i < tried && !fault_; ++i) {
      const position_of<Rules>& start = starts[static_cast<std::size_t>((paid_ + i) % count)];
      const auto report =
          partizan_checker<Rules, has_partizan_hooks<Rules>>(rules, effort).run(start);
      if (!report) fault_ = report.error();
    }
    paid_ += due;
    is_first_ = false;
  }

  std::uint64_t nodes_ = 0;
  std::uint64_t paid_ = 0;
  bool is_first_ = true;
  maybe_failure fault_;
};

}  // namespace foregone::detail
