// A game with dice, seen as an ordinary game in which the mover chooses how they fall.
//
// It has the same positions, keys, turns and payoffs. So whatever lists positions or checks the
// laws of rules serves for dice too. Its values mean nothing.
#pragma once

#include <foregone/core/detail/buffer.hpp>
#include <foregone/core/detail/landings.hpp>
#include <foregone/core/key.hpp>
#include <foregone/search/detail/tables/storage/number_code.hpp>

#include <cstdint>

namespace foregone::detail {

/// What a landing says of itself, in one number.
struct landing_note {
  /// Its weight, and whether it is the first of its move.
  static constexpr std::int64_t of(std::uint32_t weight, bool is_first) {
    return 2 * std::int64_t{weight} + (is_first ? 1 : 0);
  }

  /// A move that breaks a law gets one more landing, with a note below 2.
  static constexpr std::int64_t of(dice_fault fault) { return -static_cast<std::int64_t>(fault); }
};

/// If it `Tells`, the reward of each move is its note. Where the rules have rewards of their own,
/// each move then begins with a landing that stays put, and whose reward is the true one.
template <chance_game Game, bool Tells>
struct chosen_dice {
  using position = position_of<Game>;
  using score = std::int64_t;

  struct move {
    position next = position();
    std::int64_t note = 0;

    constexpr bool operator==(const move& other) const { return note == other.note; }
  };

  Game rules;

  constexpr void moves(const position& p, auto&& offer) const {
    buffer<move_of<Game>> listed;
    rules.moves(p, [&listed](const move_of<Game>& m) { listed.push_back(m); });
    for (const move_of<Game>& m : listed) {
      if constexpr (Tells && has_reward<Game>) offer(move{p, rules.reward(p, m)});
      bool is_first = true;
      const auto land = [&is_first, &offer = offer](const position& next, std::uint32_t weight) {
        offer(move{next, landing_note::of(weight, is_first)});
        is_first = false;
      };
      const dice_fault fault = detail::for_each_landing(rules, p, m, land);
      if (fault != dice_fault::none) offer(move{p, landing_note::of(fault)});
    }
  }

  [[nodiscard]] static constexpr position play(const position& /*p*/, const move& m) {
    return m.next;
  }

  [[nodiscard]] constexpr score reward(const position& /*p*/, const move& m) const
    requires Tells
  {
    return m.note;
  }

  [[nodiscard]] constexpr score payoff([[maybe_unused]] const position& p) const {
    if constexpr (has_payoff<Game>) {
      return static_cast<score>(rules.payoff(p));
    } else {
      return has_reward<Game> ? 0 : -1;
    }
  }

  [[nodiscard]] constexpr auto to_move(const position& p) const
    requires has_to_move<Game>
  {
    return rules.to_move(p);
  }

  [[nodiscard]] constexpr auto key(const position& p) const
    requires has_key<Game>
  {
    return rules.key(p);
  }

  [[nodiscard]] constexpr position representative(const position& p) const
    requires has_representative<Game>
  {
    return rules.representative(p);
  }
};

}  // namespace foregone::detail
