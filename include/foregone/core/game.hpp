// What a game is: a rules object, a plain position, and the optional members that refine them.
//
// A position is over exactly when it offers no move. Every value is for the player to move.
#pragma once

#include <foregone/core/detail/misfits.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace foregone {

/// The type of a game's positions.
template <class Game>
  requires requires { typename Game::position; }
using position_of = typename Game::position;

/// The type of a game's moves.
template <class Game>
  requires requires { typename Game::move; }
using move_of = typename Game::move;

namespace detail {

template <class T>
concept plain_value = std::default_initializable<T> && std::is_copy_constructible_v<T> &&
                      std::is_copy_assignable_v<T>;

template <class Game>
concept has_plain_types = plain_value<position_of<Game>> && plain_value<move_of<Game>>;

template <class Game>
concept has_moves = requires(const Game& rules, const position_of<Game>& p, any_callback offer) {
  rules.moves(p, offer);
};

template <class Game>
concept has_play = requires(const Game& rules, const position_of<Game>& p, const move_of<Game>& m) {
  { rules.play(p, m) } -> std::convertible_to<position_of<Game>>;
};

template <class Game>
concept has_play_with_dice =
    can_call<const Game, member_call<named_play, position_of<Game>, move_of<Game>,
                                     landing_for<position_of<Game>>>>;

}  // namespace detail

/// `start()` is the opening position.
template <class Game>
concept has_start = requires(const Game& rules) {
  { rules.start() } -> std::convertible_to<position_of<Game>>;
};

/// `payoff(p)` is the value of a finished position: an `outcome`, or an `int` in a game with
/// scores. Without it, the player who cannot move loses.
template <class Game>
concept has_payoff = detail::has_member<Game, detail::payoff_member>;

/// `reward(p, m)` is the points that the move `m` scores for the player who makes it. Such rules
/// name a signed integer type `score`. A value is then the margin still to be won, and `payoff`,
/// which is 0 if it is missing, is what the end adds to it.
template <class Game>
concept has_reward = detail::has_member<Game, detail::reward_member>;

/// `to_move(p)` says whose turn it is, in finished positions too. Without it, turns alternate.
template <class Game>
concept has_to_move = detail::has_member<Game, detail::to_move_member>;

/// `key(p)` identifies a position: two positions with equal keys must play alike.
template <class Game>
concept has_key = detail::has_hook<Game, detail::key_member>;

/// `representative(p)` is one fixed position of those that are symmetric to `p`.
template <class Game>
concept has_representative = detail::has_hook<Game, detail::representative_member>;

/// `split(p, offer)` offers the independent parts of an impartial position.
template <class Game>
concept has_split = detail::has_hook<Game, detail::split_member>;

/// Rules with the types `position` and `move`, where `moves(p, offer)` calls `offer(m)` for each
/// legal move, in the same order every time, and `play(p, m)` is the position after `m`. No member
/// may look like an optional one and yet be unusable, as it would be passed over in silence.
/// Errors: a call that is given any other type does not compile, and its message names the member
/// that is missing or cannot be used.
template <class Game>
concept game = detail::names_position<Game> && detail::names_move<Game> &&
               detail::has_plain_types<Game> && detail::has_moves<Game> && detail::has_play<Game> &&
               detail::first_misfit<Game> == detail::misfit::none;

/// Rules that are like those of a `game`, except that `play(p, m, land)` calls `land(next, weight)`
/// for each position that the move can lead to. The weights are whole numbers, and the chance of a
/// landing is its share of their total. Such rules are not a `game`, so that no algorithm can
/// overlook the dice.
template <class Game>
concept chance_game =
    detail::names_types<Game> && detail::has_plain_types<Game> && detail::has_moves<Game> &&
    !detail::has_play<Game> && detail::has_play_with_dice<Game> &&
    detail::first_misfit<Game> == detail::misfit::none;

namespace detail {

template <class Game>
concept game_or_chance_game = game<Game> || chance_game<Game>;

}  // namespace detail

/// A game whose value is a number, which the player to move wants as high as it can be.
template <class Game>
concept scored_game = game<Game> && detail::keeps_score<Game>;

/// A game that says `static constexpr bool impartial = true`, in which turns alternate and the
/// player who cannot move loses. Such a game has Grundy values.
template <class Game>
concept impartial_game = game<Game> && requires {
  requires std::bool_constant<Game::impartial>::value;
} && !has_payoff<Game> && !has_to_move<Game> && !has_reward<Game>;

/// The type of a game's values: `outcome`, or in a game with scores an `int`, unless its `score` is
/// wider. With dice it is a `value_bounds<double>` on what the mover can expect.
template <detail::game_or_chance_game Game>
using value_of =
    std::conditional_t<game<Game>,
                       std::conditional_t<scored_game<Game>, detail::score_of<Game>, outcome>,
                       value_bounds<double>>;

/// Whether `p` offers no move.
template <detail::game_or_chance_game Game>
[[nodiscard]] constexpr bool is_over(const Game& rules, const position_of<Game>& p) {
  bool over = true;
  rules.moves(p, [&](const move_of<Game>& /*move*/) { over = false; });
  return over;
}

/// The moves of `p`, in the order offered.
template <detail::game_or_chance_game Game>
[[nodiscard]] constexpr std::vector<move_of<Game>> legal_moves(const Game& rules,
                                                               const position_of<Game>& p) {
  std::vector<move_of<Game>> found;
  rules.moves(p, [&](const move_of<Game>& m) { found.push_back(m); });
  return found;
}

namespace detail {

/// A parameter that `{}` matches better than it does any class.
enum class empty_braces {};

/// How to take a `T` that is only read. A reference costs GCC's evaluator memory; a number does
/// not.
template <class T>
using parameter = std::conditional_t<std::is_scalar_v<T>, T, const T&>;

/// The move of `p` that is offered after `place` others.
template <game_or_chance_game Game>
[[nodiscard]] constexpr move_of<Game> move_at(const Game& rules, const position_of<Game>& p,
                                              std::size_t place) {
  move_of<Game> chosen{};
  rules.moves(p, [&](const move_of<Game>& m) {
    if (place-- == 0) chosen = m;
  });
  return chosen;
}

/// The value of the finished position `p`. A loss is -1, a draw 0 and a win 1.
template <game_or_chance_game Game>
[[nodiscard]] constexpr std::int64_t final_score([[maybe_unused]] const Game& rules,
                                                 [[maybe_unused]] const position_of<Game>& p) {
  if constexpr (has_payoff<Game>) {
    return static_cast<std::int64_t>(rules.payoff(p));
  } else {
    return has_reward<Game> ? 0 : -1;
  }
}

/// The points that the move `m` of `p` scores, which may be out of range.
template <game_or_chance_game Game>
[[nodiscard]] constexpr std::int64_t move_score([[maybe_unused]] const Game& rules,
                                                [[maybe_unused]] const position_of<Game>& p,
                                                [[maybe_unused]] const move_of<Game>& m) {
  if constexpr (has_reward<Game>) {
    return static_cast<std::int64_t>(rules.reward(p, m));
  } else {
    return 0;
  }
}

}  // namespace detail

/// Whether the player to move in `p` is also to move in `next`, so that no sign flips.
template <detail::game_or_chance_game Game>
[[nodiscard]] constexpr bool same_mover([[maybe_unused]] const Game& rules,
                                        [[maybe_unused]] const position_of<Game>& p,
                                        [[maybe_unused]] const position_of<Game>& next) {
  if constexpr (has_to_move<Game>) {
    return rules.to_move(p) == rules.to_move(next);
  } else {
    return false;
  }
}

/// The value of the finished position `p`: its `payoff`, or else a loss, or 0 with rewards.
template <game Game>
[[nodiscard]] constexpr value_of<Game> final_value(const Game& rules, const position_of<Game>& p) {
  return static_cast<value_of<Game>>(detail::final_score(rules, p));
}

}  // namespace foregone
