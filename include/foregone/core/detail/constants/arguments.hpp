// What follows the rules in a constant: a position, a claim and an effort, if it has them.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/core/detail/unshared.hpp>
#include <foregone/core/effort.hpp>
#include <foregone/core/game.hpp>

#include <concepts>
#include <type_traits>

namespace foregone::detail {

/// These stand for an argument that was left out, and for one that the language does not allow.
struct absent {};
struct unfit {};

template <auto Value>
struct template_argument;

template <class T>
concept can_be_argument = !std::is_default_constructible_v<T> ||
                          requires { typename template_argument<static_cast<T>(T())>; };

/// A template parameter that takes anything. With `auto`, the compiler would refuse a class that
/// has a private member in thirty lines of its own. GCC 12 refuses a pointer to a function here, so
/// this does not serve where a predicate may be given.
template <class T>
struct argument {
  T value;

  // Clang 14 would refuse to bind a reference to a number here.
  // NOLINTNEXTLINE(google-explicit-constructor, performance-unnecessary-value-param)
  constexpr argument(T given) : value(given) {}
};

template <>
struct argument<unfit> {
  unfit value;

  constexpr argument(const auto& /*given*/) {}  // NOLINT(google-explicit-constructor)
};

template <class T>
argument(T) -> argument<std::conditional_t<can_be_argument<T>, T, unfit>>;

template <auto Value>
using type_of = std::remove_cv_t<decltype(Value)>;

template <auto Value, class Type>
inline constexpr bool is_a = std::is_same_v<type_of<Value>, Type>;

/// Takes the arguments one by one, and then calls `Task::judge<Rules, Effort, Operands...>()`.
template <class Task, auto Rules, auto... Operands>
struct sorted_arguments {
  template <auto Next, auto... Rest>
  static consteval auto take() {
    if constexpr (is_a<Next, unfit>) {
      return refused<constant_fault::unfit_position>;
    } else if constexpr (!is_a<Next, absent> && !is_a<Next, effort>) {
      return sorted_arguments<Task, Rules, Operands..., Next>::template take<Rest..., absent{}>();
    } else if constexpr (is_a<Next, absent>) {
      return Task::template judge<Rules, Task::usual_effort, Operands...>();
    } else if constexpr (Next.times > 0 && (is_a<Rest, absent> && ...)) {
      return Task::template judge<Rules, Next.times, Operands...>();
    } else {
      return refused<constant_fault::arguments>;
    }
  }
};

/// Names the verdict of `Task` on the rules and the arguments that follow them.
template <class Task, auto Rules, auto... Given>
consteval auto verdict_on() {
  return sorted_arguments<Task, Rules>::template take<Given...>();
}

template <class Game, class... Position>
concept has_opening = sizeof...(Position) <= 1 && (sizeof...(Position) == 1 || has_start<Game>) &&
                      (std::convertible_to<Position, position_of<Game>> && ...);

/// `Position`, or else `start()`.
template <auto Rules, auto... Position>
constexpr position_of<type_of<Rules>> opening() {
  if constexpr (sizeof...(Position) == 0) {
    return detail::unshared<position_of<type_of<Rules>>>(Rules.start());
  } else {
    return detail::unshared<position_of<type_of<Rules>>>((Position, ...));
  }
}

/// Only these can pass from one constant evaluation to the next.
template <class... Types>
concept own_no_memory = (std::is_trivially_destructible_v<Types> && ...);

}  // namespace foregone::detail
