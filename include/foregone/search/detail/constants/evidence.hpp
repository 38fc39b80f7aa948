// The evidence against a false claim about an ordinary game: values, a position and moves.
#pragma once

#include <foregone/core/detail/constants/claim.hpp>
#include <foregone/core/detail/parts.hpp>

#include <cstddef>
#include <type_traits>

namespace foregone::detail {

struct a_win {
  static constexpr void say(sentence& text) { text.add("a win"); }
};

struct a_draw {
  static constexpr void say(sentence& text) { text.add("a draw"); }
};

struct a_loss {
  static constexpr void say(sentence& text) { text.add("a loss"); }
};

template <int Plies>
struct a_win_in {
  static constexpr void say(sentence& text) { text.add("a win in ", Plies); }
};

template <int Plies>
struct a_loss_in {
  static constexpr void say(sentence& text) { text.add("a loss in ", Plies); }
};

template <auto Score>
struct a_score_of {
  static constexpr void say(sentence& text) { text.add("a score of ", Score); }
};

struct another_value {
  static constexpr void say(sentence& text) { text.add("another value, too far off to prove"); }
};

/// The type that names a rating, with its distance or without.
template <class Game, auto Rating, bool Distance>
consteval auto shown_rating() {
  if constexpr (scored_game<Game>) {
    return a_score_of<Rating>{};
  } else if constexpr (Rating == 0) {
    return a_draw{};
  } else if constexpr (Rating > 0) {
    return std::conditional_t<Distance, a_win_in<score_limit - Rating>, a_win>{};
  } else {
    return std::conditional_t<Distance, a_loss_in<score_limit + Rating>, a_loss>{};
  }
}

template <class Game, auto Rating, bool Distance = true>
using shown = decltype(detail::shown_rating<Game, Rating, Distance>());

/// Adds a number as it is, and the parts of anything else in braces.
template <class T>
constexpr void say_value(sentence& text, const T& value) {
  if constexpr (std::is_enum_v<T>) {
    text.add(+static_cast<std::underlying_type_t<T>>(value));
  } else if constexpr (std::is_integral_v<T>) {
    text.add(+value);
  } else if constexpr (has_parts<T>) {
    const char* opening = "{";
    detail::for_each_part(value, [&, &text = text](const auto& part) {
      text.add(opening);
      opening = ",";
      detail::say_value(text, part);
    });
    text.add("}");
  } else {
    text.add("?");
  }
}

template <auto Position>
struct at_position {
  static constexpr void say(sentence& text) {
    text.add("at the position ");
    detail::say_value(text, Position);
  }
};

template <auto... Moves>
struct after_moves {
  static constexpr void say(sentence& text) {
    text.add(sizeof...(Moves) == 0 ? "before any move" : "after the moves");
    (say_move<Moves>(text), ...);
  }

 private:
  template <auto Move>
  static constexpr void say_move(sentence& text) {
    text.add(" ");
    detail::say_value(text, Move);
  }
};

template <std::size_t Count>
struct after_so_many_moves {
  static constexpr void say(sentence& text) { text.add("after ", Count, " moves"); }
};

}  // namespace foregone::detail
