// The signature of each short cut of heap rules, and the message for one that they have got wrong.
#pragma once

#include <foregone/core/detail/misfits.hpp>

#include <concepts>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

// clang-format off
FOREGONE_NAME_OF_MEMBER(nim_value); FOREGONE_NAME_OF_MEMBER(nim_period);
FOREGONE_NAME_OF_MEMBER(takes); FOREGONE_NAME_OF_MEMBER(takes_all_above);
FOREGONE_NAME_OF_MEMBER(digit); FOREGONE_NAME_OF_MEMBER(most_taken);
FOREGONE_NAME_OF_MEMBER(unequal_parts);

// clang-format on

/// A short cut that returns a whole number or a bool. Those that are about one heap or amount take
/// it as 64 bits.
template <class Name, class... Size>
struct short_cut : member_call<Name, Size...> {
  template <class T>
  static constexpr bool may_return =
      std::convertible_to<T, std::uint64_t> && !std::is_floating_point_v<T>;
};

template <class Rules>
struct nim_value_member : short_cut<named_nim_value, std::uint64_t> {};
template <class Rules>
struct takes_member : short_cut<named_takes, std::uint64_t> {};
template <class Rules>
struct takes_all_above_member : short_cut<named_takes_all_above> {};
template <class Rules>
struct digit_member : short_cut<named_digit, std::uint64_t> {};
template <class Rules>
struct most_taken_member : short_cut<named_most_taken> {};
template <class Rules>
struct unequal_parts_member : short_cut<named_unequal_parts> {};

template <class Rules>
struct nim_period_member : member_call<named_nim_period> {
  template <class T>
  static constexpr bool may_return = requires(T period) { period.saltus; };
};

template <class Rules, template <class> class Hook>
concept has_short_cut = has_hook<std::remove_cvref_t<Rules>, Hook>;

enum class heap_misfit : unsigned char {
  nim_value,
  takes,
  takes_all_above,
  digit,
  most_taken,
  unequal_parts,
  nim_period,
  none,
};

template <class Rules>
concept has_options =
    requires(const Rules& rules, std::uint64_t n, any_callback leave) { rules.options(n, leave); };

template <class Rules>
inline constexpr heap_misfit first_heap_misfit = heap_misfit::none;

#if !defined(FOREGONE_DETAIL_NO_CHECKS)

// clang-format off
FOREGONE_SPELLING(nimValue); FOREGONE_SPELLING(NimValue); FOREGONE_SPELLING(nimvalue);
FOREGONE_SPELLING(nimPeriod); FOREGONE_SPELLING(Takes); FOREGONE_SPELLING(takesAllAbove);
FOREGONE_SPELLING(Digit); FOREGONE_SPELLING(mostTaken); FOREGONE_SPELLING(MostTaken);
FOREGONE_SPELLING(unequalParts); FOREGONE_SPELLING(UnequalParts);
// clang-format on

/// Whether the rules have put a member of their base out of use with `= delete`.
template <class Rules, template <class> class Hook, class Name = typename Hook<Rules>::name>
concept deletes = !std::is_final_v<Rules> && !mentions<Rules, Hook> &&
                  !requires { Name::template address<with_rival<Rules, Name>>(); };

/// Whether the rules have `Hook`, but none of the `Partners`, one of which it needs.
template <class Rules, template <class> class Hook, template <class> class... Partners>
concept lacks_partner =
    has_hook<Rules, Hook> && !((has_hook<Rules, Partners> || deletes<Rules, Partners>) || ...);

template <class Rules>
consteval heap_misfit find_heap_misfit() {
  if (botches_hook<Rules, nim_value_member, spelt_nimValue, spelt_NimValue, spelt_nimvalue>)
    return heap_misfit::nim_value;
  if (botches_hook<Rules, takes_member, spelt_Takes>) return heap_misfit::takes;
  if (botches_hook<Rules, takes_all_above_member, spelt_takesAllAbove>)
    return heap_misfit::takes_all_above;
  if (botches_hook<Rules, digit_member, spelt_Digit>) return heap_misfit::digit;
  if (botches_hook<Rules, most_taken_member, spelt_mostTaken, spelt_MostTaken>)
    return heap_misfit::most_taken;
  if (botches_hook<Rules, unequal_parts_member, spelt_unequalParts, spelt_UnequalParts>)
    return heap_misfit::unequal_parts;
  if (botches_hook<Rules, nim_period_member, spelt_nimPeriod>) return heap_misfit::nim_period;

  if (lacks_partner<Rules, digit_member, most_taken_member, nim_period_member>)
    return heap_misfit::digit;
  if (lacks_partner<Rules, most_taken_member, digit_member>) return heap_misfit::most_taken;
  if (lacks_partner<Rules, unequal_parts_member, most_taken_member>)
    return heap_misfit::unequal_parts;
  if (lacks_partner<Rules, takes_all_above_member, takes_member, nim_period_member>) {
    return heap_misfit::takes_all_above;
  }
  if (lacks_partner<Rules, nim_period_member, nim_value_member> ||
      lacks_partner<Rules, nim_period_member, digit_member> ||
      lacks_partner<Rules, nim_period_member, takes_all_above_member>) {
    return heap_misfit::nim_period;
  }
  return heap_misfit::none;
}

template <has_options Rules>
inline constexpr heap_misfit first_heap_misfit<Rules> =
    detail::find_heap_misfit<std::remove_cvref_t<Rules>>();

#endif

template <class Rules>
concept botches_short_cut = first_heap_misfit<Rules> != heap_misfit::none;

/// The concept of heap rules completes this type, so that every call gives the one message. The
/// commonest calls have it as the return type of an overload, which makes the backtrace shorter.
template <class Rules, heap_misfit Misfit = first_heap_misfit<Rules>>
struct fitting_short_cuts : std::true_type {
#if !defined(FOREGONE_DETAIL_NO_CHECKS)
#define FOREGONE_MUST_FIT(name, parameters, duty)                                      \
  static_assert(Misfit != heap_misfit::name,                                           \
                "foregone: `" #name parameters "` must be public and const, and " duty \
                ". It must be spelt so, and narrow no argument. A helper needs another name")
  FOREGONE_MUST_FIT(nim_value, "(heap)", "return a whole number");
  FOREGONE_MUST_FIT(takes, "(heap)", "return a bool");
  FOREGONE_MUST_FIT(takes_all_above, "()", "return a heap. It needs `takes` beside it");
  FOREGONE_MUST_FIT(digit, "(heap)", "return a whole number. It needs `most_taken` beside it");
  FOREGONE_MUST_FIT(most_taken, "()", "return a heap. It needs `digit` beside it");
  FOREGONE_MUST_FIT(unequal_parts, "()",
                    "return a bool. It needs `digit` and `most_taken` beside it");
  FOREGONE_MUST_FIT(nim_period, "()",
                    "return an arithmetic_period. It needs `nim_value`, `digit` and "
                    "`takes_all_above` beside it");
#undef FOREGONE_MUST_FIT
#endif
};

}  // namespace foregone::detail
