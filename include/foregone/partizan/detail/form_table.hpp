// Canonical forms, each held once, so that a number can stand for one and equality is cheap.
//
// `form_order` adds comparison to this table, and `form_algebra` simplification and sums. None of
// them recurses, so a form may be as deep as memory allows.
#pragma once

#include <foregone/core/detail/hash_map.hpp>
#include <foregone/partizan/detail/fixed_point.hpp>
#include <foregone/partizan/partizan_options.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

using form_id = std::uint32_t;

/// A number plus ups plus a nimber is kept in that shape, as a *leaf*, and gets its options only
/// when they are asked for. Any other form is its options, of which each side has at least one.
struct form {
  /// The form is at most a number x exactly if `upper <= x`, and at least x exactly if `x <=
  /// lower`. These are Left's stop and Right's, or just outside them, and are equal in a number.
  fixed_point upper;
  fixed_point lower;
  std::uint32_t height = 0;  ///< The most moves to a leaf.
  std::uint32_t first = 0;   ///< Of its options, Left's and then Right's. 0 until they are made.
  std::uint32_t lefts = 0;
  std::uint32_t rights = 0;
  std::int64_t ups = 0;
  std::uint32_t star = 0;
  form_id negative = 0;     ///< 0 until it is known.
  form_id same_hash = 0;    ///< An earlier form with the same hash, or 0.
  std::uint32_t place = 0;  ///< In the latest list of `followers`, if it is in it.

  [[nodiscard]] constexpr bool is_leaf() const { return height == 0; }
  [[nodiscard]] constexpr bool is_number() const { return upper == lower; }
  [[nodiscard]] constexpr fixed_point number() const { return upper.rounded(); }  ///< Of a leaf.
};

/// A failure sticks: from then on, results mean nothing and nothing is stored. What was stored
/// before stays good, and `restart` lets work go on.
class form_table {
 public:
  static constexpr form_id zero = 0;
  static constexpr form_id candidate = 1;  ///< A game that is being simplified.
  static constexpr form_id first_made = 2;
  static constexpr form_id abandoned = ~form_id{0} - 1;  ///< No form: the work on it was given up.

  buffer<form> forms{first_made};
  buffer<form_id> options{1};
  budget limits;
  bool ok = true;

  constexpr explicit form_table(const partizan_options& settings = {}) : settings_(settings) {
    restart();
  }

  /// Starts the limits on nodes and time afresh.
  constexpr void restart() {
    const std::size_t held = started_ ? settings_.memory - limits.memory_left() : 0;
    const expected<budget> opened = budget::open(settings_);
    ok = true;
    cause_ = {};
    if (!opened) return fail(opened.error());
    limits = *opened;
    started_ = true;
    ok = limits.take(held) && !limits.spent();
  }

  constexpr void fail(const failure& why) {
    if (ok) cause_ = why;
    ok = false;
  }

  [[nodiscard]] constexpr failure cause() const {
    return cause_ ? *cause_ : limits.cause(limits.nodes(), " nodes");
  }

  /// `result`, unless the work has failed.
  template <class T>
  [[nodiscard]] constexpr expected<std::remove_cvref_t<T>> unless_failed(T&& result) const {
    if (!ok) return cause();
    return static_cast<T&&>(result);
  }

  /// Counts a node, and says whether the work may go on.
  constexpr bool step() { return ok = ok && limits.spend(); }

  /// Makes room for `extra` more items, and says whether the work may go on.
  template <class T>
  constexpr bool room(buffer<T>& items, std::size_t extra) {
    return ok = ok && limits.reserve(items, items.size() + extra);
  }

  template <class T>
  constexpr void push(buffer<T>& items, std::type_identity_t<T> item) {
    if (items.size() < items.capacity() || room(items, 1)) {
      items.next_reserved() = static_cast<T&&>(item);
    }
  }

  /// Left's options come first.
  [[nodiscard]] constexpr form_id option(form_id g, std::uint32_t index) const {
    return options.data()[forms.data()[g].first + index];
  }

  constexpr form_id leaf(fixed_point number, std::int64_t ups = 0, std::uint32_t star = 0) {
    if (!number.fits() || !fixed_point{ups, 0}.fits()) fail(detail::number_overflow());
    if (!ok || (number == fixed_point{} && ups == 0 && star == 0)) return zero;
    const std::uint64_t hash =
        detail::mix(detail::mix(detail::mix(detail::mix(star) + static_cast<std::uint64_t>(ups)) +
                                static_cast<std::uint64_t>(number.whole)) +
                    number.fraction);
    for (form_id g = newest(hash); g != zero; g = forms[g].same_hash) {
      const form& known = forms[g];
      if (known.is_leaf() && known.ups == ups && known.star == star && known.number() == number) {
        return g;
      }
    }
    // One up outweighs any nimber but star.
    const bool at_least = ups > 1 || (ups == 1 && star != 1) || (ups == 0 && star == 0);
    const bool at_most = ups < -1 || (ups == -1 && star != 1) || (ups == 0 && star == 0);
    return keep(hash, {.upper = at_most ? number : number + least_step,
                       .lower = at_least ? number : number - least_step,
                       .ups = ups,
                       .star = star});
  }

  /// The form with these options, which must be those of a canonical form that is no leaf.
  constexpr form_id branch(buffer<form_id>& lefts, buffer<form_id>& rights);

  /// Gives a leaf its options. False if the work has failed.
  constexpr bool unfold(form_id g) {
    if (forms.data()[g].first == 0) unfold_leaf(g);
    return ok;
  }

 protected:
  /// The bounds and height of a game that has these options, if it equals no number. It equals one
  /// exactly if `upper <= lower`, and then it is the simplest one between them.
  [[nodiscard]] constexpr form outline(const buffer<form_id>& lefts,
                                       const buffer<form_id>& rights) const {
    const form* const all = forms.data();
    form made{.upper = {-fixed_point::bound, 0}, .lower = {fixed_point::bound, 0}};
    for (const form_id each : lefts) {
      if (made.upper < all[each].lower) made.upper = all[each].lower;
      if (made.height < all[each].height) made.height = all[each].height;
    }
    for (const form_id each : rights) {
      if (all[each].upper < made.lower) made.lower = all[each].upper;
      if (made.height < all[each].height) made.height = all[each].height;
    }
    made.upper = made.upper + least_step;
    made.lower = made.lower - least_step;
    made.height += 1;
    made.lefts = static_cast<std::uint32_t>(lefts.size());
    made.rights = static_cast<std::uint32_t>(rights.size());
    return made;
  }

  /// Room for `count` more options, which begin at the place returned.
  constexpr std::uint32_t room_for_options(std::size_t count) {
    if (count > UINT32_MAX - options.size()) {
      fail({error_kind::too_large, because<struct the_values_have_too_many_options>,
            "the values have more than ", UINT32_MAX, " options in all"});
    }
    room(options, count);
    return static_cast<std::uint32_t>(options.size());
  }

 private:
  [[nodiscard]] constexpr form_id newest(std::uint64_t hash) const {
    const form_id* const found = by_hash_.find(hash);
    return found == nullptr ? zero : *found;
  }

  constexpr form_id keep(std::uint64_t hash, const form& made) {
    ok = room(forms, 1) && by_hash_.reserve(1, limits);
    if (!ok) return zero;
    form_id& head = by_hash_[by_hash_.insert(hash, zero)];
    (forms.next_reserved() = made).same_hash = head;
    return head = static_cast<form_id>(forms.size() - 1);
  }

  constexpr void unfold_leaf(form_id g);

  partizan_options settings_;
  bool started_ = false;
  maybe_failure cause_;
  hash_map<std::uint64_t, form_id> by_hash_;
};

constexpr form_id form_table::branch(buffer<form_id>& lefts, buffer<form_id>& rights) {
  if (!ok) return zero;
  std::uint64_t hash = lefts.size();
  buffer<form_id>* const lists[] = {&lefts, &rights};
  for (buffer<form_id>* const list : lists) {
    if (list->size() > 1) std::sort(list->begin(), list->end());
    for (const form_id each : *list) hash = detail::mix(hash) + each;
  }
  for (form_id g = newest(hash); g != zero; g = forms[g].same_hash) {
    const form& known = forms[g];
    bool same = !known.is_leaf() && known.lefts == lefts.size() && known.rights == rights.size();
    const form_id* held = options.data() + known.first;
    for (const form_id each : lefts) same = same && each == *held++;
    for (const form_id each : rights) same = same && each == *held++;
    if (same) return g;
  }
  form made = outline(lefts, rights);
  made.first = room_for_options(lefts.size() + rights.size());
  if (!ok) return zero;
  for (const form_id each : lefts) options.next_reserved() = each;
  for (const form_id each : rights) options.next_reserved() = each;
  return keep(hash, made);
}

/// k ups and *m are {0 | k - 1 ups and *(m xor 1)}, but for up-star, which is {0, * | 0}.
constexpr void form_table::unfold_leaf(form_id g) {
  const form old = forms[g];
  const fixed_point x = old.number();
  const std::uint32_t first = room_for_options(old.ups == 0 ? 2 * std::size_t{old.star} + 2 : 3);
  if (!ok) return;
  const auto offer = [&](fixed_point number, std::int64_t ups = 0, std::uint32_t star = 0) {
    options.next_reserved() = leaf(number, ups, star);
  };
  std::uint32_t lefts = 1;
  if (old.is_number()) {
    const fixed_point apart =
        x.fraction == 0 ? fixed_point{1, 0} : fixed_point{0, x.fraction & (0 - x.fraction)};
    lefts = x.fraction != 0 || x.whole > 0 ? 1 : 0;
    if (lefts == 1) offer(x - apart);
    if (x.fraction != 0 || x.whole < 0) offer(x + apart);
  } else if (old.ups == 0) {
    lefts = old.star;
    for (std::uint32_t i = 0; i < 2 * lefts && step(); ++i) offer(x, 0, i % lefts);
  } else if (old.star == 1 && old.ups == 1) {
    lefts = 2;
    offer(x);
    offer(x, 0, 1);
    offer(x);
  } else if (old.star == 1 && old.ups == -1) {
    offer(x);
    offer(x);
    offer(x, 0, 1);
  } else if (old.ups > 0) {
    offer(x);
    offer(x, old.ups - 1, old.star ^ 1U);
  } else {
    offer(x, old.ups + 1, old.star ^ 1U);
    offer(x);
  }
  if (!ok) return;
  forms[g].first = first;
  forms[g].lefts = lefts;
  forms[g].rights = static_cast<std::uint32_t>(options.size() - first - lefts);
}

}  // namespace foregone::detail
