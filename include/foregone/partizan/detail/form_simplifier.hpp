// The canonical form of a game whose options are canonical (Winning Ways, chapter 3).
#pragma once

#include <foregone/core/partizan_rules.hpp>
#include <foregone/partizan/detail/form_order.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

class form_simplifier : public form_order {
 public:
  using form_order::form_order;

  /// The form with the `count` options at `first`, of which Left has the first `lefts`. They may
  /// repeat, and must not lie in this table.
  constexpr form_id simplified(const form_id* first, std::size_t lefts, std::size_t count) {
    lefts_.truncate(0);
    rights_.truncate(0);
    if (!room(lefts_, lefts) || !room(rights_, count - lefts)) return zero;
    for (std::size_t i = 0; i < count; ++i)
      (i < lefts ? lefts_ : rights_).next_reserved() = first[i];

    const form whole = outline(lefts_, rights_);
    if (!(whole.lower < whole.upper))
      return leaf(detail::simplest_number(whole.upper, whole.lower));
    if (const form_id found = as_nimber(whole); found != zero) return found;

    drop_dominated(side::left, lefts_);
    drop_dominated(side::right, rights_);
    if (!propose(whole)) return zero;
    if (bypass_reversible(side::left, lefts_)) drop_dominated(side::left, lefts_);
    if (bypass_reversible(side::right, rights_)) drop_dominated(side::right, rights_);
    if (!ok) return zero;
    form_id found = as_nimber(whole);
    if (found == zero) found = as_ups(lefts_, rights_, 1);
    if (found == zero) found = as_ups(rights_, lefts_, -1);
    return found != zero ? found : branch(lefts_, rights_);
  }

 protected:
  buffer<form_id> lefts_;
  buffer<form_id> rights_;

 private:
  /// Whether a side likes `g` at least as well as `h`.
  constexpr bool as_good(side who, form_id g, form_id h) {
    return who == side::left ? at_most(h, g) : at_most(g, h);
  }

  constexpr void drop_dominated(side who, buffer<form_id>& list) {
    form_id* const items = list.data();
    const std::size_t count = list.size();
    // The option with the best stop goes first, since it dominates most of the others at a glance.
    const form* const all = forms.data();
    for (std::size_t i = 1; i < count; ++i) {
      const form_id each = items[i];
      if (who == side::left ? all[*items].lower < all[each].lower
                            : all[each].upper < all[*items].upper) {
        items[i] = *items;
        *items = each;
      }
    }
    std::size_t kept = 0;
    for (std::size_t i = 0; i < count && step(); ++i) {
      const form_id each = items[i];
      std::size_t j = 0;
      while (j < kept && items[j] != each) ++j;
      if (j < kept) continue;
      for (j = 0; j < kept && !as_good(who, items[j], each);) ++j;
      if (j < kept) continue;
      for (j = kept; j > 0; --j) {
        if (as_good(who, each, items[j - 1])) items[j - 1] = items[--kept];
      }
      items[kept++] = each;
    }
    list.truncate(kept);
  }

  /// Makes the game the `candidate`, so that it can be compared. Bypassing keeps its value.
  constexpr bool propose(form made) {
    const std::size_t count = lefts_.size() + rights_.size();
    if (count > candidate_room_) {
      const std::uint32_t first = room_for_options(2 * count);
      if (!ok) return false;
      options.resize(first + 2 * count);
      forms[candidate].first = first;
      candidate_room_ = 2 * count;
    }
    made.lefts = static_cast<std::uint32_t>(lefts_.size());
    made.rights = static_cast<std::uint32_t>(rights_.size());
    made.first = forms[candidate].first;
    form_id* to = options.data() + made.first;
    for (const form_id each : lefts_) *to++ = each;
    for (const form_id each : rights_) *to++ = each;
    forms[candidate] = made;
    next_candidate();
    return ok;
  }

  /// If the other side has a reply to an option that is as good for them as the game was, the
  /// option gives way to one's own moves from there. True if that has happened.
  constexpr bool bypass_reversible(side who, buffer<form_id>& list) {
    bool changed = false;
    for (std::size_t i = 0; i < list.size() && unfold(list[i]);) {
      const form_id reply = reversing_reply(who, list[i]);
      if (reply == candidate || !unfold(reply)) {
        ++i;
        continue;
      }
      changed = true;
      list[i] = list.back();
      list.pop_back();
      const std::uint32_t lefts = forms[reply].lefts;
      const std::uint32_t end = who == side::left ? lefts : lefts + forms[reply].rights;
      for (std::uint32_t k = who == side::left ? 0 : lefts; k < end && step(); ++k) {
        const form_id each = option(reply, k);
        if (std::find(list.begin(), list.end(), each) == list.end()) push(list, each);
      }
    }
    return changed;
  }

  /// `candidate` if there is none.
  constexpr form_id reversing_reply(side who, form_id g) {
    const std::uint32_t lefts = forms[g].lefts;
    const std::uint32_t end = who == side::left ? lefts + forms[g].rights : lefts;
    for (std::uint32_t k = who == side::left ? lefts : 0; k < end; ++k) {
      if (as_good(-who, option(g, k), candidate)) return option(g, k);
    }
    return candidate;
  }

  /// If every option is x plus a nimber, and both sides lack the same first one, the game is x plus
  /// that. Otherwise this is `zero`.
  constexpr form_id as_nimber(const form& whole) {
    const fixed_point x = whole.number();
    if (!(whole.lower.rounded() == x)) return zero;
    const std::uint32_t star = mex(lefts_, x);
    return star != 0 && star == mex(rights_, x) ? leaf(x, 0, star) : zero;
  }

  /// 0 unless they are all x plus a nimber.
  constexpr std::uint32_t mex(const buffer<form_id>& list, fixed_point x) {
    for (const form_id each : list) {
      const form& value = forms[each];
      if (!value.is_leaf() || value.ups != 0 || !(value.number() == x)) return 0;
    }
    seen_.truncate(0);
    if (!room(seen_, list.size() + 1)) return 0;
    seen_.resize(list.size() + 1, false);
    for (const form_id each : list) {
      if (forms[each].star < list.size()) seen_[forms[each].star] = true;
    }
    std::uint32_t least = 0;
    while (seen_[least]) ++least;
    return least;
  }

  /// The leaf with ups of this sign that has these canonical options, or else `zero`.
  constexpr form_id as_ups(const buffer<form_id>& own, const buffer<form_id>& other, int sign) {
    if (own.size() > 2 || other.size() != 1 || !forms[other[0]].is_leaf()) return zero;
    const form reply = forms[other[0]];
    std::uint32_t stars = 0;
    for (const form_id each : own) {
      const form& value = forms[each];
      if (!value.is_leaf() || value.ups != 0 || value.star > 1) return zero;
      if (!(value.number() == reply.number())) return zero;
      stars += value.star;
    }
    if (own.size() == 2) return reply.is_number() ? leaf(reply.number(), sign, 1) : zero;
    if (stars != 0 || reply.ups * sign < 0) return zero;
    return leaf(reply.number(), reply.ups + sign, reply.star ^ 1U);
  }

  std::size_t candidate_room_ = 0;
  buffer<bool> seen_;
};

}  // namespace foregone::detail
