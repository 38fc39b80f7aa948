// The signature of each optional member, and whether a hook counts.
//
// `payoff`, `reward` and `to_move` are rules, as `moves` and `play` are: they say what the game is.
// The others are hooks, which say something true of the rules beside which they were declared.
#pragma once

#include <foregone/core/detail/declared.hpp>
#include <foregone/core/outcome.hpp>
#include <foregone/core/random.hpp>
#include <foregone/core/side.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace foregone::detail {

// clang-format off
FOREGONE_NAME_OF_MEMBER(moves); FOREGONE_NAME_OF_MEMBER(play); FOREGONE_NAME_OF_MEMBER(options);
FOREGONE_NAME_OF_MEMBER(payoff); FOREGONE_NAME_OF_MEMBER(reward); FOREGONE_NAME_OF_MEMBER(to_move);
FOREGONE_NAME_OF_MEMBER(key); FOREGONE_NAME_OF_MEMBER(representative);
FOREGONE_NAME_OF_MEMBER(split); FOREGONE_NAME_OF_MEMBER(priority); FOREGONE_NAME_OF_MEMBER(bounds);
FOREGONE_NAME_OF_MEMBER(promising_moves); FOREGONE_NAME_OF_MEMBER(plies_left);
FOREGONE_NAME_OF_MEMBER(random_move); FOREGONE_NAME_OF_MEMBER(playout_move);
FOREGONE_NAME_OF_MEMBER(random_playouts);
// clang-format on

template <class Rules>
concept names_position = requires { typename Rules::position; };

template <class Rules>
concept names_move = requires { typename Rules::move; };

template <class Rules>
concept names_types = names_position<Rules> && names_move<Rules>;

template <class Rules>
concept names_score =
    std::signed_integral<typename Rules::score> && sizeof(typename Rules::score) <= 8;

// The signatures. Each is a `member_call`, and says which types it `may_return`.

template <names_position Rules>
struct payoff_member : member_call<named_payoff, typename Rules::position> {
  template <class T>
  static constexpr bool may_return =
      std::same_as<T, outcome> ||
      (std::signed_integral<T> &&
       !narrows<T, std::conditional_t<names_score<Rules>, std::int64_t, std::int32_t>>);
};

template <class Rules>
concept ends_in_outcomes = std::same_as<result_of<Rules, payoff_member>, outcome>;

template <names_types Rules>
struct reward_member : member_call<named_reward, typename Rules::position, typename Rules::move> {
  /// Beside a payoff that is an outcome, the winner would depend on the running score.
  static constexpr bool has_what_it_needs = names_score<Rules> && !ends_in_outcomes<Rules>;
  template <class T>
  static constexpr bool may_return = requires(T points) {
    { +points } -> std::signed_integral;
  };
};

template <class Rules>
concept keeps_score = has_member<Rules, reward_member> ||
                      (has_member<Rules, payoff_member> && !ends_in_outcomes<Rules>);

/// The integer in which a game's values are held, and the greatest size of one.
template <class Game>
struct scoring {
  using type = int;
  static constexpr int most = keeps_score<Game> ? score_limit : 1;
};

/// Twice the limit fits in 64 bits, so a reward can be added to any value or bound.
template <class Game>
  requires has_member<Game, reward_member> ||
           (has_member<Game, payoff_member> && sizeof(result_of<Game, payoff_member>) > 4)
struct scoring<Game> {
  using type = std::common_type_t<typename Game::score, int>;
  static constexpr type most = sizeof(type) > 4 ? type(4'000'000'000'000'000'000) : 2'000'000'000;
};

template <class Game>
using score_of = typename scoring<Game>::type;

/// Its values may be too large to add up or scale in 64 bits.
template <class Game>
concept has_large_scores = (scoring<Game>::most > score_limit);

template <names_position Rules>
struct to_move_member : member_call<named_to_move, typename Rules::position> {
  template <class T>
  static constexpr bool may_return = requires(T player) {
    { player == player } -> std::convertible_to<bool>;
  };
};

template <names_types Rules>
struct key_member : member_call<named_key, typename Rules::position> {
  template <class T>
  static constexpr bool may_return = !std::is_void_v<T>;
};

template <names_types Rules>
struct representative_member : member_call<named_representative, typename Rules::position> {
  template <class T>
  static constexpr bool may_return =
      std::convertible_to<T, typename Rules::position> && !narrows<typename Rules::position, T>;
};

template <names_types Rules>
struct split_member
    : member_call<named_split, typename Rules::position, callback_for<typename Rules::position>> {};

template <names_types Rules>
struct priority_member
    : member_call<named_priority, typename Rules::position, typename Rules::move> {
  template <class T>
  static constexpr bool may_return = std::same_as<T, int>;
};

template <names_types Rules>
struct bounds_member : member_call<named_bounds, typename Rules::position> {
  template <class T>
  static constexpr bool may_return =
      std::same_as<T,
                   value_bounds<std::conditional_t<keeps_score<Rules>, score_of<Rules>, rating>>>;
};

template <names_types Rules>
struct promising_moves_member : member_call<named_promising_moves, typename Rules::position,
                                            callback_for<typename Rules::move>> {};

template <names_types Rules>
struct plies_left_member : member_call<named_plies_left, typename Rules::position> {
  template <class T>
  static constexpr bool may_return = std::same_as<T, int>;
};

template <class Rules, class Name>
struct move_picker : member_call<Name, typename Rules::position, random_source&> {
  template <class T>
  static constexpr bool may_return = std::same_as<T, std::optional<typename Rules::move>>;
};

template <names_types Rules>
struct random_move_member : move_picker<Rules, named_random_move> {};

template <names_types Rules>
struct playout_move_member : move_picker<Rules, named_playout_move> {};

template <names_types Rules>
struct random_playouts_member
    : member_call<named_random_playouts, typename Rules::position, int, random_source&> {
  static constexpr bool has_what_it_needs =
      has_member<Rules, plies_left_member> && !keeps_score<Rules>;
  template <class T>
  static constexpr bool may_return = std::same_as<T, tally>;
};

// Whether a member counts.

/// How `play` is called: in a game, in one with dice, or in partizan rules.
template <class Rules, class Position, class Move>
consteval auto form_of_play() {
  using plain = member_call<named_play, Position, Move>;
  using dice = member_call<named_play, Position, Move, landing_for<Position>>;
  using other = std::conditional_t<can_call<const Rules, dice>, dice,
                                   member_call<named_play, Position, side, Move>>;
  return std::conditional_t<can_call<const Rules, plain>, plain, other>{};
}

/// Whether no rule is declared in a class that is further derived than the one with `Hook`.
template <class Rules, class Hook>
consteval bool holds_for_the_rules() {
  using options = member_call<named_options, std::uint64_t, any_callback>;
  if constexpr (names_types<Rules>) {
    using position = typename Rules::position;
    using move = typename Rules::move;
    using play = decltype(detail::form_of_play<Rules, position, move>());
    constexpr bool sided = std::same_as<play, member_call<named_play, position, side, move>>;
    using moves =
        std::conditional_t<sided, member_call<named_moves, position, side, callback_for<move>>,
                           member_call<named_moves, position, callback_for<move>>>;
    return detail::stands_with<Rules, Hook, moves, play, options, payoff_member<Rules>,
                               reward_member<Rules>, to_move_member<Rules>>();
  } else {
    return detail::stands_with<Rules, Hook, options>();
  }
}

/// Whether the rules have a hook that was left behind when a derived class changed them.
template <class Rules, template <class> class Hook>
concept has_outgrown =
    is_function<Rules, Hook<Rules>> && !detail::holds_for_the_rules<Rules, Hook<Rules>>();

template <class Rules, template <class> class Hook>
concept has_hook =
    has_member<Rules, Hook> && is_addressed<Rules, Hook<Rules>> && !has_outgrown<Rules, Hook>;

}  // namespace foregone::detail
