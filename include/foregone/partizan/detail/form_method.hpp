// How partizan rules are valued, and how the winning moves of a sum follow from its parts.
#pragma once

#include <foregone/core/detail/unshared.hpp>
#include <foregone/partizan/detail/partizan_audit.hpp>

#include <cstddef>
#include <vector>

namespace foregone::detail {

/// For each of `count` parts, the sum of `beside` and of `value(i)` for all the other parts.
constexpr std::vector<form_id> sums_of_others(form_algebra& table, std::size_t count,
                                              form_id beside, const auto& value) {
  std::vector<form_id> others(count, beside);
  for (std::size_t i = count; i > 1; --i) others[i - 2] = table.sum(others[i - 1], value(i - 1));
  form_id before = form_table::zero;
  for (std::size_t i = 1; i < count && table.ok; ++i) {
    before = table.sum(before, value(i - 1));
    others[i] = table.sum(before, others[i]);
  }
  return others;
}

/// Calls `keep(m)` for each move with which `who` wins the sum of `p` and `beside`. A move wins for
/// Left if the `value` of the position after it is at least the negative of `beside`.
template <sided_rules Rules>
constexpr void keep_winning_moves(form_algebra& table, const Rules& rules,
                                  const position_of<Rules>& p, side who, form_id beside,
                                  offers<move_of<Rules>>& moves, const auto& value,
                                  const auto& keep) {
  const form_id needed = table.negative(beside);
  const auto ask = [&](const auto& offer) { detail::sided_moves(rules, p, who, offer); };
  table.ok = table.ok && moves.list(table.limits, ask);
  for (const move_of<Rules>& m : moves) {
    if (!table.ok) return;
    const form_id g = value(detail::sided_play(rules, p, who, m));
    if (who == side::left ? table.at_most(needed, g) : table.at_most(g, needed)) keep(m);
  }
}

/// Rules are searched, and audited. A `sum` of games specializes this, for its exact type. An
/// object keeps what it learns, so it must always be given the same rules and the same table.
template <class Rules>
class form_method {
 public:
  using position = position_of<Rules>;

  constexpr form_id value(form_algebra& table, const Rules& rules, const position& p) {
    audit_.begin(rules, detail::unshared(p), table);
    const form_id g = search_.value(table, rules, detail::unshared(p));
    audit_.end(rules, detail::unshared(p), table);
    return g;
  }

  /// Calls `keep(m)` for each move with which `who` wins the sum of `p` and `beside`.
  constexpr void winning_moves(form_algebra& table, const Rules& rules, const position& p, side who,
                               form_id beside, const auto& keep) {
    const auto value_after = [&](const position& next) {
      return search_.value(table, rules, next);
    };
    audit_.begin(rules, detail::unshared(p), table);
    detail::keep_winning_moves(table, rules, p, who, beside, moves_, value_after, keep);
    audit_.end(rules, detail::unshared(p), table);
  }

  [[nodiscard]] constexpr std::size_t positions() const { return search_.known.size(); }

 private:
  form_search<Rules> search_;
  offers<move_of<Rules>> moves_;
  partizan_audit<Rules> audit_;
};

}  // namespace foregone::detail
