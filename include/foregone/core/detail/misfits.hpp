// The search for an optional member that the rules have got wrong, and that would go unused.
#pragma once

#include <foregone/core/detail/optional_members.hpp>

namespace foregone::detail {

enum class misfit : unsigned char {
  payoff,
  reward,
  to_move,
  key,
  representative,
  split,
  priority,
  bounds,
  promising_moves,
  plies_left,
  random_move,
  playout_move,
  random_playouts,
  none,
};

/// The first optional member that the rules have got wrong.
template <class Rules>
inline constexpr misfit first_misfit = misfit::none;

#if !defined(FOREGONE_DETAIL_NO_CHECKS)

// clang-format off
FOREGONE_SPELLING(Payoff); FOREGONE_SPELLING(pay_off); FOREGONE_SPELLING(payOff);
FOREGONE_SPELLING(PayOff); FOREGONE_SPELLING(Pay_off); FOREGONE_SPELLING(payoffs);
FOREGONE_SPELLING(Reward); FOREGONE_SPELLING(rewards);
FOREGONE_SPELLING(toMove); FOREGONE_SPELLING(ToMove); FOREGONE_SPELLING(tomove);
FOREGONE_SPELLING(To_move); FOREGONE_SPELLING(To_Move);
FOREGONE_SPELLING(Key); FOREGONE_SPELLING(Representative); FOREGONE_SPELLING(Split);
FOREGONE_SPELLING(Priority); FOREGONE_SPELLING(Bounds);
FOREGONE_SPELLING(promisingMoves); FOREGONE_SPELLING(PromisingMoves);
FOREGONE_SPELLING(pliesLeft); FOREGONE_SPELLING(PliesLeft);
FOREGONE_SPELLING(randomMove); FOREGONE_SPELLING(RandomMove);
FOREGONE_SPELLING(playoutMove); FOREGONE_SPELLING(PlayoutMove);
FOREGONE_SPELLING(randomPlayouts); FOREGONE_SPELLING(RandomPlayouts);
// clang-format on

/// `Spelling` would be the member, but for its name. That is a slip unless the rules have the true
/// name too, in the same class or a later one.
template <class Rules, template <class> class Member, class Spelling,
          class Misspelt = typename Member<Rules>::template spelt<Spelling>>
concept misspells = requires { typename Member<Rules>::template result<const Rules, Spelling>; } &&
                    has_signature<Rules, Misspelt, Member<Rules>> &&
                    (!has_member<Rules, Member> ||
                     (is_addressed<Rules, Misspelt> && is_addressed<Rules, Member<Rules>> &&
                      !detail::stands_with<Rules, Member<Rules>, Misspelt>()));

template <class Rules, template <class> class Member>
concept mentions = declares_any<Rules, Member<Rules>>;

/// Whether the rules have something that looks like `Rule`, but cannot be used as it.
template <class Rules, template <class> class Rule, class... Misspellings>
concept botches_rule = (misspells<Rules, Rule, Misspellings> || ...) ||
                       (mentions<Rules, Rule> && !has_member<Rules, Rule>);

/// The same for a hook. One that no longer counts may have any form.
template <class Rules, template <class> class Hook, class... Misspellings>
concept botches_hook =
    (misspells<Rules, Hook, Misspellings> || ...) ||
    (mentions<Rules, Hook> && !has_outgrown<Rules, Hook> && !has_hook<Rules, Hook>);

template <names_types Rules>
consteval misfit find_misfit() {
  if (botches_rule<Rules, payoff_member, spelt_Payoff, spelt_pay_off, spelt_payOff, spelt_PayOff,
                   spelt_Pay_off, spelt_payoffs>)
    return misfit::payoff;
  if (botches_rule<Rules, reward_member, spelt_Reward, spelt_rewards>) return misfit::reward;
  if (botches_rule<Rules, to_move_member, spelt_toMove, spelt_ToMove, spelt_tomove, spelt_To_move,
                   spelt_To_Move>)
    return misfit::to_move;
  if (botches_hook<Rules, key_member, spelt_Key>) return misfit::key;
  if (botches_hook<Rules, representative_member, spelt_Representative>)
    return misfit::representative;
  if (botches_hook<Rules, split_member, spelt_Split>) return misfit::split;
  if (botches_hook<Rules, priority_member, spelt_Priority>) return misfit::priority;
  if (botches_hook<Rules, bounds_member, spelt_Bounds>) return misfit::bounds;
  if (botches_hook<Rules, promising_moves_member, spelt_promisingMoves, spelt_PromisingMoves>)
    return misfit::promising_moves;
  if (botches_hook<Rules, plies_left_member, spelt_pliesLeft, spelt_PliesLeft>)
    return misfit::plies_left;
  if (botches_hook<Rules, random_move_member, spelt_randomMove, spelt_RandomMove>)
    return misfit::random_move;
  if (botches_hook<Rules, playout_move_member, spelt_playoutMove, spelt_PlayoutMove>)
    return misfit::playout_move;
  if (botches_hook<Rules, random_playouts_member, spelt_randomPlayouts, spelt_RandomPlayouts>)
    return misfit::random_playouts;
  return misfit::none;
}

template <names_types Rules>
inline constexpr misfit first_misfit<Rules> = detail::find_misfit<Rules>();

#endif

}  // namespace foregone::detail
