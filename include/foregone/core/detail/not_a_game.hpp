// One short message, in place of a page of failed constraints, when a type is not a game.
//
// Beside each algorithm stands an overload for the types that it refuses:
//
//   template <class T> requires(!keyed_game<T>)
//   detail::not_a_game<T> solve(const T&, detail::anything, const auto&...);
#pragma once

#include <foregone/core/key.hpp>

namespace foregone::detail {

/// A parameter that takes any argument, a braced list too.
struct anything {
  constexpr anything(const auto&... /*ignored*/) {}  // NOLINT(google-explicit-constructor)
};

/// An overload of one argument asks for this, or it would capture calls of a user's own `solve`.
template <class T>
concept names_start = requires(const T& rules) { rules.start(); };

enum class lack : unsigned char {
  position,
  move,
  plain_types,
  moves,
  play,
  certainty,
  fitting_members,
  old_key,
  key,
  impartiality
};

/// The first thing that `T` lacks, of all that an algorithm may need.
template <class T>
consteval lack first_lack() {
  if (!names_position<T>) return lack::position;
  if (!names_move<T>) return lack::move;
  if (!has_plain_types<T>) return lack::plain_types;
  if (!has_moves<T>) return lack::moves;
  if (!has_play<T> && !has_play_with_dice<T>) return lack::play;
  if (!has_play<T> && first_misfit<T> == misfit::none) return lack::certainty;
  if (!game<T>) return lack::fitting_members;
  if (!keyed_game<T>) return has_outgrown<T, key_member> ? lack::old_key : lack::key;
  return lack::impartiality;
}

/// Completing this type fails exactly one assertion. As a return type it is completed at the
/// caller's own line, which keeps the compiler's backtrace to one entry.
template <class T, lack Lack = detail::first_lack<T>()>
struct not_a_game {
  using type = bool;  // Where it stands for the verdict on a claim.
  static_assert(Lack != lack::position, "foregone: the rules lack the member type `position`");
  static_assert(Lack != lack::move, "foregone: the rules lack the member type `move`");
  static_assert(Lack != lack::plain_types,
                "foregone: `position` and `move` must be default-constructible and copyable");
  static_assert(Lack != lack::moves,
                "foregone: the rules lack the member `moves(position, offer) const`");
  static_assert(Lack != lack::play,
                "foregone: the rules lack the member `play(position, move) const`, which returns "
                "the next position");

  static_assert(Lack != lack::certainty, "foregone: this call cannot take a game with dice");

#if !defined(FOREGONE_DETAIL_NO_CHECKS)
#define FOREGONE_MUST_FIT(name, parameters, duty)                                      \
  static_assert(Lack != lack::fitting_members || first_misfit<T> != misfit::name,      \
                "foregone: `" #name parameters "` must be public and const, and " duty \
                ". It must be spelt so, and narrow no argument. A helper needs another name")
  FOREGONE_MUST_FIT(payoff, "(position)", "return an outcome, an int or a `score`");
  FOREGONE_MUST_FIT(reward, "(position, move)",
                    "return a signed integer. The rules then need `using score = int;` or a wider "
                    "one, and no `payoff` that is an outcome");
  FOREGONE_MUST_FIT(to_move, "(position)", "return something with ==");
  FOREGONE_MUST_FIT(key, "(position)", "return what identifies the position");
  FOREGONE_MUST_FIT(representative, "(position)", "return a position");
  FOREGONE_MUST_FIT(split, "(position, offer)", "offer positions");
  FOREGONE_MUST_FIT(priority, "(position, move)", "return an int");
  FOREGONE_MUST_FIT(bounds, "(position)", "return value_bounds<rating_of<Game>>");
  FOREGONE_MUST_FIT(promising_moves, "(position, offer)", "offer moves");
  FOREGONE_MUST_FIT(plies_left, "(position)", "return an int");
  FOREGONE_MUST_FIT(random_move, "(position, random)", "return std::optional<move>");
  FOREGONE_MUST_FIT(playout_move, "(position, random)", "return std::optional<move>");
  FOREGONE_MUST_FIT(random_playouts, "(position, count, random)",
                    "return a tally. The rules then need `plies_left` and no scores");
#undef FOREGONE_MUST_FIT
#endif

  static_assert(
      Lack != lack::old_key,
      "foregone: these rules change those of a base class, whose `key` no longer counts, "
      "and the position cannot be its own key. If that `key` still holds, write `constexpr auto "
      "key(const position& p) const { return base::key(p); }`");
  static_assert(
      Lack != lack::key,
      "foregone: the position or its key has a part that cannot be a key, such as a pointer, "
      "a double, a base class, a private member or a container of your own without `==`, so the "
      "rules need a member `key(position) const` that returns an integer, array, vector or tuple");
  static_assert(Lack != lack::impartiality,
                "foregone: Grundy values need `static constexpr bool impartial = true`, and no "
                "`payoff`, `reward` or `to_move`: they do not hold in misere play");
};

/// The same for a call that takes dice too.
template <class T>
using not_keyed = not_a_game<T, chance_game<T> ? lack::key : detail::first_lack<T>()>;

}  // namespace foregone::detail
