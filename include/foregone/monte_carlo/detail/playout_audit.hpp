// The check of the rules that goes with playouts.
#pragma once

#include <foregone/core/detail/audit.hpp>
#include <foregone/core/detail/landings.hpp>
#include <foregone/core/detail/move_list.hpp>

#include <cstdint>

namespace foregone::detail {

/// All that playouts trust in rules with dice, as a game in which each landing is a move.
template <chance_game Game>
struct landings_as_moves {
  using position = position_of<Game>;

  struct move {
    position next = position();
    std::uint32_t weight = 0;

    constexpr bool operator==(const move& other) const {
      if constexpr (can_compare<position>) {
        if (!detail::same_value(next, other.next)) return false;
      }
      return weight == other.weight;
    }
  };

  const Game* rules;

  /// Broken weights are left for the playouts to report.
  constexpr void moves(const position& p, auto&& offer) const {
    const auto land = [&offer = offer](const position& next, std::uint32_t weight) {
      offer(move{next, weight});
    };
    for (const move_of<Game>& m : move_list<Game>(*rules, p)) {
      static_cast<void>(detail::for_each_landing(*rules, p, m, land));
    }
  }

  [[nodiscard]] static constexpr position play(const position& /*p*/, const move& m) {
    return m.next;
  }

  [[nodiscard]] constexpr auto to_move(const position& p) const
    requires has_to_move<Game>
  {
    return rules->to_move(p);
  }
};

template <class Game>
struct playout_audit : audit<Game, laws_of_playouts> {
  static constexpr const Game& subject(const Game& rules) { return rules; }
};

template <chance_game Game>
struct playout_audit<Game> : audit<landings_as_moves<Game>, laws_of_moves> {
  static constexpr landings_as_moves<Game> subject(const Game& rules) { return {&rules}; }
};

}  // namespace foregone::detail
