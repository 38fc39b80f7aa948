// Calling a user's function with a position and its value, and with its distance if it takes one.
#pragma once

#include <foregone/search/detail/tables/table_rating.hpp>

#include <concepts>
#include <optional>
#include <type_traits>

namespace foregone::detail {

template <class Function, class Game, class... Distance>
concept takes_value =
    std::is_invocable_v<Function&, const position_of<Game>&, value_of<Game>, Distance...>;

template <class Function, class Game>
concept position_visitor = takes_value<Function, Game> ||
                           takes_value<Function, Game, std::optional<deferred<int, Game>>> ||
                           takes_value<Function, Game, int>;

/// A function that takes its distance as a plain `int` gets 0 where there is none.
template <game_or_chance_game Game, position_visitor<Game> Function>
constexpr decltype(auto) call_with_rating(Function&& function, const position_of<Game>& p,
                                          parameter<table_rating<Game>> rated) {
  const value_of<Game> value = detail::value_of_rating<Game>(rated);
  if constexpr (takes_value<Function, Game>) {
    return function(p, value);
  } else if constexpr (takes_value<Function, Game, std::optional<deferred<int, Game>>>) {
    return function(p, value, detail::plies_of_rating<Game>(rated));
  } else {
    return function(p, value, detail::plies_of_rating<Game>(rated).value_or(0));
  }
}

template <class Function, class Game>
concept position_predicate =
    position_visitor<Function, Game> && requires(Function& claim, const position_of<Game>& p) {
      { detail::call_with_rating<Game>(claim, p, {}) } -> std::convertible_to<bool>;
    };

/// It stands in for the result of a claim, as `not_a_game` does for that of any call.
template <class Game>
struct indistinct_positions {
  using type = bool;
  static_assert(!game_or_chance_game<Game>,
                "foregone: a claim is asked of every position, but these can be told apart only by "
                "their `key`, which may merge some. Give the position an `==` of its own, such as "
                "`bool operator==(const position&) const = default;`");
};

}  // namespace foregone::detail
