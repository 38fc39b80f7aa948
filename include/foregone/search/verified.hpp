// Claims that the compiler proves. Each is true, or does not compile and shows what was found.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/search/detail/constants/claims.hpp>
#include <foregone/search/detail/constants/dice_claims.hpp>

#include <type_traits>

namespace foregone {
namespace detail {

#if defined(FOREGONE_EDITOR_SKIPS_CLAIMS)
inline constexpr bool skips_claims = true;

// An editor only parses, but a build stops at the assembler, or failing that at the linker.
#if defined(__GNUC__)
__asm__(".error \"FOREGONE_EDITOR_SKIPS_CLAIMS is for the flags of an editor, not for a build\"");
#endif
int FOREGONE_EDITOR_SKIPS_CLAIMS_is_for_the_flags_of_an_editor_and_not_for_a_build();
inline const int claims_were_skipped =
    FOREGONE_EDITOR_SKIPS_CLAIMS_is_for_the_flags_of_an_editor_and_not_for_a_build();
#else
inline constexpr bool skips_claims = false;
#endif

/// With `void` for the family of claims, the type of the claim chooses it.
template <class Family>
struct verifying {
  static constexpr int usual_effort = 1;

  template <auto Rules, int Effort, auto... Operands>
    requires(sizeof...(Operands) != 1 && sizeof...(Operands) != 2)
  static consteval auto judge() {
    return refused<constant_fault::arguments>;
  }

  template <auto Rules, int Effort, auto Claim>
  static consteval auto judge() {
    return verifying::in_family<Rules, Effort, Claim>();
  }

  template <auto Rules, int Effort, auto Position, auto Claim>
  static consteval auto judge() {
    return verifying::in_family<Rules, Effort, Claim, Position>();
  }

 private:
  template <auto Rules, int Effort, auto Claim, auto... Position>
  static consteval auto in_family() {
    if constexpr (skips_claims) {
      return true_claim;
    } else {
      using family =
          std::conditional_t<std::is_void_v<Family>, value_claims<type_of<Claim>>, Family>;
      return family::template judge<Rules, Effort, Claim, Position...>();
    }
  }
};

}  // namespace detail

/// A claim about one position, which is true or does not compile. The claim is an outcome, a score,
/// `win_in(n)` or `loss_in(n)`, a `short_game`, or with dice a `value_bounds<double>` that must
/// hold the value.
///
///   verified<rules, claim>              about start()
///   verified<rules, position, claim>    an effort may follow either
///
/// Errors: a false claim gives a message with what was found. The others are those of `solved`.
template <auto Rules, detail::argument First, detail::argument Second = detail::absent{},
          detail::argument Third = detail::absent{},
          class Checked =
              typename decltype(detail::verdict_on<detail::verifying<void>, Rules, First.value,
                                                   Second.value, Third.value>())::type::type>
inline constexpr bool verified = true;

/// A claim about every position that play can reach, which is true or does not compile. It is a
/// predicate of a position, its value and perhaps its distance. For heap rules it is a predicate of
/// a heap and its Grundy value.
///
///   verified_everywhere<rules, predicate>              from start()
///   verified_everywhere<rules, position, predicate>    an effort may follow any of these
///   verified_everywhere<heap_rules, count, predicate>
///
/// Errors: a false claim gives a message with the nearest counterexample. The others are those of
/// `perfect_player`, or of `grundy_table`.
template <auto Rules, auto First, auto Second = detail::absent{}, auto Third = detail::absent{},
          class Checked =
              typename decltype(detail::verdict_on<
                                detail::verifying<detail::universal_claims<detail::type_of<Rules>>>,
                                Rules, First, Second, Third>())::type::type>
inline constexpr bool verified_everywhere = true;

}  // namespace foregone
