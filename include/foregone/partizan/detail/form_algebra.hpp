// Sums and negatives of canonical forms, and the list of a form's followers.
#pragma once

#include <foregone/partizan/detail/form_simplifier.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

class form_algebra : public form_simplifier {
 public:
  using form_simplifier::form_simplifier;

  /// To add a leaf to another kind of form, or to heat it, takes a form for each of its followers.
  static constexpr std::int64_t most_unfolded = 1000;

  /// What `list_followers` found. A form comes after its options, and knows its `place`.
  buffer<form_id> followers;

  /// The sums that have been found, by the pair of their terms.
  hash_map<std::uint64_t, form_id> sums;

  /// It gives up, with `abandoned`, if `sums` grows to `most_sums`.
  constexpr form_id sum(form_id g, form_id h, std::size_t most_sums = SIZE_MAX) {
    if (g == zero || h == zero) return g + h;
    const form_id known = known_sum(g, h);
    return known != candidate ? known : new_sum(g, h, most_sums);
  }

  /// Lists `g`, and the options of each listed form that `opens`. After a failure it lists none.
  constexpr void list_followers(form_id g, auto opens) {
    followers.truncate(0);
    tasks_.truncate(0);
    for (push(tasks_, {g}); !tasks_.empty() && step();) {
      const task now = tasks_.back();
      const std::uint32_t place = forms[now.g].place;
      if (place < followers.size() && followers[place] == now.g) {
        tasks_.pop_back();
      } else if (opens(now.g) && unfold(now.g) &&
                 now.next < forms[now.g].lefts + forms[now.g].rights) {
        tasks_.back().next += 1;
        push(tasks_, {option(now.g, now.next)});
      } else {
        forms[now.g].place = static_cast<std::uint32_t>(followers.size());
        push(followers, now.g);
      }
    }
    if (!ok) followers.truncate(0);
  }

  /// As far as the leaves.
  constexpr void list_followers(form_id g) {
    list_followers(g, [&](form_id each) { return !forms[each].is_leaf(); });
  }

  constexpr form_id negative(form_id g) {
    if (g == zero || forms[g].negative != zero) return forms[g].negative;
    list_followers(
        g, [&](form_id each) { return forms[each].negative == zero && !forms[each].is_leaf(); });
    for (const form_id each : followers) {
      const form old = forms[each];
      if (old.negative != zero) continue;
      lefts_.truncate(0);
      rights_.truncate(0);
      for (std::uint32_t i = 0; !old.is_leaf() && i < old.lefts + old.rights; ++i) {
        push(i < old.lefts ? rights_ : lefts_, forms[option(each, i)].negative);
      }
      const form_id made =
          old.is_leaf() ? leaf(-old.number(), -old.ups, old.star) : branch(lefts_, rights_);
      if (!ok) return zero;
      forms[each].negative = made;
      forms[made].negative = each;
    }
    return forms[g].negative;
  }

  /// As `unfold`, for work that will go on to unfold the options too.
  constexpr bool unfold_deeply(form_id g) {
    const form& value = forms[g];
    if (value.ups > most_unfolded || value.ups < -most_unfolded || value.star > most_unfolded + 1) {
      fail({error_kind::too_large, because<struct too_many_ups_or_too_large_a_nimber>, "more than ",
            most_unfolded, " ups, or a nimber past that, can be added only to numbers, ups and ",
            "nimbers, and cannot be heated"});
    }
    return ok && unfold(g);
  }

 private:
  struct task {
    form_id g = 0;
    form_id h = 0;
    std::uint32_t next = 0;
    std::size_t first_result = 0;
  };

  static constexpr std::uint64_t pair_of(form_id g, form_id h) {
    return g < h ? std::uint64_t{g} << 32U | h : std::uint64_t{h} << 32U | g;
  }

  /// `candidate` if it needs a search.
  constexpr form_id known_sum(form_id g, form_id h) {
    if (g == zero || h == zero) return g + h;
    if (const form_id* const found = sums.find(pair_of(g, h))) return *found;
    const form& a = forms[g];
    const form& b = forms[h];
    if (!a.is_leaf() || !b.is_leaf()) return candidate;
    return remember(g, h, leaf(a.number() + b.number(), a.ups + b.ups, a.star ^ b.star));
  }

  constexpr form_id remember(form_id g, form_id h, form_id total) {
    ok = ok && sums.reserve(1, limits);
    if (ok) sums.insert(pair_of(g, h), total);
    return total;
  }

  /// A number is put second, and no move is made in it: that is the translation theorem.
  constexpr void begin_sum(form_id g, form_id h) {
    const task made =
        forms[g].is_number() ? task{h, g, 0, results_.size()} : task{g, h, 0, results_.size()};
    if (unfold_deeply(made.g) && (forms[made.h].is_number() || unfold_deeply(made.h))) {
      push(tasks_, made);
    }
  }

  /// The options of a sum are taken in the order G^L + H, G + H^L, G + H^R, G^R + H.
  constexpr form_id new_sum(form_id g, form_id h, std::size_t most_sums) {
    tasks_.truncate(0);
    results_.truncate(0);
    for (begin_sum(g, h); !tasks_.empty() && step();) {
      if (sums.size() >= most_sums) return abandoned;
      const task now = tasks_.back();
      const form* const a = forms.data() + now.g;
      const form* const b = forms.data() + now.h;
      const bool shifts = b->is_number();
      const std::uint32_t in_h = shifts ? 0 : b->lefts + b->rights;
      const std::uint32_t count = a->lefts + a->rights + in_h;
      if (now.next == count) {
        const std::uint32_t lefts = a->lefts + (shifts ? 0 : b->lefts);
        const form_id* const found = results_.data() + now.first_result;
        const form_id total =
            shifts ? shifted(found, lefts, count) : simplified(found, lefts, count);
        results_.truncate(now.first_result);
        tasks_.pop_back();
        push(results_, remember(now.g, now.h, total));
        continue;
      }
      tasks_.back().next += 1;
      const bool moves_h = now.next >= a->lefts && now.next < a->lefts + in_h;
      const std::uint32_t in_g = now.next < a->lefts ? now.next : now.next - in_h;
      const form_id x = moves_h ? now.g : option(now.g, in_g);
      const form_id y = moves_h ? option(now.h, now.next - a->lefts) : now.h;
      if (const form_id known = known_sum(x, y); known != candidate) {
        push(results_, known);
      } else {
        begin_sum(x, y);
      }
    }
    return ok ? results_[0] : zero;
  }

  /// A canonical form stays so when a number is added to all its options.
  constexpr form_id shifted(const form_id* first, std::uint32_t lefts, std::uint32_t count) {
    lefts_.truncate(0);
    rights_.truncate(0);
    for (std::uint32_t i = 0; i < count; ++i) push(i < lefts ? lefts_ : rights_, first[i]);
    return branch(lefts_, rights_);
  }

  buffer<task> tasks_;
  buffer<form_id> results_;
};

}  // namespace foregone::detail
