// The partial order of games: G <= H unless some G^L >= H, or some H^R <= G.
#pragma once

#include <foregone/partizan/detail/form_table.hpp>

#include <cstdint>

namespace foregone::detail {

class form_order : public form_table {
 public:
  using form_table::form_table;

  [[nodiscard]] constexpr bool at_most(form_id g, form_id h) {
    const finding seen = glance(g, h);
    return seen == finding::open ? search(g, h) : seen == finding::yes;
  }

 protected:
  /// What is remembered of one candidate must not be taken for the next.
  constexpr void next_candidate() {
    candidate_name_ += 1;
    if (candidate_name_ != 0) return;
    candidate_name_ = first_candidate_name;
    limits.give_back(remembered_.bytes());
    remembered_ = {};
  }

 private:
  enum class finding : unsigned char { no, yes, open };

  struct question {
    form_id low = 0;
    form_id high = 0;
    std::uint32_t next = 0;    ///< Among the Left options of `low`, then the Right ones of `high`.
    std::uint32_t opened = 0;  ///< The count of questions when this one was asked.
  };

  /// Only an answer that took so many further questions, or many glances, is remembered. That keeps
  /// the table small, and still no comparison takes exponential time.
  static constexpr std::uint32_t worth_remembering = 12;
  static constexpr std::uint32_t first_candidate_name = 0x8000'0001U;  // above every form's number

  /// The stops decide most comparisons, and every one with a number.
  [[nodiscard]] constexpr finding glance(form_id g, form_id h) const {
    const form* const a = forms.data() + g;
    const form* const b = a - g + h;
    if (g == h || !(b->lower < a->upper)) return finding::yes;
    if (b->upper < a->upper || b->lower < a->lower) return finding::no;
    if (a->height + b->height != 0) return finding::open;
    const std::int64_t ups = b->ups - a->ups;
    return ups > 1 || (ups == 1 && (a->star ^ b->star) != 1) ? finding::yes : finding::no;
  }

  [[nodiscard]] constexpr std::uint64_t name_of(const question& asked) const {
    return std::uint64_t{asked.low == candidate ? candidate_name_ : asked.low} << 32U |
           (asked.high == candidate ? candidate_name_ : asked.high);
  }

  /// The question that the next option of `now` raises. If its answer is yes, that of `now` is no.
  [[nodiscard]] constexpr question objection(const question& now) const {
    const form* const low = forms.data() + now.low;
    const form* const high = low - now.low + now.high;
    if (now.next < low->lefts) return {now.high, options.data()[low->first + now.next]};
    return {options.data()[high->first + high->lefts + now.next - low->lefts], now.low};
  }

  [[nodiscard]] constexpr std::uint32_t objections(const question& now) const {
    return forms.data()[now.low].lefts + forms.data()[now.high].rights;
  }

  [[nodiscard]] constexpr bool is_wide(const question& asked) const {
    return objections(asked) > 2 * worth_remembering;
  }

  constexpr void remember(const question& asked, finding answer) {
    ok = ok && remembered_.reserve(1, limits);
    if (ok) remembered_.insert(name_of(asked), answer);
  }

  [[nodiscard]] constexpr finding recall(const question& asked) const {
    const finding* const known = remembered_.find(name_of(asked));
    return known == nullptr ? finding::open : *known;
  }

  [[nodiscard]] constexpr finding glance_at_objections(question asked) const {
    finding found = finding::yes;
    for (const std::uint32_t count = objections(asked); asked.next < count; asked.next += 1) {
      const question raised = objection(asked);
      const finding seen = glance(raised.low, raised.high);
      if (seen == finding::yes) return finding::no;
      if (seen == finding::open) found = seen;
    }
    return found;
  }

  /// Answers `asked` if that needs no further search. A few glances cost less than a look-up.
  constexpr finding open(const question& asked) {
    if (!step() || !unfold(asked.low) || !unfold(asked.high)) return finding::no;
    const bool wide = is_wide(asked);
    if (const finding known = wide ? recall(asked) : finding::open; known != finding::open)
      return known;
    const finding found = glance_at_objections(asked);
    if (wide && found != finding::open) remember(asked, found);
    return wide || found != finding::open ? found : recall(asked);
  }

  constexpr bool search(form_id g, form_id h) {
    std::uint32_t count = 0;
    question now{g, h};
    finding found = open(now);
    waiting_.truncate(0);
    while (ok && (found == finding::open || !waiting_.empty())) {
      if (found != finding::open) {
        waiting_.pop_into(now);
        found = found == finding::yes ? finding::no : finding::open;
      } else if (now.next == objections(now)) {
        found = finding::yes;
      } else {
        question raised = objection(now);
        now.next += 1;
        if (glance(raised.low, raised.high) != finding::open) continue;
        count += 1;
        raised.opened = count;
        const finding answer = open(raised);
        if (answer == finding::open) {
          push(waiting_, now);
          now = raised;
        }
        if (answer == finding::yes) found = finding::no;
      }
      if (found != finding::open && (count - now.opened >= worth_remembering || is_wide(now)))
        remember(now, found);
    }
    return found == finding::yes;
  }

  buffer<question> waiting_;
  hash_map<std::uint64_t, finding> remembered_;
  std::uint32_t candidate_name_ = first_candidate_name;
};

}  // namespace foregone::detail
