// The laws of the playout hooks, each as a test of one position.
//
// The tests of chances use Chernoff's and Hoeffding's bounds, set so that sound rules fail one of
// them less often than once in ten billion times.
#pragma once

#include <foregone/core/detail/check/laws.hpp>
#include <foregone/core/playout_hooks.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace foregone::detail {

/// Whether `pick(random)` is a legal move, or none in a finished position, by `random` alone.
template <game Game>
constexpr bool picks_a_move(const auto& pick, const Game& rules, const position_of<Game>& p,
                            const move_list<Game>& moves, random_source& random) {
  random_source replay = random;
  const std::optional<move_of<Game>> first = pick(random);
  const std::optional<move_of<Game>> second = pick(replay);
  if (!first || !second) return moves.empty() && !first && !second;
  return detail::place_of(*first, rules, p, moves) < moves.size() &&
         detail::same_move(rules, p, *first, *second);
}

/// Adds one game, which ended with `score` for the first mover.
constexpr void count_game(tally& games, std::int64_t score) {
  games.wins += score > 0 ? 1 : 0;
  games.draws += score == 0 ? 1 : 0;
  games.losses += score < 0 ? 1 : 0;
}

/// The tests that are cheap enough for every position.
template <game Game>
constexpr breach check_playout_hooks([[maybe_unused]] const Game& rules,
                                     [[maybe_unused]] const position_of<Game>& p,
                                     [[maybe_unused]] const move_list<Game>& moves,
                                     [[maybe_unused]] random_source& random) {
  if constexpr (has_random_move<Game>) {
    const auto pick = [&](random_source& source) { return rules.random_move(p, source); };
    if (!detail::picks_a_move(pick, rules, p, moves, random)) {
      return {because<struct random_move_must_pick_a_legal_move_fairly>,
              "`random_move` must give a legal move unless the game is over, and use no other "
              "source of chance"};
    }
  }
  if constexpr (has_playout_move<Game>) {
    const auto pick = [&](random_source& source) { return rules.playout_move(p, source); };
    if (!detail::picks_a_move(pick, rules, p, moves, random)) {
      return {because<struct playout_move_must_pick_a_legal_move>,
              "`playout_move` must give a legal move unless the game is over, and use no other "
              "source of chance"};
    }
  }
  if constexpr (has_random_playouts<Game>) {
    constexpr reason why = because<struct random_playouts_must_have_the_chances_of_random_games>;
    random_source replay = random;
    const tally one = rules.random_playouts(p, 1, random);
    if (one != rules.random_playouts(p, 1, replay)) {
      return {why, "`random_playouts` must use no other source of chance"};
    }
    if (one != tally{1, 0, 0} && one != tally{0, 1, 0} && one != tally{0, 0, 1}) {
      return {why, "`random_playouts` must give a tally that adds up to the count"};
    }
    if (!moves.empty()) return {};
    tally ending;
    detail::count_game(ending, detail::final_score(rules, p));
    if (one != ending)
      return {why, "`random_playouts` must give the payoff of a finished position"};
  }
  return {};
}

template <has_random_move Game>
constexpr bool picks_fairly(const Game& rules, const position_of<Game>& p, random_source& random) {
  const move_list moves(rules, p);
  const std::int64_t each = moves.size() <= 20 ? 2000 : 200;
  // A move that is offered twice is due twice its share. The last place is for illegal moves.
  buffer<std::int64_t> due(moves.size() + 1);
  buffer<std::int64_t> picked(moves.size() + 1);
  for (const move_of<Game>& m : moves) {
    due[detail::place_of(m, rules, p, moves)] += each;
    for (std::int64_t i = 0; i < each; ++i) {
      const std::optional<move_of<Game>> pick = rules.random_move(p, random);
      ++picked[pick ? detail::place_of(*pick, rules, p, moves) : moves.size()];
    }
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::int64_t gap = picked[i] - due[i];
    if (gap * gap > 25 * (picked[i] + due[i])) return false;
  }
  return picked.back() == 0;
}

/// The payoff of one random game from `p`, for the player to move there. It needs no hook.
template <has_plies_left Game>
constexpr std::int64_t plain_playout(const Game& rules, position_of<Game> p,
                                     random_source& random) {
  int sign = 1;
  for (int left = rules.plies_left(p); left > 0; --left) {
    const move_list moves(rules, p);
    if (moves.empty()) break;
    const position_of<Game> next = rules.play(p, moves[detail::random_place(moves, random)]);
    if (!foregone::same_mover(rules, p, next)) sign = -sign;
    p = next;
  }
  return foregone::is_over(rules, p) ? sign * detail::final_score(rules, p) : 0;
}

/// Games are asked for one at a time and in bulk, since a hook may use a different method for each.
template <has_random_playouts Game>
constexpr bool plays_out_fairly(const Game& rules, const position_of<Game>& p,
                                random_source& random) {
  constexpr int games = 1000;
  tally plain;
  tally singly;
  for (int i = 0; i < games; ++i) {
    detail::count_game(plain, detail::plain_playout(rules, p, random));
    const tally one = rules.random_playouts(p, 1, random);
    count_game(singly, one.wins - one.losses);
  }
  const auto close = [](std::int64_t a, std::int64_t b) {
    return (a - b) * (a - b) <= 50 * (a + b < games ? a + b : 2 * std::int64_t{games} - a - b);
  };
  const auto fair = [&](const tally& found) {
    return found.wins + found.draws + found.losses == games && close(found.wins, plain.wins) &&
           close(found.draws, plain.draws) && close(found.losses, plain.losses);
  };
  return fair(singly) && fair(rules.random_playouts(p, games, random));
}

/// The tests that take thousands of samples.
template <game Game>
constexpr breach check_chances([[maybe_unused]] const Game& rules,
                               [[maybe_unused]] const position_of<Game>& p,
                               [[maybe_unused]] random_source& random) {
  if constexpr (has_random_move<Game>) {
    if (!detail::picks_fairly(rules, p, random)) {
      return {because<struct random_move_must_pick_a_legal_move_fairly>,
              "`random_move` must make every legal move equally likely"};
    }
  }
  if constexpr (has_random_playouts<Game>) {
    if (!detail::plays_out_fairly(rules, p, random)) {
      return {because<struct random_playouts_must_have_the_chances_of_random_games>,
              "`random_playouts` must give a tally that adds up to the count, with the chances of "
              "random games"};
    }
  }
  return {};
}

}  // namespace foregone::detail
