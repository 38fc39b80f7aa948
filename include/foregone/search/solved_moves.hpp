// `solver::move_values` inside the compiler.
#pragma once

#include <foregone/core/detail/constants/verdict.hpp>
#include <foregone/search/detail/constants/dice.hpp>
#include <foregone/search/detail/constants/solving.hpp>

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone {
namespace detail {

template <auto Rules, auto... Position>
constexpr std::size_t count_of_moves() {
  std::size_t count = 0;
  Rules.moves(detail::opening<Rules, Position...>(), [&count](const auto& /*made*/) { ++count; });
  return count;
}

/// The positions after each move, as the roots of a job.
template <auto Rules, auto... Position>
struct root_children {
  using rules_type = type_of<Rules>;
  static constexpr std::size_t count = detail::count_of_moves<Rules, Position...>();

  static constexpr move_of<rules_type> move(std::size_t index) {
    return detail::move_at(Rules, parent(), index);
  }
  static constexpr position_of<rules_type> parent() {
    return detail::opening<Rules, Position...>();
  }
  static constexpr position_of<rules_type> root(std::size_t index) {
    return Rules.play(parent(), move(index));
  }
};

template <class Game>
struct valued_move {
  move_value<Game> rated{};
  payoff_reader<Game> payoffs{};
};

/// The answer, given that `Replies` has the value of each of the `Roots`.
template <auto Rules, class Roots, class Replies, class = std::make_index_sequence<Roots::count>>
struct moves_from;

template <auto Rules, class Roots, class Replies, std::size_t... Index>
struct moves_from<Rules, Roots, Replies, std::index_sequence<Index...>> {
  using rules_type = type_of<Rules>;

  static constexpr valued_move<rules_type> value_of(std::size_t index) {
    valued_move<rules_type> found;
    found.rated = detail::value_of_move(Rules, Roots::parent(), Roots::move(index),
                                        Replies::value_at(index), found.payoffs);
    return found;
  }

  /// Each is a constant of its own, since together they may be too much for one evaluation.
  template <std::size_t Place>
  static constexpr valued_move<rules_type> each = value_of(Place);

  static constexpr std::array<move_value<rules_type>, Roots::count> values{each<Index>.rated...};

  static constexpr bool are_in_range() {
    const bool failures[] = {false, each<Index>.payoffs.failed()...};
    for (const bool failed : failures) {
      if (failed) return false;
    }
    return true;
  }
};

/// The answer for a game with dice, from the `Table` of the position itself.
template <class Table, std::size_t... Place>
struct throws_from {
  static constexpr std::array<move_value<typename Table::rules_type>, sizeof...(Place)> values{
      Table::value_of_move(Place)...};
};

struct solving_moves {
  static constexpr int usual_effort = 1;

  template <auto Rules, int Effort, auto... Position>
  static consteval auto judge() {
    if constexpr (chance_game<type_of<Rules>>) {
      using table = typename decltype(detail::verdict_on_dice<Rules, Effort, Position...>())::type;
      if constexpr (is_answer<table>) {
        constexpr std::size_t count = detail::count_of_moves<Rules, Position...>();
        return solving_moves::throws<typename table::type>(std::make_index_sequence<count>());
      } else {
        return verdict_is<table>;
      }
    } else if constexpr (!suits_constants<type_of<Rules>, decltype(Position)...>) {
      return detail::verdict_on_game<type_of<Rules>, decltype(Position)...>();
    } else if constexpr (!requires {
                           typename template_argument<detail::count_of_moves<Rules, Position...>()>;
                         }) {
      // The search is stuck at once, and shows why.
      return solving_moves::verdict_on_roots<Rules, Effort, one_root<Rules, Position...>>();
    } else {
      using roots = root_children<Rules, Position...>;
      using replies =
          typename decltype(solving_moves::verdict_on_roots<Rules, Effort, roots>())::type;
      if constexpr (!is_answer<replies>) {
        return verdict_is<replies>;
      } else if constexpr (!moves_from<Rules, roots, typename replies::type>::are_in_range()) {
        return refused<constant_fault::payoff_out_of_range>;
      } else {
        return verdict_is<answer<moves_from<Rules, roots, typename replies::type>>>;
      }
    }
  }

 private:
  template <class Table, std::size_t... Place>
  static consteval auto throws(std::index_sequence<Place...> /*places*/) {
    return verdict_is<answer<throws_from<Table, Place...>>>;
  }

  template <auto Rules, int Effort, class Roots>
  static consteval auto verdict_on_roots() {
    constexpr proof_order<score_of<type_of<Rules>>> values_only{.best_move = false};
    return solving<Rules, Roots, values_only, Effort>::verdict();
  }
};

template <class Answer>
consteval auto moves_in() {
  if constexpr (std::is_same_v<Answer, bool>) {
    return std::array<bool, 0>{};
  } else {
    return Answer::values;
  }
}

}  // namespace detail

/// A `std::array` with the `move_value` of each move of a position, in the order offered. The
/// arguments are the position, unless it is `start()`, and then an `effort` if it needs one.
/// Errors: those of `solved`.
template <auto Rules, detail::argument First = detail::absent{},
          detail::argument Second = detail::absent{},
          class Answer =
              typename decltype(detail::verdict_on<detail::solving_moves, Rules, First.value,
                                                   Second.value>())::type::type>
inline constexpr auto solved_moves = detail::moves_in<Answer>();

}  // namespace foregone
