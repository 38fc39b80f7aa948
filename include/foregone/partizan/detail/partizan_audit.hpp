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
  /// Begins a call that is to work in `table` on `count` positions. A wrong hook may leave it no
  /// work to do, or no end of work, and a solver's first calls may be too small to show that. So
  /// the early calls, and then fewer and fewer, are checked first.
  constexpr void begin_call(const Rules& rules, const position_of<Rules>* starts, std::size_t count,
                            form_table& table) {
    if (fault_) return table.fail(*fault_);
    if (!has_partizan_hooks<Rules> || std::is_constant_evaluated()) {
      if (calls_ == 0) test(rules, starts, count, 0, table);
    } else if (calls_ < 16 || std::has_single_bit(calls_)) {
      test(rules, starts, count, head_start, table);
    }
    if (table.ok) calls_ += 1;
  }

  /// Catches up with the work of the call, which fails if a law is broken.
  constexpr void end_call(const Rules& rules, const position_of<Rules>* starts, std::size_t count,
                          form_table& table) {
    unpaid_nodes_ += table.limits.nodes();
    if (!table.ok || unpaid_nodes_ < nodes_for_fuel * least_fuel) return;
    test(rules, starts, count, (std::min)(unpaid_nodes_ / nodes_for_fuel, most_fuel), table);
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

  /// It plays at least one game from each of a few of the `starts`.
  constexpr void test([[maybe_unused]] const Rules& rules,
                      [[maybe_unused]] const position_of<Rules>* starts,
                      [[maybe_unused]] std::size_t count, [[maybe_unused]] std::uint64_t fuel,
                      [[maybe_unused]] form_table& table) {
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
    if (count == 0 || (!has_partizan_hooks<Rules> && std::is_constant_evaluated())) return;
    const std::size_t memory = table.limits.memory_left();
    const std::size_t tried = (std::min)(count, std::size_t{8});
    const auto share =
        static_cast<std::int64_t>((std::min)(fuel, std::uint64_t{memory / 256}) / tried) + 1;
    for (std::size_t i = 0; i < tried && table.ok; ++i) {
      const partizan_effort effort{
          .seed = next_seed_++,
          .nodes = share,
          .nodes_for_game = share + (std::is_constant_evaluated() ? 64 : 1024),
          .nodes_for_value = share / 16 + (std::is_constant_evaluated() ? 12 : 100),
          .most_moves = 1024,
          .memory = memory};
      partizan_checker<Rules, has_partizan_hooks<Rules>> checker(rules, effort);
      const auto report = checker.run(starts[static_cast<std::size_t>(effort.seed % count)]);
      if (checker.has_found_cycle()) {
        table.fail(detail::no_canonical_form());
      } else if (!report) {
        fault_ = report.error();
        table.fail(*fault_);
      }
    }
#endif
  }

  std::uint64_t calls_ = 0;
  std::uint64_t unpaid_nodes_ = 0;
  std::uint64_t next_seed_ = 0;
  maybe_failure fault_;
};

}  // namespace foregone::detail
