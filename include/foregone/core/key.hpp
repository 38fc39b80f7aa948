// Keys: an identity for each position that is never shared by chance.
#pragma once

#include <foregone/core/detail/compiler.hpp>
#include <foregone/core/detail/key_traits.hpp>
#include <foregone/core/game.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone {
namespace detail {

template <class Game>
concept has_usable_key = has_key<Game> && requires(const Game& rules, const position_of<Game>& p) {
  detail::packed(rules.key(p));
};

template <class Game>
concept has_exact_key = has_usable_key<Game> || (!has_key<Game> && keyable<position_of<Game>>);

}  // namespace detail

/// A game whose positions can be kept in a table: its `key(p)`, or else its position, is an
/// integer or an enum, or a plain struct, array, vector, string, optional, pair or tuple of such
/// things.
template <class Game>
concept keyed_game = game<Game> && detail::has_exact_key<Game>;

namespace detail {

template <class Game>
concept keyed_chance_game = chance_game<Game> && has_exact_key<Game>;

/// Either kind of game, if its positions can be kept in a table.
template <class Game>
concept keyed_rules = game_or_chance_game<Game> && has_exact_key<Game>;

/// The identity of `p`. Use it for anything that holds a move, which symmetry would turn.
template <keyed_rules Game>
[[nodiscard]] constexpr auto position_key([[maybe_unused]] const Game& rules,
                                          const position_of<Game>& p) {
  if constexpr (has_key<Game>) {
    return detail::packed(rules.key(p));
  } else if constexpr (one_word<position_of<Game>>) {
    return std::uint64_t{FOREGONE_BIT_CAST(word_of<position_of<Game>>, p)};
  } else if constexpr (few_numbers<position_of<Game>>) {
    return binding_of<position_of<Game>>::visit(p, number_packer{});
  } else if constexpr (fixed_key<position_of<Game>>) {
    return detail::to_packed_words(p);
  } else {
    return detail::packed(p);
  }
}

template <keyed_rules Game>
using key_of = decltype(detail::position_key(std::declval<const Game&>(),
                                             std::declval<const position_of<Game>&>()));

/// The bits of the position are its `class_key`, so a hot loop can spare the evaluator the calls.
template <class Game>
inline constexpr bool is_own_key =
    one_word<position_of<Game>> && !has_key<Game> && !has_representative<Game>;

/// The identity of the symmetry class of `p`. Use it for values.
template <keyed_rules Game>
[[nodiscard]] constexpr key_of<Game> class_key(const Game& rules, const position_of<Game>& p) {
  if constexpr (has_representative<Game>) {
    return detail::position_key(rules, rules.representative(p));
  } else {
    return detail::position_key(rules, p);
  }
}

}  // namespace detail
}  // namespace foregone
