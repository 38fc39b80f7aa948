// The check of partizan rules that every call makes, in proportion to its work.
#pragma once

#include <foregone/partizan/detail/form_search.hpp>
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
#include <foregone/partizan/detail/partizan_checker.hpp>
#endif

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

template <class Rules>
concept has_partizan_hooks = has_key<Rules> || has_representative<Rules> || has_split<Rules>;

/// It is `check_rules` in small instalments. A fault that it has found stays, since the values that
/// were found with such rules may be wrong.
template <formed_rules Rules>
class partizan_audit {
 public:
  /// Begins a piece of work on `p` in `table`. A wrong hook may leave it nothing to do, or no end
  /// of work, and a solver's first calls may be too small to show that. So the early pieces, and
  /// then fewer and fewer, are checked first.
  constexpr void begin(const Rules& rules, const position_of<Rules>& p, form_table& table) {
    nodes_before_ = table.limits.nodes();
    if (fault_) return table.fail(*fault_);
    if (!has_partizan_hooks<Rules> || std::is_constant_evaluated()) {
      if (begun_ == 0) test(rules, p, 0, table);
    } else if (begun_ < 16 || std::has_single_bit(begun_)) {
      test(rules, p, head_start, table);
    }
    if (table.ok) begun_ += 1;
  }

  /// Catches up with that work, which fails if a law is broken.
  constexpr void end(const Rules& rules, const position_of<Rules>& p, form_table& table) {
    unpaid_nodes_ += table.limits.nodes() - nodes_before_;
    if (!table.ok || unpaid_nodes_ < nodes_for_fuel * least_fuel) return;
    test(rules, p, (std::min)(unpaid_nodes_ / nodes_for_fuel, most_fuel), table);
    unpaid_nodes_ = 0;
  }

 private:
  /// A unit of fuel costs as much as several nodes, so this keeps the checks to about 3% of the
  /// work.
  static constexpr std::uint64_t nodes_for_fuel = 128;
  static constexpr std::uint64_t least_fuel = 512;
  static constexpr std::uint64_t head_start = 1536;  ///< Some tens of microseconds' worth.
  /// A test does not watch the clock, so it is kept to some milliseconds.
  static constexpr std::uint64_t most_fuel = 100'000;

  /// It plays at least one game from `start`.
  constexpr void test([[maybe_unused]] const Rules& rules,
                      [[maybe_unused]] const position_of<Rules>& start,
                      [[maybe_unused]] std::uint64_t fuel, [[maybe_unused]] form_table& table) {
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
    if (!table.ok || (!has_partizan_hooks<Rules> && std::is_constant_evaluated())) return;
    const std::size_t memory = table.limits.memory_left();
    const auto nodes = static_cast<std::int64_t>((std::min)(fuel, std::uint64_t{memory / 256})) + 1;
    const partizan_effort effort{
        .seed = next_seed_++,
        .nodes = nodes,
        .nodes_for_game = nodes + (std::is_constant_evaluated() ? 64 : 1024),
        .nodes_for_value = nodes / 16 + (std::is_constant_evaluated() ? 12 : 100),
        .most_moves = 1024,
        .memory = memory};
    partizan_checker<Rules, has_partizan_hooks<Rules>> checker(rules, effort);
    const auto report = checker.run(start);
    if (checker.has_found_cycle()) {
      table.fail(detail::no_canonical_form());
    } else if (!report) {
      fault_ = report.error();
      table.fail(*fault_);
    }
#endif
  }

  std::uint64_t begun_ = 0;
  std::uint64_t nodes_before_ = 0;
  std::uint64_t unpaid_nodes_ = 0;
  std::uint64_t next_seed_ = 0;
  maybe_failure fault_;
};

}  // namespace foregone::detail
