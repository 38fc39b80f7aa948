// The periodicity theorem for take-and-break games, and the search for a period that meets it.
//
// Let a move take at most t counters and leave at most r heaps, and let e be at least 1.
//
//   If G(n + p) = G(n) for every n >= e with n + p <= r (e + p - 1) + t, it holds for all n >= e.
//
// Proof, by induction on n. Past that bound, the largest heap that a move leaves of n + p is at
// least e + p, and the largest that a move leaves of n is at least e. Taking p from it, or adding
// p, turns the options of one heap into those of the other, and keeps their values.
//
// r = 1 is the rule for subtraction games that t values in a row decide all that follow, r = 2 is
// Guy and Smith's theorem for octal games, and r = 3 covers hexadecimal games.
//
// Where two parts must be unequal, the option (a, a + p) cannot become (a, a). It becomes
// (a - p, a + p), which needs a >= e + p. That adds p to the bound.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/deferred.hpp>
#include <foregone/core/heap_rules.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

inline constexpr heap most_digits_read = heap{1} << 20U;

/// What the theorems need to know of the rules.
struct move_shape {
  heap most_taken = 0;
  unsigned most_parts = 1;
  bool unequal = false;
  bool unread = false;   ///< The code is too long to read through, and may have no end.
  bool all_but = false;  ///< Every amount above `most_taken` is allowed, in place of none.
  unsigned digits[2]{};  ///< Those of the even and of the odd amounts, ORed together.

  /// Nothing is claimed for three or more parts that must differ.
  [[nodiscard]] constexpr bool has_theorem() const {
    return !unread && !all_but && (!unequal || most_parts <= 2);
  }
};

/// Rules whose values a theorem or a formula can prove to be periodic, or to grow by a period.
template <class Rules>
concept has_period_theorem = take_and_break_rules<Rules> || all_but_rules<Rules> ||
                             nim_rules<Rules> || has_nim_period<Rules>;

template <heap_rules Rules>
[[nodiscard]] constexpr move_shape shape_of([[maybe_unused]] const Rules& rules) {
  move_shape shape;
  if constexpr (all_but_rules<Rules> || has_nim_period<Rules>) {
    shape = {.most_taken = rules.takes_all_above(), .all_but = true};
  } else if constexpr (take_and_break_rules<Rules>) {
    shape = {.most_taken = rules.most_taken()};
  }
  if constexpr ((take_and_break_rules<Rules> || has_nim_period<Rules>) &&
                !subtraction_rules<Rules>) {
    if (shape.most_taken > most_digits_read) return {shape.most_taken, 2, false, true};
    for (heap taken = 0; taken <= shape.most_taken; ++taken) {
      shape.digits[taken % 2] |= rules.digit(taken);
    }
    while ((shape.digits[0] | shape.digits[1]) >> shape.most_parts > 1) ++shape.most_parts;
  }
  if constexpr (take_and_break_rules<Rules>) {
    shape.unequal = shape.most_parts > 1 && detail::has_unequal_parts(rules);
  }
  return shape;
}

/// Calls `accept(start, p)` for each p from 1 to `longest`, until it says yes. `start` is the least
/// place from which the values repeat after p. The time is linear in `count`, which must be below
/// 2^32.
template <class Value>
[[nodiscard]] constexpr bool find_repeat(const Value* values, std::size_t count,
                                         std::size_t longest, const auto& accept) {
  const std::size_t last = count - 1;
  // The Z-algorithm, run from the last value backwards: `repeats[p]` of the last values equal the
  // values p heaps before them. `reach` is the most p + repeats[p] so far, and `anchor` its p.
  buffer<deferred<std::uint32_t, Value>> storage;
  storage.reserve(longest + 1);
  std::uint32_t* const repeats = storage.data();
  std::size_t anchor = 0;
  std::size_t reach = 0;
  for (std::size_t p = 1; p <= longest; ++p) {
    std::size_t run = 0;
    if (p < reach) run = repeats[p - anchor] < reach - p ? repeats[p - anchor] : reach - p;
    while (p + run <= last && values[last - run] == values[last - run - p]) ++run;
    repeats[p] = static_cast<std::uint32_t>(run);
    if (p + run > reach) {
      anchor = p;
      reach = p + run;
    }
    if (accept(heap{count - p - run}, heap{p})) return true;
  }
  return false;
}

/// The least period that the values of heaps 0 to `count` - 1 prove. Its saltus is 0, and if
/// there is none, so is its length.
///
/// Every period of a sequence is a multiple of the least one and has the same start, so the first
/// length that meets the theorem is the least.
template <class Value>
[[nodiscard]] constexpr arithmetic_period proved_period(const Value* values, std::size_t count,
                                                        const move_shape& shape) {
  if (!shape.has_theorem() || shape.most_taken >= count) return {};
  arithmetic_period found;
  const auto is_proved = [&, &shape = shape](heap start, heap p) {
    const heap needed = shape.most_parts * ((start > 0 ? start : 1) + p - 1) + shape.most_taken +
                        (shape.unequal ? p : 0);
    if (needed < count) found = {start, p, 0, needed};
    return needed < count;
  };
  const auto longest = static_cast<std::size_t>(count - 1 - shape.most_taken) / shape.most_parts;
  if (!detail::find_repeat(values, count, longest, is_proved)) return {};
  return found;
}

}  // namespace foregone::detail
