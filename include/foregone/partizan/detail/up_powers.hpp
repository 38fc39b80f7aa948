// Telling the powers of up, and their sums, by the shape of their canonical forms.
//
// With n > 1, and with any number added to the game and to each option:
//
//   ^[n]*m   is  {^[n-1]*m | *(m xor 1)},  but ^[n]* is {0, ^[n-1]* | 0}
//   ^<n>*m   is  {0, *, ..., *m | v[n-1]*(m xor 1)}
//
// ^[1] is ^. The negatives, v[n] and v<n>, have the sides the other way round.
#pragma once

#include <foregone/core/partizan_rules.hpp>
#include <foregone/partizan/detail/form_table.hpp>

#include <cstdint>

namespace foregone::detail {

/// A number, plus a power of up or the sum of the first powers, plus a nimber.
struct up_power {
  std::uint32_t order = 0;  ///< The n of ^<n> or ^[n]. It is 0 for a form that is no such game.
  bool is_sum = false;
  side who = side::left;  ///< The side that likes it, so Left for up.
  fixed_point number{};
  std::uint32_t star = 0;
};

class up_power_finder {
 public:
  constexpr explicit up_power_finder(const form_table& table) : table_(table) {}

  /// `g` must be no leaf.
  [[nodiscard]] constexpr up_power find(form_id g) const {
    constexpr side sides[] = {side::left, side::right};
    for (const side who : sides) {
      if (const up_power sum = as_sum(g, who); sum.order != 0) return sum;
      if (const up_power power = as_power(g, who); power.order != 0) return power;
    }
    return {};
  }

 private:
  [[nodiscard]] constexpr up_power as_sum(form_id g, side who) const {
    form_id first = g;
    while (!table_.forms[first].is_leaf()) {
      if (count(first, who) > 2 || count(first, -who) != 1) return {};
      first = next_in_sum(first, who);
    }
    const form& up = table_.forms[first];
    if (up.ups != (who == side::left ? 1 : -1)) return {};
    up_power found{1, true, who, up.number(), up.star};
    for (; g != first; g = next_in_sum(g, who)) {
      if (count(g, who) != (up.star == 1 ? 2 : 1)) return {};
      const form_id reply = option(g, -who, 0);
      if (!is_nimber(reply, found.number) || table_.forms[reply].star != (up.star ^ 1U)) return {};
      if (up.star == 1 && option(g, who, 0) != reply && option(g, who, 1) != reply) return {};
      found.order += 1;
    }
    return found;
  }

  [[nodiscard]] constexpr up_power as_power(form_id g, side who) const {
    if (count(g, -who) != 1) return {};
    const up_power reply = as_sum(option(g, -who, 0), -who);
    const std::uint32_t star = reply.star ^ 1U;
    if (reply.order == 0 || count(g, who) != star + 1) return {};
    for (std::uint32_t i = 0; i <= star; ++i) {  // They all differ, so none is missing.
      const form_id each = option(g, who, i);
      if (!is_nimber(each, reply.number) || table_.forms[each].star > star) return {};
    }
    return {reply.order + 1, false, who, reply.number, star};
  }

  /// Of one or two options, the one that is no number.
  [[nodiscard]] constexpr form_id next_in_sum(form_id g, side who) const {
    const form_id first = option(g, who, 0);
    return table_.forms[first].is_number() ? option(g, who, count(g, who) - 1) : first;
  }

  /// Whether `g` is `number` plus a nimber.
  [[nodiscard]] constexpr bool is_nimber(form_id g, fixed_point number) const {
    const form& value = table_.forms[g];
    return value.is_leaf() && value.ups == 0 && value.number() == number;
  }

  [[nodiscard]] constexpr std::uint32_t count(form_id g, side who) const {
    return who == side::left ? table_.forms[g].lefts : table_.forms[g].rights;
  }

  [[nodiscard]] constexpr form_id option(form_id g, side who, std::uint32_t index) const {
    return table_.option(g, who == side::left ? index : table_.forms[g].lefts + index);
  }

  const form_table& table_;
};

}  // namespace foregone::detail
