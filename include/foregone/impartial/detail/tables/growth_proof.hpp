// Two theorems by which some values prove that G(n + p) = G(n) + s for ever.
//
// ALL-BUT GAMES. Let every amount above a be allowed.
//
//   If it holds for the 2a + 1 heaps from l on, it holds for all n >= l.
//
// Proof. Every heap below n - a is an option of n, and their values are all of 0 to some M. So G(n)
// is the least value above M that none of the a heaps before n supplies. By the same argument heap
// n - a - 1 has a larger value than any below n - 2a - 1, so M is among the 2a + 1 values before
// G(n). Those decide G(n), and adding s to all of them adds s to it.
//
// HEXADECIMAL GAMES. This is a form of Austin's theorem. Let a move take at most t < p counters and
// leave at most three heaps, and let s be a power of 2. Suppose that
//
//   1. G(n + p) = G(n) + s whenever e < n <= e + 7p,
//   2. G(n) < s for n <= e, and G(n) < 2s for n <= e + p, and
//   3. for odd n and for even n, each g < 2s is the value of a heap z >= 1 such that the code
//   allows
//      (a, a, z) with an amount of the parity of n - z. For g = 0, (a, a) will do.
//
//   Then G(n + p) = G(n) + s for all n > e.
//
// Proof. Continue the pattern for ever as F. It is enough that each F(n) is the mex of its options
// under F, which is so up to e + 8p. Call F(n) / s the height of n. A heap of height h is at most
// e + (h + 1) p, and if h > 0 it is above e + (h - 1) p. So a heap of positive height can be given
// any other positive height by adding or taking whole periods, and F(n) mod s stays.
//
// Take n > e + 8p, of height h >= 8. Let the heights of an option's parts have the XOR x and the
// sum x + 2c, so that c has the bits that they share. If m of them are positive, the bounds on
// their sizes give x + 2c <= h + m.
//
// No option has the value F(n). For then x = h, and c <= 1. Change the positive heights to (1),
// (1, 2) or (1, 2, 4) if c = 0, and to (1, 3) or (1, 1, 1) if c = 1. That lowers their sum and
// their XOR by the same amount, so a heap of height at most 7 would have an option of its own
// value.
//
// Each v < F(n) is the value of an option. Let x = v / s. If x <= h - 3, then by 3, with whole
// periods added, a heap z of the right parity has that value. It is below n - p, so (a, a, z) fits.
// Otherwise take the y from 1 to 4 with y = x mod 4. The heap n - (x - y) p has a height from 1 to
// 6, and so an option of the value v - (x - y) s. There c <= 2, so the parts share no bit from 4
// up. Adding x - y to the greatest height adds as much to the XOR, and makes an option of n with
// the value v.
#pragma once

#include <foregone/impartial/detail/stand_ins.hpp>
#include <foregone/impartial/detail/tables/period_proof.hpp>

#include <cstddef>

namespace foregone::detail {

/// Condition 3. The values below 2s all lie in the heaps up to `last`.
template <class Value>
[[nodiscard]] constexpr bool equal_parts_reach(const Value* values, heap last, heap bound,
                                               const move_shape& shape) {
  lazy_buffer<unsigned, Value> parities(static_cast<std::size_t>(bound));  // Of n, a bit for each.
  for (unsigned taken = 0; taken < 2; ++taken) {
    if ((shape.digits[taken] & 4U) != 0) parities[0] |= 1U << taken;
    for (heap z = 1; (shape.digits[taken] & 8U) != 0 && z <= last; ++z) {
      if (values[z] < bound) parities[values[z]] |= 1U << (z + taken) % 2;
    }
  }
  for (const unsigned both : parities) {
    if (both != 3) return false;
  }
  return true;
}

/// The last heap that the hexadecimal theorem needs for this pattern, or 0 if it does not apply
/// within `last`. The pattern is doubled until it meets condition 2.
template <class Value>
[[nodiscard]] constexpr heap needed_for_growth(const Value* values, heap last,
                                               arithmetic_period seen, const move_shape& shape) {
  const heap e = seen.start > 0 ? seen.start - 1 : 0;
  if ((seen.saltus & (seen.saltus - 1)) != 0) return 0;
  for (heap p = seen.length; e + 8 * p <= last && seen.saltus <= 2 * seen.length; p *= 2) {
    const heap s = p / seen.length * seen.saltus;
    bool low = p > shape.most_taken;
    for (heap n = e + p; low && n > 0; --n) low = values[n] < (n <= e ? s : 2 * s);
    if (low) return detail::equal_parts_reach(values, e + 2 * p, 2 * s, shape) ? e + 8 * p : 0;
  }
  return 0;
}

/// The least period with a positive saltus that the values of heaps 0 to `count` - 1 prove. It is a
/// period of their differences. If there is none, its length is 0.
template <class Value>
[[nodiscard]] constexpr arithmetic_period proved_growth(const Value* values, std::size_t count,
                                                        const move_shape& shape) {
  const bool breaks_in_three = shape.most_parts == 3 && shape.has_theorem();
  if ((!shape.all_but && !breaks_in_three) || shape.most_taken >= count / 2) return {};
  const std::size_t last = count - 1;
  buffer<Value> steps(last);
  for (std::size_t n = 0; n < last; ++n) steps[n] = values[n + 1] - values[n];
  arithmetic_period seen;
  const auto is_proved = [&](heap start, heap length) {
    if (values[last] <= values[last - length]) return false;
    seen = {start, length, values[last] - values[last - length],
            start + length + 2 * shape.most_taken};
    if (!shape.all_but) seen.checked = detail::needed_for_growth(values, last, seen, shape);
    return seen.checked != 0 && seen.checked <= last;
  };
  if (!detail::find_repeat(steps.data(), last, last / (shape.all_but ? 1 : 8), is_proved)) {
    return {};
  }
  return seen;
}

}  // namespace foregone::detail
