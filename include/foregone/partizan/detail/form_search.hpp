// The canonical forms of positions, by a search that keeps its own stack.
#pragma once

#include <foregone/core/detail/offers.hpp>
#include <foregone/partizan/detail/form_algebra.hpp>
#include <foregone/partizan/detail/sided_rules.hpp>

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

[[nodiscard]] constexpr failure no_canonical_form() {
  return {error_kind::cycle, because<struct a_game_with_a_cycle_has_no_canonical_form>,
          "a position can be reached from itself, so the game has no canonical form"};
}

/// The value of a position is the sum of the values of its parts, and that of a part is simplified
/// from those of its options. Only parts are kept, one for each symmetry class.
///
/// `sums_` holds a form for each option of each open part, to which the values of that option's
/// parts are added. A part whose value is not yet known waits in `waiting_`.
template <formed_rules Rules>
class form_search {
 public:
  using position = position_of<Rules>;
  using key =
      decltype(detail::sided_key(std::declval<const Rules&>(), std::declval<const position&>()));

  static constexpr form_id abandoned = form_table::abandoned;
  static constexpr form_id being_searched = abandoned + 1;

  hash_map<key, form_id> known;

  /// It must always be given the same table, which other searches may share. It gives up, with
  /// `abandoned`, once it has found the values of `most_parts` new parts.
  constexpr form_id value(form_algebra& table, const Rules& rules, const position& root,
                          std::uint64_t most_parts = UINT64_MAX) {
    abandon(table);  // The rules may have thrown in the call before.
    add_option(table, rules, root);
    look_up(table);
    while (table.ok && most_parts > 0) {
      if (waiting_.size() > top_.first_waiting) {
        take_next(table, rules);
      } else if (open_.empty()) {
        return sums_[0];
      } else {
        close(table);
        most_parts -= 1;
      }
    }
    abandon(table);
    return table.ok ? abandoned : form_table::zero;
  }

 private:
  struct part {
    form_search::key key{};
    position at{};
    std::size_t sum = 0;  ///< The place in `sums_` of the option that it is a part of.
    form_id value = abandoned;
  };

  struct frame {
    std::size_t entry = 0;
    std::size_t sum = 0;
    std::size_t first_waiting = 0;
    std::size_t first_sum = 0;
    std::size_t lefts = 0;
  };

  static constexpr bool allocates = !std::is_trivially_destructible_v<part>;
  static constexpr std::size_t batch = 256;  ///< The most look-ups that are put off.

  constexpr void abandon(form_algebra& table) {
    for (; !open_.empty(); open_.pop_into(top_)) known[top_.entry] = abandoned;
    while (!waiting_.empty()) static_cast<void>(pop_waiting(table));
    sums_.truncate(0);
    fresh_.truncate(0);
  }

  constexpr void add_option(form_algebra& table, const Rules& rules, const position& option) {
    table.push(sums_, form_table::zero);
    if (!table.step()) return;
    const std::size_t first = fresh_.size();
    const auto add_part = [&, &table = table](const position& p) {
      if (fresh_.size() == fresh_.capacity() && !table.room(fresh_, 1)) return;
      part& added = fresh_.next_reserved();
      added.at = p;
      added.sum = sums_.size() - 1;
      added.value = abandoned;
    };
    if constexpr (has_split<Rules>) {
      rules.split(option, add_part);
    } else {
      add_part(option);
    }
    // The keys wait until `split` has returned, as the rules may keep a scratch buffer.
    for (part* each = fresh_.data() + first; each != fresh_.end(); ++each) {
      if constexpr (has_representative<Rules>) {
        each->key = detail::sided_key(rules, rules.representative(each->at));
      } else {
        each->key = detail::sided_key(rules, each->at);
      }
    }
    if (allocates || fresh_.size() >= batch) look_up(table);
  }

  constexpr void add_options(form_algebra& table, const Rules& rules, const position& p, side who) {
    const auto ask = [&, &rules = rules, &p = p](const auto& offer) {
      detail::sided_moves(rules, p, who, offer);
    };
    table.ok = table.ok && moves_.list(table.limits, ask);
    for (const move_of<Rules>& m : moves_) {
      if (!table.ok) return;
      add_option(table, rules, detail::sided_play(rules, p, who, m));
    }
  }

  /// The parts of all a position's options are looked up together, so that the waits overlap.
  constexpr void look_up(form_algebra& table) {
    known.prefetch(fresh_);
    for (part& each : fresh_) {
      if (const form_id* const found = known.find(each.key)) each.value = *found;
    }
    for (part& each : fresh_) {
      if (each.value < abandoned) {
        add_to(table, each.sum, each.value);
      } else if (table.room(waiting_, 1) && (!allocates || table.limits.take(bytes_of(each)))) {
        waiting_.next_reserved() = static_cast<part&&>(each);
      } else {
        table.ok = false;
      }
    }
    fresh_.truncate(0);
  }

  constexpr void add_to(form_algebra& table, std::size_t sum, form_id g) {
    sums_[sum] = table.sum(sums_[sum], g);
  }

  constexpr part pop_waiting(form_algebra& table) {
    if constexpr (allocates) table.limits.give_back(bytes_of(waiting_.back()));
    waiting_.pop_back();
    return static_cast<part&&>(*waiting_.end());
  }

  constexpr void take_next(form_algebra& table, const Rules& rules) {
    const part next = pop_waiting(table);
    table.ok = table.room(open_, 1) && known.reserve(1, table.limits);
    if (!table.ok) return;
    const std::size_t count = known.size();
    const std::size_t entry = known.insert(next.key, abandoned);
    if (known[entry] < abandoned) return add_to(table, next.sum, known[entry]);
    if (known[entry] == being_searched) return table.fail(detail::no_canonical_form());
    if (allocates && entry == count) table.ok = table.limits.take(detail::owned_bytes(next.key));
    known[entry] = being_searched;
    open_.next_reserved() = top_;
    top_ = {entry, next.sum, waiting_.size(), sums_.size()};
    add_options(table, rules, next.at, side::left);
    top_.lefts = sums_.size() - top_.first_sum;
    if constexpr (partizan_rules<Rules>) add_options(table, rules, next.at, side::right);
    look_up(table);
  }

  constexpr void close(form_algebra& table) {
    const frame done = top_;
    open_.pop_into(top_);
    if constexpr (!partizan_rules<Rules>) {
      for (std::size_t i = 0; i < done.lefts; ++i) table.push(sums_, sums_[done.first_sum + i]);
    }
    const form_id g =
        table.simplified(sums_.data() + done.first_sum, done.lefts, sums_.size() - done.first_sum);
    sums_.truncate(done.first_sum);
    known[done.entry] = table.ok ? g : abandoned;
    add_to(table, done.sum, g);
  }

  /// What a position has allocated. If that cannot be seen, its key is the best guide.
  static constexpr std::size_t bytes_of(const part& each) {
    const std::size_t in_key = detail::owned_bytes(each.key);
    const std::size_t seen = detail::owned_bytes(each.at);
    return in_key + (seen != 0 ? seen : in_key);
  }

  offers<move_of<Rules>> moves_;
  buffer<part> fresh_;
  buffer<part> waiting_;
  frame top_;           ///< The innermost open part.
  buffer<frame> open_;  ///< What `top_` was before each part was opened.
  buffer<form_id> sums_;
};

}  // namespace foregone::detail
