// A game with dice, seen as an ordinary game in which the mover chooses how they fall.
//
// It has the same positions, keys and payoffs. So whatever lists positions or checks the laws of
// rules serves for dice too. Its values mean nothing.
#pragma once

#include <foregone/core/detail/landings.hpp>
#include <foregone/core/detail/move_list.hpp>
#include <foregone/core/key.hpp>

#include <cstdint>
#include <type_traits>
#include <utility>

namespace foregone::detail {

/// What a landing says of itself. Stored tables hold hashes of its `code`, which must never change.
struct landing_note {
  std::uint32_t weight = 0;  ///< 0 for the landing that follows a move which has a `fault`.
  bool is_first = false;     ///< Of its move.
  bool passes_turn = false;
  dice_fault fault = dice_fault::none;

  [[nodiscard]] constexpr std::int64_t code() const {
    if (fault != dice_fault::none) return -static_cast<std::int64_t>(fault);
    return 4 * std::int64_t{weight} + (is_first ? 2 : 0) + (passes_turn ? 1 : 0);
  }

  [[nodiscard]] static constexpr landing_note of(std::int64_t code) {
    if (code < 0) return {.fault = static_cast<dice_fault>(-code)};
    return {static_cast<std::uint32_t>(code / 4), code / 2 % 2 == 1, code % 2 == 1};
  }
};

/// If it `Tells`, the reward of each move is the code of its note, and symmetric positions offer
/// the same moves. Where the rules have rewards of their own, each move then begins with a landing
/// that stays put, and whose reward is the true one.
template <chance_game Game, bool Tells>
struct chosen_dice {
  using position = position_of<Game>;
  using score = std::int64_t;

  struct move {
    position next = position();
    landing_note note{};  ///< So far it `passes_turn` only if `representative` swaps the players.
    std::int64_t true_reward = 0;

    /// Positions with one `key` must offer equal moves, though they may land apart.
    constexpr bool operator==(const move& other) const {
      if constexpr (can_compare<position> && !has_key<Game>) {
        if (!detail::same_value(next, other.next)) return false;
      }
      return note.code() == other.note.code();
    }
  };

  Game rules;

  constexpr void moves(const position& p, auto&& offer) const {
    if constexpr (Tells && has_representative<Game>) {
      const position image = rules.representative(p);
      offer_landings(image, has_to_move<Game> && !foregone::same_mover(rules, p, image), offer);
    } else {
      offer_landings(p, false, offer);
    }
  }

  [[nodiscard]] static constexpr position play(const position& /*p*/, const move& m) {
    return m.next;
  }

  [[nodiscard]] constexpr score reward(const position& p, const move& m) const
    requires Tells
  {
    if (m.note.code() == 0) return m.true_reward;
    landing_note note = m.note;
    note.passes_turn = note.passes_turn == foregone::same_mover(rules, p, m.next);
    return note.code();
  }

  [[nodiscard]] constexpr score payoff(const position& p) const {
    return detail::final_score(rules, p);
  }

  [[nodiscard]] constexpr auto to_move(const position& p) const
    requires(has_to_move<Game> && !Tells)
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

  constexpr void offer_landings(const position& p, bool swaps_players, auto& offer) const {
    for (const move_of<Game>& m : move_list<Game>(rules, p)) {
      if constexpr (Tells && has_reward<Game>) offer(move{p, {}, rules.reward(p, m)});
      bool is_first = true;
      const auto land = [&, &offer = offer](const position& next, std::uint32_t weight) {
        offer(move{next, {weight, is_first, swaps_players}});
        is_first = false;
      };
      const dice_fault fault = detail::for_each_landing(rules, p, m, land);
      if (fault != dice_fault::none) offer(move{p, {.fault = fault}});
    }
  }
};

/// The ordinary game by which the positions of a table are listed, and its rules recognised. A walk
/// over every position, symmetric or not, needs one that does not tell.
template <bool Tells = true, game Game>
[[nodiscard]] constexpr const Game& as_listed(const Game& rules) {
  return rules;  // NOLINT(bugprone-return-const-ref-from-parameter): the caller keeps the rules.
}

template <bool Tells = true, chance_game Game>
[[nodiscard]] constexpr chosen_dice<Game, Tells> as_listed(const Game& rules) {
  return {rules};
}

template <game_or_chance_game Game, bool Tells = true>
using listed_rules =
    std::remove_cvref_t<decltype(detail::as_listed<Tells>(std::declval<const Game&>()))>;

}  // namespace foregone::detail
